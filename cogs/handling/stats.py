"""Answering /stats at once, and filling in recent skill when the engine has graded it."""

import contextlib

from codebreaker.board import Player
from codebreaker.refusals import Refusal
from cogs.handling.context import Context
from cogs.handling.sent import UNDELIVERED, SentMessage
from cogs.ui.reply import Reply
from cogs.ui.reviews import review_of
from cogs.ui.stats import draw_stats
from storage.database import Conflict, StorageError
from storage.records import Stats
from storage.skills import GameSkill


async def send_stats(ctx: Context, player: Player, stats: Stats) -> None:
    skills, words = ctx.bot.store.skills, ctx.public_words()
    games = await skills.recent(player, ctx.place)
    sent = await ctx.send(Reply(embeds=[draw_stats(player, stats, games, words)]))

    async def fill_in(message: SentMessage) -> None:
        with contextlib.suppress(Conflict, StorageError, *UNDELIVERED):  # the next /stats goes on
            with contextlib.suppress(Refusal):  # the engine is busy, so show what there is
                for game in games:
                    await _grade(ctx, player, game)
            graded = [g for g in await skills.recent(player, ctx.place) if g.total is not None]
            await message.edit(embeds=[draw_stats(player, stats, graded, words)])

    if sent and any(game.total is None for game in games):
        ctx.bot.runner.in_background(fill_in(sent))


async def _grade(ctx: Context, player: Player, game: GameSkill) -> None:
    store = ctx.bot.store
    if game.total is not None or not (match := await store.matches.get(game.match_id)):
        return
    board = match.boards[game.side]
    review = await ctx.bot.reviews.run(ctx.user.id, lambda: review_of(match, board))
    turns = enumerate(zip(board.moves, review.steps, strict=True), 1)
    await store.skills.save(
        game, {turn: step.skill for turn, (move, step) in turns if move.player == player}
    )
