"""Loads and counts stored games, and keeps recently used open games in memory."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple, TypeVar

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import MOST_OF_OWN_MAKING, OF_OWN_MAKING, Seat
from storage import rows
from storage.children import WAKE_AFTER
from storage.database import Conflict, Database, Statement, StorePart, insert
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
        AND server_id + 0 = $3 AND (day = $4 OR ending IS NULL) AND rated = 1
"""


COUNT_OPEN = "SELECT COUNT(*) FROM matches WHERE ending IS NULL AND parent_id IS NULL"
"""Counts the open games in the whole database. A parent and its children count as one."""
_IS_TAKEN = (
    "SELECT 1 FROM seats WHERE type = $1 AND place_id = $2 AND player_id = $3 AND other_id = $4"
)
_OF_OWN_MAKING = """
    SELECT COUNT(*) FROM seats JOIN matches ON id = match_id
    WHERE player_id = $1 AND starter_id = $1 AND type IN ($2, $3)
"""
_SOONEST = """
    SELECT id, version, COALESCE(wakes, 0), lapses_at FROM matches
    WHERE lapses_at IS NOT NULL AND {} ORDER BY lapses_at, id LIMIT $1
"""
_LOOK_AGAIN = """
    UPDATE matches SET lapses_at = CASE
        WHEN COALESCE(wakes, 0) = $2 THEN CAST($3 AS DOUBLE PRECISION) ELSE $4
    END
    WHERE id = $1 AND version = $5
"""


class Due(NamedTuple):
    """A game that the timer is to look at."""

    match_id: int
    version: int
    wakes: int
    """How many times the game's children have changed so far."""
    at: datetime


def looking_again(due: Due, at: datetime | None, now: datetime) -> Statement:
    """Return the statement that has the timer next look at a game at `at`, or never for None.

    If a child has changed since `due` was read, the next look comes within WAKE_AFTER instead.
    If the game itself has changed, the statement does nothing.
    """
    soon = now + WAKE_AFTER
    if at:
        soon = min(soon, at)
    planned = at.timestamp() if at else None
    return _LOOK_AGAIN, (due.match_id, due.wakes, planned, soon.timestamp(), due.version)


class Matches(StorePart):
    def __init__(self, database: Database, servers: Servers) -> None:
        super().__init__(database)
        self._servers = servers
        self._open: dict[int, Match] = {}

    async def get(self, match_id: int, version: int | None = None) -> Match | None:
        """Load a game, or return None if there is no such game.

        A caller that knows the stored `version` can pass it, to use the copy in memory if that
        copy is up to date.
        """
        known = self._open.get(match_id)
        if known and known.version == version:
            return known
        found = await self.all("m.id = $1", match_id)
        return self.remember(found[0]) if found else None

    def remember(self, match: M) -> M:
        """Keep an open game in memory, or drop a finished one, and return the game."""
        self._open.pop(match.id, None)
        if not match.ending:
            self._open[match.id] = match
        if len(self._open) > MATCHES_REMEMBERED:
            del self._open[next(iter(self._open))]
        return match

    async def all(self, condition: str, *args: object) -> list[Match]:
        """Load the games that meet an SQL condition, oldest first. The table's alias is `m`."""
        return rows.decode_all(await self._database.fetch(rows.select(condition), *args))

    async def first(self, sql: str, *args: object) -> Match | None:
        """Run a query for game ids, and load the first game that it finds."""
        found = await self._database.fetch(sql, *args)
        return await self.get(found[0]["id"]) if found else None

    async def latest(self, event: Event) -> Match | None:
        """Find the last game to end in this channel, leaving out other people's personal games."""
        return await self.first(_LATEST, event.channel_id, event.player.id)

    async def parent_of(self, child: Match) -> Parent:
        parent = await self.get(child.whole_id)
        assert isinstance(parent, Parent)
        return parent

    async def soonest(self, shards: Shards, most: int) -> list[Due]:
        """List the games on these shards that the timer must look at first."""
        found = await self._database.fetch(_SOONEST.format(shards.sql), most)
        return [Due(row[0], row[1], row[2], rows.moment(row[3])) for row in found]

    async def look_again(self, due: Due, at: datetime | None, now: datetime) -> None:
        """Set when the timer next looks at a game. See `looking_again`."""
        await self._database.commit(looking_again(due, at, now))

    async def public_in(self, channel_id: int) -> list[Match]:
        """Load a channel's open games that everyone there can see, the oldest first."""
        condition = f"channel_id = $1 AND ending IS NULL AND kind NOT IN {rows.PRIVATE_KINDS}"
        return await self.all(condition, channel_id)

    async def rated_duels_today(self, event: Event, duel: Match) -> int:
        """Count the rated duels between a duel's starter and the event's player.

        Only duels in the same place count, and only if they are open or ended today.
        """
        settings = await self._servers.settings(duel.place)
        today = settings.date_at(event.at).isoformat()
        guest_id = event.player.id
        starter_id = duel.starter.id
        of_guest = await self._value(_RATED_DUELS, guest_id, starter_id, duel.place.id, today)
        of_starter = await self._value(_RATED_DUELS, starter_id, guest_id, duel.place.id, today)
        return int(max(of_guest, of_starter))

    async def is_any_taken(self, seats: Iterable[Seat]) -> bool:
        """Say whether an open game holds any of these seats."""
        for seat in seats:
            if await self._value(_IS_TAKEN, *seat):
                return True
        return False

    async def is_one_too_many(self, match: Match) -> bool:
        """Say whether a new game would take its starter past their limit on games for friends."""
        if not any(seat.type in OF_OWN_MAKING for seat in match.seats):
            return False
        open_now = await self._value(_OF_OWN_MAKING, match.starter.id, *OF_OWN_MAKING)
        return bool(open_now >= MOST_OF_OWN_MAKING)

    async def count_open(self) -> int:
        ((count,),) = await self._database.report(COUNT_OPEN)
        return int(count)

    async def mark_shared(self, match: Match, what: str) -> None:
        """Record that `what`, such as a review, was shared. Raises Refusal the second time."""
        try:
            await self._database.commit(insert("shares", match_id=match.id, what=what))
        except Conflict:
            raise Refusal(Reason.ALREADY_SHARED) from None
