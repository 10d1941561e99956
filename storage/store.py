"""Everything that is remembered."""

from datetime import datetime
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.place import Place
from codebreaker.seats import Seat, SeatType
from storage.database import Database
from storage.matches import Matches
from storage.nearby import NearbyGames
from storage.people import People, enrol
from storage.privacy import Privacy
from storage.records import Records
from storage.servers import Servers

# The one read of an ordinary guess: settings, the player, and a row for each game within reach.
_NEARBY = """
    SELECT servers.language, servers.rules, timezone, left_at, players.language, name,
        slot, place_id, holds.player_id, matches.id, version
    FROM (SELECT 1) AS here
    LEFT JOIN servers ON servers.id = $1
    LEFT JOIN players ON players.id = $3
    LEFT JOIN members ON members.server_id = $1 AND members.player_id = $3
    LEFT JOIN holds ON holds.player_id = 0 AND place_id = $2
        OR holds.player_id = $3 AND place_id IN (0, $1) AND (place_id = $1 OR slot <> 'personal')
    LEFT JOIN matches ON matches.id = match_id
"""


class Store:
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        self._database = database
        self.servers = Servers(database, default_timezone)
        self.people = People(database)
        self.matches = Matches(database, self.servers)
        self.records = Records(database)
        self.privacy = Privacy(database, self.matches)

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
        settings = self.servers.decode(rows[0][:3])
        left_at, last_language, last_name = rows[0][3:6]
        is_new_language = language is not None and language != last_language
        if last_name and (last_name != player.name or is_new_language):
            await self._database.commit(*enrol(player, place, language))
        elif last_language and is_new_language:
            await self.people.set_language(player, language)
        if left_at is not None:  # a server that still plays has not left
            await self.servers.mark_left(place, None)
        language = language or last_language or ""
        event = Event(event_id, player, language, place, channel_id, at, settings.timezone)
        seated = {Seat(SeatType(r[6]), r[7], r[8]): (r[9], r[10]) for r in rows if r[6]}
        is_enrolled = last_name is not None
        return NearbyGames(event, settings, self._database, self.matches, seated, is_enrolled)

    async def ping(self) -> None:
        await self._database.fetch("SELECT 1 FROM migrations")
