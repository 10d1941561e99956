"""The daily code: each date's secret, each person's tries, and each server's days."""

import hmac
import secrets
from datetime import date, datetime, timedelta
from typing import NamedTuple

from codebreaker.board import Player
from codebreaker.chance import Chance
from codebreaker.event import Event, Place
from codebreaker.kinds.daily import DAILY_RULES, Daily
from codebreaker.match import Match
from codebreaker.scoring import Code
from storage.database import Database, StorePart
from storage.matches import Matches

_OWN = "SELECT id FROM matches WHERE starter_id = $1 AND kind = 'daily'"
_HERE = "matches.server_id = $1 AND kind = 'daily'"
_HAS_GUESSES = "EXISTS (SELECT 1 FROM moves WHERE match_id = id)"
_TRIES = f"""
    SELECT starter_id, name, (SELECT COUNT(*) FROM moves WHERE match_id = id) AS guesses,
        COALESCE(winner_id, 0) AS won
    FROM matches JOIN members ON members.server_id = $1 AND player_id = starter_id
    WHERE {_HERE} AND day = $2 AND unranked = 0 AND {_HAS_GUESSES}
    ORDER BY guesses, touched_at, id
"""


class Try(NamedTuple):
    player: Player
    guesses: int
    is_solved: bool


class Dailies(StorePart):
    def __init__(self, database: Database, matches: Matches) -> None:
        super().__init__(database)
        self._matches = matches

    async def keep_key(self, token: str) -> None:
        """Make the key that decides each date's secret, unless there is one.

        A backup from before there were keys gets the same one again, from its oldest game.
        """
        oldest = await self._value("SELECT MIN(id) FROM matches")
        key = hmac.new(token.encode(), str(oldest or secrets.token_hex()).encode(), "sha256")
        sql = "INSERT INTO keys VALUES ('daily', $1) ON CONFLICT DO NOTHING"
        await self._database.commit((sql, [key.hexdigest()]))

    async def secret(self, day: date, chance: Chance) -> Code:
        """Give a date's secret, which is the same for everyone, and after any restore."""
        read = "SELECT secret FROM dailies WHERE day = $1"
        while not (found := await self._value(read, day.isoformat())):
            key = await self._value("SELECT value FROM keys WHERE name = 'daily'")
            drawn = chance.secret_of_the_day(DAILY_RULES, key, day)
            write = "INSERT INTO dailies VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await self._database.commit((write, (day.isoformat(), drawn)))
        return Code(found)

    async def played(self, player: Player, day: date) -> Match | None:
        return await self._matches.first(f"{_OWN} AND day = $2", player.id, day.isoformat())

    async def on_own_calendar(self, event: Event) -> Event:
        """Return the event in the time zone that its player's dailies follow."""
        newest = await self._matches.first(f"{_OWN} ORDER BY day DESC LIMIT 1", event.player.id)
        return newest.on_same_calendar(event) if isinstance(newest, Daily) else event

    async def tries(self, place: Place, day: date) -> list[Try]:
        """List the tries of those who guessed that day, the fewest guesses first."""
        found = await self._database.report(_TRIES, place.id, day.isoformat())
        return [Try(Player(r["starter_id"], r["name"]), r["guesses"], r["won"] > 0) for r in found]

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
        """Count the days in a row, up to `day`, on which someone there solved the daily."""
        sql = f"SELECT DISTINCT day FROM matches WHERE {_HERE} AND winner_id IS NOT NULL"
        solved, streak = {row["day"] for row in await self._database.report(sql, place.id)}, 0
        while (day - timedelta(days=streak)).isoformat() in solved:
            streak += 1
        return streak
