"""One secret a day, the same for everyone, played in private."""

from discord import app_commands

from codebreaker.event import Event
from codebreaker.kinds.daily import Daily
from codebreaker.match import Ending
from codebreaker.seats import SeatType
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import moves
from cogs.play.showing import open_and_show, show
from cogs.ui.markup import boxed, lines
from cogs.ui.reply import Action


class DailyCode(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def daily(self, ctx: GameContext, code: str | None = None) -> None:
        """Crack today's code in private. It is the same for everyone, and you get one try

        Args:
            code: Your guess, such as 9876. Leave it out to see your board
        """
        await self._play(ctx, code)

    @button(Action.PLAY_DAILY, ephemeral=True)
    async def play_daily(self, ctx: GameContext) -> None:
        await self._play(ctx, None)

    async def _play(self, ctx: GameContext, code: str | None) -> None:
        """Show the player's daily, or play `code` in it. Open today's if they have none."""
        dailies = self.store.dailies
        event = await dailies.at_home(ctx.event)
        daily = await ctx.visit.in_seat(SeatType.DAILY)
        if daily and daily.has_lapsed(event.now):
            await ctx.visit.save(daily, daily.abandon(event.at))
            daily = None
        daily = daily or await dailies.played(event.player, event.today)
        if not daily:
            await self._open(ctx, event, code)
            return
        if isinstance(daily, Daily) and daily.finds_a_server(event):
            daily = await dailies.move_to_server(daily, event)
        daily = daily.renamed(ctx.event.player)
        if code is None or daily.ending:
            await show(ctx, daily, code and ctx.words("daily-done"))
        else:
            await moves.guess(ctx, daily, code)

    async def _open(self, ctx: GameContext, event: Event, code: str | None) -> None:
        """Open today's daily, and play `code` in it.

        If their last daily ran out unfinished, the code is not played: it may be meant for that.
        """
        dailies = self.store.dailies
        await self.store.spent_tries.refuse_second_daily(event.player, event.today)
        daily = Daily.start(event, await dailies.secret(event.today, self.bot.chance))
        last = await dailies.latest(event.player)
        if last and last.ending is Ending.ABANDONED:
            note = lines(
                ctx.words("daily-left", secret=boxed(last.board.secret or "")),
                code and ctx.words("daily-is-new"),
            )
            await open_and_show(ctx, daily, note)
        elif code is None:
            await open_and_show(ctx, daily)
        else:
            await moves.guess(ctx, await ctx.visit.open(daily), code)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DailyCode(bot))
