"""Everything that is remembered."""

import contextlib
from datetime import datetime
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.place import Place
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import Seat, SeatType
from storage.dailies import Dailies
from storage.database import Conflict, Database
from storage.erasures import Erasures
from storage.exports import Exports
from storage.homes import Homes
from storage.matches import Matches
from storage.nearby import SET_LAST_PLAYED, NearbyGames, Visitor
from storage.people import People, enrol
from storage.races import Races
from storage.records import Records
from storage.removals import Removals
from storage.scrubs import Scrubs
from storage.servers import Servers
from storage.skills import Skills

# The one read of an ordinary guess: settings, the player, and a row for each game within reach.
_NEARBY = """
    SELECT servers.language, servers.rules, servers.timezone, left_at, players.language, name,
        streak, last_played.match_id, called_since,
        type, place_id, seats.player_id, other_id, matches.id, version, alias
    FROM (SELECT 1) AS here
    LEFT JOIN servers ON servers.id = $1
    LEFT JOIN players ON players.id = $3
    LEFT JOIN members ON members.server_id = $1 AND members.player_id = $3
    LEFT JOIN last_played ON last_played.player_id = $3 AND last_played.channel_id = $2
    LEFT JOIN seats ON seats.player_id = 0 AND place_id = $2
        OR seats.player_id = $3 AND place_id IN (0, $1, $2)
            AND (place_id IN ($1, $2) OR type IN ('secret', 'daily'))
    LEFT JOIN matches ON matches.id = seats.match_id
"""


class Store:
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        self._database = database
        self.servers = Servers(database, default_timezone)
        self.people = People(database)
        self.races = Races(database)
        self.matches = Matches(database, self.servers, self.races)
        self.dailies = Dailies(database, self.matches)
        self.homes = Homes(database, self.servers)
        self.records = Records(database)
        self.scrubs = Scrubs(database)
        self.skills = Skills(database)
        self.exports = Exports(database)
        self.erasures = Erasures(database, self.matches)
        self.removals = Removals(database)

    async def nearby(
        self,
        event_id: int,
        player: Player,
        language: str | None,
        place: Place,
        channel_id: int,
        at: datetime,
    ) -> NearbyGames:
        """Keeps a known person's name and language fresh, and stores nothing of a stranger."""
        rows = await self._database.fetch(_NEARBY, place.id, channel_id, player.id)
        if rows[0][15]:
            raise Refusal(Reason.BEING_ERASED)
        settings = self.servers.decode(rows[0][:3])
        left_at, last_language, last_name, streak, last_played_id, called_since = rows[0][3:9]
        is_new_language = language is not None and language != last_language
        if last_name and (last_name != player.name or is_new_language):
            await self._database.commit(*enrol(player, place, language))
        elif last_language and is_new_language:
            await self.people.set_language(player, language)
        if left_at is not None:  # a server that still plays has not left
            await self.removals.mark_left(place, None)
        language = language or last_language or ""
        event = Event(event_id, player, language, place, channel_id, at, settings.timezone)
        visitor = Visitor(last_name is not None, streak or 0, last_played_id, bool(called_since))
        seated = {Seat(SeatType(row[9]), *row[10:13]): row[13] for row in rows if row[9]}
        versions = {row[13]: row[14] for row in rows if row[9]}
        return NearbyGames(event, settings, visitor, self._database, self.matches, seated, versions)

    async def mark_asked(self, player: Player, channel_id: int, match: Match) -> None:
        """Being asked for a secret in a DM counts as playing there."""
        with contextlib.suppress(Conflict):  # they have just been erased
            await self._database.commit((SET_LAST_PLAYED, (player.id, channel_id, match.id)))

    async def check_writable(self) -> None:
        """Raise StorageError unless a move could be saved, by writing as much as one does."""
        await self._database.probe(
            ("INSERT INTO keys VALUES ('probe', $1)", ["x" * 16_000]),
            ("DELETE FROM keys WHERE name = 'probe'", []),
        )
