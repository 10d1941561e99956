"""Stores which games each person has looked at in each channel, to tell where a guess belongs."""

import json
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.which_game import Look
from storage.database import Row, Statement, StorePart
from storage.rows import moment

_OWN = "player_id = $1 AND channel_id = $2"
_LOOK = """
    INSERT INTO screens (player_id, channel_id, match_id, seen_id, seen_at, earlier, passed_over)
    VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (player_id, channel_id) DO UPDATE SET match_id = excluded.match_id,
        seen_id = excluded.seen_id, seen_at = excluded.seen_at, earlier = excluded.earlier,
        passed_over = excluded.passed_over
"""

_LOOK_AGAIN = f"UPDATE screens SET seen_id = $4, seen_at = $5 WHERE {_OWN} AND match_id = $3"


class StoredLook(NamedTuple):
    """A moment at which a person played a game, or asked to see it."""

    match_id: int
    event_id: int
    at: datetime


class StoredScreen(NamedTuple):
    last: StoredLook
    earlier: list[StoredLook]
    """The person's looks at other games that were open at their last look, the latest first."""
    passed_over: frozenset[str]
    is_warned: bool
    """Whether the person has been told that everyone in the channel can see a typed code."""


def decode(row: Row) -> StoredScreen | None:
    """Read a screen from a row of the query in `Store.visit`. Return None if the row has none."""
    if not row["seen_match_id"]:
        return None
    earlier = json.loads(row["earlier"]) if row["earlier"] else []
    return StoredScreen(
        StoredLook(row["seen_match_id"], row["seen_id"], moment(row["seen_at"])),
        [StoredLook(int(game), int(event), moment(at)) for game, event, at in earlier],
        frozenset(row["passed_over"].split()),
        bool(row["warned"]),
    )


def looking_at(
    match: Match, event: Event, earlier: Sequence[Look], passed_over: Collection[str]
) -> Statement:
    """Return the statement that records `match` as the game that the event's player last saw."""
    others = [(str(look.board.id), str(look.event_id), look.at.timestamp()) for look in earlier]
    return _LOOK, (
        event.player.id,
        event.channel_id,
        match.id,
        event.id,
        event.at.timestamp(),
        json.dumps(others) if others else None,
        " ".join(sorted(passed_over)),
    )


def looking_again(match: Match, event: Event) -> Statement:
    """Return a cheaper statement than `looking_at`, for a look that changes only the time."""
    return _LOOK_AGAIN, (
        event.player.id,
        event.channel_id,
        match.id,
        event.id,
        event.at.timestamp(),
    )


def warning(event: Event) -> Statement:
    """Return the statement that sets `is_warned` for the event's player in its channel."""
    return f"UPDATE screens SET warned = 1 WHERE {_OWN}", (event.player.id, event.channel_id)


class Screens(StorePart):
    async def looks_anywhere(self, player: Player) -> list[StoredLook]:
        """List a person's looks in every channel, the latest first."""
        sql = "SELECT *, match_id AS seen_match_id FROM screens WHERE player_id = $1"
        looks = []
        for row in await self._database.fetch(sql, player.id):
            screen = decode(row)
            if screen:
                looks += [screen.last, *screen.earlier]
        return sorted(looks, key=lambda look: -look.event_id)
