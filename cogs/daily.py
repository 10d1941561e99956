"""One secret a day, the same for everyone, played in private."""

from datetime import datetime, time, timedelta

import discord
from discord import app_commands

from codebreaker.kinds.daily import DAILY_RULES, Daily
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import SeatType
from cogs.handling import moves, which_game
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.ui.boards.daily import draw_grid
from cogs.ui.buttons import Action
from cogs.ui.markup import countdown, lines


class Dailies(Cog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        bot.footnotes[Daily.kind] = self._streak_and_next

    @app_commands.command()
    @handler(ephemeral=True)
    async def daily(self, interaction: discord.Interaction, code: str | None = None) -> None:
        """Crack today's code in private. It is the same for everyone, and you get one try

        Args:
            code: Your guess, such as 9876. Leave it out to see your board
        """
        ctx = Context.of(interaction)
        match = await self._current(ctx)
        if code is None:
            await moves.show(ctx, match)
        elif match.ending:
            await moves.show(ctx, match, ctx.words("daily-done"))
        else:
            await moves.guess(ctx, match, code)

    @button(Action.SHARE_GRID, ephemeral=False)
    async def share_grid(self, ctx: Context, match_id: str) -> None:
        daily = await which_game.of_kind(ctx, Daily, match_id)
        if ctx.event.player != daily.starter:
            raise Refusal(Reason.NOT_YOUR_GAME)
        await ctx.send(draw_grid(daily, ctx.public_words()))

    async def _streak_and_next(self, ctx: Context, match: Match) -> str | None:
        if not match.ending:
            return None
        event, words = ctx.event, ctx.words
        streak = await self.store.records.daily_streak(event.player, event.today)
        if await self.store.matches.daily(event.player, event.today):
            midnight = datetime.combine(event.today + timedelta(days=1), time(), event.timezone)
            upcoming = words("daily-next", when=countdown(midnight))
        else:
            upcoming = words("daily-ready")
        return lines(words("daily-streak", **streak._asdict()) if streak.best else None, upcoming)

    async def _current(self, ctx: Context) -> Match:
        """An unfinished daily goes on past midnight, and counts for the day that it began."""
        event, matches = ctx.event, self.store.matches
        unfinished = await ctx.games.in_seat(SeatType.DAILY)
        if unfinished and not unfinished.has_lapsed(event):
            return unfinished
        if played := await matches.daily(event.player, event.today):
            return played
        secret = await matches.daily_secret(event.today, self.bot.chance.secret(DAILY_RULES))
        return await ctx.games.open(Daily.start(event, secret))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Dailies(bot))
