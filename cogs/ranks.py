"""Leaderboards and statistics."""

import discord
from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Period, Ranking
from codebreaker.rules import PRESETS, Rules
from cogs.feature import Feature, answers, on_press
from cogs.markup import bold_name
from cogs.options import PeriodOption, RankingOption, RulesOption, player_of
from cogs.posts import Action, Post, buttons
from cogs.scorecards import draw_leaderboard, draw_stats
from cogs.visits import Visit
from storage.records import Leaderboard


class Ranks(Feature):
    @app_commands.command()
    @app_commands.guild_only()
    @answers(public=True)
    async def leaderboard(
        self,
        visit: Visit,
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
        ranking = board or (Ranking.AVERAGE if rules else Ranking.WINS)
        await visit.show(await self._page(visit, ranking, period, rules, 0))

    @on_press(Action.PREVIOUS)
    @on_press(Action.NEXT)
    @answers(public=True)
    async def turn_page(self, visit: Visit, place: str) -> None:
        ranking, period, rules, number = place.split(":")
        page = self._page(visit, Ranking(ranking), Period(period), PRESETS.get(rules), int(number))
        await visit.update(await page)

    @app_commands.command()
    @answers(public=True)
    async def stats(self, visit: Visit, player: discord.User | None = None) -> None:
        """See your games, wins, streaks and trophies, or someone else's

        Args:
            player: Whose to show. Leave it out for your own
        """
        act = visit.act
        subject = player_of(player) if player else act.player
        if subject != act.player and not act.server_id:
            raise Refusal(Reason.NEEDS_SERVER)
        stats = await self.store.records.stats(subject, act.server_id, act.today)
        await visit.show(Post(embeds=[draw_stats(subject, stats, visit.public_words())]))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_messages=True)
    @answers(public=False)
    async def unrank(self, visit: Visit, player: discord.User) -> None:
        """Take a cheat off this server's leaderboards, or put them back

        Args:
            player: Who to take off, or to put back
        """
        if not visit.is_moderator:  # a server can override the default above
            raise Refusal(Reason.NEEDS_MODERATOR)
        subject, words = player_of(player), visit.words
        is_off = await self.store.people.toggle_unranked(subject, visit.server_id)
        news = words("unranked" if is_off else "ranked-again", player=bold_name(subject, words))
        await visit.whisper(Post(news))

    async def _page(
        self, visit: Visit, ranking: Ranking, period: Period, rules: Rules | None, number: int
    ) -> Post:
        act, words = visit.act, visit.public_words()
        detail = (rules or visit.scene.settings.rules).name if ranking is Ranking.AVERAGE else ""
        board = Leaderboard(act.server_id, ranking, detail, period.containing(act.today))
        page = await self.store.records.page(board, number, act.player)
        if number and not page.standings:  # the board has shrunk since the button was posted
            return await self._page(visit, ranking, period, rules, 0)
        place, controls = f"{ranking}:{period}:{detail}", []
        if number:
            controls += buttons(words, Action.PREVIOUS, about=f"{place}:{number - 1}")
        if page.has_more:
            controls += buttons(words, Action.NEXT, about=f"{place}:{number + 1}")
        embed = draw_leaderboard(board, period, page, act.player, words)
        return Post(embeds=[embed], buttons=controls)
