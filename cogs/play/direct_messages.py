"""Answers a plain DM, which may be a secret, a guess, or a pasted command."""

import contextlib
import re

import discord

from codebreaker.match import Match
from codebreaker.overhearing import code_among_words, is_all_symbols
from codebreaker.which_game import Question, Screen, Secret, meaning_of_code
from cogs.answering import GameBot, GameContext
from cogs.answering.context import DirectMessageContext
from cogs.answering.runner import run
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import ENGLISH, Words, words_for
from cogs.play import finding, listing, moves, screens
from cogs.ui.inbox import OPEN_PER_MESSAGE, draw_open
from cogs.ui.questions import ask_which
from cogs.ui.reply import Action, Reply, buttons
from storage.database import StorageError


def _in_any_language(kind: str, name: str) -> str:
    names = {words_for(language).find(f"{kind}-{name}") or name for language in LANGUAGES}
    return "|".join(sorted(names, key=len, reverse=True))


# A pasted command is not run by Discord. It arrives as "/guess 1243" or "/guess code:1243".
_PASTED = re.compile(
    rf"""[\s`]*
    (?: [/／]? \s* (?P<guess>{_in_any_language("command", "guess")})
      | [/／]? \s* (?P<secret>{_in_any_language("command", "secret")})
      | (?P<other>[/／]) )
    \s* (?: (?:{_in_any_language("option", "code")}) \s* [:：] )?""",
    re.VERBOSE | re.IGNORECASE,
)


async def answer(bot: GameBot, message: discord.Message) -> None:
    """Answer a DM, and record that it has been answered."""
    ctx = DirectMessageContext(bot, message)
    await run(ctx, "dm", lambda: _read(ctx, message.content))
    with contextlib.suppress(StorageError):
        if not bot.jobs.is_closing:  # or the next process is to answer it
            await bot.store.direct_chats.mark_answered(message.author.id, message.id)


async def _read(ctx: GameContext, text: str) -> None:
    screen = await screens.read(ctx)
    if screen.games and not ctx.event.language and ctx.words is ENGLISH:
        ctx.words = await _words_of(ctx, screen.games[-1].game)
    pasted = _PASTED.match(text)
    text = text[pasted.end() :] if pasted else text
    match pasted.lastgroup if pasted else None:
        case "secret":
            code = code_among_words(text)
            text = code.text if code else text
            await moves.set_secret(ctx, await finding.for_secret(ctx, text), text)
        case "guess":
            await moves.guess(ctx, await finding.meant(ctx, Action.CHOOSE_GUESS, text), text)
        case "other":
            await _list_games(ctx)
        case _:
            await _read_plain(ctx, screen, text)


async def _read_plain(ctx: GameContext, screen: Screen, text: str) -> None:
    """Take the code in a message as a secret or a guess. With no code, list their games."""
    is_all_code = is_all_symbols(text)
    among_words = None if is_all_code else code_among_words(text)
    meant = meaning_of_code(ctx.event, screen)
    if not (meant and (is_all_code or among_words)):
        await _list_games(ctx, has_code=is_all_code)
        return
    code = among_words.text if among_words else text
    if isinstance(meant, Secret):
        await moves.set_secret(ctx, meant.game, code)
    elif among_words and isinstance(meant, Match):  # it may be a time, and would cost a turn
        question = ask_which(Question([meant]), Action.CHOOSE_GUESS, code, ctx.event, ctx.words)
        await ctx.send(question)
    else:
        await moves.guess(ctx, await finding.meant(ctx, Action.CHOOSE_GUESS, code), code)


async def _list_games(ctx: GameContext, *, has_code: bool = False) -> None:
    """Offer this person's open games, or say what they can do here."""
    games = await listing.open_games(ctx)
    if games:
        reply = draw_open(games[:OPEN_PER_MESSAGE], ctx.event, ctx.words)
        heading = ctx.words("dm-not-played" if has_code else "dm-waiting")
        await ctx.send(reply._replace(content=heading))
    else:
        await ctx.send(Reply(ctx.words("dm-help"), buttons=buttons(ctx.words, Action.START)))


async def _words_of(ctx: GameContext, game: Match) -> Words:
    settings = await ctx.bot.store.servers.settings(game.place)
    return words_for(settings.language or game.language)
