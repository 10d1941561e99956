"""The steps that every kind of game shares: make the move, commit it, and then show it."""

from collections.abc import Sequence

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.reading import code_for
from codebreaker.refusals import MISREADINGS, SLIPS, Reason, Refusal
from codebreaker.rules import Mode
from codebreaker.seats import SeatType
from codebreaker.slow_games import SlowGame
from codebreaker.which_game import Unclear
from cogs.answering import GameContext
from cogs.play import secrets, showing
from cogs.play.finding import able_to_take_guess
from cogs.ui import markup
from cogs.ui.errors import Declined, explain
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action, ButtonSpec, Reply

MOST_OWN_MAKING = 25
_OWN_MAKING = (SeatType.CHALLENGER, SeatType.SLOW_DUEL)


async def start(ctx: GameContext, match: Match, offer: Sequence[ButtonSpec] = ()) -> None:
    """Open a game. If the channel is busy, the refusal has the `offer` of another."""
    ctx.defer_as(ephemeral=match.is_private)
    is_named = any(seat.type in _OWN_MAKING for seat in match.seats)
    if is_named and await ctx.bot.store.listings.count_own_making(match.starter) >= MOST_OWN_MAKING:
        raise Refusal(Reason.TOO_MANY_GAMES, limit=MOST_OWN_MAKING)
    is_mute = isinstance(match, SlowGame) and not ctx.may_post
    await showing.open_and_show(
        ctx, match, ctx.words("cannot-post-later") if is_mute else None, offer
    )
    if match.owing_secrets:
        await secrets.request(ctx, match)


async def own_board(ctx: GameContext, match: Match) -> Match:
    """Find the match that takes their guesses. Of a parent that is their child, made if need be."""
    if not isinstance(match, Parent):
        return match
    children, event = ctx.bot.store.children, ctx.event
    match.check_guesser(event)
    if own := await children.own(match, event.player):
        return own.renamed(event.player)
    await ctx.bot.store.spent_tries.refuse_second_board(event.player, match)
    others = await children.count_others(match, event.player)
    if event.place != match.place:  # from the bot's DM, they go by the name that they have there
        event = event._replace(
            player=next((p for p in match.sides if p == event.player), event.player)
        )
    return await ctx.visit.join(match, match.board_for(event, others))


async def guess(
    ctx: GameContext, match: Match, text: str, retry: Sequence[ButtonSpec] = ()
) -> None:
    """Play a guess and show the board. A slip is answered with the `retry` buttons."""
    after = match = await own_board(ctx, match)
    try:
        if match.board.mode is Mode.EVIL:
            after = await _dodge(ctx, match, text)
        after = after.guess(ctx.event, text)
    except Refusal as refusal:
        if refusal.reason in SLIPS:
            raise Declined(await _explain_slip(ctx, match, text, refusal, retry)) from None
        raise Declined(explain(refusal, ctx.words, ctx.user.id, retry)) from None
    ctx.defer_as(ephemeral=match.is_private)
    await showing.save_and_show(ctx, match, await _let_engine_play(ctx, after))


async def set_secret(ctx: GameContext, match: Match, text: str) -> None:
    after = await _let_engine_play(ctx, match.set_secret(ctx.event, text))
    await secrets.confirm(ctx, match, await showing.save_secret(ctx, match, after))


async def _explain_slip(
    ctx: GameContext, match: Match, text: str, slip: Refusal, retry: Sequence[ButtonSpec]
) -> Reply | None:
    """Say what is wrong with a code. Among several games, name this one and offer those it fits."""
    event, words = ctx.event, ctx.words
    why = explain(slip, words, ctx.user.id, retry)
    others = [game for game in await able_to_take_guess(ctx) if game.id != match.whole_id]
    if others:
        name = markup.escape(markup.title(match, event.player, words))
        why = why._replace(content=markup.lines(f"**{name}**", why.content))
    if (others or match.is_one_try) and ctx.visit.visitor.current_id != match.whole_id:
        await showing.show(ctx, match, why.content)  # they picked it, so their next try goes to it
        return None
    fitting = [game for game in others if slip.reason in MISREADINGS and code_for(game.rules, text)]
    if not fitting:
        return why
    question = ask_which(Unclear(fitting), Action.CHOOSE_GUESS, text, event, words)
    return question._replace(content=markup.lines(why.content, words("which-other")))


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
