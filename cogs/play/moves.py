"""The steps that every kind of game shares: make the move, commit it, and then show it."""

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.rules import Mode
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
        after = await _dodge(ctx, match, text)
    after = await _let_engine_play(ctx, after.guess(ctx.event, text))
    await show(ctx, await ctx.visit.save(match, after))


async def set_secret(ctx: GameContext, match: Match, text: str) -> None:
    token = await secrets.stored_token(ctx, match)
    after = await _let_engine_play(ctx, match.set_secret(ctx.event, text))
    await secrets.confirm(ctx, match, await ctx.visit.save(match, after), token)


async def _dodge(ctx: GameContext, match: Match, text: str) -> Match:
    match.check_guesser(ctx.event)
    rules, clues, code = match.rules, match.board.clues, match.board.read_guess(text)
    queue, random = ctx.bot.engine, ctx.bot.chance.random
    secret = await queue.run(ctx.user.id, lambda: engine.evade(rules, clues, code, random))
    return match.dodge(secret)


async def _let_engine_play(ctx: GameContext, match: Match) -> Match:
    """Make the engine's guesses for as long as it is the engine's turn."""
    if not (level := match.engine_level):
        return match
    rules, clues, random = match.rules, match.board.clues, ctx.bot.chance.random
    code = await ctx.bot.engine.run(ctx.user.id, lambda: engine.choose(rules, clues, level, random))
    event = ctx.event._replace(player=ENGINE, place=match.place, channel_id=match.channel_id)
    return await _let_engine_play(ctx, match.guess(event, code))
