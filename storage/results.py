"""Turning a finished match into ratings, streaks and tallies, for the commit that ends it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar, cast

from codebreaker.board import Player
from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.duel import Duel
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.match import Match
from codebreaker.parents import Attempt, Parent
from codebreaker.rating import Rating
from codebreaker.results import Tally, challenge_tallies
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
_SECRETS = f"{_MEMBER} AND period = 'all' AND name = 'secrets'"
_REQUIRE_SECRETS = f"UPDATE tallies SET times = {only_if('times = $3', 'times')} {_SECRETS}"
_CRACKS_THAT_DAY = """
    SELECT player_id, MIN(guesses) AS guesses FROM (
        SELECT COALESCE(child.winner_id, challenge.winner_id) AS player_id, (
            SELECT COUNT(*) FROM moves WHERE match_id = COALESCE(child.id, challenge.id)
        ) AS guesses
        FROM matches challenge LEFT JOIN matches child ON child.parent_id = challenge.id
        WHERE challenge.kind IN ('challenge', 'group_challenge') AND challenge.day = $3
            AND challenge.starter_id = $2 AND challenge.server_id + 0 = $1
            AND challenge.ending <> 'called_off'
    ) AS played WHERE player_id > 0 GROUP BY player_id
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
    changes: list[tuple[Player, list[Statement]]] = []
    for player, board in match.contestants():
        streak = _WON if player == match.winner else _DID_NOT_WIN
        changes.append((player, [(streak, (match.place.id, player.id))]))
        changes += [(player, add(match, player, tally)) for tally in match.tallies(player, board)]
    if isinstance(match, Parent):
        changes += [(player, add(match, player, each)) for player, each in match.results(attempts)]
    if isinstance(match, Challenge | GroupChallenge):
        changes += await _count_challenge(database, match, attempts)
    # Players are updated in order of id, so that two commits never deadlock.
    for _, theirs in sorted(changes, key=lambda change: change[0].id):
        statements += theirs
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


async def _count_challenge(
    database: Database, match: Challenge | GroupChallenge, attempts: Sequence[Attempt]
) -> list[tuple[Player, list[Statement]]]:
    """Count a challenge. It is a Conflict if another of its setter's is counted first."""
    if (cracks := match.cracks(attempts)) is None:
        return []
    setter = (match.place.id, match.starter.id)
    counted = await database.fetch(f"SELECT times FROM tallies {_SECRETS}", *setter)
    found = await database.fetch(_CRACKS_THAT_DAY, *setter, str(match.day)) if cracks else []
    earlier = {Player(row["player_id"]): row["guesses"] for row in found}
    tallies = challenge_tallies(match.starter, cracks, earlier)
    changes = [(player, add(match, player, each)) for player, each in tallies if player.is_person]
    guard = (_REQUIRE_SECRETS, (*setter, 1 + (counted[0]["times"] if counted else 0)))
    return [*changes, (match.starter, [guard])]


async def _rate(database: Database, duel: Duel) -> tuple[Duel, list[Statement]]:
    """Rate a duel. It is a Conflict if another duel of either player's is rated first."""
    members = [(duel.place.id, board.guesser.id) for board in duel.boards if board.guesser]
    found = [await database.fetch(_GET_RATING, *member) for member in members]
    duel, ratings = duel.rate([Rating(**rows[0]) if rows else Rating() for rows in found])
    changes = sorted(zip(members, ratings, strict=True))  # in order of id, against deadlock
    return duel, [(_SET_RATING, (*who, *new)) for who, new in changes]
