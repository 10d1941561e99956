"""Stores each server's home channel, where recaps are posted, and the last recap that it got."""

from datetime import date, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from codebreaker.places import Place
from storage.database import Database, Row, Statement, StorePart, only_if
from storage.rows import moment
from storage.servers import Servers, ServerSettings, Shards, enrol_server

_SELECT = """
    SELECT servers.language, rules, timezone, first_day, server_id, channel_id,
        homes.language AS own_language, fault, due_at, day, crowned
    FROM homes JOIN servers ON id = server_id WHERE channel_id IS NOT NULL
"""
_SET_CHANNEL = """
    INSERT INTO homes (server_id, channel_id, language, due_at, day) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (server_id) DO UPDATE SET channel_id = excluded.channel_id, fault = NULL,
        language = excluded.language, due_at = excluded.due_at,
        day = CASE
            WHEN homes.channel_id IS NOT NULL AND homes.fault IS NULL OR homes.day > excluded.day
            THEN homes.day ELSE excluded.day
        END
"""
_SAVE = f"""
    UPDATE homes SET due_at = {only_if("due_at = $2", "CAST($3 AS DOUBLE PRECISION)")},
        day = $4, crowned = $5
    WHERE server_id = $1
"""


class Fault(StrEnum):
    """Why recaps have stopped."""

    DELETED = auto()
    FORBIDDEN = auto()
    REFUSED = auto()


class Home(NamedTuple):
    settings: ServerSettings
    place: Place
    channel_id: int
    language: str
    """The language of whoever chose the channel. It is used if the server has set no language."""
    fault: Fault | None
    due_at: datetime
    day: date
    """The last day whose recap has gone to the outbox."""
    crowned: str | None
    """The last month whose leaders were named."""


def making_due(place: Place, at: datetime) -> Statement:
    """Return the statement that has the timer check, at `at`, whether a server is owed a recap."""
    return "UPDATE homes SET due_at = $2 WHERE server_id = $1", (place.id, at.timestamp())


def stopping(place: Place, channel_id: int, fault: Fault, uncrowned: str) -> Statement:
    """Return the statement that stops a server's recaps, after Discord has refused one.

    `uncrowned` is the month whose leaders that recap named. They are named again when recaps
    resume.
    """
    sql = """
        UPDATE homes SET fault = $3, crowned = NULLIF(crowned, $4)
        WHERE server_id = $1 AND channel_id = $2
    """
    return sql, (place.id, channel_id, fault, uncrowned)


class Homes(StorePart):
    def __init__(self, database: Database, servers: Servers) -> None:
        super().__init__(database)
        self._servers = servers

    async def of(self, place: Place) -> Home | None:
        """Load a server's home, or return None if the server has no home channel."""
        found = await self._database.fetch(f"{_SELECT} AND server_id = $1", place.id)
        return self._decode(found[0]) if found else None

    async def soonest(self, shards: Shards, limit: int) -> list[Home]:
        """List the homes on these shards that are due first, leaving out any with a fault."""
        sql = f"{_SELECT} AND fault IS NULL AND {shards.sql} ORDER BY due_at LIMIT $1"
        return [self._decode(row) for row in await self._database.report(sql, limit)]

    async def set_channel(
        self, place: Place, channel_id: int, language: str, now: datetime, yesterday: date
    ) -> None:
        """Choose a server's home channel. Its first recap will be of today."""
        args = (place.id, channel_id, language, now.timestamp(), yesterday.isoformat())
        await self._database.commit(enrol_server(place), (_SET_CHANNEL, args))

    async def turn_off(self, place: Place) -> None:
        sql = "UPDATE homes SET channel_id = NULL WHERE server_id = $1"
        await self._database.commit((sql, (place.id,)))

    async def make_due(self, place: Place, at: datetime) -> None:
        """Have the timer check, at `at`, whether a server is owed a recap."""
        await self._database.commit(making_due(place, at))

    async def save(self, before: Home, after: Home, *more: Statement) -> None:
        """Store a home's progress, together with the statements `more`.

        Raises Conflict if the home's due time has changed since `before` was read.
        """
        args = (
            after.place.id,
            before.due_at.timestamp(),
            after.due_at.timestamp(),
            after.day.isoformat(),
            after.crowned,
        )
        await self._database.commit((_SAVE, args), *more)

    def _decode(self, row: Row) -> Home:
        return Home(
            self._servers.decode(row),
            Place(row["server_id"]),
            row["channel_id"],
            row["own_language"],
            row["fault"] and Fault(row["fault"]),
            moment(row["due_at"]),
            date.fromisoformat(row["day"]),
            row["crowned"],
        )
