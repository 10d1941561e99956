"""What is stored of each person's screen in each channel: the game that they last turned to."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from codebreaker.event import Event
from codebreaker.match import Match
from storage.database import Row, Statement
from storage.rows import moment

_OWN = "player_id = $1 AND channel_id = $2"
_LOOK = """
    INSERT INTO screens (player_id, channel_id, match_id, seen_id, seen_at, passed_over)
    VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (player_id, channel_id) DO UPDATE SET match_id = excluded.match_id,
        seen_id = excluded.seen_id, seen_at = excluded.seen_at, passed_over = excluded.passed_over
"""


class StoredScreen(NamedTuple):
    match_id: int
    event_id: int
    at: datetime
    passed_over: frozenset[str]
    is_warned: bool
    """Whether they have been told that everyone can see a code that they type there."""


def decode(row: Row) -> StoredScreen | None:
    if not row["seen_match_id"]:
        return None
    passed_over = frozenset(row["passed_over"].split())
    seen_at = moment(row["seen_at"])
    return StoredScreen(row["seen_match_id"], row["seen_id"], seen_at, passed_over, row["warned"])


def looking_at(match: Match, event: Event, passed_over: Collection[str]) -> Statement:
    look = match.id, event.id, event.at.timestamp(), " ".join(sorted(passed_over))
    return _LOOK, (event.player.id, event.channel_id, *look)


def forgetting(event: Event) -> Statement:
    return f"DELETE FROM screens WHERE {_OWN}", (event.player.id, event.channel_id)


def warning(event: Event) -> Statement:
    return f"UPDATE screens SET warned = 1 WHERE {_OWN}", (event.player.id, event.channel_id)
