"""Goes through a long history in small batches, so that other people's moves need not wait."""

import secrets
from collections.abc import AsyncIterator, Sequence

from storage.database import Database, Statement, insert

GAMES_PER_BATCH = 50
ROWS_PER_BATCH = 250


Span = tuple[int, int]
"""The ids of a batch's first game and its last."""
Link = tuple[str, str, str]
"""A table that ties games to an owner, as (table, owner column, game column).

The table must have an index on those two columns, in that order.
"""

PERSON = (
    ("matches", "starter_id", "id"),
    ("matches", "ended_by_id", "id"),
    ("boards", "guesser_id", "match_id"),
    ("boards", "setter_id", "match_id"),
    ("moves", "player_id", "match_id"),
)
SERVER = (("matches", "server_id", "id"),)


def games_in_span(links: Sequence[Link]) -> str:
    """Return a subquery for SQL's IN: the games of owner $1, with ids from $2 to $3."""
    games = " UNION ".join(
        f"SELECT {game} FROM {table} WHERE {owner} = $1 AND {game} BETWEEN $2 AND $3"
        for table, owner, game in links
    )
    return f"({games})"


async def spans(database: Database, links: Sequence[Link], owner_id: int) -> AsyncIterator[Span]:
    """Yield the first and last id of each batch of an owner's games, oldest first.

    A batch is looked up only when the caller asks for it.
    """
    first_few = f"ORDER BY id LIMIT {GAMES_PER_BATCH}"
    games = " UNION ".join(
        f"""SELECT id FROM (
            SELECT DISTINCT {game} AS id FROM {table} WHERE {owner} = $1 AND {game} > $2 {first_few}
        ) AS linked"""
        for table, owner, game in links
    )
    after = 0
    while found := await database.report(f"{games} {first_few}", owner_id, after):
        after = found[-1]["id"]
        yield found[0]["id"], after


async def delete_some(database: Database, table: str, owner: str, owner_id: int) -> bool:
    """Delete a batch of the rows whose `owner` column is `owner_id`. Say whether there were any."""
    key = _KEYS[table]
    some = f"SELECT {key} FROM {table} WHERE {owner} = $1 LIMIT"
    if not await database.report(f"{some} 1", owner_id):
        return False
    sql = f"DELETE FROM {table} WHERE ({key}) IN ({some} {ROWS_PER_BATCH})"
    await database.commit((sql, (owner_id,)))
    return True


def ask_for_scrub() -> Statement:
    """Return the statement that asks for deleted data to be cleared out of the files.

    Put it in the last commit of a deletion. `Erasures.scrub` does the clearing.
    """
    return insert("scrubs", id=secrets.randbits(62))


_KEYS = {
    "tallies": "player_id, server_id, period, name, detail",
    "members": "server_id, player_id",
    "screens": "player_id, channel_id",
    "parts": "match_id, player_id",
}
