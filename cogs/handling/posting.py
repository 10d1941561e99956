"""Speaking in a game's channel when there is no interaction there to answer."""

import contextlib
import logging

import discord

from codebreaker.match import Ending, Match
from codebreaker.place import Place
from cogs.handling.bot import GameBot
from cogs.handling.sent import UNDELIVERED, SentMessage, Token, send_once
from cogs.handling.tidying import Shown
from cogs.i18n.words import Words, words_for
from cogs.ui.boards import draw
from cogs.ui.reply import Reply

log = logging.getLogger(__name__)


async def channel_words(bot: GameBot, match: Match) -> Words:
    settings = await bot.store.servers.settings(match.place)
    return words_for(settings.language or match.language)


async def announce(bot: GameBot, match: Match, token: Token | None = None) -> None:
    """Show how a game stands now, after something that did not happen in its channel."""
    words = await channel_words(bot, match)
    board = draw(match, words, mention=True)
    retire_prompts(bot, match)
    if match.is_private:
        bot.tidier.retire(match.id)
        return
    if match.ending is Ending.CALLED_OFF and bot.tidier.newest(match.id):
        bot.tidier.retire(match.id, board.content)  # not worth a new message
        return
    await post(bot, match, board, words, token)


async def post(
    bot: GameBot, match: Match, board: Reply, words: Words, token: Token | None = None
) -> bool:
    """Post as an ordinary message, or else through a token. False if neither works."""
    newest, sent = bot.tidier.newest(match.id), None
    now, tokens = bot.clock.monotonic(), (token, newest and newest.message.token)
    usable = (each for each in tokens if each and each.can_post(now))
    token = max(usable, key=lambda each: each.expires_at, default=None)
    if may_post(bot, match.place, match.channel_id):
        with contextlib.suppress(*UNDELIVERED):  # /board still shows it
            sent = await send_once(bot.get_partial_messageable(match.channel_id), board)
    if token and not sent:
        try:
            if not (message_id := await token.post(board, words)):
                return True
            sent = SentMessage.through_token(token, message_id)
        except UNDELIVERED as error:
            log.warning("Could not post a game through a token: %s", error)
    if sent:
        bot.tidier.show(match.id, Shown(match.version, sent, board.headline))
    return sent is not None


def retire_prompts(bot: GameBot, match: Match) -> None:
    """The DMs that asked for secrets which are no longer wanted."""
    for board in match.boards:
        if board.setter and (board.secret or match.ending):
            bot.tidier.retire((match.id, board.setter.id))


def may_post(bot: GameBot, place: Place, channel_id: int) -> bool:
    """As far as is known. Discord bans a bot that is refused too often."""
    server = bot.get_guild(place.id)
    if not place.has_bot or (place.is_server and not server and bot.own_shards.include(place.id)):
        return False
    channel = server and server.get_channel_or_thread(channel_id)
    if not (server and server.me and channel):
        return True
    allowed = channel.permissions_for(server.me)
    in_thread = isinstance(channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return may_send and allowed.embed_links
