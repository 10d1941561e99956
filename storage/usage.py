"""Counts how much the bot is used, for its operator."""

from collections.abc import Sequence
from typing import NamedTuple

from storage.database import Database


class Usage(NamedTuple):
    servers: int = 0
    players: int = 0
    games: int = 0


# Ids of 0 and below are not Discord's: DMs, the engine, and people who erased themselves.
_IS_GAME = "COALESCE(ending, '') <> 'called_off'"
_IN_ALL = f"""
    SELECT (SELECT COUNT(*) FROM servers WHERE id > 0 AND left_at IS NULL) AS servers,
        (SELECT COUNT(*) FROM players WHERE id > 0) AS players,
        (SELECT COUNT(*) FROM matches WHERE {_IS_GAME} AND parent_id IS NULL) AS games
"""
_BY_DAY = f"""
    WITH recent AS (
        SELECT id, COALESCE(parent_id, id) AS game, server_id, starter_id,
            CASE {{days}} END AS day_number
        FROM matches WHERE touched_at >= $1 AND {_IS_GAME}
    ), played AS (
        SELECT day_number, game, server_id, starter_id AS player_id FROM recent
        UNION ALL
        SELECT day_number, game, server_id, player_id FROM recent JOIN moves ON match_id = id
    )
    SELECT day_number, COUNT(DISTINCT CASE WHEN server_id > 0 THEN server_id END) AS servers,
        COUNT(DISTINCT CASE WHEN player_id > 0 THEN player_id END) AS players,
        COUNT(DISTINCT game) AS games
    FROM played GROUP BY day_number
"""


async def in_all(database: Database) -> Usage:
    """Count the stored players and games, and the servers that have not removed the bot."""
    return Usage(**(await database.report(_IN_ALL))[0])


async def by_day(database: Database, midnights: Sequence[float]) -> list[Usage]:
    """Count the use on each day. `midnights` has the Unix time of each day's start, in order.

    A game counts on the day of its last move, or of its end. So does each player's own board.
    """
    numbers = range(len(midnights))
    days = " ".join(f"WHEN touched_at >= ${n + 1} THEN {n}" for n in reversed(numbers))
    rows = await database.report(_BY_DAY.format(days=days), *midnights)
    found = {day_number: Usage(*counts) for day_number, *counts in rows}
    return [found.get(number, Usage()) for number in numbers]
