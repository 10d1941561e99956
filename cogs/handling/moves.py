"""The steps that every kind of game shares: make the move, commit it, and then show it."""

from functools import partial

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.kinds.race import Race
from codebreaker.match import Match
from codebreaker.rules import Level, Mode
from codebreaker.scoring import Code
from cogs.handling import secrets
from cogs.handling.context import Context
from cogs.handling.finding import by_id
from cogs.handling.showing import show


async def start(ctx: Context, match: Match) -> None:
    ctx.ephemeral = match.is_private
    await show(ctx, await ctx.games.open(match, ctx.token))
    await secrets.request(ctx, match)


async def own_board(ctx: Context, match: Match) -> Match:
    """The match that takes their guesses. In a race they have their own, and may now join."""
    if not isinstance(match, Race):
        return match
    races, event = ctx.bot.store.races, ctx.event
    match.check_guesser(event)
    boards = await races.board_ids(match, event.player)
    if match.round in boards:
        return await by_id(ctx, boards[match.round])
    return await ctx.games.open(match.join(event, await races.count_others(match, event.player)))


async def guess(ctx: Context, match: Match, text: str) -> None:
    after = match = await own_board(ctx, match)
    ctx.ephemeral = match.is_private
    if match.board.mode is Mode.EVIL:
        match.check_guesser(ctx.event)
        code = match.board.read_guess(text)
        after = match.dodge(
            await ctx.bot.engine.run(ctx.user.id, partial(_evade, ctx, match, code))
        )
    after = await _let_engine_play(ctx, after.guess(ctx.event, text))
    await show(ctx, await ctx.games.save(match, after))


async def set_secret(ctx: Context, match: Match, text: str) -> None:
    token = await secrets.stored_token(ctx, match)
    after = await _let_engine_play(ctx, match.set_secret(ctx.event, text))
    await secrets.confirm(ctx, match, await ctx.games.save(match, after), token)


async def _let_engine_play(ctx: Context, match: Match) -> Match:
    while level := match.engine_level:
        code = await ctx.bot.engine.run(ctx.user.id, partial(_choose, ctx, match, level))
        event = ctx.event._replace(player=ENGINE, place=match.place, channel_id=match.channel_id)
        match = match.guess(event, code)
    return match


# These two run in the engine's thread, where it is also first imported.


def _choose(ctx: Context, match: Match, level: Level) -> Code:
    return engine.choose(match.rules, match.board.clues, level, ctx.bot.chance.random)


def _evade(ctx: Context, match: Match, guess: Code) -> Code:
    return engine.evade(match.rules, match.board.clues, guess, ctx.bot.chance.random)
