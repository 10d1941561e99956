"""Reads all that is stored about one person, in small batches, for /privacy export."""

import itertools
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence

from codebreaker.board import Player
from codebreaker.match import Match
from storage import rows
from storage.database import Row, StorePart
from storage.histories import PERSON, ROWS_PER_BATCH, games_in_span, spans

Record = dict[str, object]

EXPORTED = {
    "players": "id, language",
    "members": """
        server_id, player_id, name, unranked, streak, best_streak, mu, sigma, duels,
        puzzles_solved, puzzle_streak, best_puzzle_streak
    """,
    "screens": "player_id, channel_id, match_id, seen_id, seen_at, earlier, passed_over, warned",
    "direct_chats": "channel_id, answered_id, active_at",
    "parts": "match_id, player_id, server_id, ended_at, hinted, crack_day, crack_guesses, notes",
    "tallies": "server_id, period, name, detail, times, total",
    "matches": """
        id, kind, server_id, channel_id, rules, length, max_guesses, mode, level, difficulty, given,
        parent_id, round, minutes, lobby_minutes, started_at, touched_at, seconds, day, code_date,
        timezone, invited, mentioned_at, rated, reminded, hinted, was_live, restored, ending
    """,
    "boards": "match_id, side",
    "moves": "match_id, side, turn, player_id, code, hits, pseudo_hits, act_id, skill, broke_row",
}
"""For each table, the columns that are exported as they are stored.

A test fails for any column of these tables that is not here, in FILTERED or in LEFT_OUT.
"""

FILTERED = {
    "matches": "starter_id, winner_id, ended_by_id, language",
    "boards": "guesser_id, setter_id, secret, rating, rating_change, provisional",
}
"""Columns that may hold someone else's data, or a running game's secret.

The export has only what they say about the person who asks, and only the secrets they may see.
"""

LEFT_OUT = {
    "players": "alias, stamp",  # random numbers, for erasing and for restoring
    "direct_chats": "player_id",  # the person who asks
    "tallies": "player_id, prior",  # `prior` is the same for everyone
    # The bot's own bookkeeping for a game: when to look at it next, and where its posts go.
    "matches": """
        version, lapses_at, deadline, wakes, paused, sealed, counted, posted_id, aside, channel_gone
    """,
}
"""Columns that are left out on purpose."""


def _select(table: str, condition: str, order: str) -> str:
    return f"SELECT {EXPORTED[table]} FROM {table} WHERE {condition} ORDER BY {order}"


# Each section's query, for player $1.
_OWN = {
    "player": _select("players", "id = $1", order="id"),
    "servers": _select("members", "player_id = $1", order="server_id"),
    "last_played": _select("screens", "player_id = $1", order="channel_id"),
    "direct_chat": _select("direct_chats", "player_id = $1", order="channel_id"),
    "parts": _select("parts", "player_id = $1", order="match_id"),
    "tallies": _select("tallies", "player_id = $1", order="server_id, period, name, detail"),
}

_THEIRS = games_in_span(PERSON)
# Each section's query, for the games of player $1 that have ids from $2 to $3.
_OF_GAMES = {
    "games": f"""
        SELECT {EXPORTED["matches"]},
            (SELECT COUNT(*) FROM shares WHERE match_id = id) AS shares,
            CASE WHEN starter_id = $1 THEN language END AS language,
            CAST(starter_id = $1 AS INTEGER) AS started,
            CAST(COALESCE(ended_by_id = $1, FALSE) AS INTEGER) AS ended,
            CAST(COALESCE(winner_id = $1, FALSE) AS INTEGER) AS won
        FROM matches WHERE id IN {_THEIRS} ORDER BY id
    """,
    "boards": rows.select(f"m.id IN {_THEIRS}"),
    "moves": _select(
        "moves", "player_id = $1 AND match_id BETWEEN $2 AND $3", order="match_id, turn"
    ),
}


class Exports(StorePart):
    async def read(self, player_id: int) -> AsyncIterator[tuple[str, list[Record]]]:
        """Yield a person's data as (section, batch of records), each section at least once."""
        report = self._database.report
        for section, sql in _OWN.items():
            for skipped in itertools.count(0, ROWS_PER_BATCH):
                found = await report(f"{sql} LIMIT {ROWS_PER_BATCH} OFFSET $2", player_id, skipped)
                yield section, _records(found)
                if len(found) < ROWS_PER_BATCH:
                    break
        batches = [span async for span in spans(self._database, PERSON, player_id)]
        for section, sql in _OF_GAMES.items():
            yield section, []
            for span in batches:
                found = await report(sql, player_id, *span)
                if section == "boards":
                    found = list(_boards(rows.decode_all(found), Player(player_id)))
                yield section, _records(found)


def _boards(matches: Iterable[Match], reader: Player) -> Iterator[Record]:
    """Yield a record for each board of these games, with only what `reader` may see."""
    for match in matches:
        for side, board in enumerate(match.boards):
            rating = board.rating if board.guesser == reader else None
            yield {
                "match_id": match.id,
                "side": side,
                "role": {board.guesser: "guesser", board.setter: "setter"}.get(reader),
                "secret": board.secret if match.shows_secret(board, reader) else None,
                "rating": rating and rating.rating,
                "rating_change": rating and rating.change,
                "provisional": rating and int(rating.provisional),
            }


def _records(found: Sequence[Row]) -> list[Record]:
    """Turn rows into records. Ids become strings, since JavaScript rounds such long numbers."""
    records = [dict(row) for row in found]
    for record in records:
        for name, value in record.items():
            is_id = name == "id" or name.endswith("_id")
            if is_id and value is not None:
                record[name] = str(value)
    return records
