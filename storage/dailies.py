"""Stores the daily code: each date's secret, each person's try, and each server's history."""

import hmac
import secrets
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple, cast
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.chance import Chance
from codebreaker.event import WIDEST_GAP, Event
from codebreaker.kinds.daily import DAILY_RULES, Daily
from codebreaker.match import Match
from codebreaker.places import Place
from codebreaker.results import Period
from codebreaker.scoring import Code
from codebreaker.uptime import Now
from storage import results
from storage.changes import Changes
from storage.database import Database, StorePart
from storage.matches import Matches
from storage.people import enrol
from storage.servers import Servers, enrol_server

_OWN = "SELECT id FROM matches WHERE starter_id = $1 AND code_date = $2"
_HERE = "matches.server_id = $1 AND code_date IS NOT NULL"
_TRIES = f"""
    SELECT id, starter_id, name, winner_id,
        (SELECT COUNT(*) FROM moves WHERE match_id = id) AS guesses
    FROM matches JOIN members ON members.server_id = $1 AND player_id = starter_id
    WHERE {_HERE} AND code_date = $2 AND unranked = 0
    ORDER BY guesses, touched_at, id
"""
_LAST_SERVER = """
    SELECT server_id, name FROM matches JOIN members USING (server_id)
    JOIN servers ON servers.id = server_id
    WHERE starter_id = $1 AND player_id = $1 AND code_date IS NOT NULL
        AND server_id > 0 AND left_at IS NULL
    ORDER BY matches.id DESC LIMIT 1
"""


class DailyTry(NamedTuple):
    """One person's progress on one date's code."""

    player: Player
    guesses: int
    is_solved: bool
    is_open: bool


class Dailies(StorePart):
    def __init__(
        self, database: Database, matches: Matches, changes: Changes, servers: Servers
    ) -> None:
        super().__init__(database)
        self._matches = matches
        self._changes = changes
        self._servers = servers

    async def keep_key(self, token: str) -> None:
        """Create the key that decides each date's secret, unless the database has one.

        The key comes from the bot's token and the oldest game's id. So a backup that is older than
        the key gets the same key again.
        """
        oldest = await self._value("SELECT MIN(id) FROM matches")
        seed = str(oldest or secrets.token_hex())
        key = hmac.new(token.encode(), seed.encode(), "sha256")
        sql = "INSERT INTO keys VALUES ('daily', $1) ON CONFLICT DO NOTHING"
        await self._database.commit((sql, [key.hexdigest()]))

    async def secret(self, day: date, chance: Chance) -> Code:
        """Return a date's secret, and store it if it is new.

        The secret is the same for everyone, and stays the same after a restore.
        """
        read = "SELECT secret FROM dailies WHERE day = $1"
        stored = await self._value(read, day.isoformat())
        if not stored:
            key = await self._value("SELECT value FROM keys WHERE name = 'daily'")
            drawn = chance.secret_of_the_day(DAILY_RULES, key, day)
            write = "INSERT INTO dailies VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await self._database.commit((write, (day.isoformat(), drawn)))
            stored = await self._value(read, day.isoformat())  # someone else may have been first
        return Code(stored)

    async def played(self, player: Player, day: date) -> Match | None:
        """Load a person's daily for a date, open or finished. Return None if they have none."""
        return await self._matches.first(_OWN, player.id, day.isoformat())

    async def latest(self, player: Player) -> Match | None:
        """Load the person's daily that has the latest date."""
        sql = "SELECT id FROM matches WHERE starter_id = $1 AND code_date IS NOT NULL"
        return await self._matches.first(f"{sql} ORDER BY code_date DESC LIMIT 1", player.id)

    async def at_home(self, event: Event) -> Event:
        """Move an event in the bot's DM to the server where its player last played a daily.

        The event is returned unchanged if it is not in the bot's DM, or there is no such server.
        """
        if event.place.has_others:
            return event
        found = await self._database.fetch(_LAST_SERVER, event.player.id)
        if not found:
            return event
        place = Place(found[0]["server_id"])
        member = Player(event.player.id, found[0]["name"], is_from_storage=True)
        settings = await self._servers.settings(place)
        return event._replace(
            place=place, player=member, timezone=settings.timezone, first_day=settings.first_day
        )

    async def move_to_server(self, daily: Daily, event: Event) -> Daily:
        """Move a daily from the bot's DM to the event's server, together with its results."""
        change = await self._changes.prepare(daily, replace(daily, place=event.place), event.now)
        await self._database.commit(
            enrol_server(event.place),
            *enrol(event.player, event.place, event.language),
            *change.statements,
            *(results.moving(daily, event.place) if daily.ending else ()),
        )
        return self._matches.remember(change.match)

    async def follow_timezone(self, place: Place, timezone: ZoneInfo, now: Now) -> None:
        """Move the ends of a server's open dailies to fit the server's new time zone."""
        for daily in await self.open(place, date.min, date.max, now):
            await self._changes.save(daily, daily.in_timezone(timezone, now.at), now)

    async def open(self, place: Place, first: date, last: date, now: Now) -> list[Daily]:
        """Load a place's dailies that can still be finished, from date `first` to `last`."""
        condition = "m.server_id = $1 AND code_date BETWEEN $2 AND $3 AND ending IS NULL"
        found = await self._matches.all(condition, place.id, str(first), str(last))
        return [cast(Daily, daily) for daily in found if not daily.has_lapsed(now)]

    async def tries(self, place: Place, day: date, now: Now) -> list[DailyTry]:
        """List the ranked people in a place who have guessed at a date's code.

        The fewest guesses come first.
        """
        open_ids = {daily.id for daily in await self.open(place, day, day, now)}
        return [
            DailyTry(
                Player(row["starter_id"], row["name"]),
                row["guesses"],
                is_solved=bool(row["winner_id"]),
                is_open=row["id"] in open_ids,
            )
            for row in await self._database.report(_TRIES, place.id, day.isoformat())
            if row["guesses"]
        ]

    async def days_played(self, place: Place, after: date, before: date) -> list[date]:
        """List the dates on which someone in a place opened a daily, the latest first.

        The dates `after` and `before` themselves are left out.
        """
        sql = f"""
            SELECT DISTINCT code_date FROM matches
            WHERE {_HERE} AND code_date > $2 AND code_date < $3 ORDER BY code_date DESC
        """
        found = await self._database.report(sql, place.id, str(after), str(before))
        return [date.fromisoformat(day) for (day,) in found]

    async def last_closed_month(self, place: Place, today: date, now: Now) -> str:
        """Return the latest month whose leaders can no longer change, such as "2027-01".

        That is last month, or the month before if one of last month's dailies is still open.
        """
        last_day = today - timedelta(days=today.day)
        if await self.open(place, last_day - WIDEST_GAP, last_day, now):
            return Period.LAST_MONTH.as_of(last_day)
        return Period.MONTH.as_of(last_day)

    async def server_streak(self, place: Place, day: date, now: Now) -> int:
        """Count the days in a row, up to `day`, on which someone in a place solved the daily.

        An unsolved day on which the bot was mostly down does not break the streak.
        """
        sql = f"SELECT DISTINCT code_date FROM matches WHERE {_HERE} AND winner_id IS NOT NULL"
        found = await self._database.report(sql, place.id)
        solved = {date.fromisoformat(code_date) for (code_date,) in found}
        timezone = (await self._servers.settings(place)).timezone
        streak = 0
        while day in solved or (solved and now.was_mostly_down(day, timezone, place)):
            if day in solved:
                streak += 1
            day -= timedelta(days=1)
        return streak
