"""Gathers a person's games for their inbox."""

from codebreaker.inbox import Finished, Waiting, finished, waiting
from cogs.answering import GameContext


async def open_games(ctx: GameContext) -> list[Waiting]:
    """List this person's open games: first those that wait for them, the most urgent on top."""
    event = ctx.event
    store = ctx.bot.store
    found = []
    for game in await store.listings.open(event.player, event.place, event.channel_id):
        if not game.has_lapsed(event.now):
            own_board = await ctx.visit.own_board(game)
            found.append(waiting(game, own_board, event.player, event.now))
    return sorted(found, key=lambda each: each.urgency)


async def finished_games(ctx: GameContext, most: int, skip: int) -> list[Finished]:
    """List some of this person's finished games, the last to end first."""
    player = ctx.event.player
    store = ctx.bot.store
    games = await store.listings.finished(player, ctx.place, most, skip)
    return [finished(game, await store.children.attempts(game), player) for game in games]
