"""Remembering an erased person's tries, so that erasing buys no second one.

Each is kept as a keyed hash, with nothing else about the person, and for at most two days.
"""

import hmac
from datetime import date, datetime, timedelta

from codebreaker.board import Player
from codebreaker.event import WIDEST_GAP
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from storage.database import Statement, StorePart
from storage.histories import ask_for_scrub

KEPT = timedelta(hours=47)  # the timer that deletes them has an hour to spare

_STILL_ON_OFFER = """
    SELECT day AS what FROM matches WHERE starter_id = $1 AND kind = 'daily' AND day >= $2
    UNION ALL
    SELECT CAST(parent_id AS TEXT) || ':' || CAST(round AS TEXT) FROM matches
    WHERE parent_id IN (SELECT match_id FROM seats) AND starter_id = $1 AND sealed = 1
"""
_KEEP = "INSERT INTO spent_tries VALUES ($1, $2) ON CONFLICT DO NOTHING"


class SpentTries(StorePart):
    async def keeping(self, player: Player, now: datetime) -> list[Statement]:
        """Write the statements that remember those of a person's tries that are still on offer."""
        earliest = (now - timedelta(hours=12)).date().isoformat()  # the date in the last time zone
        found = await self._database.fetch(_STILL_ON_OFFER, player.id, earliest)
        until = (now + KEPT).timestamp()
        return [(_KEEP, (await self._hash(player, row["what"]), until)) for row in found]

    async def refuse_if_spent(self, player: Player, at: date | Parent) -> None:
        """Refuse a second try at a date's daily, or at a parent's present round."""
        what = at.isoformat() if isinstance(at, date) else f"{at.id}:{at.round}"
        sql = "SELECT 1 FROM spent_tries WHERE hash = $1"
        if await self._value(sql, await self._hash(player, what)):
            raise Refusal(Reason.ALREADY_TRIED)

    async def forget_old(self, now: datetime) -> None:
        """Delete those whose time is up, and those that a wrong clock has dated far ahead."""
        old = "FROM spent_tries WHERE until <= $1 OR until > $2"
        times = now.timestamp(), (now + KEPT + WIDEST_GAP).timestamp()
        if await self._value(f"SELECT 1 {old} LIMIT 1", *times):
            await self._database.commit((f"DELETE {old}", times), ask_for_scrub())

    async def _hash(self, player: Player, what: str) -> str:
        key = await self._value("SELECT value FROM keys WHERE name = 'daily'") or ""
        return hmac.new(key.encode(), f"try {player.id} {what}".encode(), "sha256").hexdigest()
