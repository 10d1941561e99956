"""Stores each shard's last heartbeat, and its outages: the gaps between its heartbeats."""

from datetime import datetime
from typing import NamedTuple

from codebreaker.uptime import Outage
from storage.database import Statement, StorePart
from storage.rows import moment
from storage.servers import Shards

_BEAT = """
    INSERT INTO heartbeats (shard, at) VALUES ($1, $2)
    ON CONFLICT (shard) DO UPDATE SET at = excluded.at
"""
_COUNT = "UPDATE heartbeats SET outages = outages + 1 WHERE shard = $1"
_ADD = "INSERT INTO outages SELECT shard, outages, $2, $3 FROM heartbeats WHERE shard = $1"
_INHERIT = (
    """INSERT INTO heartbeats SELECT $1, (SELECT MAX(at) FROM heartbeats), outages
    FROM heartbeats WHERE shard = 0""",
    "INSERT INTO outages SELECT $1, number, began, ended FROM outages WHERE shard = 0",
)


class Heartbeat(NamedTuple):
    at: datetime
    outages: int
    """How many outages the shard has had."""


class Outages(StorePart):
    async def heartbeats(self) -> dict[int, Heartbeat]:
        """Read each shard's last heartbeat."""
        found = await self._database.fetch("SELECT * FROM heartbeats")
        return {row["shard"]: Heartbeat(moment(row["at"]), row["outages"]) for row in found}

    async def of(self, shard_id: int, skipping: int) -> list[Outage]:
        """List a shard's outages in order, leaving out the first `skipping` of them."""
        sql = "SELECT began, ended FROM outages WHERE shard = $1 AND number > $2 ORDER BY number"
        found = await self._database.fetch(sql, shard_id, skipping)
        return [Outage(moment(began), moment(ended)) for began, ended in found]

    async def inherit(self, shard_id: int) -> None:
        """Copy shard 0's outages to a new shard, whose servers were on other shards until now."""
        await self._database.probe(*((sql, (shard_id,)) for sql in _INHERIT))

    async def beat(self, shard: Shards, at: datetime, down_since: datetime | None) -> None:
        """Record a heartbeat at `at`, for the single shard in `shard`.

        If the shard has been down, `down_since` is when that began, and an outage is recorded too.
        """
        (shard_id,) = shard.ids
        statements: list[Statement] = [(_BEAT, (shard_id, at.timestamp()))]
        if down_since:
            statements.append((_COUNT, (shard_id,)))
            statements.append((_ADD, (shard_id, down_since.timestamp(), at.timestamp())))
        if down_since and down_since > at:
            statements += _all_due(shard, at)
        await self._database.probe(*statements)


def _all_due(shard: Shards, at: datetime) -> list[Statement]:
    """Return the statements that make all of a shard's games, posts and recaps due at `at`.

    After the clock is set back, their stored times are too late, and must be worked out again.
    """
    waiting = {"matches": "lapses_at", "outbox": "due_at", "homes": "due_at"}
    return [
        (f"UPDATE {table} SET {due} = $1 WHERE {due} > $1 AND {shard.sql}", (at.timestamp(),))
        for table, due in waiting.items()
    ]
