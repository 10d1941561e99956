"""The steps of an explanation, as values. Importing this module does not load numpy."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from codebreaker.scoring import Clue, Code

MOST_CODES_LISTED = 6
"""A person can check this many codes by eye."""


class Technique(StrEnum):
    """The ways to reason, from the simplest to the hardest."""

    COUNT = auto()
    """Count the symbols that one row finds."""
    HITS = auto()
    """Count the symbols that one row has in the right slot, or in a wrong one."""
    LAST = auto()
    """See what is left for a slot, for a symbol, or for the whole code."""
    COMPARE = auto()
    """Subtract one row from another, or add two rows together."""
    SUPPOSE = auto()
    """Make one assumption, and show that it breaks a row. In a puzzle, no other row is used."""
    CASES = auto()
    """Try every code. This is used only where no other technique proves anything."""


class Fact(NamedTuple):
    """A symbol is, or is not, in the code or in one slot."""

    symbol: str
    slot: int | None
    """From 0, or None for "somewhere in the code"."""
    holds: bool
    """False for "is not"."""


@dataclass(frozen=True, slots=True)
class Copies:
    """A symbol appears at least `times` times, or does not. `times` is 2 or more."""

    symbol: str
    times: int
    holds: bool
    """False for "fewer than `times`"."""


Claim = Fact | Copies


class Sum(StrEnum):
    """The things that can be counted. A row "finds" its hits and its pseudo-hits."""

    FOUND = auto()
    """The code's symbols that a row finds."""
    LACKED = auto()
    """The code's symbols that a row does not find."""
    HITS = auto()
    MISPLACED = auto()
    """A row's pseudo-hits."""
    LENGTH = auto()
    """The symbols of the whole code."""
    SLOT = auto()
    """The one symbol in a slot."""
    PLACES = auto()
    """The slots that hold a symbol, which are as many as its copies."""
    FOUND_GAP = auto()
    """What the second of two rows finds, less what the first finds."""
    HITS_GAP = auto()
    """The hits of the second of two rows, less those of the first."""
    OVERLAP = auto()
    """What two rows find together, less the code's length."""


class Inference(NamedTuple):
    """One sum, with all that a person needs to check what follows from the sum.

    The terms of a sum are claims, of two sorts. Enough of the needed terms must hold, and not too
    many of the filling terms may hold. Most sums have only one sort.
    """

    sum: Sum
    is_full: bool
    """True if the argument is that the sum can take no more. False if the sum needs more."""
    clues: dict[int, Clue]
    """The rows that are counted, by their index."""
    length: int
    possible: tuple[Claim, ...]
    """The needed terms that may still hold."""
    ruled_out: dict[Claim, Claim]
    """The other needed terms, each with the known claim that rules it out."""
    certain: tuple[Claim, ...]
    """The filling terms that are known to hold."""
    uncertain: tuple[Claim, ...]
    """The other filling terms."""
    repeated: tuple[Claim, ...]
    """In an argument about one symbol's copies: those that are needed, or would be too many."""
    proves: tuple[Claim, ...]
    """Empty if the sum cannot be met, which is how an assumption fails."""


class Why(NamedTuple):
    """The reason for a step. This serves the bot's own wording, and may change in any release."""

    inferences: tuple[Inference, ...] = ()
    supposed: Claim | None = None
    cases: int = 0
    """For `Technique.CASES`, the number of codes that fit the step's rows and the earlier facts."""
    codes: tuple[Code, ...] = ()
    """Those codes, if there are no more than `MOST_CODES_LISTED`."""


class Deduction(NamedTuple):
    """One step of an explanation, which follows from its rows and the facts of earlier steps."""

    rows: tuple[int, ...]
    facts: tuple[Fact, ...]
    technique: Technique
    copies: tuple[Copies, ...]
    """What the step proves about repeats. A later step that uses this also lists these rows."""
    why: Why
