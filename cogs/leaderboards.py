"""Leaderboards and statistics."""

import discord
from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Period, Ranking
from codebreaker.rules import PRESETS, Rules
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.options import (
    WITH_OTHERS,
    PeriodOption,
    RankingOption,
    RulesOption,
    player_of,
    where_installed,
)
from cogs.handling.stats import send_stats
from cogs.ui.buttons import Action, buttons
from cogs.ui.markup import bold_name
from cogs.ui.reply import Reply
from cogs.ui.stats import draw_leaderboard
from storage.records import Leaderboard


class Leaderboards(Cog):
    @app_commands.command()
    @WITH_OTHERS
    @handler(ephemeral=False)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        board: RankingOption | None = None,
        period: PeriodOption = Period.ALL,
        rules: RulesOption | None = None,
    ) -> None:
        """See this server's top players, and where you stand

        Args:
            board: What to rank by. Leave it out for wins
            period: How far back to count
            rules: Which game's average to show
        """
        ctx = Context.of(interaction)
        ranking = board or (Ranking.AVERAGE if rules else Ranking.WINS)
        page = await self._page(ctx, ranking, period, rules, 0)
        if rules and ranking is not Ranking.AVERAGE:
            page = page._replace(content=ctx.words("rules-do-not-apply"))
        await ctx.send(page)

    @button(Action.PREVIOUS, ephemeral=False)
    @button(Action.NEXT, ephemeral=False)
    async def turn_page(self, ctx: Context, place: str) -> None:
        ranking, period, rules, number = place.split(":")
        page = self._page(ctx, Ranking(ranking), Period(period), PRESETS.get(rules), int(number))
        await ctx.edit_message(await page)

    @app_commands.command()
    @handler(ephemeral=False)
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        """See your games, wins, streaks and trophies, or someone else's

        Args:
            player: Whose to show. Leave it out for your own
        """
        ctx = Context.of(interaction)
        event = ctx.event
        subject = player_of(player) if player else event.player
        if subject != event.player and not event.place.has_others:
            raise Refusal(Reason.NEEDS_SERVER)
        theirs = await self.store.dailies.on_own_calendar(event._replace(player=subject))
        stats = await self.store.records.stats(subject, event.place, event.today, theirs.today)
        await send_stats(ctx, subject, stats)

    @app_commands.command()
    @where_installed
    @app_commands.default_permissions(manage_messages=True)
    @handler(ephemeral=True)
    async def unrank(self, interaction: discord.Interaction, player: discord.User) -> None:
        """Take a cheat off this server's leaderboards, or put them back

        Args:
            player: Who to take off, or to put back
        """
        ctx = Context.of(interaction)
        ctx.require_others()
        if not ctx.is_moderator:  # a server can override the default above
            raise Refusal(Reason.NEEDS_MODERATOR)
        subject, words = player_of(player), ctx.words
        is_off = await self.store.people.toggle_unranked(subject, ctx.place)
        news = words("unranked" if is_off else "ranked-again", player=bold_name(subject, words))
        await ctx.send(Reply(news), ephemeral=True)

    async def _page(
        self, ctx: Context, ranking: Ranking, period: Period, rules: Rules | None, number: int
    ) -> Reply:
        ctx.require_others()
        event, words = ctx.event, ctx.public_words()
        detail = (rules or ctx.games.settings.rules).name if ranking is Ranking.AVERAGE else ""
        board = Leaderboard(event.place.id, ranking, detail, period.as_of(event.today))
        page = await self.store.records.page(board, number, event.player)
        if number and not page.standings:  # the board has shrunk since the button was posted
            return await self._page(ctx, ranking, period, rules, 0)
        place, controls = f"{ranking}:{period}:{detail}", []
        if number:
            controls += buttons(words, Action.PREVIOUS, about=f"{place}:{number - 1}")
        if page.has_more:
            controls += buttons(words, Action.NEXT, about=f"{place}:{number + 1}")
        embed = draw_leaderboard(board, period, page, event.player, words)
        return Reply(embeds=[embed], buttons=controls)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Leaderboards(bot))
