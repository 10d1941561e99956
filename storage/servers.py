"""Servers and their settings."""

from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.event import date_at
from codebreaker.places import Place
from codebreaker.rules import DEFAULT_RULES, PRESETS, Rules
from storage.database import Database, Row, Statement, StorePart, only_if


class ServerSettings(NamedTuple):
    language: str | None
    rules: Rules
    timezone: ZoneInfo
    first_day: date = date.min
    """The date on which the time zone was last changed. The server's date never goes before it."""
    has_own_timezone: bool = False

    def date_at(self, moment: datetime) -> date:
        """Return the server's date at a moment."""
        return date_at(moment, self.timezone, self.first_day)


def enrol_server(place: Place) -> Statement:
    """Return the statement that stores a place, unless it is stored already."""
    sql = "INSERT INTO servers (id, had_bot) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    return sql, (place.id, int(place.is_server and place.has_bot))


class Servers(StorePart):
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        super().__init__(database)
        self._default_timezone = default_timezone

    async def settings(self, place: Place) -> ServerSettings:
        sql = "SELECT language, rules, timezone, first_day FROM servers WHERE id = $1"
        rows = await self._database.fetch(sql, place.id)
        if rows:
            return self.decode(rows[0])
        return ServerSettings(None, DEFAULT_RULES, self._default_timezone)

    def decode(self, row: Row) -> ServerSettings:
        zone = ZoneInfo(row["timezone"]) if row["timezone"] else self._default_timezone
        first_day = date.fromisoformat(row["first_day"]) if row["first_day"] else date.min
        rules = PRESETS.get(row["rules"], DEFAULT_RULES)
        return ServerSettings(row["language"], rules, zone, first_day, bool(row["timezone"]))

    async def configure(
        self,
        place: Place,
        language: str | None,
        rules: Rules | None,
        timezone: ZoneInfo | None,
        first_day: date | None,
    ) -> None:
        """Change a server's settings.

        None leaves a setting as it is, and "" unsets the language.
        """
        sql = """
            UPDATE servers SET language = NULLIF(COALESCE($2, language), ''),
                rules = COALESCE($3, rules), timezone = COALESCE($4, timezone),
                first_day = COALESCE($5, first_day)
            WHERE id = $1
        """
        args = (
            place.id,
            language,
            rules and rules.name,
            timezone and timezone.key,
            first_day and str(first_day),
        )
        await self._database.commit(enrol_server(place), (sql, args))

    async def mark_welcomed(self, place: Place, welcome: Statement) -> None:
        """Commit the statement `welcome`, once for each server. Raises Conflict the second time."""
        sql = f"UPDATE servers SET welcomed = {only_if('welcomed = 0', '1')} WHERE id = $1"
        await self._database.commit(enrol_server(place), (sql, (place.id,)), welcome)


class Shards(NamedTuple):
    """The shards that this process runs, which decide the servers that it looks after."""

    ids: Collection[int]
    total: int

    def shard_of(self, server_id: int) -> int:
        """Return the shard that a server is on. DMs and private chats are on shard 0."""
        return (max(0, server_id) >> 22) % self.total

    def include(self, server_id: int) -> bool:
        """Say whether a server is on one of these shards."""
        return self.shard_of(server_id) in self.ids

    @property
    def sql(self) -> str:
        """An SQL condition that holds if a row's server_id is on one of these shards."""
        shard = f"CASE WHEN server_id > 0 THEN (server_id >> 22) % {self.total:d} ELSE 0 END"
        ids = ", ".join(f"{shard_id:d}" for shard_id in self.ids)
        return f"{shard} IN ({ids or -1})"  # PostgreSQL refuses an empty list
