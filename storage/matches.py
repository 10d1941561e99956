"""Finding matches, and committing changes to them."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import TypeVar

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import WAIT_FOR_START, Match
from codebreaker.scoring import Code
from storage import rows
from storage.database import Conflict, Database, Statement
from storage.results import record
from storage.servers import Servers

M = TypeVar("M", bound=Match)

MATCHES_REMEMBERED = 2000

_LATEST = f"""
    SELECT id FROM (
        SELECT id, kind, touched_at FROM matches WHERE channel_id = $1 AND ending <> 'called_off'
        ORDER BY touched_at DESC, id DESC LIMIT 50
    ) AS recent
    WHERE kind IN {rows.kinds_where(lambda kind: not kind.is_personal)}
        OR $2 IN (SELECT guesser_id FROM boards WHERE match_id = recent.id)
    ORDER BY touched_at DESC, id DESC LIMIT 1
"""
_RATED_DUELS = """
    SELECT COUNT(*) FROM boards JOIN matches ON matches.id = match_id
    WHERE guesser_id = $1 AND setter_id = $2 AND server_id = $3 AND day = $4 AND rated = 1
"""
_LAPSED = """
    SELECT DISTINCT id FROM holds JOIN matches ON id = match_id
    WHERE slot = 'secret' AND touched_at <= $1
"""


class Matches:
    def __init__(self, database: Database, servers: Servers) -> None:
        self._database = database
        self._servers = servers
        self._open: dict[int, Match] = {}

    async def get(self, match_id: int, version: int | None = None) -> Match | None:
        """Given the version that the database holds now, memory can stand in for it safely."""
        if (known := self._open.get(match_id)) and known.version == version:
            return known
        found = await self._database.fetch(rows.SELECT_MATCH, match_id)
        return self.remember(rows.decode(found)) if found else None

    def remember(self, match: Match) -> Match:
        self._open.pop(match.id, None)
        if not match.ending:
            self._open[match.id] = match
        if len(self._open) > MATCHES_REMEMBERED:
            del self._open[next(iter(self._open))]
        return match

    async def latest(self, event: Event) -> Match | None:
        """The last game to end in this channel, leaving out other people's personal games."""
        return await self._first(_LATEST, event.channel_id, event.player.id)

    async def daily(self, player: Player, day: date) -> Match | None:
        sql = "SELECT id FROM matches WHERE starter_id = $1 AND day = $2 AND kind = 'daily'"
        return await self._first(sql, player.id, day.isoformat())

    async def daily_secret(self, day: date, drawn: Code) -> Code:
        """The first secret drawn for a date is everyone's."""
        read = "SELECT secret FROM dailies WHERE day = $1"
        while not (found := await self._database.fetch(read, day.isoformat())):
            write = "INSERT INTO dailies VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await self._database.commit((write, (day.isoformat(), drawn)))
        return Code(found[0]["secret"])

    async def rated_duels_today(self, event: Event, opponent: Player) -> int:
        args = (event.player.id, opponent.id, event.place.id, event.today.isoformat())
        return int((await self._database.report(_RATED_DUELS, *args))[0][0])

    async def token(self, match: Match) -> str | None:
        """That of the interaction which asked for its secrets, until they are all in."""
        found = await self._database.fetch("SELECT token FROM matches WHERE id = $1", match.id)
        return found[0]["token"] if found else None

    async def count_open(self) -> int:
        return int(
            (await self._database.report("SELECT COUNT(DISTINCT match_id) FROM holds"))[0][0]
        )

    async def prepare(
        self, before: M, after: M, event_id: int | None = None
    ) -> tuple[M, list[Statement]]:
        """The match as it will be stored, and the statements that store it with its results."""
        results: Sequence[Statement] = ()
        if after.ending:
            settings = await self._servers.settings(after.place)
            day = after.day or settings.date_at(after.touched_at)
            after, results = await record(self._database, after, day)
        statements = [*rows.changes(before, after, event_id), *results]
        return replace(after, version=before.version + 1), statements

    async def sweep(self, now: datetime) -> None:
        """Call off what has lapsed unnoticed, so that its token is not kept."""
        for (match_id,) in await self._database.report(_LAPSED, (now - WAIT_FOR_START).timestamp()):
            match = await self.get(match_id)
            if match and match.awaited and not match.ending:
                ended, statements = await self.prepare(match, match.abandon(now))
                with contextlib.suppress(Conflict):  # a player or another process saw to it
                    await self._database.commit(*statements)
                    self.remember(ended)

    async def _first(self, sql: str, *args: object) -> Match | None:
        found = await self._database.fetch(sql, *args)
        return await self.get(found[0]["id"]) if found else None
