"""Forgetting the servers that removed the bot, and the chats that have no player left."""

import contextlib
import logging

import discord
from discord.ext import commands, tasks

from codebreaker.places import Place
from cogs.answering import GameBot, GameCog, Timer
from storage.database import Conflict, StorageError

log = logging.getLogger(__name__)


class Cleanup(GameCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._unconfirmed: set[int] = set()
        """Servers that the new session has yet to announce. discord.py keeps them regardless."""
        self._removed_unseen: set[int] = set()

    async def cog_load(self) -> None:
        self.sweep.start()

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """Mark the shard's servers as unconfirmed, until its new session announces each."""
        self._unconfirmed |= {guild.id for guild in self.bot.guilds if guild.shard_id == shard_id}

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._unconfirmed.discard(guild.id)
        self._removed_unseen.discard(guild.id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        missing = self._unconfirmed - self._removed_unseen
        for guild in self.bot.guilds:
            if guild.id in missing and guild.shard_id == shard_id and not guild.unavailable:
                self._removed_unseen.add(guild.id)
                await self.on_guild_remove(guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Left server %d", guild.id)
        with contextlib.suppress(StorageError):  # the next sweep catches up
            await self.store.removals.mark_left(Place(guild.id), self.bot.clock.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d", guild.id)
        await self.on_guild_available(guild)
        with contextlib.suppress(StorageError):
            await self.store.removals.mark_joined(Place(guild.id))

    @tasks.loop(hours=1)
    async def sweep(self) -> None:
        """Note the servers that the bot has left, and delete the data of those long gone."""
        await self.bot.wait_until_ready()
        removals = self.store.removals
        shards = self.bot.own_shards
        now = self.bot.uptime.now()
        try:
            await self.bot.uptime.settle()
            for place in await removals.catch_up(shards, self._is_member, now.at):
                log.info("Server %d no longer has the bot", place.id)
            await removals.mark_deserted(now.at)
            for place in await removals.due(shards, now):
                if await removals.purge(place, now):
                    name = f"server {place.id}" if place.is_server else "a private chat"
                    log.info("Deleted the data of %s", name)
                    self.bot.wake(Timer.PRIVACY)  # which scrubs the files
        except (StorageError, Conflict) as error:
            log.warning("Tidying up failed, and will be tried again in an hour: %r", error)
        except Exception:
            log.exception("Unexpected failure in tidying up, which will be tried again in an hour")

    def _is_member(self, server_id: int) -> bool:
        return bool(self.bot.get_guild(server_id)) and server_id not in self._removed_unseen


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Cleanup(bot))
