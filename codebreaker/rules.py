"""Rule sets, as data."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random

from codebreaker.refusals import Reason, Refusal
from codebreaker.scoring import Code

DIGITS = "0123456789"
COLOURS = dict(zip("RYGBOPWK", "🔴🟡🟢🔵🟠🟣⚪⚫", strict=True))
LENGTHS = range(3, 7)


class Notation(StrEnum):
    """How feedback is written."""

    AB = auto()
    HITS = auto()
    YINYANG = auto()


class Mode(StrEnum):
    NORMAL = auto()
    HARD = auto()
    """Each guess must fit every clue so far."""
    EVIL = auto()
    """The secret keeps moving, so that each answer is the least helpful true one."""


class Level(StrEnum):
    """How well the engine plays as an opponent."""

    EASY = auto()
    NORMAL = auto()
    PERFECT = auto()


@dataclass(frozen=True, slots=True)
class Rules:
    name: str
    symbols: str
    length: int
    repeats: bool
    notation: Notation
    max_guesses: int

    @property
    def is_custom(self) -> bool:
        """Whether these rules differ from the preset that they are named after."""
        preset = PRESETS.get(self.name)
        return self is not preset and self != preset

    @property
    def has_colours(self) -> bool:
        return self.symbols[0] in COLOURS

    @property
    def alphabet(self) -> str:
        """The symbols as people write them: "1–9" or "R Y G B"."""
        if self.symbols not in DIGITS:
            return " ".join(self.symbols)
        return f"{self.symbols[0]}–{self.symbols[-1]}"

    def customised(self, length: int | None = None, max_guesses: int | None = None) -> "Rules":
        """Return these rules with another length or limit on guesses.

        If the result equals a preset in everything but its name, return that preset.
        """
        if length not in (None, *LENGTHS) or max_guesses not in (None, *range(1, 31)):
            raise Refusal(Reason.OUT_OF_RANGE)
        rules = replace(
            self, length=length or self.length, max_guesses=max_guesses or self.max_guesses
        )
        for preset in PRESETS.values():
            if replace(rules, name=preset.name) == preset:
                return preset
        return rules

    def draw(self, chance: Random) -> Code:
        """Pick a secret, with every legal code equally likely."""
        pick = chance.choices if self.repeats else chance.sample
        return "".join(pick(self.symbols, k=self.length))


PRESETS = {
    rules.name: rules
    for rules in (
        Rules("1a2b", DIGITS[1:], 4, repeats=False, notation=Notation.AB, max_guesses=10),
        Rules("bulls", DIGITS, 4, repeats=False, notation=Notation.AB, max_guesses=10),
        Rules("baseball", DIGITS[1:], 3, repeats=False, notation=Notation.AB, max_guesses=10),
        Rules("hitblow", DIGITS, 3, repeats=False, notation=Notation.AB, max_guesses=10),
        Rules("mastermind", DIGITS, 4, repeats=True, notation=Notation.HITS, max_guesses=12),
        Rules("yinyang", DIGITS, 4, repeats=True, notation=Notation.YINYANG, max_guesses=12),
        Rules("rygb", "RYGB", 4, repeats=True, notation=Notation.HITS, max_guesses=10),
        Rules("pegs", "RYGBOP", 4, repeats=True, notation=Notation.HITS, max_guesses=10),
        Rules("super", "RYGBOPWK", 5, repeats=True, notation=Notation.HITS, max_guesses=12),
    )
}
DEFAULT_RULES = PRESETS["1a2b"]
