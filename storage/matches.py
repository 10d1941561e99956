"""Finding matches, and committing changes to them."""

import contextlib
from collections.abc import Sequence
from datetime import date, datetime

from codebreaker.board import Player
from codebreaker.match import WAIT_FOR_START, Act, Match
from codebreaker.scoring import Code
from storage import rows
from storage.database import Conflict, Database, Statement
from storage.servers import Servers
from storage.settling import settle

MATCHES_REMEMBERED = 2000

_LATEST = """
    SELECT id FROM (
        SELECT id, kind, touched_at FROM matches WHERE channel_id = $1 AND ending <> 'called_off'
        ORDER BY touched_at DESC, id DESC LIMIT 50
    ) AS recent
    WHERE kind IN ('shared', 'challenge')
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

    async def latest(self, act: Act) -> Match | None:
        """The last game to end in this channel, leaving out other people's personal games."""
        return await self._first(_LATEST, act.channel_id, act.player.id)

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

    async def rated_duels_today(self, act: Act, opponent: Player) -> int:
        args = (act.player.id, opponent.id, act.server_id, act.today.isoformat())
        return int((await self._database.report(_RATED_DUELS, *args))[0][0])

    async def count_open(self) -> int:
        return int(
            (await self._database.report("SELECT COUNT(DISTINCT match_id) FROM holds"))[0][0]
        )

    async def prepare(
        self, before: Match, after: Match, act_id: int | None = None
    ) -> tuple[Match, list[Statement]]:
        """The match as it will be stored, and the statements that store it with its results."""
        results: Sequence[Statement] = ()
        if after.ending:
            settings = await self._servers.settings(after.server_id)
            day = after.day or settings.date_at(after.touched_at)
            after, results = await settle(self._database, after, day)
        statements = [*rows.changes(before, after, act_id), *results]
        return after._replace(version=before.version + 1), statements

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
