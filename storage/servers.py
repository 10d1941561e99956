"""Servers and their settings."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from codebreaker.place import Place
from codebreaker.rules import DEFAULT_RULES, PRESETS, Rules
from storage.database import Database, Row, Statement


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None
    rules: Rules
    timezone: ZoneInfo

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(self.timezone).date()


def enrol_server(place: Place) -> Statement:
    sql = "INSERT INTO servers (id, had_bot) VALUES ($1, $2) ON CONFLICT DO NOTHING"
    return sql, (place.id, int(place.is_server and place.has_bot))


class Servers:
    def __init__(self, database: Database, default_timezone: ZoneInfo) -> None:
        self._database = database
        self._default_timezone = default_timezone

    async def settings(self, place: Place) -> ServerSettings:
        sql = "SELECT language, rules, timezone FROM servers WHERE id = $1"
        rows = await self._database.fetch(sql, place.id)
        return self.decode(rows[0] if rows else (None, None, None))

    def decode(self, row: Row) -> ServerSettings:
        language, rules, timezone = row
        zone = ZoneInfo(timezone) if timezone else self._default_timezone
        return ServerSettings(language, PRESETS.get(rules, DEFAULT_RULES), zone)

    async def configure(
        self, place: Place, language: str | None, rules: Rules | None, timezone: ZoneInfo | None
    ) -> None:
        """None leaves a setting as it is, and an empty language unsets it."""
        sql = """
            UPDATE servers SET language = NULLIF(COALESCE($2, language), ''),
                rules = COALESCE($3, rules), timezone = COALESCE($4, timezone)
            WHERE id = $1
        """
        args = (place.id, language, rules and rules.name, timezone and timezone.key)
        await self._database.commit(enrol_server(place), (sql, args))

    async def mark_welcomed(self, place: Place) -> None:
        """Raises Conflict the second time."""
        sql = "UPDATE servers SET welcomed = CASE WHEN welcomed = 0 THEN 1 END WHERE id = $1"
        await self._database.commit(enrol_server(place), (sql, (place.id,)))
