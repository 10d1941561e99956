"""Draws how a server did at a daily code. No code or guess is ever shown."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

import discord

from cogs.i18n.words import Words
from cogs.ui.markup import lines, short_name
from cogs.ui.reply import BLUE, GOLD, Action, Reply, buttons
from cogs.ui.stats import board_name
from storage.dailies import DailyTry
from storage.records import Title

MOST_NAMES = 30
MOST_FOR_ONE_TITLE = 5


def draw_recap(
    day: date, tries: Sequence[DailyTry], streak: int, leaders: Sequence[Title], words: Words
) -> Reply:
    text = lines(
        words("recap-heading", day=str(day)),
        words("recap-cracked", solved=sum(each.is_solved for each in tries), players=len(tries)),
        words("recap-streak", days=streak) if streak else None,
    )
    embeds = [draw_tries(tries, words)]
    if leaders:
        crowns = []
        for board, titles in groupby(leaders, lambda title: (title.ranking, title.detail)):
            names = _names(list(titles), MOST_FOR_ONE_TITLE, words)
            crowns.append(f"**{board_name(*board, words)}**\n👑 {names}")
        heading = words("recap-champions", month=leaders[0].month)
        embeds.append(discord.Embed(title=heading, description=lines(*crowns), colour=GOLD))
    return Reply(text, embeds, buttons(words, Action.PLAY_DAILY))


def draw_tries(tries: Sequence[DailyTry], words: Words, title: str | None = None) -> discord.Embed:
    """Draw who cracked the code in each number of guesses, who is playing, and who missed."""
    solved = groupby((each for each in tries if each.is_solved), lambda each: each.guesses)
    groups = {words("recap-in", guesses=guesses): list(group) for guesses, group in solved}
    groups[words("recap-playing")] = [each for each in tries if each.is_open]
    groups[words("recap-missed")] = [each for each in tries if not (each.is_solved or each.is_open)]
    rows = []
    room = MOST_NAMES
    for heading, people in groups.items():
        if people:
            rows.append(words("recap-row", heading=heading, names=_names(people, room, words)))
            room = max(0, room - len(people))
    return discord.Embed(title=title, description=lines(*rows), colour=BLUE)


def _names(people: Sequence[DailyTry | Title], most: int, words: Words) -> str:
    """Join the names of up to `most` people, and count the rest, as in "+3"."""
    names = [short_name(each.player, words, 20) for each in people[:most]]
    if len(people) > most:
        names.append(f"+{len(people) - most}")
    return words("name-separator").join(names)
