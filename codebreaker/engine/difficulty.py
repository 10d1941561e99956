"""The levels of a puzzle. They live apart so that naming one does not load numpy."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    """How many of a puzzle's steps need several rows together."""

    EASY = auto()  # none
    NORMAL = auto()  # one, of two rows
    HARD = auto()  # more, or one of more rows
