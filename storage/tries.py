"""Remembers which games an erased person has tried, so that erasing gives no second try.

Each try is kept as a keyed hash, with nothing else about the person, until its game or date ends.
"""

import hmac
from datetime import UTC, date, datetime, time, timedelta

from codebreaker.board import Player
from codebreaker.event import WIDEST_GAP
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from storage.database import Statement, StorePart
from storage.histories import ask_for_scrub

_LAST_TIMEZONE = timedelta(hours=12)
"""How far the last time zone is behind UTC."""

_DAILIES = "SELECT code_date FROM matches WHERE starter_id = $1 AND code_date >= $2"
_DAYS_CRACKED = """
    SELECT DISTINCT crack_day FROM matches JOIN parts ON match_id = id
    WHERE starter_id = $1 AND crack_day >= $2
"""
_OWN_BOARDS = """
    SELECT parent_id, round FROM matches
    WHERE parent_id IN (SELECT match_id FROM seats) AND starter_id = $1 AND sealed = 1
"""
_KEEP_UNTIL = "INSERT INTO spent_tries VALUES ($1, $2, NULL) ON CONFLICT DO NOTHING"
_KEEP_WHILE_OPEN = "INSERT INTO spent_tries VALUES ($1, 0, $2) ON CONFLICT DO NOTHING"
_OVER = """
    FROM spent_tries WHERE CASE
        WHEN match_id IS NULL THEN until NOT BETWEEN $1 AND $2
        ELSE NOT EXISTS (SELECT 1 FROM matches WHERE id = match_id AND ending IS NULL)
    END
"""


class SpentTries(StorePart):
    async def keeping(self, player: Player, at: datetime) -> list[Statement]:
        """Return the statements that remember a person's tries at games that are not yet over."""
        earliest = (at - _LAST_TIMEZONE).date().isoformat()
        statements: list[Statement] = []
        for (day,) in await self._database.fetch(_DAILIES, player.id, earliest):
            digest = await self._hash(player, day)
            statements.append((_KEEP_UNTIL, (digest, _end_of(day))))
        for (day,) in await self._database.report(_DAYS_CRACKED, player.id, earliest):
            digest = await self._hash(player, f"cracked {day}")
            statements.append((_KEEP_UNTIL, (digest, _end_of(day))))
        for parent_id, round_number in await self._database.fetch(_OWN_BOARDS, player.id):
            digest = await self._hash(player, f"{parent_id}:{round_number}")
            statements.append((_KEEP_WHILE_OPEN, (digest, parent_id)))
        return statements

    async def refuse_second_daily(self, player: Player, day: date) -> None:
        """Raise Refusal if the person played this date's daily and then erased their data."""
        if await self._is_kept(player, day.isoformat()):
            raise Refusal(Reason.ALREADY_TRIED)

    async def refuse_second_board(self, player: Player, parent: Parent) -> None:
        """Raise Refusal if the person had a board in this round and then erased their data."""
        if await self._is_kept(player, f"{parent.id}:{parent.round}"):
            raise Refusal(Reason.ALREADY_TRIED)

    async def was_cracked_before_erasing(self, setter: Player, day: date) -> bool:
        """Say whether a setter erased their data after one of their secrets was cracked on `day`.

        A friend scores for only one of a setter's secrets a day. Without this check, the setter
        could erase their data and come back as a new setter.
        """
        return await self._is_kept(setter, f"cracked {day}")

    async def forget_old(self, at: datetime) -> None:
        """Delete the tries whose game or date is over, and any that a wrong clock dated ahead."""
        times = at.timestamp(), (at + 2 * WIDEST_GAP).timestamp()
        if await self._value(f"SELECT 1 {_OVER} LIMIT 1", *times):
            await self._database.commit((f"DELETE {_OVER}", times), ask_for_scrub())

    async def _is_kept(self, player: Player, what: str) -> bool:
        sql = "SELECT 1 FROM spent_tries WHERE hash = $1"
        return bool(await self._value(sql, await self._hash(player, what)))

    async def _hash(self, player: Player, what: str) -> str:
        key = await self._value("SELECT value FROM keys WHERE name = 'daily'") or ""
        return hmac.new(key.encode(), f"try {player.id} {what}".encode(), "sha256").hexdigest()


def _end_of(day: str) -> float:
    """Work out when a date is over in every time zone."""
    next_day = date.fromisoformat(day) + timedelta(days=1)
    return (datetime.combine(next_day, time(), UTC) + _LAST_TIMEZONE).timestamp()
