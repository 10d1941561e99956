"""What is stored of each person's screen in each channel: the games that they have turned to."""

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


class StoredLook(NamedTuple):
    match_id: int
    event_id: int
    at: datetime


class StoredScreen(NamedTuple):
    last: StoredLook
    earlier: list[StoredLook]
    """Their looks at other games that were still open then, the latest first."""
    passed_over: frozenset[str]
    is_warned: bool
    """Whether they have been told that everyone can see a code that they type there."""


def decode(row: Row) -> StoredScreen | None:
    """Read a screen from the row that an event's one query gives. None if they have none here."""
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
    """Write the SQL that records the game to which the event's player has just turned."""
    look = match.id, event.id, event.at.timestamp()
    others = [(str(each.board.id), str(each.event_id), each.at.timestamp()) for each in earlier]
    rest = json.dumps(others) if others else None, " ".join(sorted(passed_over))
    return _LOOK, (event.player.id, event.channel_id, *look, *rest)


def warning(event: Event) -> Statement:
    """Write the SQL that records a warning that everyone in the channel can see a typed code."""
    return f"UPDATE screens SET warned = 1 WHERE {_OWN}", (event.player.id, event.channel_id)


class Screens(StorePart):
    async def looks_anywhere(self, player: Player) -> list[StoredLook]:
        """List a person's looks in every channel, the latest first."""
        sql = "SELECT *, match_id AS seen_match_id FROM screens WHERE player_id = $1"
        screens = filter(None, map(decode, await self._database.fetch(sql, player.id)))
        looks = [look for screen in screens for look in (screen.last, *screen.earlier)]
        return sorted(looks, key=lambda look: -look.event_id)
