"""How well a person has guessed of late."""

from collections.abc import Mapping
from typing import NamedTuple

from codebreaker.board import Player
from codebreaker.places import Place
from storage.database import StorePart

RECENT_GAMES = 10
_NEWEST_MOVES = 1000  # so that a long history is read no further

_RECENT = f"""
    SELECT match_id, side, COUNT(*) AS guesses, SUM(skill) AS total FROM (
        SELECT match_id, side, skill FROM moves WHERE player_id = $1 AND match_id >= COALESCE((
            SELECT match_id FROM moves WHERE player_id = $1
            ORDER BY match_id DESC LIMIT 1 OFFSET {_NEWEST_MOVES}
        ), 0)
    ) AS newest
    WHERE EXISTS (
        SELECT 1 FROM matches WHERE id = match_id AND server_id = $2 AND ending = 'played_out'
            AND hinted = 0 AND COALESCE(sealed, 0) = 0 AND kind <> 'puzzle'
    )
    GROUP BY match_id, side ORDER BY match_id DESC LIMIT {2 * RECENT_GAMES}
"""
_GRADE = "UPDATE moves SET skill = $4 WHERE match_id = $1 AND side = $2 AND turn = $3"


class GameSkill(NamedTuple):
    """One person's guesses in one game."""

    match_id: int
    side: int
    guesses: int
    total: int | None
    """The sum of their skill scores, or None until they have been graded."""


class Skills(StorePart):
    """The skill of a person's recent guesses. Each is graded once, when it is first asked for."""

    async def recent(self, player: Player, place: Place) -> list[GameSkill]:
        """List their latest games played out with no hint, newest first: twice RECENT_GAMES."""
        found = await self._database.report(_RECENT, player.id, place.id)
        return [GameSkill(**row) for row in found]

    async def save(self, game: GameSkill, by_turn: Mapping[int, int]) -> None:
        await self._database.commit(
            *((_GRADE, (game.match_id, game.side, *graded)) for graded in by_turn.items())
        )
