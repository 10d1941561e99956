"""All that is stored about one person, read a little at a time."""

import itertools
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence

from codebreaker.board import Player
from codebreaker.match import Match
from storage import rows
from storage.database import Row, StorePart
from storage.histories import PERSON, ROWS_PER_BATCH, games_in_span, spans

Record = dict[str, object]

_OWN = {
    "player": "SELECT id, language FROM players WHERE id = $1 ORDER BY id",
    "servers": "SELECT * FROM members WHERE player_id = $1 ORDER BY server_id",
    "last_played": "SELECT * FROM screens WHERE player_id = $1 ORDER BY channel_id",
    "direct_chat": """
        SELECT channel_id, answered_id, active_at FROM direct_chats WHERE player_id = $1
        ORDER BY channel_id
    """,
    "parts": "SELECT * FROM parts WHERE player_id = $1 ORDER BY match_id",
    "tallies": """
        SELECT server_id, period, name, detail, times, total FROM tallies WHERE player_id = $1
        ORDER BY server_id, period, name, detail
    """,
}

_THEIRS = games_in_span(PERSON)
# An export leaves out other people's ids and moves.
_OF_GAMES = {
    "games": f"""
        SELECT id, kind, server_id, channel_id, rules, length, max_guesses, mode, level,
            difficulty, given, parent_id, round, minutes, started_at, touched_at, day, timezone,
            invited, rated, reminded, hinted, ending,
            (SELECT COUNT(*) FROM shares WHERE match_id = id) AS shares,
            CASE WHEN starter_id = $1 THEN language END AS language,
            CAST(starter_id = $1 AS INTEGER) AS started,
            CAST(COALESCE(ended_by_id = $1, FALSE) AS INTEGER) AS ended,
            CAST(COALESCE(winner_id = $1, FALSE) AS INTEGER) AS won
        FROM matches WHERE id IN {_THEIRS} ORDER BY id
    """,
    "boards": rows.select(f"m.id IN {_THEIRS}"),
    "moves": """
        SELECT * FROM moves WHERE player_id = $1 AND match_id BETWEEN $2 AND $3
        ORDER BY match_id, turn
    """,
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
            }


def _records(found: Sequence[Row]) -> list[Record]:
    """Turn rows into records. Ids become strings, since JavaScript rounds such long numbers."""
    records = list(map(dict, found))
    ids = [name for name in (records[0] if records else ()) if name == "id" or name.endswith("_id")]
    return [r | {name: str(r[name]) for name in ids if r[name] is not None} for r in records]
