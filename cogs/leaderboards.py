"""Leaderboards and statistics."""

import contextlib
from collections.abc import Sequence

import discord
from discord import app_commands

from codebreaker.board import Player
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Period, Ranking
from codebreaker.rules import PRESETS, Rules
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.answering.sent import UNDELIVERED, SentMessage, insist
from cogs.play.options import WITH_OTHERS, OneOf, RulesOption, player_of, where_installed
from cogs.ui.grades import is_costly, review_of
from cogs.ui.markup import bold_name
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from cogs.ui.skill import has_chart, with_chart, write_skill
from cogs.ui.stats import board_name, draw_leaderboard, draw_overview, draw_stats, score_line
from storage.database import Conflict, StorageError
from storage.records import Leaderboard
from storage.skills import GameSkill, Grade

RankingOption = app_commands.Transform[Ranking, OneOf("ranking", Ranking)]
PeriodOption = app_commands.Transform[Period, OneOf("period", Period)]


class Leaderboards(GameCog):
    @app_commands.command()
    @WITH_OTHERS
    @handler(ephemeral=False)
    async def leaderboard(
        self,
        ctx: GameContext,
        board: RankingOption | None = None,
        period: PeriodOption | None = None,
        rules: RulesOption | None = None,
    ) -> None:
        """See this server's top players, and where you stand

        Args:
            board: What to rank by. Leave it out for an overview
            period: How far back to count
            rules: Which game's average to show
        """
        if not (board or period or rules):
            await ctx.send(await self._overview(ctx))
            return
        ranking = board or (Ranking.AVERAGE if rules else Ranking.WINS)
        page = await self._page(ctx, ranking, period or Period.ALL, rules, 0)
        if rules and ranking is not Ranking.AVERAGE:
            page = page._replace(content=ctx.words("rules-do-not-apply"))
        await ctx.send(page)

    @button(Action.RANKING, ephemeral=True)
    async def show_board(self, ctx: GameContext, ranking: Ranking, preset: str) -> None:
        """Show one of the overview's boards, in private so that the overview stays for others."""
        page = await self._page(ctx, ranking, Period.ALL, PRESETS.get(preset), 0)
        await ctx.send(page, ephemeral=True)

    @button(Action.PREVIOUS, ephemeral=False)
    @button(Action.NEXT, ephemeral=False)
    async def turn_page(
        self, ctx: GameContext, ranking: Ranking, period: Period, preset: str, number: int
    ) -> None:
        page = await self._page(ctx, ranking, period, PRESETS.get(preset), number)
        await ctx.edit_message(page, ephemeral=bool(ctx.private_source))

    @app_commands.command()
    @handler(ephemeral=False)
    async def stats(self, ctx: GameContext, player: discord.User | None = None) -> None:
        """See your games, wins, streaks and trophies, or someone else's

        Args:
            player: Whose to show. Leave it out for your own
        """
        event = ctx.event
        store = self.store
        words = ctx.public_words()
        subject = player_of(player) if player else event.player
        if subject != event.player:
            ctx.require_others()
        closed = await store.dailies.last_closed_month(event.place, event.today, event.now)
        stats = await store.records.stats(subject, event, closed)
        games = await store.skills.recent(subject, ctx.place, event.timezone)
        score = await store.records.head_to_head(event.player, subject, ctx.place)
        rivalry = score_line(event.player, subject, score, words)

        def draw(games: Sequence[GameSkill]) -> discord.Embed:
            return draw_stats(subject, stats, write_skill(games, words), rivalry, words)

        async def fill_in(message: SentMessage) -> None:
            with contextlib.suppress(Conflict, StorageError, *UNDELIVERED):  # until the next /stats
                graded = await self._graded(ctx, subject, games)
                embed = draw(graded)
                reply = Reply(embeds=[embed])
                if has_chart(graded):
                    with contextlib.suppress(Refusal):  # the engine is busy, so go without
                        reply = await self.bot.reviews.run(
                            ctx.user.id, lambda: with_chart(embed, graded, words)
                        )
                await insist(lambda: message.editor(**reply.to_edit()))

        sent = await ctx.send(Reply(embeds=[draw(games)]))
        if sent and (has_chart(games) or not all(game.is_graded for game in games)):
            self.bot.jobs.start(fill_in(sent))

    @app_commands.command()
    @where_installed
    @app_commands.default_permissions(manage_messages=True)
    @handler(ephemeral=True)
    async def unrank(self, ctx: GameContext, player: discord.User) -> None:
        """Take a cheat off this server's leaderboards, or put them back

        Args:
            player: Who to take off, or to put back
        """
        ctx.require_others()
        if not ctx.is_moderator:  # a server can override the default above
            raise Refusal(Reason.NEEDS_MODERATOR)
        subject = player_of(player)
        words = ctx.words
        is_off = await self.store.people.toggle_unranked(subject, ctx.place)
        news = words("unranked" if is_off else "ranked-again", player=bold_name(subject, words))
        await ctx.send(Reply(news), ephemeral=True)

    async def _overview(self, ctx: GameContext) -> Reply:
        ctx.require_others()
        podiums = await self.store.records.podiums(ctx.place)
        words = ctx.public_words()
        controls = [
            ButtonSpec(
                board_name(ranking, detail, words),
                discord.ButtonStyle.secondary,
                f"{Action.RANKING}:{ranking}:{detail}",
            )
            for _, ranking, detail, _ in podiums
        ]
        return Reply(embeds=[draw_overview(podiums, words)], buttons=controls)

    async def _page(
        self, ctx: GameContext, ranking: Ranking, period: Period, rules: Rules | None, number: int
    ) -> Reply:
        ctx.require_others()
        event = ctx.event
        words = ctx.public_words()
        detail = (rules or ctx.visit.settings.rules).name if ranking is Ranking.AVERAGE else ""
        board = Leaderboard(event.place.id, ranking, detail, period.as_of(event.today))
        page = await self.store.records.page(board, number, event.player)
        if number and not page.standings:  # the board has shrunk since the button was posted
            return await self._page(ctx, ranking, period, rules, 0)
        about = f"{ranking}:{period}:{detail}"
        controls: list[ButtonSpec] = []
        if number:
            controls += buttons(words, Action.PREVIOUS, about=f"{about}:{number - 1}")
        if page.has_more:
            controls += buttons(words, Action.NEXT, about=f"{about}:{number + 1}")
        embed = draw_leaderboard(board, period, page, event.player, words)
        return Reply(embeds=[embed], buttons=controls)

    async def _graded(
        self, ctx: GameContext, player: Player, games: Sequence[GameSkill]
    ) -> list[GameSkill]:
        """Grade the games that need it, newest first, and list all that are then graded."""
        with contextlib.suppress(Refusal):  # the engine is busy, so show what there is
            for game in reversed(games):
                if not game.is_graded:
                    await self._grade(ctx, player, game)
        recent = await self.store.skills.recent(player, ctx.place, ctx.event.timezone)
        return [game for game in recent if game.is_graded]

    async def _grade(self, ctx: GameContext, player: Player, game: GameSkill) -> None:
        match = await self.store.matches.get(game.match_id)
        if not match:
            return
        board = match.boards[game.side]
        review = await self.bot.reviews.run(ctx.user.id, lambda: review_of(match, board))
        grades = {
            turn: Grade(step.skill, broke_row=bool(step.ignored) and is_costly(step))
            for turn, (move, step) in enumerate(zip(board.moves, review.steps, strict=True), 1)
            if move.player == player
        }
        await self.store.skills.save(game, grades)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Leaderboards(bot))
