"""One secret a day, the same for everyone, played in private."""

from datetime import datetime, time, timedelta

import discord
from discord import app_commands

from codebreaker.kinds.daily import Daily
from codebreaker.match import Match
from codebreaker.seats import SeatType
from cogs.handling import moves
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.showing import show
from cogs.i18n.words import Words
from cogs.ui.boards import draw
from cogs.ui.buttons import Action
from cogs.ui.markup import countdown, lines
from cogs.ui.recap import draw_others
from cogs.ui.reply import Reply


class Dailies(Cog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        bot.drawers[Daily.kind] = self._draw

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
            await show(ctx, match)
        elif match.ending:
            await show(ctx, match, ctx.words("daily-done"))
        elif ctx.games.displaced:  # the guess was meant for the code before
            await show(ctx, match, ctx.words("daily-is-new"))
        else:
            await moves.guess(ctx, match, code)

    @button(Action.PLAY_DAILY, ephemeral=True)
    async def play_daily(self, ctx: Context, _: str) -> None:
        await show(ctx, await self._current(ctx))

    async def _current(self, ctx: Context) -> Match:
        """An unfinished daily goes on past midnight, and counts for the day that it began."""
        dailies, unfinished = self.store.dailies, await ctx.games.in_seat(SeatType.DAILY)
        if unfinished and not unfinished.has_lapsed(ctx.event):
            await ctx.games.mark_played(unfinished)
            return unfinished
        event = await dailies.on_own_calendar(ctx.event)
        if played := await dailies.played(event.player, event.today):
            return played.renamed(event.player)
        secret = await dailies.secret(event.today, self.bot.chance)
        return await ctx.games.open(Daily.start(event, secret))

    async def _draw(self, ctx: Context, match: Match, words: Words) -> Reply:
        """An ending adds their streak, when the next code comes, and how the others here did."""
        board, dailies = draw(match, words), self.store.dailies
        if not (match.ending and match.day):
            return board
        event = await dailies.on_own_calendar(ctx.event)
        streak = await self.store.records.daily_streak(event.player, event.today)
        if await dailies.played(event.player, event.today):
            midnight = datetime.combine(event.today + timedelta(days=1), time(), event.timezone)
            upcoming = words("daily-next", when=countdown(midnight))
        else:
            upcoming = words("daily-ready")
        tally = words("daily-streak", **streak._asdict()) if streak.best else None
        tries = await dailies.tries(ctx.place, match.day) if ctx.place.has_others else []
        others = [each for each in tries if each.player != event.player]
        embeds = [*board.embeds, draw_others(others, words)] if others else board.embeds
        return board._replace(content=lines(board.content, tally, upcoming), embeds=embeds)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Dailies(bot))
