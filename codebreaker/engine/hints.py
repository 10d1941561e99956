"""Finds the best next guess: by perfect play if possible, else in a book, else by a live search."""

from dataclasses import dataclass

from codebreaker.engine.arguments import AnyClues, AnyRules, as_clues, as_rules
from codebreaker.engine.book import book_for
from codebreaker.engine.exact import solve
from codebreaker.engine.position import Position
from codebreaker.engine.search import Found, best_overall, best_possible
from codebreaker.engine.solver import Solution
from codebreaker.scoring import Code

MOST_LISTED = 10


@dataclass(frozen=True, slots=True)
class Hint:
    """The best next guess, with figures that say how good it is."""

    left: int
    """The number of codes that are still possible."""
    guess: Code
    can_win: bool
    """False for a probe: a guess that the clues have ruled out, but that tells the most."""
    best_possible: Code
    """The best of the guesses that can win. The same as `guess`, unless that is a probe."""
    optimal: bool
    """Whether `guess` is proved to take the fewest guesses on average."""
    sampled: bool
    """Whether there were too many guesses to try them all. The counts here are exact even so."""
    expected_left: float
    worst_left: int
    expected_guesses: float | None = None
    """The exact average to finish, this guess included. None if unknown, or turns may run out."""
    codes: tuple[Code, ...] = ()
    """The codes still possible, if there are no more than `MOST_LISTED`."""
    fillers: tuple[str, ...] = ()
    """The symbols of `guess` that the clues have ruled out. They only take up a slot."""


def hint(rules: AnyRules, clues: AnyClues, *, hard: bool = False) -> Hint:
    """Find the best next guess.

    In `hard` mode, and on the last turn, the guess is never a probe.
    """
    rules = as_rules(rules)
    position = Position.of(rules, as_clues(clues, rules))
    return advise(position, solve(position, hard=hard), hard=hard)


def best_guess(position: Position, *, hard: bool = False) -> Code:
    """Find the hint's guess, without the figures. This searches less than `hint` does."""
    solution = _worth_following(position, solve(position, hard=hard))
    if solution:
        return solution.guess
    if not _may_probe(position, hard):
        return best_possible(position).split.guess
    return _from_book(position) or best_overall(position).split.guess


def advise(position: Position, solution: Solution | None, *, hard: bool) -> Hint:
    """Build the hint for a position. `solution` is what `solve` returned for that position."""
    solution = _worth_following(position, solution)
    if solution:
        best = Found(position.split(solution.guess))
        possible = Found(position.split(solution.best_possible))
    else:
        best, possible = _best_found(position, hard)
    split = best.split

    # A guess that tells every code apart needs no solver. Only a guess that does the same and can
    # also win would be better, and the search tries the guesses that can win first.
    is_plainly_best = split.worst_left == 1 and (split.can_win or not possible.sampled)
    total = None
    if solution and position.has_time_for(solution.turns):
        total = solution.total
    elif is_plainly_best and position.has_time_for(2):
        total = 2 * position.left
        if split.can_win:
            total -= 1
    listed = position.left if position.left <= MOST_LISTED else 0
    return Hint(
        left=position.left,
        guess=split.guess,
        can_win=split.can_win,
        best_possible=split.guess if split.can_win else possible.split.guess,
        optimal=total is not None or is_plainly_best,
        sampled=best.sampled or possible.sampled,
        expected_left=split.expected_left,
        worst_left=split.worst_left,
        expected_guesses=total / position.left if total else None,
        codes=tuple(map(position.code, range(listed))),
        fillers=() if split.can_win else position.ruled_out(split.guess),
    )


def _worth_following(position: Position, solution: Solution | None) -> Solution | None:
    """Return `solution`, or None if it needs more turns than the one or two that are left.

    The chance of winning at all then matters more than the average number of guesses.
    """
    if solution and (position.has_time_for(solution.turns) or position.has_time_for(3)):
        return solution
    return None


def _best_found(position: Position, hard: bool) -> tuple[Found, Found]:
    """Search for the best of the guesses allowed, and for the best that can win."""
    if not _may_probe(position, hard):
        possible = best_possible(position)
        return possible, possible
    guess = _from_book(position)
    booked = Found(position.split(guess)) if guess else None
    possible = booked if booked and booked.split.can_win else best_possible(position)
    return booked or best_overall(position, possible), possible


def _from_book(position: Position) -> Code | None:
    return book_for(position.rules).look_up(position) if position.has_time_for(3) else None


def _may_probe(position: Position, hard: bool) -> bool:
    return not hard and position.has_time_for(2)
