"""The ways by which a post can reach Discord: an ordinary message, an edit, or a token.

Each fails in one of two ways. NotAllowed is for good, and any of UNDELIVERED is temporary.
"""

import contextlib
import logging
from collections.abc import Iterator
from functools import partial
from http import HTTPStatus

import discord

from codebreaker.match import Match
from cogs.answering.bot import GameBot
from cogs.answering.news import Letter
from cogs.answering.sent import TOKEN_SECONDS, SentMessage, Token, insist, is_temporary, send_once
from cogs.ui.reply import Reply, custom_ids_of
from storage import tokens
from storage.homes import Fault
from storage.outbox import Post

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_UNKNOWN_MESSAGE = 10008


class NotAllowed(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


async def open_dm(bot: GameBot, user_id: int) -> discord.DMChannel:
    with _raising_not_allowed():
        return await insist(partial(bot.create_dm, discord.Object(user_id)))


async def send(
    bot: GameBot, post: Post, channel: discord.abc.Messageable, reply: Reply
) -> SentMessage | None:
    """Send an ordinary message, once. Returns None if it was sent before, and has been deleted.

    Discord drops a repeated nonce for only a few minutes. So after a try that may have got through,
    this looks for the message first.
    """
    with _raising_not_allowed():
        found = await _find(bot, post, channel, reply) if post.may_be_there else None
        if found:
            await found.edit(**reply.to_edit())
            return found
        try:
            return await send_once(channel, reply, post.stamp)
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return None


async def edit(bot: GameBot, post: Post, reply: Reply) -> SentMessage:
    """Change a game's last post to show `reply`."""
    shown = bot.tidier.newest(post.match_id)
    if shown:
        message = shown.message
    elif post.message_id and may_post(bot, post):
        channel = bot.get_partial_messageable(post.channel_id)
        message = SentMessage(post.message_id, channel.get_partial_message(post.message_id).edit)
    else:
        raise NotAllowed(Fault.FORBIDDEN)
    with _raising_not_allowed():
        await message.edit(**reply.to_edit())
    return message


async def follow_up(bot: GameBot, post: Post, letter: Letter) -> SentMessage | None:
    """Send a post as a follow-up, through the channel's freshest token that works.

    Returns None if the connection dropped, and the channel was told to use /board.
    """
    now = bot.clock.now()
    for stored in await bot.store.tokens.fresh(post.channel_id, now):
        age = (now - stored.issued_at).total_seconds()
        expires_at = bot.clock.monotonic() + TOKEN_SECONDS - age
        token = Token(bot.webhook_for(stored.value), expires_at, stored.posts_left)
        with contextlib.suppress(NotAllowed), _raising_not_allowed():
            sent = await token.post(letter.reply, letter.words)
            if not (sent and sent.is_private):  # Discord may force that
                await bot.store.outbox.commit(tokens.leaving(stored, token.followups_left))
                return sent
        await bot.store.outbox.commit(tokens.leaving(stored, 0))
    raise NotAllowed(Fault.FORBIDDEN)


def may_post(bot: GameBot, post: Post) -> bool:
    return bot.may_post(post.place, post.channel_id, if_unknown=post.may_post)


async def is_channel_gone(bot: GameBot, game: Match) -> bool:
    """Ask Discord whether a game's channel has been deleted, which the bot may have missed."""
    try:
        if bot.get_guild(game.place.id) and not bot.get_channel(game.channel_id):
            with _raising_not_allowed():
                await bot.fetch_channel(game.channel_id)
    except NotAllowed as refusal:
        return refusal.fault is Fault.DELETED
    return False


@contextlib.contextmanager
def _raising_not_allowed() -> Iterator[None]:
    """Turn a refusal that would only come again into NotAllowed."""
    try:
        yield
    except discord.HTTPException as error:
        if is_temporary(error):
            raise
        log.info("Discord refused a post: %s", error)
        if error.code == _UNKNOWN_CHANNEL:
            raise NotAllowed(Fault.DELETED) from None
        is_forbidden = error.status == HTTPStatus.FORBIDDEN
        raise NotAllowed(Fault.FORBIDDEN if is_forbidden else Fault.REFUSED) from None


async def _find(
    bot: GameBot, post: Post, channel: discord.abc.Messageable, reply: Reply
) -> SentMessage | None:
    """Look for a post among its channel's newest messages."""
    with contextlib.suppress(discord.Forbidden):  # it needs Read Message History
        async for message in channel.history(limit=100):
            is_candidate = message.author == bot.user and message.id > post.after_id
            if is_candidate and _is_same(message, reply, is_of_game=bool(post.match_id)):
                return SentMessage.in_channel(message)
    return None


def _is_same(message: discord.Message, reply: Reply, *, is_of_game: bool) -> bool:
    """Say whether `message` is a copy of `reply`. A game's buttons name it, as its text may not."""
    if is_of_game and reply.buttons:
        return custom_ids_of(message) == [button.custom_id for button in reply.buttons]
    return message.content.partition("\n")[0] == reply.content.partition("\n")[0]
