"""Servers: their settings, and what happens to their data when the bot is removed."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from codebreaker.place import Place
from codebreaker.rules import DEFAULT_RULES, PRESETS, Rules
from storage.database import Database, Row, Statement

KEPT_AFTER_REMOVAL = timedelta(days=30)
_GAMES_PER_COMMIT = 100


@dataclass(frozen=True, slots=True)
class ServerSettings:
    language: str | None
    rules: Rules
    timezone: ZoneInfo

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(self.timezone).date()


def enrol_server(place: Place) -> Statement:
    return "INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING", (place.id,)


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

    async def mark_left(self, place: Place, at: datetime | None) -> None:
        """Start the countdown to deleting a server's data, or with None, stop it."""
        sql = "UPDATE servers SET left_at = $2 WHERE id = $1"
        await self._database.commit((sql, (place.id, at and at.timestamp())))

    async def sweep(
        self, is_ours: Callable[[int], bool], present: Collection[int], now: datetime
    ) -> None:
        """Catch up on removals and returns that the bot slept through, and delete what is due."""
        rows = await self._database.report("SELECT id, left_at FROM servers WHERE id <> 0")
        for server_id, left_at in (row for row in rows if is_ours(row["id"])):
            if server_id in present:
                if left_at is not None:
                    await self.mark_left(Place(server_id), None)
            elif left_at is None:
                await self.mark_left(Place(server_id), now)
            elif left_at <= (now - KEPT_AFTER_REMOVAL).timestamp():
                await self._delete(Place(server_id))

    async def _delete(self, place: Place) -> None:
        """In small commits, so that other servers' moves get their turn in between."""
        games = f"SELECT id FROM matches WHERE server_id = $1 LIMIT {_GAMES_PER_COMMIT}"
        # A daily is the person's: their streak and their one try outlive the server.
        detach = "UPDATE matches SET server_id = 0, channel_id = 0, version = version + 1"
        await self._database.commit(
            (f"{detach} WHERE server_id = $1 AND kind = 'daily'", (place.id,))
        )
        while await self._database.report(games, place.id):
            await self._database.commit((f"DELETE FROM matches WHERE id IN ({games})", (place.id,)))
        await self._database.commit(("DELETE FROM servers WHERE id = $1", (place.id,)))
