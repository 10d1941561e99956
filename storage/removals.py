"""Tracks the places that have removed the bot or lost every player, and deletes their data."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from codebreaker.places import Place
from codebreaker.uptime import Now
from storage.database import StorePart
from storage.histories import SERVER, ask_for_scrub, delete_some, spans
from storage.rows import moment
from storage.servers import Shards

KEPT_AFTER_REMOVAL = timedelta(days=30)

_DESERTED = """
    SELECT id FROM servers WHERE id <> 0 AND had_bot = 0 AND left_at IS NULL
        AND NOT EXISTS (SELECT 1 FROM members WHERE server_id = servers.id)
"""
_IN_SPAN = "server_id = $1 AND id BETWEEN $2 AND $3"
# A daily moves to its player's DM rather than being deleted, so that the player keeps their streak
# and gets no second try.
_DELETE_GAMES = (
    f"""DELETE FROM screens
    WHERE match_id IN (SELECT id FROM matches WHERE {_IN_SPAN} AND code_date IS NOT NULL)""",
    f"""UPDATE parts SET server_id = 0
    WHERE match_id IN (SELECT id FROM matches WHERE {_IN_SPAN} AND code_date IS NOT NULL)""",
    f"""UPDATE matches SET server_id = 0, channel_id = 0, version = version + 1
    WHERE {_IN_SPAN} AND code_date IS NOT NULL""",
    f"DELETE FROM matches WHERE {_IN_SPAN}",
)


class Removals(StorePart):
    async def mark_joined(self, place: Place) -> None:
        """Record that a server has the bot, and stop any countdown to deleting its data."""
        sql = "UPDATE servers SET had_bot = 1, left_at = NULL WHERE id = $1"
        await self._database.commit((sql, (place.id,)))

    async def mark_left(self, place: Place, at: datetime) -> None:
        """Start the countdown to deleting a server's data."""
        sql = "UPDATE servers SET left_at = $2 WHERE id = $1"
        await self._database.commit((sql, (place.id, at.timestamp())))

    async def mark_returned(self, place: Place) -> None:
        """Stop the countdown to deleting a server's data."""
        await self._database.commit(("UPDATE servers SET left_at = NULL WHERE id = $1", [place.id]))

    async def catch_up(
        self, shards: Shards, has_bot: Callable[[int], bool], now: datetime
    ) -> list[Place]:
        """Record which servers added or removed the bot while it was offline.

        Return the servers that removed it.
        """
        removed = []
        sql = "SELECT id, had_bot, left_at FROM servers WHERE id > 0"
        for row in await self._database.report(sql):
            place = Place(row["id"])
            # A server that has only the commands, or people's own installs, never had the bot.
            was_here = row["had_bot"] and row["left_at"] is None
            if has_bot(place.id) and not was_here:
                await self.mark_joined(place)
            elif was_here and not has_bot(place.id) and shards.include(place.id):
                await self.mark_left(place, now)
                removed.append(place)
        return removed

    async def mark_deserted(self, now: datetime) -> None:
        """Start the countdown in each place without the bot whose players have all been erased.

        Such a place cannot remove the bot, and a private chat's id says who played there.
        """
        for (place_id,) in await self._database.report(_DESERTED):
            await self.mark_left(Place(place_id), now)

    async def due(self, shards: Shards, now: Now) -> list[Place]:
        """List the servers whose data is to be deleted."""
        found = await self._database.report("SELECT id FROM servers WHERE left_at IS NOT NULL")
        places = (Place(server_id) for (server_id,) in found if shards.include(server_id))
        return [place for place in places if await self._is_due(place, now)]

    async def _is_due(self, place: Place, now: Now) -> bool:
        left_at = await self._value("SELECT left_at FROM servers WHERE id = $1", place.id)
        return left_at is not None and now.since(moment(left_at), place) >= KEPT_AFTER_REMOVAL

    async def purge(self, place: Place, now: Now) -> bool:
        """Delete a server's data in small commits. Stop and return False if the bot is back."""
        database = self._database
        is_due = partial(self._is_due, place, now)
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
