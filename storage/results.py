"""Turning a finished match into ratings, streaks and tallies, for the commit that ends it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar, cast

from codebreaker.board import Player
from codebreaker.kinds.duel import Duel
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.match import Match
from codebreaker.parents import Attempt, Parent
from codebreaker.rating import Rating
from codebreaker.results import Tally
from storage.database import Database, Statement, only_if

M = TypeVar("M", bound=Match)

_MEMBER = "WHERE server_id = $1 AND player_id = $2"
_WON = f"""
    UPDATE members SET streak = streak + 1,
        best_streak = CASE WHEN streak = best_streak THEN streak + 1 ELSE best_streak END
    {_MEMBER}
"""
_DID_NOT_WIN = f"UPDATE members SET streak = 0 {_MEMBER}"
_SOLVED_PUZZLE = f"""
    UPDATE members SET puzzles_solved = puzzles_solved + 1, puzzle_streak = puzzle_streak + 1,
        best_puzzle_streak = CASE
            WHEN puzzle_streak = best_puzzle_streak THEN puzzle_streak + 1 ELSE best_puzzle_streak
        END
    {_MEMBER}
"""
_MISSED_PUZZLE = f"UPDATE members SET puzzle_streak = 0 {_MEMBER}"
_GET_RATING = f"SELECT mu, sigma, duels FROM members {_MEMBER} AND duels > 0"
_SET_RATING = f"""
    UPDATE members SET mu = $3, sigma = $4, duels = {only_if("duels + 1 = $5", "duels + 1")}
    {_MEMBER}
"""
_ADD = """
    INSERT INTO tallies (server_id, player_id, period, name, detail, times, total, prior)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
    ON CONFLICT (player_id, server_id, period, name, detail)
    DO UPDATE SET times = tallies.times + excluded.times, total = tallies.total + excluded.total
"""


async def record(
    database: Database, match: M, day: date, attempts: Sequence[Attempt]
) -> tuple[M, list[Statement]]:
    match = replace(match, day=day)
    statements: list[Statement] = []
    if isinstance(match, Duel) and match.rated:
        rated, statements = await _rate(database, match)
        match = cast(M, rated)
    if isinstance(match, PuzzleGame):
        sql = _SOLVED_PUZZLE if match.winner else _MISSED_PUZZLE
        statements.append((sql, (match.place.id, match.starter.id)))
    # Players are updated in order of id, so that two commits never deadlock.
    for player, board in sorted(match.contestants(), key=lambda contestant: contestant[0].id):
        member = (match.place.id, player.id)
        statements.append((_WON if player == match.winner else _DID_NOT_WIN, member))
        for tally in match.tallies(player, board):
            statements += add(match, player, tally)
    if isinstance(match, Parent):
        for player, tally in sorted(match.results(attempts), key=lambda result: result[0].id):
            statements += add(match, player, tally)
    return match, statements


def add(match: Match, player: Player, tally: Tally) -> list[Statement]:
    assert match.day
    return [(_ADD, (match.place.id, player.id, span, *tally)) for span in tally.spans(match.day)]


def moving(before: Match, after: Match) -> list[Statement]:
    """Write the statements that move a finished game's tallies from one place to another."""
    statements: list[Statement] = []
    for player, board in before.contestants():
        for tally in before.tallies(player, board):
            undone = tally._replace(times=-tally.times, total=-tally.total)
            statements += add(before, player, undone) + add(after, player, tally)
        emptied = f"DELETE FROM tallies {_MEMBER} AND times = 0 AND total = 0"
        statements.append((emptied, (before.place.id, player.id)))
    return statements


async def _rate(database: Database, duel: Duel) -> tuple[Duel, list[Statement]]:
    """Rate a duel. It is a Conflict if another duel of either player's is rated first."""
    members = [(duel.place.id, board.guesser.id) for board in duel.boards if board.guesser]
    found = [await database.fetch(_GET_RATING, *member) for member in members]
    duel, ratings = duel.rate([Rating(**rows[0]) if rows else Rating() for rows in found])
    changes = sorted(zip(members, ratings, strict=True))  # in order of id, against deadlock
    return duel, [(_SET_RATING, (*who, *new)) for who, new in changes]
