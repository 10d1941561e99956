"""The levels of a puzzle. They have their own module, so that using them does not load numpy."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

SOLVED_TO_GO_UP = 3
"""A player goes up a level after solving this many puzzles in a row at one level."""


class Difficulty(StrEnum):
    """The hardest technique that a puzzle needs."""

    EASY = auto()
    """Only `count`, `hits` and `last`."""
    NORMAL = auto()
    """Also `compare`."""
    HARD = auto()
    """Also `suppose`."""


class PastPuzzle(NamedTuple):
    difficulty: Difficulty
    was_solved: bool


def next_difficulty(newest_first: Sequence[PastPuzzle]) -> Difficulty:
    """Pick a player's next level: up after three solved in a row at a level, down after a miss."""
    if not newest_first:
        return Difficulty.EASY
    levels = list(Difficulty)
    last = newest_first[0]
    level = levels.index(last.difficulty)
    if not last.was_solved:
        return levels[max(level - 1, 0)]
    if newest_first[:SOLVED_TO_GO_UP].count(last) == SOLVED_TO_GO_UP:
        return levels[min(level + 1, len(levels) - 1)]
    return last.difficulty
