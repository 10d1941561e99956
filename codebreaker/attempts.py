"""What a parent game, such as a race, knows of its players' own boards."""

from typing import NamedTuple

from codebreaker.board import Player


class Attempt(NamedTuple):
    """How one player's own board stands, without its codes."""

    id: int
    player: Player
    round: int
    guesses: int
    is_solved: bool
    is_done: bool
    seconds: int = 0
    """From the opening of the round to the last guess."""
    is_ranked: bool = True
    """False for someone whom a moderator has unranked, or who has been erased."""
    is_counted: bool = False
    """Whether its result went into the records as soon as it ended."""
