"""Finding matches, and committing changes to them."""

from dataclasses import replace
from typing import TypeVar

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.kinds.race import Race, RaceBoard
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from storage import rows
from storage.database import Conflict, Database, Statement, insert
from storage.races import Races
from storage.results import record
from storage.servers import Servers
from storage.shards import Shards

M = TypeVar("M", bound=Match)

MATCHES_REMEMBERED = 2000

_LATEST = f"""
    SELECT id FROM (
        SELECT id, kind, touched_at FROM matches
        WHERE channel_id = $1 AND ending <> 'called_off' AND (parent_id IS NULL OR starter_id = $2)
        ORDER BY touched_at DESC, id DESC LIMIT 50
    ) AS recent
    WHERE kind IN {rows.kinds_where(lambda kind: not kind.is_personal)}
        OR $2 IN (SELECT guesser_id FROM boards WHERE match_id = recent.id)
    ORDER BY touched_at DESC, id DESC LIMIT 1
"""
# An erased opponent could be anyone, so those duels count towards every pair.
_RATED_DUELS = """
    SELECT COUNT(*) FROM boards JOIN matches ON matches.id = match_id
    WHERE guesser_id = $1 AND (setter_id = $2 OR setter_id < 0)
        AND server_id = $3 AND day = $4 AND rated = 1
"""


class Matches:
    def __init__(self, database: Database, servers: Servers, races: Races) -> None:
        self._database = database
        self._servers = servers
        self._races = races
        self._open: dict[int, Match] = {}

    async def get(self, match_id: int, version: int | None = None) -> Match | None:
        """Given the version that the database holds now, memory can stand in for it safely."""
        if (known := self._open.get(match_id)) and known.version == version:
            return known
        found = await self._database.fetch(rows.SELECT_MATCH, match_id)
        return self.remember(rows.decode(found)) if found else None

    def remember(self, match: M) -> M:
        self._open.pop(match.id, None)
        if not match.ending:
            self._open[match.id] = match
        if len(self._open) > MATCHES_REMEMBERED:
            del self._open[next(iter(self._open))]
        return match

    async def first(self, sql: str, *args: object) -> Match | None:
        """The match whose id a query finds."""
        found = await self._database.fetch(sql, *args)
        return await self.get(found[0]["id"]) if found else None

    async def latest(self, event: Event) -> Match | None:
        """The last game to end in this channel, leaving out other people's personal games."""
        return await self.first(_LATEST, event.channel_id, event.player.id)

    async def next_to_lapse(self, shards: Shards) -> Match | None:
        sql = f"SELECT id FROM matches WHERE lapses_at IS NOT NULL AND {shards.sql}"
        return await self.first(f"{sql} ORDER BY lapses_at LIMIT 1")

    async def rated_duels_today(self, event: Event, opponent: Player) -> int:
        pair, today = (event.player.id, opponent.id), (event.place.id, event.today.isoformat())
        counts = [await self._database.fetch(_RATED_DUELS, *p, *today) for p in (pair, pair[::-1])]
        return max(int(count[0][0]) for count in counts)

    async def token(self, match: Match) -> str | None:
        """That of the interaction which asked for its secrets, until they are all in."""
        found = await self._database.fetch("SELECT token FROM matches WHERE id = $1", match.id)
        return found[0]["token"] if found else None

    async def count_open(self) -> int:
        return int(
            (await self._database.report("SELECT COUNT(DISTINCT match_id) FROM seats"))[0][0]
        )

    async def mark_shared(self, match: Match, what: str) -> None:
        try:
            await self._database.commit(insert("shares", match_id=match.id, what=what))
        except Conflict:
            raise Refusal(Reason.ALREADY_SHARED) from None

    async def creation(self, match: Match, event: Event) -> list[Statement]:
        statements = list(rows.creation(match, event))
        return (
            self._races.joining(match, statements) if isinstance(match, RaceBoard) else statements
        )

    async def prepare(
        self, before: M, after: M, event_id: int | None = None
    ) -> tuple[M, list[Statement]]:
        """The match as it will be stored, and the statements that store it with its results."""
        results: list[Statement] = []
        if after.ending and not before.ending:
            settings = await self._servers.settings(after.place)
            day = after.day or settings.date_at(after.touched_at)
            after, results = await record(self._database, after, day)
        if isinstance(after, Race) and after.is_secret_out and not before.ending:
            results += await self._races.closing(after)
        statements = [*rows.changes(before, after, event_id), *results]
        return replace(after, version=before.version + 1), statements

    async def save(self, before: M, after: M) -> M:
        """For a change that time makes. A player's goes through NearbyGames."""
        after, statements = await self.prepare(before, after)
        await self._database.commit(*statements)
        return self.remember(after)
