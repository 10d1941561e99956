"""Each member's run of solved puzzles."""

from typing import NamedTuple

from codebreaker.board import Player
from codebreaker.kinds.puzzle import Puzzle
from codebreaker.place import Place
from storage.database import Database, Statement

_MEMBER = "WHERE server_id = $1 AND player_id = $2"
_SOLVED = f"""
    UPDATE members SET puzzles_solved = puzzles_solved + 1, puzzle_streak = puzzle_streak + 1,
        best_puzzle_streak = CASE
            WHEN puzzle_streak = best_puzzle_streak THEN puzzle_streak + 1 ELSE best_puzzle_streak
        END
    {_MEMBER}
"""
_MISSED = f"UPDATE members SET puzzle_streak = 0 {_MEMBER}"
_RECORD = f"SELECT puzzles_solved, puzzle_streak, best_puzzle_streak FROM members {_MEMBER}"


class PuzzleRecord(NamedTuple):
    solved: int = 0
    current: int = 0
    best: int = 0


def count_puzzle(puzzle: Puzzle) -> Statement:
    """For the commit that ends it."""
    return _SOLVED if puzzle.winner else _MISSED, (puzzle.place.id, puzzle.starter.id)


async def puzzle_record(database: Database, player: Player, place: Place) -> PuzzleRecord:
    found = await database.fetch(_RECORD, place.id, player.id)
    return PuzzleRecord(*found[0]) if found else PuzzleRecord()
