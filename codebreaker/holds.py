"""What an open game keeps other games from having."""

from datetime import timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from codebreaker.match import Act, Kind, Match, Phase

IDLE_IN_PLAY = timedelta(minutes=30)
IDLE_UNPLAYED = timedelta(minutes=5)


class Slot(StrEnum):
    CHANNEL = auto()
    """A channel has one shared game or challenge."""
    PERSONAL = auto()
    """A person has one solo game or duel in each server."""
    SECRET = auto()
    """A person owes one secret, so a DM is never ambiguous."""
    DAILY = auto()


class Hold(NamedTuple):
    slot: Slot
    place_id: int = 0
    player_id: int = 0


class InTheWay(Exception):
    def __init__(self, slot: Slot, match: Match) -> None:
        super().__init__(slot)
        self.slot = slot
        self.match = match


def holds_of(match: Match) -> set[Hold]:
    """An invitation holds nothing of the guest's, or anyone could keep them from playing."""
    if match.ending:
        return set()
    if match.kind is Kind.DAILY:
        return {Hold(Slot.DAILY, player_id=match.starter.id)}
    bound = {match.starter} if match.invited else match.sides
    holds = {Hold(Slot.SECRET, player_id=player.id) for player in match.awaited if player in bound}
    if match.is_personal:
        return holds | {Hold(Slot.PERSONAL, match.server_id, p.id) for p in bound if p.is_person}
    return holds | {Hold(Slot.CHANNEL, match.channel_id)}


def gives_way(match: Match, act: Act, *, accepting: bool) -> bool:
    """Whether a new game may end this one and take its place."""
    if accepting and match.invited:  # or two people who invite each other could never play
        return True
    if match.is_personal or match.phase is not Phase.PLAYING:
        return match.has_lapsed(act)
    return act.at - match.touched_at >= (IDLE_IN_PLAY if match.board.moves else IDLE_UNPLAYED)
