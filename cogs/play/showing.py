"""Answers with a game's board. Only this module does that, and it makes the game the person's own.

Their guesses go to their own game, so what they see and where they play cannot part.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn, TypeVar

import discord

from codebreaker.inbox import Turn
from codebreaker.match import Ending, InTheWay, Match
from codebreaker.seats import SeatType
from cogs.answering import GameContext, posting
from cogs.answering.news import Letter
from cogs.answering.sent import SentMessage
from cogs.answering.tidying import Shown
from cogs.play import listing, screens
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.errors import EarlyAnswer
from cogs.ui.inbox import way_into
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons
from storage.outbox import Post, Topic

M = TypeVar("M", bound=Match)
_IN_THE_CHANNEL = (SeatType.CHANNEL, SeatType.OPEN_CHALLENGE)


async def open_and_show(
    ctx: GameContext, match: Match, note: str | None = None, offer: Sequence[ButtonSpec] = ()
) -> None:
    """Store a new game, and show it.

    If Discord makes a public game's board private, the game is called off, as nobody could join.
    """
    try:
        match = await ctx.visit.open(match, await screens.looking_at(ctx, match))
    except InTheWay as obstacle:
        await _point_out(ctx, obstacle, offer)
    sent = await _send_board(ctx, match, note)
    if sent and sent.is_private and not match.is_private:
        called_off = await ctx.visit.save(match, match.called_off(ctx.event.at))
        _mark_told(ctx, called_off, Reply(), None)
        why = Reply(ctx.words("forced-private"), buttons=buttons(ctx.words, Action.START_SOLO))
        await sent.edit(**why.to_edit())
        raise EarlyAnswer(None)


async def save_and_show(ctx: GameContext, before: M, after: M, *, in_place: bool = False) -> M:
    """Store a change to a game, and show it. `in_place` puts it in the message that was pressed."""
    after = await _save(ctx, before, after)
    await _send_board(ctx, after, in_place=in_place)
    return after


async def join_and_show(ctx: GameContext, invitation: M, joined: M) -> M:
    """Store an acceptance, and show it in a new message, since an edit would notify nobody."""
    joined = await _save(ctx, invitation, joined)
    if not (ctx.bot.tidier.newest(joined.id) or ctx.private_source) and ctx.may_answer_in_public:
        old = await draw(invitation, ctx.public_words(joined), ctx.bot.store, ctx.event.now)
        await ctx.edit_message(Reply(old.headline), ephemeral=False)  # the only way left to fold it
    await _send_board(ctx, joined)
    return joined


async def show(
    ctx: GameContext, match: Match, note: str | None = None, offer: Sequence[ButtonSpec] = ()
) -> None:
    """Show a game as it stands, to this person alone."""
    await screens.look_at(ctx, match)
    if match.is_private:
        await _send_board(ctx, match, note, with_legend=True)
    else:
        await _send_copy(ctx, match, note, offer)


async def show_hint(ctx: GameContext, match: Match, hint: Reply) -> None:
    """Show a hint, and make its game the person's own, since they will guess there next."""
    await screens.look_at(ctx, match)
    await ctx.send(hint, ephemeral=True)


async def open_form(ctx: GameContext, match: Match, form: discord.ui.Modal) -> None:
    """Open a form for a game, and make that game the person's own here."""
    screen = ctx.visit.visitor.screen
    if not (screen and screen.last.match_id == match.id):
        await screens.look_at(ctx, match)
    await ctx.send_modal(form)


async def _send_copy(
    ctx: GameContext, match: Match, note: str | None = None, offer: Sequence[ButtonSpec] = ()
) -> SentMessage | None:
    """Show a public game to this person alone, with a link if it is in another channel."""
    board = await draw(match, ctx.words, ctx.bot.store, ctx.event.now, ctx.event, with_legend=True)
    is_elsewhere = match.channel_id != ctx.channel_id and not match.channel_gone
    link = ctx.words("back-to-game", link=markup.link(match)) if is_elsewhere else None
    content = markup.lines(note, board.content, link)
    copy = board._replace(content=content, buttons=[*board.buttons, *offer])
    return await ctx.send(copy, ephemeral=True)


async def _next_game(ctx: GameContext, match: Match) -> list[ButtonSpec]:
    """Offer the next game that waits for this person, if they have just finished `match`."""
    if not (match.ending and match in ctx.visit.changed):
        return []
    for game, turn, _ in await listing.open_games(ctx):
        if turn is Turn.YOURS and game.id != match.whole_id:
            return [way_into(game, ctx.event, ctx.words, "👉")]
    return []


async def _save(ctx: GameContext, before: M, after: M) -> M:
    """Store a change to a game, and make that game the person's own."""
    try:
        return await ctx.visit.save(before, after, await screens.looking_at(ctx, after))
    except InTheWay as obstacle:
        await _point_out(ctx, obstacle)


