"""One secret a day, the same for everyone, played in private."""

from discord import app_commands

from codebreaker.kinds.daily import Daily
from codebreaker.match import Match
from codebreaker.seats import SeatType
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.play import moves
from cogs.play.showing import open_and_show, show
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
    async def play_daily(self, ctx: GameContext, _: str) -> None:
        await self._play(ctx, None)

    async def _play(self, ctx: GameContext, code: str | None) -> None:
        """Show their daily, or guess in it. An unfinished one goes on, and counts for its day."""
        dailies, unfinished = self.store.dailies, await ctx.visit.in_seat(SeatType.DAILY)
        event = await dailies.at_home(ctx.event)
        match: Match | None = unfinished
        if not match or match.has_lapsed(ctx.event):
            match = await dailies.played(event.player, event.today)
            if match and match.has_lapsed(event):  # its date is over in its own server
                match = await self.store.matches.save(match, match.abandon(event.at))
        if not match:
            await self.store.spent_tries.refuse_if_spent(event.player, event.today)
            match = Daily.start(event, await dailies.secret(event.today, self.bot.chance))
            if code is None or unfinished:  # then a guess was meant for the code before
                await open_and_show(ctx, match, code and ctx.words("daily-is-new"))
                return
            await ctx.visit.open(match)
        elif isinstance(match, Daily) and match.finds_a_server(event):
            match = await dailies.move_to_server(match, event)
        match = match.renamed(ctx.event.player)
        if code is None or match.ending:
            await show(ctx, match, code and ctx.words("daily-done"))
        else:
            await moves.guess(ctx, match, code)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(DailyCode(bot))
