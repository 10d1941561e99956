"""Speaking in a game's channel when there is no interaction there to answer."""

import contextlib
import logging

from codebreaker.match import Ending, Match
from cogs.answering.bot import GameBot
from cogs.answering.sent import UNDELIVERED, SentMessage, Token, send_once
from cogs.answering.tidying import Shown
from cogs.i18n.words import Words, words_for
from cogs.ui.boards import draw
from cogs.ui.reply import Reply

log = logging.getLogger(__name__)


async def channel_words(bot: GameBot, match: Match) -> Words:
    settings = await bot.store.servers.settings(match.place)
    return words_for(settings.language or match.language)


async def announce(bot: GameBot, match: Match, token: Token | None = None) -> None:
    """Show how a game stands now, after something that did not happen in its channel."""
    retire_prompts(bot, match)
    if match.is_private:
        bot.tidier.retire(match.id)
        return
    words = await channel_words(bot, match)
    board = await draw(match, words, bot.store, mention=True)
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
    if bot.may_post(match.place, match.channel_id):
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
    """Fold the DMs that ask for secrets which are no longer wanted."""
    for board in match.boards:
        if board.setter and (board.secret or match.ending):
            bot.tidier.retire((match.id, board.setter.id))
