"""Finding matches, and committing changes to them."""

from datetime import datetime
from typing import TypeVar

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.parents import Attempt, Child, Parent
from codebreaker.refusals import Reason, Refusal
from storage import rows
from storage.children import Children, waking
from storage.database import Conflict, Database, Statement, StorePart, insert
from storage.results import record
from storage.servers import Servers, Shards

M = TypeVar("M", bound=Match)

MATCHES_REMEMBERED = 2000

_LATEST = f"""
    SELECT id FROM (
        SELECT id, kind, touched_at FROM matches
        WHERE channel_id = $1 AND ending <> 'called_off' AND (parent_id IS NULL OR starter_id = $2)
        ORDER BY touched_at DESC, id DESC LIMIT 50
    ) AS recent
    WHERE kind IN {rows.CHANNELS_KINDS}
        OR $2 IN (SELECT guesser_id FROM boards WHERE match_id = recent.id)
    ORDER BY touched_at DESC, id DESC LIMIT 1
"""
# An erased opponent could be anyone, so those duels count towards every pair.
_RATED_DUELS = """
    SELECT COUNT(*) FROM boards JOIN matches ON matches.id = match_id
    WHERE guesser_id = $1 AND (setter_id = $2 OR setter_id < 0)
        AND server_id + 0 = $3 AND day = $4 AND rated = 1
"""


class Matches(StorePart):
    def __init__(self, database: Database, servers: Servers, children: Children) -> None:
        super().__init__(database)
        self._servers = servers
        self._children = children
        self._open: dict[int, Match] = {}

    async def get(self, match_id: int, version: int | None = None) -> Match | None:
        """Load a match. The copy in memory is used if it has `version`, the one now stored."""
        if (known := self._open.get(match_id)) and known.version == version:
            return known
        found = await self._database.fetch(rows.select("m.id = $1"), match_id)
        return next(map(self.remember, rows.decode_all(found)), None)

    def remember(self, match: M) -> M:
        self._open.pop(match.id, None)
        if not match.ending:
            self._open[match.id] = match
        if len(self._open) > MATCHES_REMEMBERED:
            del self._open[next(iter(self._open))]
        return match

    async def all(self, condition: str, *args: object) -> list[Match]:
        return rows.decode_all(await self._database.fetch(rows.select(condition), *args))

    async def first(self, sql: str, *args: object) -> Match | None:
        """Load the match whose id a query finds first."""
        found = await self._database.fetch(sql, *args)
        return await self.get(found[0]["id"]) if found else None

    async def latest(self, event: Event) -> Match | None:
        """Find the last game to end in this channel, leaving out other people's personal games."""
        return await self.first(_LATEST, event.channel_id, event.player.id)

    async def lapsed(self, shards: Shards, now: datetime) -> list[Match]:
        """Load some of the games whose time has run out."""
        due = f"SELECT id FROM matches WHERE lapses_at <= $1 AND {shards.sql}"
        return await self.all(f"m.id IN ({due} ORDER BY lapses_at LIMIT 50)", now.timestamp())

    async def next_lapse(self, shards: Shards) -> datetime | None:
        sql = f"SELECT lapses_at FROM matches WHERE lapses_at IS NOT NULL AND {shards.sql}"
        soonest = await self._value(f"{sql} ORDER BY lapses_at LIMIT 1")
        return rows.moment(soonest) if soonest else None

    async def live(self, shards: Shards) -> list[Match]:
        """Load the games whose channels have yet to be told their end."""
        return await self.all(f"m.id IN (SELECT id FROM matches WHERE live = 1 AND {shards.sql})")

    async def public_in(self, channel_id: int) -> list[Match]:
        """Load a channel's open games that everyone there can see, the oldest first."""
        condition = f"channel_id = $1 AND ending IS NULL AND kind NOT IN {rows.PRIVATE_KINDS}"
        return await self.all(condition, channel_id)

    async def rated_duels_today(self, event: Event, duel: Match) -> int:
        """Count those of a duel's starter with the event's player, in the duel's place."""
        day = (await self._servers.settings(duel.place)).date_at(event.at)
        pair, today = (event.player.id, duel.starter.id), (duel.place.id, day.isoformat())
        return int(max([await self._value(_RATED_DUELS, *p, *today) for p in (pair, pair[::-1])]))

    async def token(self, match: Match) -> str | None:
        """Read the token of the interaction that asked for a match's secrets, until all are in."""
        return await self._value("SELECT token FROM matches WHERE id = $1", match.id) or None

    async def count_open(self) -> int:
        sql = "SELECT COUNT(*) FROM matches WHERE ending IS NULL AND parent_id IS NULL"
        ((count,),) = await self._database.report(sql)
        return int(count)

    async def mark_shared(self, match: Match, what: str) -> None:
        try:
            await self._database.commit(insert("shares", match_id=match.id, what=what))
        except Conflict:
            raise Refusal(Reason.ALREADY_SHARED) from None

    async def mark_told(self, match: Match) -> None:
        """Clear `live`, and nothing else: a child may just have made it due again."""
        sql = "UPDATE matches SET live = 0, version = version + 1 WHERE id = $1"
        await self._database.commit((sql, (match.id,)))

    async def prepare(
        self, before: M, after: M, event_id: int | None = None
    ) -> tuple[M, list[Statement]]:
        """Return the match as it will be stored, and the statements that store it with results."""
        results: list[Statement] = []
        attempts: list[Attempt] = []
        ends = after.ending and not before.ending
        if isinstance(after, Parent) and (ends or (after.is_secret_out and not before.ending)):
            results += await self._children.closing(after)  # first, as it guards what is read next
        if isinstance(after, Parent) and ends:
            attempts = await self._children.attempts(after)
            after = after.decided(attempts)
        if isinstance(after, Child) and ends and after.wakes_parent:
            results.append(waking(after))
        if ends:
            settings = await self._servers.settings(after.place)
            day = after.day or settings.date_at(after.touched_at)
            after, records = await record(self._database, after, day, attempts)
            results += records
        statements = [*rows.changes(before, after, event_id), *results]
        return after.saved(), statements

    async def save(self, before: M, after: M) -> M:
        """Save a change that time has made. A player's change goes through Visit."""
        after, statements = await self.prepare(before, after)
        await self._database.commit(*statements)
        return self.remember(after)