async def _point_out(
    ctx: GameContext, obstacle: InTheWay, offer: Sequence[ButtonSpec] = ()
) -> NoReturn:
    """Show the game that blocks the one being saved, and end the handler.

    Another place's game is only pointed to, since its board has that place's names on it.
    """
    match = obstacle.match
    words = ctx.words
    why = words(f"in-the-way-{obstacle.seat_type}", where=markup.where(match, words))
    if match.place != ctx.place:
        way_out = buttons(words, Action.GIVE_UP, about=match.id)
        raise EarlyAnswer(Reply(why, buttons=way_out)) from None
    await show(ctx, match, why, offer if obstacle.seat_type in _IN_THE_CHANNEL else ())
    raise EarlyAnswer(None) from None


async def _send_board(
    ctx: GameContext,
    match: Match,
    note: str | None = None,
    *,
    in_place: bool = False,
    with_legend: bool = False,
) -> SentMessage | None:
    """Send the game's newest board to its channel, or if it is private, to its player."""
    bot = ctx.bot
    event = ctx.event
    is_private = match.is_private
    if not is_private and match.channel_id != ctx.channel_id:
        await _answer_from_elsewhere(ctx, match)
        return None

    words = ctx.words if is_private else ctx.public_words(match)
    board = await draw(
        match,
        words,
        bot.store,
        event.now,
        event,
        mention=True,
        with_legend=with_legend,
        hears_codes=bot.hears_codes(match) and ctx.may_post,
    )
    message = board
    gave_way = _gave_way(ctx, privately=is_private) if ctx.visit.displaced else []
    if gave_way or note:
        told = (game.board.secret or "" for game in gave_way if game.is_secret_out)
        secrets = (words("gave-way", secret=markup.boxed(secret)) for secret in told)
        message = board._replace(content=markup.lines(*secrets, note, board.content))
    if is_private:
        message = message._replace(buttons=[*board.buttons, *await _next_game(ctx, match)])

    source = ctx.private_source
    if is_private and source and ctx.is_from_form:
        in_place = _take_over(ctx, match, Shown(match.version, source, board.headline))
    elif not (is_private or source or ctx.may_answer_in_public or bot.tidier.newest(match.id)):
        in_place |= bool(match.version)  # the only way left to change what the others see

    is_news = bool(ctx.visit.owed)
    if is_news:
        _mark_unsure(ctx, match)
    sent = await (ctx.edit_message if in_place else ctx.send)(message, ephemeral=is_private)
    in_sight = sent and _tidy(ctx, match, board, sent)
    if sent and is_news:
        _mark_told(ctx, match, board, in_sight)
    for game in gave_way:
        bot.tidier.retire(game.id)
        _mark_told(ctx, game, board, None)
    return sent


def _take_over(ctx: GameContext, match: Match, source: Shown) -> bool:
    """Make the message that a form came from the game's newest, and say whether that was done.

    It is not if the game has a newer message. The source may then be folding, which would undo an
    edit.
    """
    newest = ctx.bot.tidier.newest(match.id)
    if newest and newest.message.id != source.message.id:
        return False
    ctx.bot.tidier.show(match.id, source)
    return True


def _tidy(ctx: GameContext, match: Match, board: Reply, sent: SentMessage) -> SentMessage | None:
    """Leave one board of a game in sight, now that `sent` is out, and return its message.

    If Discord has made a public game's board private, the last public one is edited to match.
    """
    tidier = ctx.bot.tidier
    if sent.is_private and not match.is_private:
        tidier.redraw(match.id, match.version, board)
        newest = tidier.newest(match.id)
        return newest.message if newest else None
    tidier.show(match.id, Shown(match.version, sent, board.headline))
    return sent


async def _answer_from_elsewhere(ctx: GameContext, match: Match) -> None:
    """Answer a move in another channel's public game. That channel is told only what is news."""
    if match.follows(ctx.event) and match.ending in (None, Ending.PLAYED_OUT):
        sent = await _send_copy(ctx, match, offer=await _next_game(ctx, match))
        if sent:
            title = markup.title(match, ctx.event.player, ctx.words)
            shown = Shown(match.version, sent, f"-# {title}")
            ctx.bot.tidier.show((match.id, ctx.channel_id), shown)
    else:
        where = markup.where(match, ctx.words)
        await ctx.send(Reply(ctx.words("shown-elsewhere", where=where)), ephemeral=True)


def _gave_way(ctx: GameContext, *, privately: bool) -> list[Match]:
    """List the idle games that made room for this one, and whose end takes one line to tell."""
    return [
        game
        for game in ctx.visit.displaced
        if game.ending is Ending.CALLED_OFF or (game.ending and not game.board.setter)
        if (privately if game.is_private else game.channel_id == ctx.channel_id)
    ]


def _news_of(ctx: GameContext, match: Match) -> list[Post]:
    return [p for p in ctx.visit.owed if p.topic is Topic.GAME and p.match_id == match.id]


def _mark_unsure(ctx: GameContext, match: Match) -> None:
    """Note that the answer is the first try at a game's news, so a second must look for it."""
    for post in _news_of(ctx, match):
        ctx.visit.owed[ctx.visit.owed.index(post)] = replace(post, may_be_there=True)


def _mark_told(ctx: GameContext, match: Match, board: Reply, sent: SentMessage | None) -> None:
    """Note that the answer has told a game's news, so that it is not posted as well."""
    for post in _news_of(ctx, match):
        ctx.visit.owed.remove(post)
        ctx.receipts += posting.receipt(post, Letter(board, ctx.words, match), sent)
