"""Asking people for a secret, and saying that it has come."""

import contextlib

from codebreaker.match import Match
from codebreaker.which_game import Seen
from cogs.answering import GameContext, aftermath, posting
from cogs.answering.sent import UNDELIVERED
from cogs.ui import markup
from cogs.ui.reply import Action, Reply, buttons
from storage.outbox import Topic


async def request(ctx: GameContext, match: Match) -> None:
    """Send the DMs that ask for a game's secrets, and tell this person if theirs are closed."""
    for post in await aftermath.finish(ctx):
        if post.topic is Topic.SECRET and post.recipient_id == ctx.user.id:
            controls = buttons(ctx.words, Action.SECRET, Action.PICK, about=match.id)
            await ctx.send(Reply(ctx.words("dms-closed"), [], controls), ephemeral=True)


async def confirm(ctx: GameContext, before: Match, match: Match) -> None:
    """Tell a setter that their secret is set."""
    words = ctx.words
    has_begun = before.phase is not match.phase
    if has_begun and not (match.place.has_others or ctx.token):
        return  # the game is right here
    board = next(board for board in match.boards if board.setter == ctx.event.player)
    is_in_reach = match.place == ctx.place or not ctx.place.has_others
    is_elsewhere = ctx.channel_id != match.channel_id
    title = markup.title(match, ctx.event.player, words)
    news = markup.lines(
        words("secret-set", secret=markup.boxed(board.secret or "")),
        f"-# {title}" if is_in_reach else None,
        words("secret-awaits-other") if match.owing_secrets else None,
        words("back-to-game", link=markup.link(match)) if is_elsewhere else None,
    )
    actions = [Action.CHANGE_SECRET] if match.may_change_secret(ctx.event.player) else []
    if match.has_children and Seen(match).can_take_guess(ctx.event.player):
        actions.append(Action.PLAY)
    await ctx.send(Reply(news, buttons=buttons(words, *actions, about=match.id)), ephemeral=True)
    if not has_begun and match.owing_secrets != before.owing_secrets:
        with contextlib.suppress(*UNDELIVERED):
            await posting.redraw(ctx.bot, match)
