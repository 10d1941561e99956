"""The levels of a puzzle. They live apart so that naming one does not load numpy."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    """How many case splits a puzzle takes, for someone who applies one clue at a time."""

    EASY = auto()  # none
    NORMAL = auto()  # one or two
    HARD = auto()  # three or more
