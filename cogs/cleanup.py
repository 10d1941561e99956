"""Forgetting the servers that removed the bot."""

import contextlib
import logging

import discord
from discord.ext import commands, tasks

from codebreaker.place import Place
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog
from storage.database import Conflict, StorageError

log = logging.getLogger(__name__)


class Cleanup(Cog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.sweep.is_running():  # on_ready can come again
            self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with contextlib.suppress(StorageError):  # the next sweep catches up
            await self.store.servers.mark_left(Place(guild.id), self.bot.clock.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        with contextlib.suppress(StorageError):
            await self.store.servers.mark_left(Place(guild.id), None)

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        bot = self.bot
        try:
            present = {guild.id for guild in bot.guilds}
            await self.store.servers.sweep(bot.own_shards.include, present, bot.clock.now())
        except (StorageError, Conflict) as error:
            log.warning("Tidying up failed, and will be tried again in an hour: %r", error)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Cleanup(bot))
