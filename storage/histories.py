"""Going through a long history a little at a time, so that other people's moves get in between."""

import secrets
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from storage.database import Database, Statement, insert

GAMES_PER_BATCH = 50
ROWS_PER_BATCH = 250


class Span(NamedTuple):
    """The ids of a batch's first game and its last."""

    first: int
    last: int


class Link(NamedTuple):
    """A way in which a game is someone's. An index leads from `owner` to `game`, in order."""

    table: str
    owner: str
    game: str


PERSON = (
    Link("matches", "starter_id", "id"),
    Link("matches", "ended_by_id", "id"),
    Link("boards", "guesser_id", "match_id"),
    Link("boards", "setter_id", "match_id"),
    Link("moves", "player_id", "match_id"),
)
SERVER = (Link("matches", "server_id", "id"),)


def games_in_span(links: Sequence[Link]) -> str:
    """A list for SQL's IN: the games of owner $1, from $2 to $3."""
    each = "SELECT {game} FROM {table} WHERE {owner} = $1 AND {game} BETWEEN $2 AND $3"
    return f"({' UNION '.join(each.format(**link._asdict()) for link in links)})"


async def spans(database: Database, links: Sequence[Link], owner_id: int) -> AsyncIterator[Span]:
    """Oldest first. Each is looked up when it is asked for, so the games may change meanwhile."""
    first_few = f"ORDER BY id LIMIT {GAMES_PER_BATCH}"
    each = f"""SELECT id FROM (
        SELECT DISTINCT {{game}} AS id FROM {{table}} WHERE {{owner}} = $1 AND {{game}} > $2
        {first_few}
    ) AS linked"""
    sql = f"{' UNION '.join(each.format(**link._asdict()) for link in links)} {first_few}"
    after = 0
    while found := await database.report(sql, owner_id, after):
        after = found[-1]["id"]
        yield Span(found[0]["id"], after)


async def delete_some(database: Database, table: str, owner: str, owner_id: int) -> bool:
    """Delete a batch of the rows whose `owner` column holds that id. False if there were none."""
    key = _KEYS[table]
    some = f"SELECT {key} FROM {table} WHERE {owner} = $1 LIMIT"
    if not await database.report(f"{some} 1", owner_id):
        return False
    sql = f"DELETE FROM {table} WHERE ({key}) IN ({some} {ROWS_PER_BATCH})"
    await database.commit((sql, (owner_id,)))
    return True


def ask_for_scrub() -> Statement:
    """Note that the files hold erased bytes. It goes in the commit that ends the deleting."""
    return insert("scrubs", id=secrets.randbits(62))


_KEYS = {
    "tallies": "player_id, server_id, period, name, detail",
    "members": "server_id, player_id",
    "last_played": "player_id, channel_id",
}
