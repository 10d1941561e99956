"""Servers that have removed the bot, and deleting their data once it is due."""

from collections.abc import Callable
from datetime import datetime, timedelta

from codebreaker.event import Place
from storage.database import StorePart
from storage.histories import SERVER, ask_for_scrub, delete_some, spans
from storage.servers import Shards

KEPT_AFTER_REMOVAL = timedelta(days=30)

_IN_SPAN = "server_id = $1 AND id BETWEEN $2 AND $3"
# A daily is the person's: their streak and their one try outlive the server.
_DELETE_GAMES = (
    f"""DELETE FROM last_played
    WHERE match_id IN (SELECT id FROM matches WHERE {_IN_SPAN} AND kind = 'daily')""",
    f"""UPDATE matches SET server_id = 0, channel_id = 0, version = version + 1
    WHERE {_IN_SPAN} AND kind = 'daily'""",
    f"DELETE FROM matches WHERE {_IN_SPAN}",
)


class Removals(StorePart):
    async def mark_joined(self, place: Place) -> None:
        sql = "UPDATE servers SET had_bot = 1, left_at = NULL WHERE id = $1"
        await self._database.commit((sql, (place.id,)))

    async def mark_left(self, place: Place, at: datetime | None) -> None:
        """Start the countdown to deleting a server's data, or with None, stop it."""
        sql = "UPDATE servers SET left_at = $2 WHERE id = $1"
        await self._database.commit((sql, (place.id, at and at.timestamp())))

    async def catch_up(
        self, shards: Shards, has_bot: Callable[[int], bool], now: datetime
    ) -> list[Place]:
        """Record which servers removed or re-added the bot while offline. Returns the removals."""
        removed = []
        sql = "SELECT id, had_bot, left_at FROM servers WHERE id > 0"
        for row in await self._database.report(sql):
            # A server that has only the commands, or people's own installs, never had the bot.
            place, was_here = Place(row["id"]), row["had_bot"] and row["left_at"] is None
            if has_bot(place.id) and not was_here:
                await self.mark_joined(place)
            elif was_here and not has_bot(place.id) and shards.include(place.id):
                await self.mark_left(place, now)
                removed.append(place)
        return removed

    async def due(self, shards: Shards, now: datetime) -> list[Place]:
        sql = "SELECT id FROM servers WHERE id > 0 AND left_at <= $1"
        found = await self._database.report(sql, (now - KEPT_AFTER_REMOVAL).timestamp())
        return [Place(server_id) for (server_id,) in found if shards.include(server_id)]

    async def purge(self, place: Place, now: datetime) -> bool:
        """Delete a server's data in small commits. False if the bot was re-added meanwhile."""
        database, left_by = self._database, (now - KEPT_AFTER_REMOVAL).timestamp()

        async def is_due() -> bool:
            sql = "SELECT 1 FROM servers WHERE id = $1 AND left_at <= $2"
            return bool(await database.report(sql, place.id, left_by))

        async for span in spans(database, SERVER, place.id):
            if not await is_due():
                return False
            await database.commit(*((sql, (place.id, *span)) for sql in _DELETE_GAMES))
        for table in ("tallies", "members"):
            while await is_due() and await delete_some(database, table, "server_id", place.id):
                pass
        if not await is_due():
            return False
        # The server's own row goes last, so a purge that is cut short is still due.
        await database.commit(("DELETE FROM servers WHERE id = $1", (place.id,)), ask_for_scrub())
        return True
