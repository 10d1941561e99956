"""The daily code: each date's secret, each person's tries, and each server's days."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.kinds.daily import Daily
from codebreaker.match import Match
from codebreaker.place import Place
from codebreaker.scoring import Code
from storage.database import Database
from storage.matches import Matches

_OWN = "SELECT id FROM matches WHERE starter_id = $1 AND kind = 'daily'"
_HERE = "matches.server_id = $1 AND kind = 'daily'"
_HAS_GUESSES = "EXISTS (SELECT 1 FROM moves WHERE match_id = id)"
_TRIES = f"""
    SELECT starter_id, name, (SELECT COUNT(*) FROM moves WHERE match_id = id) AS guesses,
        winner_id
    FROM matches JOIN members ON members.server_id = $1 AND player_id = starter_id
    WHERE {_HERE} AND day = $2 AND unranked = 0 AND {_HAS_GUESSES}
    ORDER BY guesses, touched_at, id
"""


class Try(NamedTuple):
    player: Player
    guesses: int
    is_solved: bool


class Dailies:
    def __init__(self, database: Database, matches: Matches) -> None:
        self._database = database
        self._matches = matches

    async def secret(self, day: date, drawn: Code) -> Code:
        """The first secret drawn for a date is everyone's."""
        read = "SELECT secret FROM dailies WHERE day = $1"
        while not (found := await self._database.fetch(read, day.isoformat())):
            write = "INSERT INTO dailies VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await self._database.commit((write, (day.isoformat(), drawn)))
        return Code(found[0]["secret"])

    async def played(self, player: Player, day: date) -> Match | None:
        return await self._matches.first(f"{_OWN} AND day = $2", player.id, day.isoformat())

    async def on_own_calendar(self, event: Event) -> Event:
        """The event in the time zone that its player's dailies follow."""
        newest = await self._matches.first(f"{_OWN} ORDER BY day DESC LIMIT 1", event.player.id)
        return newest.on_same_calendar(event) if isinstance(newest, Daily) else event

    async def tries(self, place: Place, day: date) -> list[Try]:
        """Of those who guessed, the fewest guesses first."""
        found = await self._database.report(_TRIES, place.id, day.isoformat())
        return [Try(Player(id_, name), guesses, bool(won)) for id_, name, guesses, won in found]

    async def is_being_played(self, place: Place, day: date, since: datetime) -> bool:
        sql = f"""SELECT 1 FROM matches WHERE {_HERE} AND day = $2
            AND ending IS NULL AND touched_at > $3 LIMIT 1"""
        return bool(await self._database.report(sql, place.id, day.isoformat(), since.timestamp()))

    async def last_day_played(self, place: Place, after: date, before: date) -> date | None:
        sql = f"SELECT day FROM matches WHERE {_HERE} AND day > $2 AND day < $3 AND {_HAS_GUESSES}"
        span = (after.isoformat(), before.isoformat())
        found = await self._database.report(f"{sql} ORDER BY day DESC LIMIT 1", place.id, *span)
        return date.fromisoformat(found[0]["day"]) if found else None

    async def server_streak(self, place: Place, day: date) -> int:
        """Days in a row, up to `day`, on which someone there cracked it."""
        sql = f"SELECT DISTINCT day FROM matches WHERE {_HERE} AND winner_id IS NOT NULL"
        solved, streak = {row["day"] for row in await self._database.report(sql, place.id)}, 0
        while (day - timedelta(days=streak)).isoformat() in solved:
            streak += 1
        return streak
