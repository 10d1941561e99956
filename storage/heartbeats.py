"""When each shard could last take a move, and moving deadlines to make up for the time since."""

from codebreaker.kinds.daily import DAILY_GRACE
from storage.database import StorePart
from storage.servers import Shards

_BEAT = "INSERT INTO heartbeats VALUES ($1, $2) ON CONFLICT (shard) DO UPDATE SET at = excluded.at"
# A game's time runs from when it was touched, and a child's from when its round opened. One that
# was touched during the downtime gets back only the part since.
_BEGAN = "CASE WHEN parent_id IS NULL THEN touched_at ELSE started_at END"
_SINCE = f"CAST($1 AS DOUBLE PRECISION) - {_BEGAN}"
_OWED = f"CASE WHEN {_SINCE} < $2 THEN {_SINCE} ELSE $2 END"
_LATER = f"""
    touched_at = touched_at + {_OWED}, lapses_at = lapses_at + {_OWED},
    deadline = deadline + {_OWED},
    started_at = started_at + CASE WHEN parent_id IS NULL THEN 0 ELSE {_OWED} END
"""
_TIMED = f"""
    SELECT id FROM matches WHERE lapses_at IS NOT NULL
    UNION SELECT id FROM matches WHERE live = 1 AND ending IS NULL
    UNION SELECT id FROM matches
        WHERE parent_id IN (SELECT id FROM matches WHERE live = 1 AND kind = 'race') AND sealed = 1
    UNION SELECT id FROM matches WHERE ending IS NULL AND kind = 'daily'
        AND ({_SINCE} < $2 + {DAILY_GRACE.total_seconds()} OR $2 < 0)
"""


class Heartbeats(StorePart):
    async def last(self, shard_id: int) -> float | None:
        """Read when a shard was last up. A new shard goes by the others."""
        own = "SELECT at FROM heartbeats WHERE shard = $1"
        return (
            await self._value(f"SELECT COALESCE(({own}), MAX(at)) FROM heartbeats", shard_id)
            or None
        )

    async def record(self, shard: Shards, now: float, seconds_lost: float) -> None:
        """Note that one shard is up. Its deadlines move in the same commit, so only once."""
        beat = (_BEAT, (*shard.ids, now))
        if not seconds_lost:
            await self._database.probe(beat)
            return
        move = f"UPDATE matches SET version = version + 1, {_LATER} WHERE id IN ({_TIMED})"
        await self._database.commit(beat, (f"{move} AND {shard.sql}", (now, seconds_lost)))
