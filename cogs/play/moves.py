"""The steps that every kind of game shares: make the move, commit it, and then show it."""

from collections.abc import Sequence
from typing import cast

from codebreaker import engine
from codebreaker.board import ENGINE
from codebreaker.match import Match
from codebreaker.parents import Parent
from codebreaker.reading import code_for
from codebreaker.refusals import MISREADINGS, SLIPS, Reason, Refusal
from codebreaker.rules import Mode
from codebreaker.seats import MOST_OF_OWN_MAKING
from codebreaker.which_game import Question
from cogs.answering import GameContext
from cogs.play import finding, screens, secrets, showing
from cogs.ui import markup
from cogs.ui.errors import EarlyAnswer, explain
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action, ButtonSpec, Reply


async def start(ctx: GameContext, match: Match, offer: Sequence[ButtonSpec] = ()) -> None:
    """Store and show a new game, and ask for any secrets that it needs.

    If another game is using the channel, the refusal carries the `offer` buttons.
    """
    ctx.defer_as(ephemeral=match.is_private)
    if await ctx.bot.store.matches.is_one_too_many(match):
        raise Refusal(Reason.TOO_MANY_GAMES, limit=MOST_OF_OWN_MAKING)
    is_mute = match.is_slow and match.has_children and not ctx.may_post
    note = ctx.words("cannot-post-later") if is_mute else None
    await showing.open_and_show(ctx, match, note, offer)
    if match.owing_secrets:
        await secrets.request(ctx, match)


async def board_to_play(ctx: GameContext, match: Match) -> Match:
    """Find the match that takes this person's guesses: their own board, if the game has those.

    That board is made if they have none yet.
    """
    if not isinstance(match, Parent):
        return match
    store = ctx.bot.store
    event = ctx.event
    match.check_joiner(event)
    own = await finding.own_board(ctx, match)
    if own:
        return own
    await store.spent_tries.refuse_second_board(event.player, match)
    others = await store.children.count_others(match, event.player)
    if event.place != match.place:  # from the bot's DM, they go by the name that they have there
        named = (side for side in match.sides if side == event.player)
        event = event._replace(player=next(named, event.player))
    return await ctx.visit.join(match, match.board_for(event, others))


async def check_guesser(ctx: GameContext, match: Match) -> None:
    """Refuse unless this person may guess on `match`, which may be their own board in a game."""
    if match.parent_id:
        (await _parent(ctx, match)).check_guess_on(match, ctx.event)
    else:
        match.check_guesser(ctx.event)


async def guess(
    ctx: GameContext, match: Match, text: str, retry: Sequence[ButtonSpec] = ()
) -> None:
    """Play a guess and show the board. A slip is answered with the `retry` buttons."""
    if match.has_children:
        match.check_guesser(ctx.event)
    board = await board_to_play(ctx, match)
    try:
        after = await _guessed(ctx, board, text)
    except Refusal as refusal:
        if (ctx.offered or ctx.is_from_form) and board.admits(ctx.event.player):
            await screens.look_at(ctx, board)  # they picked it, so their next try goes to it
        if refusal.reason in SLIPS:
            raise EarlyAnswer(await _explain_slip(ctx, board, text, refusal, retry)) from None
        raise EarlyAnswer(explain(refusal, ctx.words, ctx.user.id, retry)) from None
    ctx.defer_as(ephemeral=board.is_private)
    await showing.save_and_show(ctx, board, await _let_engine_play(ctx, after))


async def set_secret(ctx: GameContext, match: Match, text: str) -> None:
    after = await _let_engine_play(ctx, match.set_secret(ctx.event, text))
    saved = await ctx.visit.save(match, after, await screens.looking_at(ctx, after))
    await secrets.confirm(ctx, match, saved)


async def _guessed(ctx: GameContext, board: Match, text: str) -> Match:
    if board.parent_id:
        return (await _parent(ctx, board)).guess_on(board, ctx.event, text)
    if board.board.mode is Mode.EVIL:
        board = await _dodge(ctx, board, text)
    return board.guess(ctx.event, text)


async def _parent(ctx: GameContext, board: Match) -> Parent:
    return cast(Parent, await finding.whole(ctx, board))


async def _explain_slip(
    ctx: GameContext, board: Match, text: str, slip: Refusal, retry: Sequence[ButtonSpec]
) -> Reply:
    """Say what is wrong with a code. Among several games, name this one and offer those it fits."""
    event = ctx.event
    words = ctx.words
    why = explain(slip, words, ctx.user.id, retry)
    screen = await screens.read(ctx)
    playable = (seen.game for seen in screen.playable(event.player))
    others = [game for game in playable if game.id != board.whole_id]
    if not others:
        return why
    name = markup.title(await finding.whole(ctx, board), event.player, words)
    why = why._replace(content=markup.lines(f"**{name}**", why.content))
    fitting = [game for game in others if slip.reason in MISREADINGS and code_for(game.rules, text)]
    if not fitting:
        return why
    question = ask_which(Question(fitting), Action.CHOOSE_GUESS, text, event, words)
    return question._replace(content=markup.lines(why.content, words("which-other")))


async def _dodge(ctx: GameContext, match: Match, text: str) -> Match:
    """Switch an evil game to the secret that gives this guess the least helpful answer."""
    match.check_guesser(ctx.event)
    board = match.board
    code = board.read_guess(text)
    random = ctx.bot.chance.random
    secret = await ctx.bot.engine.run(
        ctx.user.id, lambda: engine.evade(board.rules, board.clues, code, random)
    )
    return match.dodge(secret)


async def _let_engine_play(ctx: GameContext, match: Match) -> Match:
    """Make the engine's guesses for as long as it is the engine's turn."""
    level = match.engine_level
    if not level:
        return match
    rules = match.rules
    clues = match.board.clues
    random = ctx.bot.chance.random
    code = await ctx.bot.engine.run(ctx.user.id, lambda: engine.choose(rules, clues, level, random))
    event = ctx.event._replace(player=ENGINE, place=match.place, channel_id=match.channel_id)
    return await _let_engine_play(ctx, match.guess(event, code))
