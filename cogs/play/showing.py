"""Answering with a game's board. Only this module does that, and it makes the game current.

A person's guesses go to their current game, so what they see and where they play cannot part.
"""

import contextlib
from collections.abc import AsyncIterator, Sequence
from typing import TypeVar

import discord

from codebreaker.match import InTheWay, Match
from codebreaker.parents import Child
from codebreaker.seats import SeatType
from cogs.answering import GameContext, posting
from cogs.answering.sent import SentMessage
from cogs.answering.tidying import Shown
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.errors import Declined
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from storage.children import WAKE_AFTER

M = TypeVar("M", bound=Match)


async def open_and_show(
    ctx: GameContext, match: Match, note: str | None = None, offer: Sequence[ButtonSpec] = ()
) -> None:
    """Store a new game, and show it. A public one that only its starter can see is taken back."""
    async with _pointing_out_obstacles(ctx, offer):
        await ctx.visit.open(match, ctx.raw_token, as_current=True)
    sent = await _send_board(ctx, match, note)
    if sent and sent.is_private and not match.is_private:
        await ctx.visit.save(match, match.called_off(ctx.event.at))
        why = Reply(ctx.words("forced-private"), buttons=buttons(ctx.words, Action.START_SOLO))
        await sent.edit(**why.to_edit())
        raise Declined(None)


async def save_and_show(ctx: GameContext, before: M, after: M, *, in_place: bool = False) -> M:
    """Store a change to a game, and show it. `in_place` puts it in the message that was pressed."""
    async with _pointing_out_obstacles(ctx):
        after = await ctx.visit.save(before, after, ctx.raw_token, as_current=True)
    await _send_board(ctx, after, in_place=in_place)
    return after


async def join_and_show(ctx: GameContext, invitation: M, joined: M) -> M:
    """Store an acceptance, and show it in a new message, since an edit would notify nobody."""
    async with _pointing_out_obstacles(ctx):
        joined = await ctx.visit.save(invitation, joined, ctx.raw_token, as_current=True)
    if not (ctx.bot.tidier.newest(joined.id) or ctx.private_source) and ctx.may_answer_in_public:
        old = await draw(invitation, ctx.public_words(joined), ctx.bot.store)
        await ctx.edit_message(Reply(old.headline), ephemeral=False)  # the only way left to fold it
    await _send_board(ctx, joined)
    return joined


async def show(
    ctx: GameContext, match: Match, note: str | None = None, offer: Sequence[ButtonSpec] = ()
) -> None:
    """Show a game as it stands, to this person alone."""
    await ctx.visit.make_current(match)
    if match.is_private:
        await _send_board(ctx, match, note, with_key=True)
        return
    board = await draw(match, ctx.words, ctx.bot.store, ctx.event, with_key=True)
    content, controls = markup.lines(note, board.content), [*board.buttons, *offer]
    await ctx.send(board._replace(content=content, buttons=controls), ephemeral=True)


async def show_hint(ctx: GameContext, match: Match, hint: Reply) -> None:
    """Show a hint. It counts as the game's board, since their next guess is likely to be it."""
    await ctx.visit.make_current(match)
    await ctx.send(hint, ephemeral=True)


async def open_form(ctx: GameContext, match: Match, form: discord.ui.Modal) -> None:
    """Open a game's form. If another game was current, none is until the form is sent."""
    if ctx.visit.visitor.current_id not in (None, match.whole_id):
        await ctx.visit.forget_current()
    await ctx.send_modal(form)


async def save_secret(ctx: GameContext, before: M, after: M) -> M:
    """Store a secret. Sending a game's form makes it current, and so does starting its play."""
    as_current = ctx.is_from_form or before.phase is not after.phase
    return await ctx.visit.save(before, after, as_current=as_current)


@contextlib.asynccontextmanager
async def _pointing_out_obstacles(
    ctx: GameContext, offer: Sequence[ButtonSpec] = ()
) -> AsyncIterator[None]:
    """Refuse with the game that is in the way, unless its board has another place's names."""
    try:
        yield
    except InTheWay as obstacle:
        match, words = obstacle.match, ctx.words
        where = markup.where(match, words)
        why = words(f"in-the-way-{obstacle.seat_type}", where=where, phase=match.phase)
        if match.place != ctx.place:
            way_out = buttons(words, Action.GIVE_UP, about=match.id)
            raise Declined(Reply(why, buttons=way_out)) from None
        ctx.visit.displaced.clear()
        await show(ctx, match, why, offer if obstacle.seat_type is SeatType.CHANNEL else ())
        raise Declined(None) from None


async def _send_board(
    ctx: GameContext,
    match: Match,
    note: str | None = None,
    *,
    in_place: bool = False,
    with_key: bool = False,
) -> SentMessage | None:
    """Send the game's newest board to its channel, or if it is private, to its player."""
    bot, is_private = ctx.bot, match.is_private
    if isinstance(match, Child) and match.wakes_parent and match.ending:
        bot.dispatch("deadline", match.touched_at + WAKE_AFTER)
    elif match.due_at:
        bot.dispatch("deadline", match.due_at)
    if not is_private and match.channel_id != ctx.channel_id:
        await posting.announce(bot, match)
        where = markup.where(match, ctx.words)
        await ctx.send(Reply(ctx.words("shown-elsewhere", where=where)), ephemeral=True)
        return None

    words = ctx.words if is_private else ctx.public_words(match)
    options = {"with_key": with_key, "hears_codes": bot.hears_codes(match)}
    board = await draw(match, words, bot.store, ctx.event, mention=True, **options)
    if note or ctx.visit.displaced:
        content = markup.lines(*_gave_way(ctx, words, privately=is_private), note, board.content)
        board = board._replace(content=content)

    newest, source = bot.tidier.newest(match.id), ctx.private_source
    if is_private and source and ctx.is_from_form:
        # Any other message of the game's may be folding, and would undo the change.
        in_place = not newest or newest.message.id == source.id
        if in_place:
            bot.tidier.show(match.id, Shown(match.version, source, board.headline))
    elif not (is_private or source or newest or ctx.may_answer_in_public) and match.version:
        in_place = True  # the only way left to change what the others see
    sent = await (ctx.edit_message if in_place else ctx.send)(board, ephemeral=is_private)
    if sent and sent.is_private and not is_private:
        bot.tidier.redraw(match.id, match.version, board)
    elif sent:
        bot.tidier.show(match.id, Shown(match.version, sent, board.headline))

    if match.ending:
        posting.retire_prompts(bot, match)
    while ctx.visit.displaced:
        game = ctx.visit.displaced.pop()
        is_told = game.channel_id == ctx.channel_id and not (game.winner or game.board.setter)
        if is_told and game.is_secret_out:
            bot.tidier.retire(game.id)
        else:
            await posting.announce(bot, game)
    return sent


def _gave_way(ctx: GameContext, words: Words, *, privately: bool) -> list[str]:
    """Tell the secrets of the idle games that made room, as every ending shows its secret."""
    return [
        words("gave-way", secret=markup.boxed(game.board.secret))
        for game in ctx.visit.displaced
        if game.is_secret_out and game.board.secret and not (game.winner or game.board.setter)
        if (privately if game.is_private else game.channel_id == ctx.channel_id)
    ]
