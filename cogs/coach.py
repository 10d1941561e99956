"""Hints during a game, and a review after it."""

import discord
from discord import app_commands

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.kinds.puzzle import Puzzle
from codebreaker.kinds.race import Race
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode
from cogs.handling import finding
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.showing import show
from cogs.ui.buttons import Action, buttons
from cogs.ui.hints import ask_about_hint, explain_hint
from cogs.ui.reply import Reply
from cogs.ui.reviews import write_review


class Coach(Cog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def hint(self, interaction: discord.Interaction) -> None:
        """Get a best next guess, and why. The game becomes unranked"""
        ctx = Context.of(interaction)
        await self._hint_or_ask(ctx, await finding.meant(ctx, Action.CHOOSE_HINT))

    @button(Action.CHOOSE_HINT, ephemeral=True)
    async def choose_hint(self, ctx: Context, argument: str) -> None:
        await self._hint_or_ask(ctx, await finding.chosen(ctx, argument))

    @button(Action.SHOW_HINT, ephemeral=True)
    async def show_hint(self, ctx: Context, match_id: str) -> None:
        await self._hint(ctx, await finding.chosen(ctx, match_id))

    async def _hint_or_ask(self, ctx: Context, match: Match) -> None:
        if match.is_ranked:
            await ctx.send(ask_about_hint(match, ctx.event, ctx.words), ephemeral=True)
        else:
            await self._hint(ctx, match)

    async def _hint(self, ctx: Context, match: Match) -> None:
        hinted, board = match.take_hint(ctx.event), match.board
        rules, hard = board.rules, board.mode is Mode.HARD
        if match.is_last_chance(board):
            rules = rules.customised(max_guesses=len(board.moves) + 1)
        hint = await self.bot.engine.run(
            ctx.user.id, lambda: engine.hint(rules, board.clues, hard=hard)
        )
        if not match.hinted:
            await ctx.games.save(match, hinted)
        await ctx.send(explain_hint(hint, match, ctx.words), ephemeral=True)

    @app_commands.command()
    @handler(ephemeral=True)
    async def review(self, interaction: discord.Interaction) -> None:
        """Go over the last game here: your skill, your luck, and better guesses"""
        ctx = Context.of(interaction)
        match = await self.store.matches.latest(ctx.event)
        if not match:
            is_playing = await finding.here(ctx)
            raise Refusal(Reason.STILL_RUNNING if is_playing else Reason.NOTHING_TO_REVIEW)
        await self._review(ctx, match)

    @button(Action.REVIEW, ephemeral=True)
    async def press_review(self, ctx: Context, match_id: str) -> None:
        match = await finding.by_id(ctx, match_id)
        await self._review(ctx, match)

    @button(Action.SHARE_REVIEW, ephemeral=False)
    async def share_review(self, ctx: Context, match_id: str) -> None:
        match = await finding.by_id(ctx, match_id)
        await self._review(ctx, match)

    async def _review(self, ctx: Context, match: Match) -> None:
        if isinstance(match, Race):
            await self._review_a_round(ctx, match)
            return
        if isinstance(match, Puzzle):
            await show(ctx, match, ctx.words("puzzle-not-reviewed"))
            return
        board, public = _board_to_review(ctx, match), not ctx.ephemeral
        words = ctx.public_words() if public else ctx.words
        share = None if public or match.is_one_try else match.id
        replies = await self.bot.reviews.run(
            ctx.user.id, lambda: write_review(match, board, words, share=share)
        )
        if public:
            await self.store.matches.mark_shared(match, f"review {match.boards.index(board)}")
        for reply in replies:
            await ctx.send(reply, ephemeral=not public)

    async def _review_a_round(self, ctx: Context, race: Race) -> None:
        boards = await self.store.races.board_ids(race, ctx.event.player)
        if not boards:
            raise Refusal(Reason.NOTHING_TO_REVIEW)
        if len(boards) == 1:
            await self._review(ctx, await finding.by_id(ctx, *boards.values()))
            return
        rounds = [
            button._replace(label=ctx.words("race-review-round", round=number))
            for number, board_id in boards.items()
            for button in buttons(ctx.words, Action.REVIEW, about=board_id)
        ]
        await ctx.send(Reply(ctx.words("race-review-which"), buttons=rounds), ephemeral=True)


def _board_to_review(ctx: Context, match: Match) -> Board:
    """In a duel, the reader's own board; or for an onlooker, the winner's."""
    reader = ctx.event.player
    if not match.is_secret_out:
        raise Refusal(Reason.STILL_RUNNING)
    if match.is_one_try and not ctx.ephemeral:  # it would give the answer away
        raise Refusal(Reason.NOT_YOUR_GAME)
    played = [board for board in match.boards if board.moves]
    if not played:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(played, key=lambda board: (board.guesser == reader, board.is_solved))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Coach(bot))
