"""The store: the one object through which the bot reads and writes its data."""

import contextlib
import functools
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.places import Place
from codebreaker.refusals import Reason, Refusal
from codebreaker.uptime import Now
from storage.batching import Batcher
from storage.changes import Changes
from storage.children import Children
from storage.dailies import Dailies
from storage.database import Conflict, Database, Row
from storage.direct_chats import DirectChats
from storage.erasures import Erasures
from storage.exports import Exports
from storage.homes import Homes
from storage.listings import Listings
from storage.matches import Matches
from storage.outages import Outages
from storage.outbox import Outbox
from storage.parts import Parts
from storage.people import People, enrol
from storage.records import Records
from storage.removals import Removals
from storage.results import Results
from storage.servers import Servers
from storage.skills import Skills
from storage.tokens import Tokens
from storage.tries import SpentTries
from storage.visits import SET_CURRENT, Visit, Visitor

# The one read of an ordinary guess: settings, the player, and a row for each game within reach.
_NEARBY = """
    WITH here (number, place, channel, player) AS (VALUES {})
    SELECT number, servers.language, servers.rules, servers.timezone, first_day, left_at,
        players.language AS own_language, alias, name, streak,
        last_played.match_id AS current_id, seen_at, called_since,
        type, place_id, seats.player_id, other_id, matches.id, version
    FROM here
    LEFT JOIN servers ON servers.id = place
    LEFT JOIN players ON players.id = player
    LEFT JOIN members ON members.server_id = place AND members.player_id = player
    LEFT JOIN last_played ON last_played.player_id = player AND last_played.channel_id = channel
    LEFT JOIN seats ON seats.player_id = 0 AND place_id = channel
        OR seats.player_id = player AND place_id IN (0, place, channel)
            AND (place_id IN (place, channel) OR type IN ('secret', 'daily'))
    LEFT JOIN matches ON matches.id = seats.match_id
"""
_SLOW_GAMES = """
    SELECT type, place_id, player_id, other_id, id, version FROM seats
    JOIN matches ON id = CASE type WHEN 'board' THEN place_id ELSE match_id END
    WHERE player_id = $1 AND type IN ('board', 'slow_duel')
"""


@functools.cache
def _nearby(events: int) -> str:
    row = "({}, CAST(${} AS BIGINT), CAST(${} AS BIGINT), CAST(${} AS BIGINT))"
    return _NEARBY.format(
        ", ".join(row.format(n, *range(3 * n + 1, 3 * n + 4)) for n in range(events))
    )


class Store:
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        self._database = database
        self._reads = Batcher(self._read_together)
        self.servers = Servers(database, default_timezone)
        self.people = People(database)
        self.children = Children(database)
        self.matches = Matches(database, self.servers)
        self.parts = Parts(database)
        self.spent_tries = SpentTries(database)
        results = Results(database, self.parts, self.spent_tries)
        self.changes = Changes(database, self.matches, self.children, self.servers, results)
        self.listings = Listings(database, self.matches)
        self.dailies = Dailies(database, self.matches, self.changes, self.servers)
        self.homes = Homes(database, self.servers)
        self.records = Records(database)
        self.skills = Skills(database)
        self.exports = Exports(database)
        self.outages = Outages(database)
        self.outbox = Outbox(database)
        self.tokens = Tokens(database)
        self.direct_chats = DirectChats(database)
        self.erasures = Erasures(database, self.matches, self.changes, self.spent_tries)
        self.removals = Removals(database)

    async def visit(
        self,
        event_id: int,
        player: Player,
        language: str | None,
        place: Place,
        channel_id: int,
        now: Now,
        contested_id: int | None = None,
    ) -> Visit:
        """Read what an event needs. A known person's name and language are kept fresh."""
        rows = await self._reads.submit((place.id, channel_id, player.id))
        row = rows[0]
        if row["alias"]:
            raise Refusal(Reason.BEING_ERASED)
        name, known_language, settings = row["name"], row["own_language"], self.servers.decode(row)
        is_new_language = language is not None and language != known_language
        if name and (name != player.name or is_new_language):
            await self._database.commit(*enrol(player, place, language))
        elif known_language and is_new_language:
            await self.people.set_language(player, language)
        if row["left_at"] is not None:  # a server that still plays has not left
            await self.removals.mark_returned(place)
        language = language or known_language or ""
        event = Event(
            event_id,
            player,
            language,
            place,
            channel_id,
            now,
            settings.timezone,
            settings.first_day,
        )
        current = row["current_id"], row["seen_at"], bool(row["called_since"])
        visitor = Visitor(row["alias"] is not None, name is not None, row["streak"] or 0, *current)
        seats = [row for row in rows if row["type"]]
        if not place.has_others:
            seats += await self._database.fetch(_SLOW_GAMES, player.id)
        return Visit(
            event,
            settings,
            visitor,
            contested_id,
            self._database,
            self.matches,
            self.changes,
            seats,
        )

    async def mark_asked(self, player: Player, channel_id: int, match: Match) -> None:
        """Make the game that asks for a secret current in their DM, though never seen there."""
        with contextlib.suppress(Conflict):  # they have just been erased
            await self._database.commit((SET_CURRENT, (player.id, channel_id, match.id, 0)))

    async def check_writable(self) -> None:
        """Raise StorageError unless a move could be saved, by writing as much as one does."""
        await self._database.probe(
            ("INSERT INTO keys VALUES ('probe', $1)", ["x" * 16_000]),
            ("DELETE FROM keys WHERE name = 'probe'", []),
        )

    async def _read_together(self, events: list[tuple[int, int, int]]) -> list[list[Row]]:
        """Make one query serve all the events that are waiting."""
        found: list[list[Row]] = [[] for _ in events]
        for row in await self._database.fetch(_nearby(len(events)), *sum(events, ())):
            found[row["number"]].append(row)
        return found
