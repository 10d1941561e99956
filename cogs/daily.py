"""One secret a day, the same for everyone, played in private."""

from discord import app_commands

from codebreaker.kinds.daily import Daily
from codebreaker.match import Match
from codebreaker.seats import SeatType
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import moves
from cogs.play.showing import show
from cogs.ui.reply import Action


class DailyCode(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def daily(self, ctx: GameContext, code: str | None = None) -> None:
        """Crack today's code in private. It is the same for everyone, and you get one try

        Args:
            code: Your guess, such as 9876. Leave it out to see your board
        """
        match = await self._current(ctx)
        if code is None:
            await show(ctx, match)
        elif match.ending:
            await show(ctx, match, ctx.words("daily-done"))
        elif ctx.visit.displaced:  # the guess was meant for the code before
            await show(ctx, match, ctx.words("daily-is-new"))
        else:
            await moves.guess(ctx, match, code)

    @button(Action.PLAY_DAILY, ephemeral=True)
    async def play_daily(self, ctx: GameContext, _: str) -> None:
        await show(ctx, await self._current(ctx))

    async def _current(self, ctx: GameContext) -> Match:
        """Find or open their daily. An unfinished one goes on, and counts for its own day."""
        dailies, unfinished = self.store.dailies, await ctx.visit.in_seat(SeatType.DAILY)
        if unfinished and not unfinished.has_lapsed(ctx.event):
            await ctx.visit.mark_played(unfinished)
            return unfinished
        event = await dailies.on_own_calendar(ctx.event)
        if played := await dailies.played(event.player, event.today):
            return played.renamed(event.player)
        secret = await dailies.secret(event.today, self.bot.chance)
        return await ctx.visit.open(Daily.start(event, secret))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DailyCode(bot))
