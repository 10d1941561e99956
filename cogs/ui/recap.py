"""How a server did at a daily code. It never shows a code or a guess."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

import discord

from cogs.i18n.words import Words
from cogs.ui.markup import ROW_WIDTH, lines, short_name, width_of
from cogs.ui.reply import BLUE, GOLD, Action, Reply, buttons
from cogs.ui.stats import board_name
from storage.dailies import Try
from storage.records import Title

MOST_NAMES = 5  # for one number of guesses, or one title
_ROOM_FOR_NAMES = ROW_WIDTH - 4


def draw_recap(
    day: date, tries: Sequence[Try], streak: int, leaders: Sequence[Title], words: Words
) -> Reply:
    text = lines(
        words("recap-heading", day=str(day)),
        words("recap-cracked", solved=sum(each.is_solved for each in tries), players=len(tries)),
        words("recap-streak", days=streak) if streak else None,
    )
    embeds = [draw_tries(tries, words)]
    if leaders:
        crowns = (
            lines(f"**{board_name(*board, words)}**", _rows("👑", list(titles), words))
            for board, titles in groupby(leaders, lambda title: (title.ranking, title.detail))
        )
        heading = words("recap-champions", month=leaders[0].month)
        embeds.append(discord.Embed(title=heading, description=lines(*crowns), colour=GOLD))
    return Reply(text, embeds, buttons(words, Action.PLAY_DAILY))


def draw_tries(tries: Sequence[Try], words: Words, title: str | None = None) -> discord.Embed:
    """List the names for each number of guesses, and then those who did not crack it."""
    solved = groupby((each for each in tries if each.is_solved), lambda each: each.guesses)
    rows = [_rows(f"`{guesses:02}`", list(group), words) for guesses, group in solved]
    playing = [each for each in tries if each.still_at_it]
    missed = [each for each in tries if not (each.is_solved or each.still_at_it)]
    text = lines(*rows, _rows("✏️", playing, words), _rows("`––`", missed, words))
    embed = discord.Embed(title=title, description=text, colour=BLUE)
    return embed.set_footer(
        text=lines(words("recap-legend"), words("recap-playing") if playing else None)
    )


def _rows(mark: str, people: Sequence[Try | Title], words: Words) -> str:
    """Write names in as many rows as it takes for none to wrap, each after `mark`."""
    rows: list[str] = []
    for person in people[:MOST_NAMES]:
        name = short_name(person.player, words, 20)
        longer = rows[-1] + words("name-separator") + name if rows else name
        if width_of(longer) <= _ROOM_FOR_NAMES:
            rows[-1:] = [longer]
        else:
            rows.append(name)
    if more := len(people[MOST_NAMES:]):
        rows[-1] += f" +{more}"
    return lines(*(f"{mark} {row}" for row in rows))
