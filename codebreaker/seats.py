"""Seats: what an open game holds, such as a channel, and no other open game can have."""

from enum import StrEnum, auto
from typing import NamedTuple


class SeatType(StrEnum):
    CHANNEL = auto()
    """A channel has one game that is open to everyone."""
    PERSONAL = auto()
    """A person has one solo game or duel in each server."""
    SECRET = auto()
    """A person owes one secret, so a DM is never ambiguous."""
    DAILY = auto()
    CHALLENGER = auto()
    CHALLENGED = auto()
    """In each server, a setter has one challenge for each friend."""
    RACER = auto()
    PUZZLE = auto()
    GROUP = auto()
    """In each server, a setter has one challenge on separate boards."""
    NOTICE = auto()
    """Such a challenge is posted in a channel, which it does not hold."""
    SLOW_DUEL = auto()
    """In each server, a pair has one."""
    BOARD = auto()
    """A person has one board in a slow game, whose id stands for the place."""


class Seat(NamedTuple):
    type: SeatType
    place_id: int = 0
    """The channel or place that it is in, if it is not the same everywhere."""
    player_id: int = 0
    other_id: int = 0
    """The opponent, if the player has one such seat for each."""
