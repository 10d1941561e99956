"""Speaking unasked: in a channel where there is no interaction to answer.

A post fails in one of two ways. NotAllowed means stop, and any of UNDELIVERED means try again.
"""

import contextlib
import logging
from collections.abc import Sequence
from datetime import timedelta
from http import HTTPStatus

import discord

from codebreaker.event import Place
from codebreaker.kinds.duel import Duel
from codebreaker.match import Ending, Match
from cogs.answering.bot import GameBot
from cogs.answering.sent import UNDELIVERED, SentMessage, Token, is_passing, send_once
from cogs.answering.tidying import Shown
from cogs.i18n.words import Words, words_for
from cogs.ui.boards import draw
from cogs.ui.reply import Reply
from storage.homes import Fault

log = logging.getLogger(__name__)

NEWS_KEPT = timedelta(days=1)
"""How long an ending waits to be told."""
_UNKNOWN_CHANNEL = 10003


class NotAllowed(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


async def channel_words(bot: GameBot, match: Match) -> Words:
    settings = await bot.store.servers.settings(match.place)
    return words_for(settings.language or match.language)


async def announce(bot: GameBot, match: Match, token: Token | None = None) -> None:
    """Tell a game's channel how it stands, if that can be done now. `/board` still shows it."""
    with contextlib.suppress(NotAllowed, *UNDELIVERED):
        await tell(bot, match, [token] if token else [])


async def tell(
    bot: GameBot, match: Match, tokens: Sequence[Token] = (), *, may_be_there: bool = False
) -> None:
    """Post a game's board, after something that did not happen in its channel."""
    retire_prompts(bot, match)
    if match.is_private:
        bot.tidier.retire(match.id)
        return
    words, newest = await channel_words(bot, match), bot.tidier.newest(match.id)
    board = await draw(match, words, bot.store, mention=True, hears_codes=bot.hears_codes(match))
    if match.ending is Ending.CALLED_OFF and newest and not board.pings:
        if isinstance(match, Duel) and match.invited:  # its button offers a slow duel
            bot.tidier.redraw(match.id, match.version, board)
        else:
            bot.tidier.retire(match.id, board.content)  # not worth a new message
        return
    tokens = [*tokens, *filter(None, [newest and newest.message.token])]
    nonce = f"{match.id}:end" if match.ending else None
    since = match.id if may_be_there else None
    sent: SentMessage | None
    try:
        sent = await post(bot, match.place, match.channel_id, board, nonce, since)
    except NotAllowed:
        if not (sent := await _post_through_a_token(bot, board, words, tokens)):
            return
    bot.tidier.show(match.id, Shown(match.version, sent, board.headline))


async def refresh(bot: GameBot, match: Match) -> None:
    """Bring a game's newest message up to date."""
    board = await draw(match, await channel_words(bot, match), bot.store)
    bot.tidier.redraw(match.id, match.version, board)


async def post(
    bot: GameBot, place: Place, channel_id: int, reply: Reply, nonce: str | None, since: int | None
) -> SentMessage:
    """Post an ordinary message, once.

    Discord drops a repeated nonce for only a few minutes. So if an earlier try may have got
    through, pass `since`: such a message with a later id is brought up to date in place of a post.
    """
    if not bot.may_post(place, channel_id):
        raise NotAllowed(Fault.FORBIDDEN)
    channel = bot.get_partial_messageable(channel_id)
    try:
        if since is not None and (found := await _find(bot, channel, reply, since)):
            await found.edit(**reply.to_edit())
            return found
        return await send_once(channel, reply, nonce)
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        faults = {HTTPStatus.NOT_FOUND: Fault.DELETED, HTTPStatus.FORBIDDEN: Fault.FORBIDDEN}
        log.warning("Discord refused a post in channel %d: %s", channel_id, error)
        raise NotAllowed(faults.get(HTTPStatus(error.status), Fault.REFUSED)) from None


async def is_gone(bot: GameBot, match: Match) -> bool:
    """Ask Discord whether a game's channel has been deleted, which the bot may have missed."""
    try:
        if bot.get_guild(match.place.id) and not bot.get_channel(match.channel_id):
            await bot.fetch_channel(match.channel_id)
    except discord.HTTPException as error:
        if is_passing(error):
            raise
        return error.code == _UNKNOWN_CHANNEL
    return False


def retire_prompts(bot: GameBot, match: Match) -> None:
    """Fold the DMs that ask for secrets which are no longer wanted."""
    for board in match.boards:
        if board.setter and (board.secret or match.ending):
            bot.tidier.retire((match.id, board.setter.id))


async def _find(
    bot: GameBot, channel: discord.PartialMessageable, reply: Reply, since: int
) -> SentMessage | None:
    """Look among the newest messages for one of ours that begins as `reply` does."""
    heading = reply.content.partition("\n")[0]
    with contextlib.suppress(discord.Forbidden):  # it needs Read Message History
        async for message in channel.history(limit=100):
            is_ours = message.author == bot.user and message.id > since
            if is_ours and message.content.partition("\n")[0] == heading:
                return SentMessage.in_channel(message)
    return None


async def _post_through_a_token(
    bot: GameBot, reply: Reply, words: Words, tokens: Sequence[Token]
) -> SentMessage | None:
    """Post a follow-up, trying the newest token first. None if its readers were told of a drop."""
    for token in sorted(tokens, key=lambda token: -token.issued_at):
        try:
            if token.can_post(bot.clock.monotonic()):
                sent = await token.post(reply, words)
                if not (sent and sent.is_private):  # Discord may force that
                    return sent
        except discord.HTTPException as error:
            if is_passing(error):
                token.followups_left += 1
                raise
        token.followups_left = 0
    raise NotAllowed(Fault.FORBIDDEN)
