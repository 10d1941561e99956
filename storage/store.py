"""The store: the one object through which the bot reads and writes its data."""

import functools
import itertools
from collections.abc import Sequence
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.places import Place
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now
from codebreaker.waits import STILL_COUNTS_AFTER_ENDING
from storage import screens
from storage.batching import Batcher
from storage.changes import Changes
from storage.children import Children
from storage.dailies import Dailies
from storage.database import Database, Row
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
from storage.visits import Ended, Nearby, Visit, Visitor

# The one read of an ordinary guess: settings, the player, and a row for each seat within reach.
_NEARBY = """
    WITH here (number, place, channel, player, lately) AS (VALUES {})
    SELECT number, servers.language, servers.rules, servers.timezone, first_day, left_at,
        players.language AS own_language, alias, name, streak,
        screens.match_id AS seen_match_id, seen_id, seen_at, earlier, passed_over, warned,
        ended.id AS ended_id, ended.posted_id AS ended_posted_id,
        type, place_id, seats.player_id, other_id, matches.id, matches.version, matches.posted_id
    FROM here
    LEFT JOIN servers ON servers.id = place
    LEFT JOIN players ON players.id = player
    LEFT JOIN members ON members.server_id = place AND members.player_id = player
    LEFT JOIN screens ON screens.player_id = player AND screens.channel_id = channel
    LEFT JOIN matches ended ON ended.id = (
        SELECT id FROM matches WHERE channel_id = channel AND ending <> 'called_off'
            AND touched_at > lately AND posted_id IS NOT NULL
        ORDER BY touched_at DESC, id DESC LIMIT 1
    )
    LEFT JOIN seats ON seats.player_id = 0 AND place_id = channel
        OR seats.player_id = player AND place_id IN (0, place)
    LEFT JOIN matches ON matches.id = seats.match_id
"""
_OPEN_ANYWHERE = """
    SELECT id, version, posted_id FROM parts JOIN matches ON id = match_id
    WHERE player_id = $1 AND ended_at IS NULL
"""
_TYPES = ("BIGINT", "BIGINT", "BIGINT", "DOUBLE PRECISION")


@functools.cache
def _nearby_query(events: int) -> str:
    """Return the _NEARBY query for this many events. Each event takes four arguments."""
    numbers = itertools.count(1)
    rows = []
    for event in range(events):
        values = ", ".join(f"CAST(${next(numbers)} AS {each})" for each in _TYPES)
        rows.append(f"({event}, {values})")
    return _NEARBY.format(", ".join(rows))


class Store:
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        self._database = database
        self._reads = Batcher(self._read_together)
        self.servers = Servers(database, default_timezone)
        self.people = People(database)
        self.children = Children(database)
        self.matches = Matches(database, self.servers)
        self.parts = Parts(database)
        self.screens = screens.Screens(database)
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
        """Read what is stored about an event's player and channel, and return it as a Visit.

        That takes one query, or two in the bot's DM. Raises Refusal if the player is being erased.
        """
        lately = (now.at - STILL_COUNTS_AFTER_ENDING).timestamp()
        rows = await self._reads.submit((place.id, channel_id, player.id, lately))
        row = rows[0]
        if row["alias"]:
            raise Refusal(Reason.BEING_ERASED)
        await self._keep_fresh(row, player, language, place)
        settings = self.servers.decode(row)
        language = language or row["own_language"] or ""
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
        visitor = Visitor(
            is_known=row["alias"] is not None,
            is_enrolled=row["name"] is not None,
            streak=row["streak"] or 0,
            screen=screens.decode(row),
        )
        seated = [each for each in rows if each["type"] and _is_in_reach(each, place)]
        seats = {_seat(each): each["id"] for each in seated}
        games: Sequence[Row] = seated
        if not place.has_others:
            games = await self._database.fetch(_OPEN_ANYWHERE, player.id)
        nearby = {each["id"]: Nearby(each["version"], each["posted_id"] or 0) for each in games}
        ended = Ended(row["ended_id"], row["ended_posted_id"]) if row["ended_id"] else None
        return Visit(
            event,
            settings,
            visitor,
            contested_id,
            seats,
            nearby,
            ended,
            self._database,
            self.matches,
            self.changes,
            self.children,
        )

    async def _keep_fresh(
        self, row: Row, player: Player, language: str | None, place: Place
    ) -> None:
        """Store a known person's new name or language, and cancel any deletion of their server."""
        is_new_language = language is not None and language != row["own_language"]
        if row["name"] and (row["name"] != player.name or is_new_language):
            await self._database.commit(*enrol(player, place, language))
        elif row["own_language"] and is_new_language:
            await self.people.set_language(player, language)
        if row["left_at"] is not None:
            await self.removals.mark_returned(place)

    async def check_writable(self) -> None:
        """Raise StorageError if a move could not be saved. The test writes as much as a move."""
        await self._database.probe(
            ("INSERT INTO keys VALUES ('probe', $1)", ["x" * 16_000]),
            ("DELETE FROM keys WHERE name = 'probe'", []),
        )

    async def _read_together(self, events: list[tuple[float, ...]]) -> list[list[Row]]:
        """Run the _NEARBY query once for many events, and return each event's rows."""
        found: list[list[Row]] = [[] for _ in events]
        args = itertools.chain.from_iterable(events)
        for row in await self._database.fetch(_nearby_query(len(events)), *args):
            found[row["number"]].append(row)
        return found


def _seat(row: Row) -> Seat:
    return Seat(row["type"], row["place_id"], row["player_id"], row["other_id"])


def _is_in_reach(seat: Row, place: Place) -> bool:
    """Say whether a seat that _NEARBY found applies in `place`.

    Two sorts of seat have place 0. A daily's applies everywhere, and the rest only in the bot's DM.
    """
    return seat["place_id"] or seat["type"] == SeatType.DAILY or not place.has_others
