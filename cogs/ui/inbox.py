"""What /games looks like: a line and a button for each game."""

import string
from collections.abc import Sequence

import discord
from discord.utils import format_dt

from codebreaker.event import Event
from codebreaker.inbox import Finished, Turn, Verdict, Waiting
from codebreaker.match import Match
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.reply import BLUE, GOLD, Action, ButtonSpec, Reply, buttons

OPEN_PER_MESSAGE = 12
"""Beside the last results, more would not fit a message's buttons."""

_MARKS = {Turn.YOURS: "👉", Turn.ANYONES: "🎲", Turn.OTHERS: "⏳"}


def draw_open(games: Sequence[Waiting], event: Event, words: Words, first: int = 1) -> Reply:
    """Draw open games, numbered from `first`."""
    rows = []
    controls = []
    for number, (game, turn, until) in enumerate(games, first):
        status = words(f"games-{turn}")
        if until:
            status = words("games-until", status=status, when=format_dt(until, "f"))
        rows.append(f"{number}\\. {_MARKS[turn]} {_name(game, event, words)}")
        rows.append(f"↳ {status}")
        controls.append(way_into(game, event, words, f"{number}."))
    embed = discord.Embed(title=words("games-open"), description=markup.lines(*rows), colour=BLUE)
    return Reply(embeds=[embed], buttons=controls)


def draw_finished(games: Sequence[Finished], event: Event, words: Words) -> Reply:
    """Draw finished games, each under a letter."""
    rows = []
    controls = []
    for letter, (game, verdict, guesses) in zip(string.ascii_uppercase, games, strict=False):
        facts = [format_dt(game.touched_at, "d"), words(f"games-{verdict}")]
        if guesses:
            facts.append(words("games-guesses", guesses=guesses))
        rows.append(f"{letter}\\. {_title(game, event, words)}")
        rows.append(f"↳ {' · '.join(facts)}")
        actions = [Action.RESULT]
        has_guessed = guesses and verdict not in (Verdict.CRACKED, Verdict.HELD)
        if game.is_reviewed and game.is_secret_out and (has_guessed or game.has_guesses):
            actions.append(Action.REVIEW)
        for button in buttons(words, *actions, about=game.id):
            controls.append(button._replace(label=f"{letter}. {button.label}"))
    embed = discord.Embed(title=words("games-over"), description=markup.lines(*rows), colour=GOLD)
    return Reply(embeds=[embed], buttons=controls)


def way_into(game: Match, event: Event, words: Words, prefix: str) -> ButtonSpec:
    """Make the button that names a game, and opens the reader's own board in it."""
    (button,) = buttons(words, Action.OPEN, about=game.id)
    title = markup.plain_title(game, event.player, words, width=16)
    return button._replace(label=f"{prefix} {title}")


def _title(game: Match, event: Event, words: Words) -> str:
    return markup.title(game, event.player, words, width=16)


def _name(game: Match, event: Event, words: Words) -> str:
    """Write a game's title, with a link if it has a post in another channel."""
    has_post = not (game.is_private or game.channel_gone)
    is_elsewhere = has_post and game.channel_id != event.channel_id
    title = _title(game, event, words)
    return f"{title} {markup.link(game)}" if is_elsewhere else title
