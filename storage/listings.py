"""A person's own games: those that are open, and the last to end."""

from codebreaker.board import Player
from codebreaker.event import Place
from codebreaker.match import Match
from storage.database import Database, StorePart
from storage.matches import Matches

_WAYS = (("boards", "guesser_id", 300), ("boards", "setter_id", 300), ("moves", "player_id", 1500))
"""Each way of taking part, and how many rows back it is followed in a long history."""

_NEWEST = " UNION ALL ".join(
    f"""SELECT match_id FROM (
        SELECT match_id FROM {table} WHERE {column} = $1 ORDER BY match_id DESC LIMIT {most}
    ) AS newest"""
    for table, column, most in _WAYS
)
_RECENT = f"""SELECT COALESCE(parent_id, id) FROM matches
    WHERE id IN ({_NEWEST}) AND CAST($2 AS BIGINT) IN (0, server_id + 0)"""
_THEIRS = f"""{_RECENT} UNION SELECT COALESCE(parent_id, id) FROM matches WHERE id IN (
    SELECT match_id FROM seats WHERE player_id = $1
    UNION SELECT match_id FROM seats WHERE player_id = 0 AND place_id = $3
    UNION SELECT match_id FROM last_played WHERE player_id = $1
)"""
_OWN_MAKING = """
    SELECT COUNT(*) FROM seats JOIN matches ON id = match_id
    WHERE player_id = $1 AND starter_id = $1 AND type IN ('challenger', 'slow_duel')
"""


class Listings(StorePart):
    """In the bot's DM they cover every place."""

    def __init__(self, database: Database, matches: Matches) -> None:
        super().__init__(database)
        self._matches = matches

    async def open(self, player: Player, place: Place, channel_id: int) -> list[Match]:
        """Load their open games, and those in the channel that anyone may join."""
        condition = f"m.id IN ({_THEIRS}) AND ending IS NULL AND $2 IN (0, m.server_id)"
        return await self._matches.all(condition, player.id, place.id, channel_id)

    async def finished(self, player: Player, place: Place, most: int) -> list[Match]:
        """Load the last to end, the latest first."""
        ids = f"""SELECT id FROM matches WHERE id IN ({_RECENT}) AND ending <> 'called_off'
            ORDER BY touched_at DESC, id DESC LIMIT {most}"""
        found = await self._matches.all(f"m.id IN ({ids})", player.id, place.id)
        return sorted(found, key=lambda match: (match.touched_at, match.id), reverse=True)

    async def count_own_making(self, player: Player) -> int:
        """Count the slow duels and named challenges that they have open, everywhere."""
        return int(await self._value(_OWN_MAKING, player.id))
