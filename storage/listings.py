"""Lists a person's open games and finished games."""

from codebreaker.board import Player
from codebreaker.match import Match
from codebreaker.places import BOT_DM, Place
from storage.database import Database, StorePart
from storage.matches import Matches

_IN_CHANNEL = "SELECT match_id FROM seats WHERE player_id = 0 AND place_id = $3"


def _theirs(place: Place) -> str:
    """Return a query for the games of player $1 in place $2, or everywhere for the bot's DM."""
    where = "server_id = $2" if place.has_others else "$2 = 0"
    return f"SELECT match_id FROM parts WHERE player_id = $1 AND {where}"


class Listings(StorePart):
    def __init__(self, database: Database, matches: Matches) -> None:
        super().__init__(database)
        self._matches = matches

    async def open(self, player: Player, place: Place, channel_id: int) -> list[Match]:
        """Load a person's open games, and those in the channel that anyone may join."""
        ids = f"{_theirs(place)} AND ended_at IS NULL UNION {_IN_CHANNEL}"
        return await self._matches.all(f"m.id IN ({ids})", player.id, place.id, channel_id)

    async def open_anywhere(self, player: Player) -> list[Match]:
        return await self.open(player, BOT_DM, channel_id=-1)

    async def finished(self, player: Player, place: Place, most: int, skip: int = 0) -> list[Match]:
        """Load some of a person's finished games, the last to end first."""
        ids = f"""
            {_theirs(place)} AND ended_at IS NOT NULL
            ORDER BY ended_at DESC, match_id DESC LIMIT $3 OFFSET $4
        """
        found = await self._matches.all(f"m.id IN ({ids})", player.id, place.id, most, skip)
        return sorted(found, key=lambda match: (match.touched_at, match.id), reverse=True)
