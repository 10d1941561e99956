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
    """The date when its time zone was last changed. Its date never goes back before this."""
    has_own_timezone: bool = False

    def date_at(self, moment: datetime) -> date:
        return date_at(moment, self.timezone, self.first_day)


def enrol_server(place: Place) -> Statement:
    sql = "INSERT INTO servers (id, had_bot) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    return sql, (place.id, int(place.is_server and place.has_bot))


class Servers(StorePart):
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        super().__init__(database)
        self._default_timezone = default_timezone

    async def settings(self, place: Place) -> ServerSettings:
        sql = "SELECT language, rules, timezone, first_day FROM servers WHERE id = $1"
        if rows := await self._database.fetch(sql, place.id):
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
        """Change a server's settings. None leaves one as it is, and an empty language unsets it."""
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
        """Record that a server is owed its `welcome`. Raises Conflict the second time."""
        sql = f"UPDATE servers SET welcomed = {only_if('welcomed = 0', '1')} WHERE id = $1"
        await self._database.commit(enrol_server(place), (sql, (place.id,)), welcome)


class Shards(NamedTuple):
    """The shards that this process runs, which decide the servers that it looks after."""

    ids: Collection[int]
    total: int

    def shard_of(self, server_id: int) -> int:
        """Work out a server's shard. Shard 0 has all that is in no server."""
        return (max(0, server_id) >> 22) % self.total

    def include(self, server_id: int) -> bool:
        return self.shard_of(server_id) in self.ids

    @property
    def sql(self) -> str:
        """`include`, as an SQL condition on a row's server_id."""
        shard = f"CASE WHEN server_id > 0 THEN (server_id >> 22) % {self.total:d} ELSE 0 END"
        return f"{shard} IN ({', '.join(f'{n:d}' for n in self.ids) or -1})"
