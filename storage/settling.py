"""Turning a finished match into ratings, streaks and tallies, for the commit that ends it."""

from datetime import date

from codebreaker.match import Match
from codebreaker.rating import Rating, rate
from codebreaker.results import contestants, tallies
from storage.database import Database, Statement

_MEMBER = "WHERE server_id = $1 AND player_id = $2"
_WON = f"""
    UPDATE members SET streak = streak + 1,
        best_streak = CASE WHEN streak = best_streak THEN streak + 1 ELSE best_streak END
    {_MEMBER}
"""
_DID_NOT_WIN = f"UPDATE members SET streak = 0 {_MEMBER}"
_GET_RATING = f"SELECT mu, sigma, duels FROM members {_MEMBER} AND duels > 0"
_SET_RATING = f"UPDATE members SET mu = $3, sigma = $4, duels = $5 {_MEMBER}"
_ADD = """
    INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    VALUES ($1, $2, $3, $4, $5, $6, $7)
    ON CONFLICT (player_id, server_id, period, name, detail)
    DO UPDATE SET times = tallies.times + excluded.times, total = tallies.total + excluded.total
"""


async def settle(database: Database, match: Match, day: date) -> tuple[Match, list[Statement]]:
    match = match._replace(day=day)
    statements: list[Statement] = []
    if match.rated:
        match, statements = await _rate(database, match)
    # In one order, so that two commits never wait for each other's rows.
    for player, board in sorted(contestants(match), key=lambda contestant: contestant[0].id):
        member = (match.server_id, player.id)
        statements.append((_WON if player == match.winner else _DID_NOT_WIN, member))
        for tally in tallies(match, player, board):
            statements += [(_ADD, (*member, span, *tally)) for span in tally.spans(day)]
    return match, statements


async def _rate(database: Database, match: Match) -> tuple[Match, list[Statement]]:
    """Reading ahead of the commit is safe: a person is in one duel at a time in a server."""
    members = [(match.server_id, board.guesser.id) for board in match.boards if board.guesser]
    found = [await database.fetch(_GET_RATING, *member) for member in members]
    before = [Rating(*rows[0]) if rows else Rating() for rows in found]
    after = rate(before, won=[board.guesser == match.winner for board in match.boards])
    boards = tuple(
        board._replace(rating=new.since(old))
        for board, old, new in zip(match.boards, before, after, strict=True)
    )
    updates = zip(members, after, strict=True)
    return match._replace(boards=boards), [(_SET_RATING, (*who, *new)) for who, new in updates]
