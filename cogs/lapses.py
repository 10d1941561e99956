"""Ending the games that nobody came to: invitations, unset secrets and forgotten challenges."""

from datetime import datetime

from cogs.handling import posting
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog
from cogs.handling.timers import Timer


class Lapses(Cog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        bot.timers["lapses"] = Timer(bot.clock, self._end_the_next)

    async def _end_the_next(self) -> datetime | None:
        matches, now = self.store.matches, self.bot.clock.now()
        match = await matches.next_to_lapse(self.bot.own_shards)
        if not (match and match.lapses_at and match.lapses_at <= now):
            return match.lapses_at if match else None
        await posting.announce(self.bot, await matches.save(match, match.abandon(now)))
        return now


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Lapses(bot))
