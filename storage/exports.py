"""All that is stored about one person, read a little at a time."""

import itertools
from collections.abc import AsyncIterator, Sequence

from storage.batches import PERSON, ROWS_PER_BATCH, games_in_span, spans
from storage.database import Database, Row

Record = dict[str, object]

_OWN = {
    "player": "SELECT id, language FROM players WHERE id = $1 ORDER BY id",
    "servers": "SELECT * FROM members WHERE player_id = $1 ORDER BY server_id",
    "last_played": """
        SELECT channel_id, match_id FROM last_played WHERE player_id = $1 ORDER BY channel_id
    """,
    "tallies": """
        SELECT server_id, period, name, detail, times, total FROM tallies WHERE player_id = $1
        ORDER BY server_id, period, name, detail
    """,
}

_THEIRS = games_in_span(PERSON)
# A race has a board for each round, and may end before the last. A racer's own is sealed.
_IS_SECRET_OUT = """
    CASE WHEN kind = 'race'
        THEN side + 1 < round OR side + 1 = round AND (paused = 1 OR ending IS NOT NULL)
        ELSE (ending <> 'called_off' OR ending IS NOT NULL AND setter_id = $1)
            AND COALESCE(sealed, 0) = 0
    END
"""
# Other people's ids and moves are theirs.
_OF_GAMES = {
    "games": f"""
        SELECT id, kind, server_id, channel_id, rules, length, max_guesses, mode, level,
            difficulty, given, parent_id, round, minutes, started_at, touched_at, day, timezone,
            invited, rated, hinted, ending,
            (SELECT COUNT(*) FROM shares WHERE match_id = id) AS shares,
            CASE WHEN starter_id = $1 THEN language END AS language,
            CAST(starter_id = $1 AS INTEGER) AS started,
            CAST(COALESCE(ended_by_id = $1, FALSE) AS INTEGER) AS ended,
            CAST(COALESCE(winner_id = $1, FALSE) AS INTEGER) AS won
        FROM matches WHERE id IN {_THEIRS} ORDER BY id
    """,
    "boards": f"""
        SELECT match_id, side,
            CASE WHEN setter_id = $1 THEN 'setter' WHEN guesser_id = $1 THEN 'guesser' END AS role,
            CASE WHEN {_IS_SECRET_OUT} THEN secret END AS secret,
            CASE WHEN guesser_id = $1 THEN rating END AS rating,
            CASE WHEN guesser_id = $1 THEN rating_change END AS rating_change
        FROM boards JOIN matches ON id = match_id WHERE id IN {_THEIRS} ORDER BY id, side
    """,
    "moves": """
        SELECT * FROM moves WHERE player_id = $1 AND match_id BETWEEN $2 AND $3
        ORDER BY match_id, turn
    """,
}


class Exports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, player_id: int) -> AsyncIterator[tuple[str, list[Record]]]:
        """Each section's name with a batch of its records, at least once for each section."""
        report = self._database.report
        for section, sql in _OWN.items():
            for skipped in itertools.count(0, ROWS_PER_BATCH):
                rows = await report(f"{sql} LIMIT {ROWS_PER_BATCH} OFFSET $2", player_id, skipped)
                yield section, _records(rows)
                if len(rows) < ROWS_PER_BATCH:
                    break
        batches = [span async for span in spans(self._database, PERSON, player_id)]
        for section, sql in _OF_GAMES.items():
            yield section, []
            for span in batches:
                yield section, _records(await report(sql, player_id, *span))


def _records(rows: Sequence[Row]) -> list[Record]:
    """Ids are strings, because JavaScript rounds numbers that are so long."""
    names = rows[0].keys() if rows else []
    records: list[Record] = [dict(zip(names, row, strict=True)) for row in rows]
    for name in (name for name in names if name == "id" or name.endswith("_id")):
        for record in records:
            if record[name] is not None:
                record[name] = str(record[name])
    return records
