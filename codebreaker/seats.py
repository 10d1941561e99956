"""Seats: what an open game holds, such as a channel, and no other open game can have."""

from enum import StrEnum, auto
from typing import NamedTuple


class SeatType(StrEnum):
    CHANNEL = auto()
    """A channel has one game that is open to everyone."""
    PERSONAL = auto()
    """A person has one solo game or duel in each server."""
    DAILY = auto()
    PUZZLE = auto()
    CHALLENGER = auto()
    CHALLENGED = auto()
    """In each server, a setter has one challenge for each friend."""
    OPEN_CHALLENGE = auto()
    """In each channel, a setter has one challenge for everyone, even one that stepped aside."""
    GROUP = auto()
    """In each server, a setter has one challenge on separate boards."""
    NOTICE = auto()
    """A challenge on separate boards is found in its channel, and keeps no other game out."""
    SLOW_DUEL = auto()
    """Two people have one slow duel with each other in a server."""
    BOARD = auto()
    """A person has one open board in a parent game, whose id stands for the place."""


OF_OWN_MAKING = (SeatType.CHALLENGER, SeatType.SLOW_DUEL)
MOST_OF_OWN_MAKING = 25
"""How many games with those seats one person may have started and not finished."""


class Seat(NamedTuple):
    type: SeatType
    place_id: int = 0
    """The channel or place that it is in, if it is not the same everywhere."""
    player_id: int = 0
    other_id: int = 0
    """The opponent, if the player has one such seat for each."""
