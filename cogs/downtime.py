"""The heartbeat, by which the bot knows when it was down."""

from datetime import datetime

from discord.ext import commands

from cogs.answering import GameBot, TimedCog
from cogs.answering.uptime import HEARTBEAT


class Downtime(TimedCog):
    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.bot.uptime.interrupt(shard_id)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self.wake_by(self.bot.clock.now())

    async def do_what_is_due(self) -> datetime:
        uptime = self.bot.uptime
        if uptime.is_cut_off:
            await self.bot.application_info()  # any request, to see if Discord is back
            uptime.interrupt()
            uptime.is_cut_off = False
        await uptime.settle(beat=True)
        return self.bot.clock.now() + HEARTBEAT


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Downtime(bot))
