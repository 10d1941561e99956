"""Hears DMs. It also fetches those sent while the bot was down, which Discord never delivers."""

import contextlib
from datetime import datetime

import discord
from discord.ext import commands

from cogs.answering import GameBot, TimedCog
from cogs.answering.bot import is_from_a_person
from cogs.play.direct_messages import answer
from storage.direct_chats import DirectChat

SECONDS_PER_CHAT = 0.2
"""Each chat takes a request or two, of the 50 a second that Discord allows."""
MESSAGES_READ = 10


class DirectMessages(TimedCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._is_behind = False
        self._read_so_far: set[int] = set()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if isinstance(message.channel, discord.DMChannel) and is_from_a_person(message):
            await answer(self.bot, message)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        """Catch up after a new session on shard 0, which hears DMs. A resumed one misses none."""
        if shard_id == 0:
            self._is_behind = True
            self._read_so_far = set()
            self.wake_by(self.bot.clock.now())

    async def do_what_is_due(self) -> datetime | None:
        if not self._is_behind:
            return None
        await self.bot.uptime.settle()
        read_so_far = self._read_so_far
        for chat in await self.store.direct_chats.watched(self.bot.uptime.now()):
            if chat.channel_id not in read_so_far:
                await self._read(chat)
                read_so_far.add(chat.channel_id)
                await self.bot.clock.pause(SECONDS_PER_CHAT)
        self._is_behind = read_so_far is not self._read_so_far
        return None

    async def _read(self, chat: DirectChat) -> None:
        """Answer a person's last DM, unless that has been done."""
        channel = self.bot.get_partial_messageable(chat.channel_id)
        with contextlib.suppress(discord.Forbidden, discord.NotFound):
            async for message in channel.history(limit=MESSAGES_READ):
                if message.author.id == chat.player_id and not message.is_system():
                    if message.id > chat.answered_id:
                        self.bot.jobs.start(answer(self.bot, message))
                    return


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DirectMessages(bot))
