"""The steps that every kind of game shares: make the move, commit it, and then show it."""

from functools import partial

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.rules import Level, Mode
from codebreaker.scoring import Code
from cogs.answering import GameContext
from cogs.play import secrets
from cogs.play.finding import by_id
from cogs.play.showing import show


async def start(ctx: GameContext, match: Match) -> None:
    ctx.defer_as(ephemeral=match.is_private)
    await show(ctx, await ctx.visit.open(match, secrets.token_to_store(ctx)))
    ctx.bot.dispatch("game_start", match)
    await secrets.request(ctx, match)


async def own_board(ctx: GameContext, match: Match) -> Match:
    """Find the match that takes their guesses. Of a parent that is their child, made if need be."""
    if not isinstance(match, Parent):
        return match
    children, event = ctx.bot.store.children, ctx.event
    match.check_guesser(event)
    if own_id := (await children.ids_by_round(match, event.player)).get(match.round):
        return await by_id(ctx, own_id)
    others = await children.count_others(match, event.player)
    return await ctx.visit.join(match, match.board_for(event, others))


async def guess(ctx: GameContext, match: Match, text: str) -> None:
    after = match = await own_board(ctx, match)
    ctx.defer_as(ephemeral=match.is_private)
    if match.board.mode is Mode.EVIL:
        match.check_guesser(ctx.event)
        code = match.board.read_guess(text)
        after = match.dodge(
            await ctx.bot.engine.run(ctx.user.id, partial(_evade, ctx, match, code))
        )
    after = await _let_engine_play(ctx, after.guess(ctx.event, text))
    await show(ctx, await ctx.visit.save(match, after))


async def set_secret(ctx: GameContext, match: Match, text: str) -> None:
    token = await secrets.stored_token(ctx, match)
    after = await _let_engine_play(ctx, match.set_secret(ctx.event, text))
    await secrets.confirm(ctx, match, await ctx.visit.save(match, after), token)


async def _let_engine_play(ctx: GameContext, match: Match) -> Match:
    while level := match.engine_level:
        code = await ctx.bot.engine.run(ctx.user.id, partial(_choose, ctx, match, level))
        event = ctx.event._replace(player=ENGINE, place=match.place, channel_id=match.channel_id)
        match = match.guess(event, code)
    return match


# These two run in the engine's thread, where it is also first imported.


def _choose(ctx: GameContext, match: Match, level: Level) -> Code:
    return engine.choose(match.rules, match.board.clues, level, ctx.bot.chance.random)


def _evade(ctx: GameContext, match: Match, guess: Code) -> Code:
    return engine.evade(match.rules, match.board.clues, guess, ctx.bot.chance.random)
