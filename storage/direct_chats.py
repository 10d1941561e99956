"""Lists the DMs in which someone may be playing, so that the bot can read them after an outage."""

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
    """The person's messages up to this id have been dealt with."""
    active_at: datetime
    """When the person last played in this DM, or was asked for a secret."""


def playing(event: Event) -> list[Statement]:
    """Return the statements that record a move in the bot's DM, so that it is not made twice."""
    player_id = event.player.id
    watch = (_WATCH, (player_id, event.channel_id, event.id, event.at.timestamp()))
    return [watch, (_ANSWERED, (player_id, event.id))]


class DirectChats(StorePart):
    async def watch(self, chat: DirectChat) -> None:
        """Start to watch a DM. If it is already watched, only its `active_at` changes."""
        args = (chat.player_id, chat.channel_id, chat.answered_id, chat.active_at.timestamp())
        await self._database.commit((_WATCH, args))

    async def mark_answered(self, player_id: int, message_id: int) -> None:
        """Record that a person's messages up to this id are dealt with, if their DM is watched."""
        sql = "SELECT 1 FROM direct_chats WHERE player_id = $1 AND answered_id < $2"
        if await self._value(sql, player_id, message_id):
            await self._database.commit((_ANSWERED, (player_id, message_id)))

    async def watched(self, now: Now) -> list[DirectChat]:
        """List the DMs that were active in the past day, the latest first, and delete the rest."""
        found = await self._database.report("SELECT * FROM direct_chats ORDER BY active_at DESC")
        chats = [DirectChat(row[0], row[1], row[2], moment(row[3])) for row in found]
        recent = [chat for chat in chats if now.since(chat.active_at, BOT_DM) <= WATCHED_FOR]
        if len(recent) < len(chats):
            newest_old = chats[len(recent)].active_at.timestamp()
            sql = "DELETE FROM direct_chats WHERE active_at <= $1"
            await self._database.probe((sql, (newest_old,)))
        return recent
