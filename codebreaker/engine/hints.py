"""The best next guess: from the book while the game is in it, and from the live search after."""

from collections.abc import Sequence
from dataclasses import dataclass

from codebreaker.engine.book import book_for
from codebreaker.engine.position import Position
from codebreaker.engine.search import Found, best_overall, best_possible
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code


@dataclass(frozen=True, slots=True)
class Hint:
    left: int
    """Codes still possible."""
    guess: Code
    can_win: bool
    """False for a probe: a guess that the clues have ruled out, but that tells the most."""
    best_possible: Code
    """The best of the guesses that can win. The same as `guess`, unless that is a probe."""
    optimal: bool
    """Proved to take the fewest guesses on average. Otherwise it is the best found."""
    sampled: bool
    """There were too many guesses to try them all. The counts here are exact even so."""
    expected_left: float
    worst_left: int


def hint(rules: Rules, clues: Sequence[Clue], *, hard: bool = False) -> Hint:
    """Advise from the clues alone. In `hard` mode, and on the last turn, never with a probe."""
    return advise(Position.of(rules, clues), hard=hard)


def best_guess(position: Position, *, hard: bool = False) -> Code:
    """The hint's guess alone, which takes less searching, and in the book none."""
    if not _may_probe(position, hard):
        return best_possible(position).split.guess
    return book_for(position.rules).look_up(position) or best_overall(position).split.guess


def advise(position: Position, *, hard: bool = False) -> Hint:
    may_probe = _may_probe(position, hard)
    book = book_for(position.rules)
    guess = book.look_up(position)
    booked = Found(position.split(guess)) if guess else None

    possible = booked if booked and booked.split.can_win else best_possible(position)
    best = (booked or best_overall(position, possible)) if may_probe else possible
    split = best.split

    # A book's proof assumes that later guesses may probe. A guess that tells every code apart
    # needs no book: only one that does so and can also win could beat it, and those come first.
    by_book = booked is not None and book.optimal and may_probe
    at_a_glance = split.worst_left == 1 and (split.can_win or not possible.sampled)
    return Hint(
        left=position.left,
        guess=split.guess,
        can_win=split.can_win,
        best_possible=split.guess if split.can_win else possible.split.guess,
        optimal=by_book or at_a_glance,
        sampled=best.sampled or possible.sampled,
        expected_left=split.expected_left,
        worst_left=split.worst_left,
    )


def _may_probe(position: Position, hard: bool) -> bool:
    return not hard and not position.is_last_turn
