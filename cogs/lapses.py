"""Ending the games that nobody came to: invitations, unset secrets and forgotten challenges."""

from datetime import datetime

from discord.ext import commands

from cogs.answering import GameBot, TimedCog, posting


class Lapses(TimedCog):
    @commands.Cog.listener()
    async def on_deadline(self, at: datetime) -> None:
        self.wake_by(at)

    async def do_what_is_due(self) -> datetime | None:
        matches, now = self.store.matches, self.bot.clock.now()
        match = await matches.next_to_lapse(self.bot.own_shards)
        if not (match and match.lapses_at and match.lapses_at <= now):
            return match.lapses_at if match else None
        await posting.announce(self.bot, await matches.save(match, match.abandon(now)))
        return now


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Lapses(bot))
