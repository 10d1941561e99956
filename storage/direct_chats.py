"""The DMs in which someone may write at any moment, to be read again after the bot was down."""

from datetime import datetime, timedelta
from typing import NamedTuple

from codebreaker.event import Event
from codebreaker.places import BOT_DM
from codebreaker.uptime import Now
from storage.database import Statement, StorePart
from storage.rows import moment

WATCHED_FOR = timedelta(days=1)

_WATCH = """
    INSERT INTO direct_chats VALUES ($1, $2, $3, $4)
    ON CONFLICT (player_id) DO UPDATE SET active_at = excluded.active_at
"""
_ANSWERED = "UPDATE direct_chats SET answered_id = $2 WHERE player_id = $1 AND answered_id < $2"


class DirectChat(NamedTuple):
    player_id: int
    channel_id: int
    answered_id: int
    """Their messages up to this id have been dealt with."""
    active_at: datetime
    """When they last played there, or were asked for a secret."""


def playing(event: Event) -> list[Statement]:
    """Record a move that is made in the bot's DM, so that it is never made a second time."""
    player_id = event.player.id
    watch = (_WATCH, (player_id, event.channel_id, event.id, event.at.timestamp()))
    return [watch, (_ANSWERED, (player_id, event.id))]


class DirectChats(StorePart):
    async def watch(self, chat: DirectChat) -> None:
        *ids, active_at = chat
        await self._database.commit((_WATCH, (*ids, active_at.timestamp())))

    async def mark_answered(self, player_id: int, message_id: int) -> None:
        sql = "SELECT 1 FROM direct_chats WHERE player_id = $1 AND answered_id < $2"
        if await self._value(sql, player_id, message_id):
            await self._database.commit((_ANSWERED, (player_id, message_id)))

    async def watched(self, now: Now) -> list[DirectChat]:
        """List the chats that were active in the past day, the latest first. Forget the others."""
        found = await self._database.report("SELECT * FROM direct_chats ORDER BY active_at DESC")
        chats = [DirectChat(row[0], row[1], row[2], moment(row[3])) for row in found]
        recent = [chat for chat in chats if now.since(chat.active_at, BOT_DM) <= WATCHED_FOR]
        if len(recent) < len(chats):
            newest_old = chats[len(recent)].active_at.timestamp()
            sql = "DELETE FROM direct_chats WHERE active_at <= $1"
            await self._database.probe((sql, (newest_old,)))
        return recent
