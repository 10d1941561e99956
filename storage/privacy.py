"""All that is stored about one person: handing it over, and erasing it."""

import secrets
from typing import Any

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.place import BOT_DM
from storage.database import Database, Statement
from storage.matches import Matches

_THEIRS = """(
    SELECT id FROM matches WHERE starter_id = $1
    UNION SELECT match_id FROM boards WHERE guesser_id = $1
    UNION SELECT match_id FROM boards WHERE setter_id = $1
    UNION SELECT match_id FROM moves WHERE player_id = $1
)"""

# Other people's ids and moves are theirs, and a secret is shown only once its game has ended.
_EXPORT = {
    "player": "SELECT * FROM players WHERE id = $1",
    "servers": "SELECT * FROM members WHERE player_id = $1",
    "last_played": "SELECT channel_id, match_id FROM last_played WHERE player_id = $1",
    "tallies": """
        SELECT server_id, period, name, detail, times, total FROM tallies WHERE player_id = $1
    """,
    "games": f"""
        SELECT id, kind, server_id, channel_id, rules, length, max_guesses, mode, level,
            difficulty, given,
            touched_at, day, invited, rated, hinted, ending,
            CASE WHEN starter_id = $1 THEN language END AS language,
            CAST(starter_id = $1 AS INTEGER) AS started,
            CAST(COALESCE(winner_id = $1, FALSE) AS INTEGER) AS won
        FROM matches WHERE id IN {_THEIRS} ORDER BY id
    """,
    "boards": f"""
        SELECT match_id, side,
            CASE WHEN setter_id = $1 THEN 'setter' WHEN guesser_id = $1 THEN 'guesser' END AS role,
            CASE WHEN ending IS NOT NULL AND (ending <> 'called_off' OR setter_id = $1)
                AND COALESCE(sealed, 0) = 0 THEN secret END AS secret,
            CASE WHEN guesser_id = $1 THEN rating END AS rating,
            CASE WHEN guesser_id = $1 THEN rating_change END AS rating_change
        FROM boards JOIN matches ON id = match_id WHERE id IN {_THEIRS} ORDER BY id, side
    """,
    "moves": "SELECT * FROM moves WHERE player_id = $1 ORDER BY match_id, turn",
}

_CANNOT_GO_ON = """
    SELECT DISTINCT seats.match_id FROM boards JOIN seats USING (match_id)
    WHERE guesser_id = $1 OR setter_id = $1 AND secret IS NULL
"""
_ERASE = (
    f"""DELETE FROM matches WHERE starter_id = $1
    AND (server_id = {BOT_DM.id} OR kind IN ('solo', 'daily', 'puzzle'))""",
    f"UPDATE matches SET version = version + 1 WHERE ending IS NULL AND id IN {_THEIRS}",
    """UPDATE boards SET rating = NULL, rating_change = NULL, provisional = NULL
    WHERE guesser_id = $1""",
    "UPDATE moves SET act_id = NULL WHERE player_id = $1",
    "DELETE FROM last_played WHERE player_id = $1",
    "DELETE FROM tallies WHERE player_id = $1",
    "DELETE FROM members WHERE player_id = $1",
)


class Privacy:
    def __init__(self, database: Database, matches: Matches) -> None:
        self._database = database
        self._matches = matches

    async def export(self, player_id: int) -> dict[str, list[dict[str, Any]]]:
        return {
            section: [dict(row) for row in await self._database.report(sql, player_id)]
            for section, sql in _EXPORT.items()
        }

    async def erase(self, event: Event) -> list[Match]:
        """In one commit. Games that need the person are given up; others keep a nameless player."""
        player_id = event.player.id
        statements: list[Statement] = []
        ended = []
        for (match_id,) in await self._database.report(_CANNOT_GO_ON, player_id):
            if (match := await self._matches.get(match_id)) and not match.ending:
                _, ending = await self._matches.prepare(match, match.give_up(event))
                statements += ending
                ended.append(match_id)
        alias = -1 - secrets.randbits(62)
        await self._database.commit(
            *statements,
            *((sql, (player_id,)) for sql in _ERASE),
            ("UPDATE players SET id = $2, language = NULL WHERE id = $1", (player_id, alias)),
        )
        return [match for match_id in ended if (match := await self._matches.get(match_id))]
