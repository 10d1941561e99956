"""The daily code: each date's secret, each person's tries, and each server's days."""

import hmac
import secrets
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from codebreaker.board import ENGINE, Player
from codebreaker.chance import Chance
from codebreaker.event import WIDEST_GAP, Event, Place
from codebreaker.kinds.daily import DAILY_RULES, Daily
from codebreaker.match import Match
from codebreaker.results import Period
from codebreaker.scoring import Code
from storage import results, rows
from storage.database import Database, StorePart
from storage.matches import Matches
from storage.people import enrol
from storage.servers import Servers, enrol_server

_OWN = "SELECT id FROM matches WHERE starter_id = $1 AND kind = 'daily'"
_HERE = "matches.server_id = $1 AND kind = 'daily'"
_TRIES = f"""
    SELECT id, starter_id, name, winner_id,
        (SELECT COUNT(*) FROM moves WHERE match_id = id) AS guesses
    FROM matches JOIN members ON members.server_id = $1 AND player_id = starter_id
    WHERE {_HERE} AND day = $2 AND unranked = 0
    ORDER BY guesses, touched_at, id
"""
_LAST_SERVER = """
    SELECT server_id, name FROM matches JOIN members USING (server_id)
    JOIN servers ON servers.id = server_id
    WHERE starter_id = $1 AND player_id = $1 AND kind = 'daily'
        AND server_id > 0 AND left_at IS NULL
    ORDER BY matches.id DESC LIMIT 1
"""


class Try(NamedTuple):
    player: Player
    guesses: int
    is_solved: bool
    still_at_it: datetime | None
    """When they last played, if they can still go on."""


class Dailies(StorePart):
    def __init__(self, database: Database, matches: Matches, servers: Servers) -> None:
        super().__init__(database)
        self._matches, self._servers = matches, servers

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

    async def at_home(self, event: Event) -> Event:
        """Move an event in the bot's DM to the server where its player last played a daily."""
        player = event.player
        if event.place.has_others or not (
            found := await self._database.fetch(_LAST_SERVER, player.id)
        ):
            return event
        place, member = Place(found[0]["server_id"]), Player(player.id, found[0]["name"], True)
        there = await self._servers.settings(place)
        return event._replace(
            place=place, player=member, timezone=there.timezone, first_day=there.first_day
        )

    async def move_to_server(self, daily: Daily, event: Event) -> Daily:
        """Make a daily from the bot's DM count in the event's server, with any results it has."""
        moved = replace(daily, place=event.place)
        await self._database.commit(
            enrol_server(event.place),
            *enrol(event.player, event.place, event.language),
            *rows.changes(daily, moved),
            rows.update(moved, server_id=event.place.id),
            *(results.moving(daily, moved) if daily.ending else ()),
        )
        return self._matches.remember(moved.saved())

    async def tries(self, place: Place, day: date, now: datetime) -> list[Try]:
        """List those who have guessed at a day's code or still may, the fewest guesses first."""
        playing = {game.id: game.touched_at for game in await self._playing(place, day, day, now)}
        return [
            Try(
                Player(r["starter_id"], r["name"]),
                r["guesses"],
                bool(r["winner_id"]),
                playing.get(r["id"]),
            )
            for r in await self._database.report(_TRIES, place.id, day.isoformat())
            if r["guesses"] or r["id"] in playing
        ]

    async def days_played(self, place: Place, after: date, before: date) -> list[date]:
        """List the dates between two others on which someone opened a daily, the latest first."""
        sql = f"SELECT DISTINCT day FROM matches WHERE {_HERE} AND day > $2 AND day < $3"
        found = await self._database.report(
            f"{sql} ORDER BY day DESC", place.id, str(after), str(before)
        )
        return [date.fromisoformat(row["day"]) for row in found]

    async def last_closed_month(self, place: Place, today: date, now: datetime) -> str:
        """Name the latest month whose leaders cannot change, as a daily of it still could."""
        last_day = today - timedelta(days=today.day)
        is_open = await self._playing(place, last_day - WIDEST_GAP, last_day, now)
        return (Period.LAST_MONTH if is_open else Period.MONTH).as_of(last_day)

    async def _playing(self, place: Place, first: date, last: date, now: datetime) -> list[Match]:
        """Load the dailies of these dates that can still be finished. They last longest here."""
        condition = (
            "m.server_id = $1 AND kind = 'daily' AND day BETWEEN $2 AND $3 AND ending IS NULL"
        )
        found = await self._matches.all(condition, place.id, str(first), str(last))
        settings = await self._servers.settings(place)
        here = Event(0, ENGINE, "", place, 0, now, settings.timezone, settings.first_day)
        return [daily for daily in found if not daily.has_lapsed(here)]

    async def server_streak(self, place: Place, day: date) -> int:
        """Count the days in a row, up to `day`, on which someone there solved the daily."""
        sql = f"SELECT DISTINCT day FROM matches WHERE {_HERE} AND winner_id IS NOT NULL"
        solved, streak = {row["day"] for row in await self._database.report(sql, place.id)}, 0
        while (day - timedelta(days=streak)).isoformat() in solved:
            streak += 1
        return streak
