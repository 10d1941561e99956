"""Stores how well a person has played lately: their guesses' grades, and their last puzzles."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.engine.difficulty import SOLVED_TO_GO_UP, Difficulty, PastPuzzle
from codebreaker.places import Place
from storage.database import StorePart

MOST_WEEKS = 8
MOST_GAMES_A_WEEK = 20
"""How many of each week's games are read. Grading a game takes a whole review."""

_NEWEST_MOVES = 5000  # so that a long history is read no further

_COUNTS_NOWHERE = """
    SELECT 1 FROM matches whole WHERE whole.id = COALESCE(game.parent_id, game.id)
        AND (restored = 1 OR minutes IS NOT NULL AND ending IN ('gave_up', 'stopped', 'called_off'))
"""
"""Finds a row if `game` was reopened by a restore, or is part of a race that was stopped."""

_GAMES = f"""
    SELECT match_id, side, guesses, total_skill, broken_rows, (
        SELECT touched_at FROM matches game WHERE id = match_id AND server_id = $2
            AND ending = 'played_out' AND hinted = 0 AND COALESCE(sealed, 0) = 0 AND given IS NULL
            AND NOT EXISTS ({_COUNTS_NOWHERE})
    ) AS ended_at FROM (
        SELECT match_id, side, COUNT(*) AS guesses, SUM(skill) AS total_skill,
            SUM(broke_row) AS broken_rows
        FROM moves WHERE player_id = $1 AND match_id >= COALESCE((
            SELECT match_id FROM moves WHERE player_id = $1
            ORDER BY match_id DESC LIMIT 1 OFFSET {_NEWEST_MOVES}
        ), 0)
        GROUP BY match_id, side
    ) AS newest
"""
_GRADE = (
    "UPDATE moves SET skill = $4, broke_row = $5 WHERE match_id = $1 AND side = $2 AND turn = $3"
)
_PUZZLES = f"""
    SELECT difficulty, winner_id FROM matches
    WHERE starter_id = $1 AND server_id = $2 AND given IS NOT NULL AND ending IS NOT NULL
    ORDER BY id DESC LIMIT {SOLVED_TO_GO_UP}
"""


class Grade(NamedTuple):
    """The stored part of a review's verdict on one guess."""

    skill: int
    broke_row: bool


class GameSkill(NamedTuple):
    """One person's guesses in one game. The sums are 0 until they have been graded."""

    match_id: int
    side: int
    week: date
    """The Monday on or before the day that the game ended."""
    guesses: int
    is_graded: bool
    total_skill: int
    broken_rows: int


class Skills(StorePart):
    """Reads a person's recent games and puzzles. A guess is graded when it is first asked for."""

    async def recent(self, player: Player, place: Place, timezone: ZoneInfo) -> list[GameSkill]:
        """List a person's last games in each recent week, oldest first.

        Only games in this place count, and only if they were played to the end with no hint.
        """
        found = await self._database.report(_GAMES, player.id, place.id)
        counted = [row for row in found if row["ended_at"] is not None]
        by_week = defaultdict(list)
        for row in sorted(counted, key=lambda row: (row["ended_at"], row["match_id"])):
            day = datetime.fromtimestamp(row["ended_at"], timezone).date()
            game = GameSkill(
                match_id=row["match_id"],
                side=row["side"],
                week=day - timedelta(days=day.weekday()),
                guesses=row["guesses"],
                is_graded=row["broken_rows"] is not None,
                total_skill=row["total_skill"] or 0,
                broken_rows=row["broken_rows"] or 0,
            )
            by_week[game.week].append(game)
        weeks = list(by_week.values())[-MOST_WEEKS:]
        return [game for games in weeks for game in games[-MOST_GAMES_A_WEEK:]]

    async def save(self, game: GameSkill, by_turn: Mapping[int, Grade]) -> None:
        """Store the grades of a person's guesses in one game."""
        await self._database.commit(
            *(
                (_GRADE, (game.match_id, game.side, turn, grade.skill, int(grade.broke_row)))
                for turn, grade in by_turn.items()
            )
        )

    async def latest_puzzles(self, player: Player, place: Place) -> list[PastPuzzle]:
        """List the finished puzzles that set the level of the next one, newest first."""
        found = await self._database.fetch(_PUZZLES, player.id, place.id)
        return [PastPuzzle(Difficulty(level), winner is not None) for level, winner in found]
