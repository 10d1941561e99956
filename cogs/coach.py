"""Hints during a game, and a review after it."""

import discord
from discord import app_commands

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode
from cogs.handling import which_game
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.limits import EngineThread
from cogs.ui.buttons import Action
from cogs.ui.reviews import explain_hint, write_review


class Coach(Cog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._reviews = EngineThread()  # their own, so that no hint or move queues behind them

    @app_commands.command()
    @handler(ephemeral=True)
    async def hint(self, interaction: discord.Interaction) -> None:
        """Get a best next guess, and why. The game becomes unranked"""
        ctx = Context.of(interaction)
        match = await which_game.nearest(ctx, to_guess=True)
        hinted, board = match.take_hint(ctx.event), match.board
        hard = board.mode is Mode.HARD
        hint = await self.bot.engine.run(lambda: engine.hint(board.rules, board.clues, hard=hard))
        if not match.hinted:
            await ctx.games.save(match, hinted)
        await ctx.send(explain_hint(hint, ctx.words, was_ranked=match.is_ranked), ephemeral=True)

    @app_commands.command()
    @handler(ephemeral=True)
    async def review(self, interaction: discord.Interaction) -> None:
        """Go over the last game here: your skill, your luck, and better guesses"""
        ctx = Context.of(interaction)
        match = await self.store.matches.latest(ctx.event)
        if not match:
            is_playing = await which_game.within_reach(ctx)
            raise Refusal(Reason.STILL_RUNNING if is_playing else Reason.NOTHING_TO_REVIEW)
        await self._review(ctx, match)

    @button(Action.REVIEW, ephemeral=True)
    async def press_review(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        await self._review(ctx, match)

    @button(Action.SHARE_REVIEW, ephemeral=False)
    async def share_review(self, ctx: Context, match_id: str) -> None:
        match = await which_game.by_id(ctx, match_id)
        await self._review(ctx, match)

    async def _review(self, ctx: Context, match: Match) -> None:
        board, public = _board_to_review(ctx, match), not ctx.ephemeral
        words = ctx.public_words() if public else ctx.words
        # A daily's review gives its answer away, so it has no Share button.
        share = None if public or match.is_private else match.id
        for reply in await self._reviews.run(lambda: write_review(board, words, share=share)):
            await ctx.send(reply, ephemeral=ctx.ephemeral)


def _board_to_review(ctx: Context, match: Match) -> Board:
    """In a duel, the reader's own board; or for an onlooker, the winner's."""
    reader = ctx.event.player
    if not match.ending:
        raise Refusal(Reason.STILL_RUNNING)
    if match.is_private and (reader != match.starter or not ctx.ephemeral):
        raise Refusal(Reason.NOT_YOUR_GAME)
    played = [board for board in match.boards if board.moves]
    if not played:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(played, key=lambda board: (board.guesser == reader, board.is_solved))


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Coach(bot))
