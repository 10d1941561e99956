"""Writes the message for a post in the outbox, from how things stand when it is sent."""

import hashlib
from datetime import date
from typing import NamedTuple

from codebreaker.board import Player
from codebreaker.match import Match
from cogs.answering.bot import GameBot
from cogs.i18n.words import Words, words_for
from cogs.ui import markup
from cogs.ui.boards import draw
from cogs.ui.questions import ask_for_secret
from cogs.ui.recap import draw_recap
from cogs.ui.reply import Reply
from cogs.ui.welcome import draw_welcome
from storage.outbox import Post, Topic


class Letter(NamedTuple):
    reply: Reply
    words: Words
    game: Match | None = None


async def write(bot: GameBot, post: Post) -> Letter | None:
    """Write a post's message. None if there is no longer anything to say."""
    if post.topic is Topic.RECAP:
        return await _recap(bot, post)
    if post.topic is Topic.WELCOME:
        return await _welcome(bot, post)
    game = await bot.store.matches.get(post.match_id or 0)
    if not game:
        return None
    if post.recipient_id:
        return await _in_dm(bot, post.topic, game, Player(post.recipient_id))
    settings = await bot.store.servers.settings(game.place)
    words = words_for(settings.language or game.language)
    now = bot.uptime.now()
    board = await draw(game, words, bot.store, now, mention=True, hears_codes=bot.hears_codes(game))
    return Letter(board, words, game)


def digest_of(reply: Reply) -> str:
    """Hash what a message shows, to tell later whether it is out of date."""
    shown = reply.content, [embed.description for embed in reply.embeds], reply.buttons
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


async def tidy(bot: GameBot, game: Match) -> None:
    """Bring a game's private messages up to date: requests for secrets, and its own boards."""
    for board in game.boards:
        if board.setter and bot.tidier.newest((game.id, board.setter.id)):
            await _fold_request(bot, game, board.setter, is_set=bool(board.secret))
    if not (game.has_children and game.is_secret_out):
        return
    for child in await bot.store.children.boards(game):
        shown = bot.tidier.newest(child.id)
        if shown and shown.version < child.version:
            reply = await draw(child, words_for(child.language), bot.store, bot.uptime.now())
            bot.tidier.redraw(child.id, child.version, reply)


async def _fold_request(bot: GameBot, game: Match, setter: Player, *, is_set: bool) -> None:
    """Shrink a request for a secret to one line, once it is answered or its game is off."""
    if is_set:
        words = words_for(await bot.store.people.language(setter) or game.language)
        done = words("secret-request-done", channel=str(game.channel_id))
        bot.tidier.retire((game.id, setter.id), done)
    elif game.ending:
        bot.tidier.retire((game.id, setter.id))


async def _in_dm(bot: GameBot, topic: Topic, game: Match, reader: Player) -> Letter | None:
    words = words_for(await bot.store.people.language(reader) or game.language)
    now = bot.uptime.now()
    if topic is Topic.SECRET:
        is_wanted = game.asks_secret_of(reader)
        return Letter(ask_for_secret(game, reader, now, words), words, game) if is_wanted else None
    board = await draw(game, words, bot.store, now)
    why = words("told-by-dm", where=markup.where(game, words), gone=int(game.channel_gone))
    return Letter(board._replace(content=markup.lines(board.content, why)), words, game)


async def _recap(bot: GameBot, post: Post) -> Letter | None:
    home = await bot.store.homes.of(post.place)
    if not home or home.channel_id != post.channel_id:
        return None
    day_text, _, month = post.about.partition(" ")
    day = date.fromisoformat(day_text)
    now = bot.uptime.now()
    tries = await bot.store.dailies.tries(post.place, day, now)
    streak = await bot.store.dailies.server_streak(post.place, day, now)
    leaders = await bot.store.records.leaders(post.place, month) if month else []
    words = words_for(home.settings.language or home.language)
    return Letter(draw_recap(day, tries, streak, leaders, words), words) if tries else None


async def _welcome(bot: GameBot, post: Post) -> Letter | None:
    server = bot.get_guild(post.place.id)
    if not server:
        return None
    words = words_for(server.preferred_locale.value)
    settings = await bot.store.servers.settings(post.place)
    return Letter(draw_welcome(settings, words, is_community="COMMUNITY" in server.features), words)
