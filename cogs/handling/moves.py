"""The steps that every kind of game shares: make the move, commit it, and then show it."""

from functools import partial

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.match import Ending, Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Level, Mode
from codebreaker.scoring import Code
from cogs.handling import secrets
from cogs.handling.context import Context
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.markup import lines


async def start(ctx: Context, match: Match) -> None:
    await show(ctx, await ctx.games.open(match, ctx.token))
    await secrets.request(ctx, match)


async def guess(ctx: Context, match: Match, text: str) -> None:
    ctx.ephemeral = match.is_private
    after = match
    if match.board.mode is Mode.EVIL:
        match.check_guesser(ctx.event)
        code = match.board.read_guess(text)
        after = match.dodge(await ctx.bot.engine.run(partial(_evade, ctx, match, code)))
    after = await let_engine_play(ctx, after.guess(ctx.event, text))
    await show(ctx, await ctx.games.save(match, after))


async def set_secret(ctx: Context, match: Match, text: str) -> None:
    event = ctx.event
    if match.has_lapsed(event):  # said once, so that later DMs mean something else
        await ctx.games.save(match, match.abandon(event.at))
        raise Refusal(Reason.LAPSED)
    token = await ctx.bot.store.matches.token(match)
    after = await ctx.games.save(match, await let_engine_play(ctx, match.set_secret(event, text)))
    if not after.awaited:
        await secrets.announce_start(ctx.bot, after, token)
    await secrets.confirm(ctx, after)


async def show(ctx: Context, match: Match, note: str | None = None) -> None:
    """To its channel; or a private game, to its player."""
    words = ctx.words if match.is_private else ctx.public_words(match)
    board = draw(match, words, mention=True)
    displaced = [  # every ending shows the secret, even that of an idle game which gave way
        words("gave-way", secret=markup.boxed(game.board.secret))
        for game in ctx.games.displaced
        if game.ending is Ending.ABANDONED and game.board.secret
    ]
    write_footnote = ctx.bot.footnotes.get(match.kind)
    footnote = await write_footnote(ctx, match) if write_footnote else None
    content = lines(*displaced, note, board.content, footnote)
    await ctx.send(board._replace(content=content), ephemeral=match.is_private)


async def let_engine_play(ctx: Context, match: Match) -> Match:
    while level := match.engine_level:
        code = await ctx.bot.engine.run(partial(_choose, ctx, match, level))
        match = match.guess(ctx.event._replace(player=ENGINE, channel_id=match.channel_id), code)
    return match


# These two run in the engine's thread, where it is also first imported.


def _choose(ctx: Context, match: Match, level: Level) -> Code:
    return engine.choose(match.rules, match.board.clues, level, ctx.bot.chance.random)


def _evade(ctx: Context, match: Match, guess: Code) -> Code:
    return engine.evade(match.rules, match.board.clues, guess, ctx.bot.chance.random)
