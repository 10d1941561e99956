"""Names, codes, feedback and a board's rows, written in Discord's markdown."""

import re
import string
import unicodedata
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache, lru_cache
from itertools import cycle, islice

from discord.utils import format_dt

from codebreaker.board import Board, Player
from codebreaker.match import Match
from codebreaker.rules import COLOURS, Notation, Rules
from codebreaker.scoring import Code, Feedback
from codebreaker.uptime import Now
from cogs.i18n.words import Words

# discord.utils.escape_markdown lets masked links and mentions through, so we escape every mark.
_ESCAPES = str.maketrans({mark: f"\\{mark}" for mark in string.punctuation})
_BREAKS_LAYOUT = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
ROW_WIDTH = 28
"""The widest row that fits an embed on a phone 360 px wide, in the units of `width_of`."""


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """Escape text, so that Discord shows it as it was written.

    Right-to-left writing is isolated. Otherwise it would move the text beside it.
    """
    text = _BREAKS_LAYOUT.sub("", text).translate(_ESCAPES)
    directions = {unicodedata.bidirectional(character) for character in text}
    is_right_to_left = not directions.isdisjoint(("R", "AL", "AN"))
    return f"\u2068{text}\u2069" if is_right_to_left else text


def short_name(player: Player, words: Words, width: int = 12) -> str:
    """Cut a player's name to `width`, for a row that must fit a phone."""
    return _shortened(player.name, width) or words("erased-player")


@lru_cache(maxsize=256)
def width_of(text: str) -> float:
    """Estimate how wide `text` is. A small letter is 1, and a Chinese character is 2."""
    return sum(map(_width_of_character, text))


def _width_of_character(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw@…":
        return 2
    return 1.4 if character.isupper() else 1


@lru_cache(maxsize=512)
def _shortened(text: str, width: int) -> str:
    if width_of(text) <= width:
        return escape(text)
    while width_of(text) > width - 1:
        text = text[:-1]
    return escape(text.rstrip()) + "…"


def where(match: Match, words: Words) -> str:
    """Say where a game is. Only a server's channel is linked: a link to a DM may not show."""
    if match.place.is_server:
        return words("in-channel", channel=str(match.channel_id))
    return words("in-private-chat" if match.place.has_others else "in-dm")


def link(match: Match) -> str:
    """Return the address of a game's channel."""
    server = match.place.id if match.place.is_server else "@me"
    return f"https://discord.com/channels/{server}/{match.channel_id}"


def title(match: Match, reader: Player, words: Words, width: int = 32) -> str:
    """Name a game in a message, so that the reader can tell it from their other games."""
    return escape(plain_title(match, reader, words, width))


def plain_title(match: Match, reader: Player, words: Words, width: int = 32) -> str:
    """Name a game on a button, where Discord reads no markdown."""
    opponent = match.opponent_of(reader)
    name = (opponent.name[:width] or words("erased-player")) if opponent else words("everyone")
    if match.starter == reader and len(match.boards) == 2 and match.is_personal and not opponent:
        return words("title-open-duel")
    if match.starter == reader:
        role = "starter"
    else:
        role = "named" if match.involves(reader) else "other"
        name = match.starter.name[:width] or words("erased-player")
    place = "shared" if match.place.has_others else "alone"
    return words(f"title-{match.kind}", opponent=name, role=role, place=place)


def bold_name(player: Player | None, words: Words) -> str:
    """Write a player's name in bold, or "everyone" for None."""
    if not player:
        return words("everyone")
    return f"**{escape(player.name) or words('erased-player')}**"


def mentions(players: Sequence[Player]) -> str:
    return " ".join(f"<@{player.id}>" for player in players)


def countdown(moment: datetime, *, with_date: bool = False) -> str:
    """Write a moment as "in 5 minutes (20:15)", in each reader's own time zone.

    The clock time is there because a phone may stop updating the first part.
    """
    return f"{format_dt(moment, 'R')} ({format_dt(moment, 'f' if with_date else 't')})"


def deadline(moment: datetime, now: Now) -> str:
    """Write a countdown, with the date unless the moment is within a few hours."""
    return countdown(moment, with_date=moment - now.at > timedelta(hours=6))


def pegs(code: Code) -> str:
    """Write a code of colours as emoji, followed by a space. Return "" for a code of digits."""
    return "".join(COLOURS[symbol] for symbol in code) + " " if code[0] in COLOURS else ""


def boxed(code: Code) -> str:
    """Write a code in a box. A code of colours has its emoji before the box."""
    return f"{pegs(code)}`{code}`"


@cache
def compact(feedback: Feedback, notation: Notation, words: Words) -> str:
    """Write feedback at a fixed width, so that rows line up."""
    return f"`{words('feedback-short', notation=notation, **feedback._asdict())}`"


@cache
def in_full(feedback: Feedback, notation: Notation, words: Words) -> str:
    """Write feedback as it is in a board's headline."""
    return words("feedback", notation=notation, **feedback._asdict())


@cache
def label(words: Words, *keys: str) -> str:
    """Join the messages that have these keys, with a dot between them."""
    return " · ".join(map(words, keys))


def palette(rules: Rules, words: Words) -> str:
    """Write each colour with its letter.

    More than four colours take two lines, so that a phone does not part a colour from its letter.
    """
    colours = [COLOURS[letter] + words("colour", letter=letter) for letter in rules.symbols]
    half = len(colours) // 2 if len(colours) > 4 else 0
    return lines(" ".join(colours[:half]), " ".join(colours[half:]))


def shape(rules: Rules, words: Words) -> str:
    """Say what a code looks like: "4 digits from 1–9, all different"."""
    if rules.has_colours:
        return words("shape-colours", length=rules.length, alphabet=palette(rules, words))
    key = "shape-repeating" if rules.repeats else "shape-different"
    return words(key, length=rules.length, alphabet=rules.alphabet)


def example(rules: Rules) -> Code:
    """Make up a legal code. Digits run down from 9, since 1234 is too often the real secret."""
    symbols = rules.symbols if rules.has_colours else rules.symbols[::-1]
    return "".join(islice(cycle(symbols), rules.length))


def lines(*parts: str | None) -> str:
    """Join the parts with line breaks, and leave out those that are empty or None."""
    return "\n".join(filter(None, parts))


ROWS_WITH_EMOJI = 12
"""Discord's apps stop drawing a text after about 200 emoji and code spans."""


def rows(board: Board, words: Words) -> list[str]:
    """Write a row for each guess, with names once two people have guessed."""
    rules = board.rules
    has_names = len({move.player.id for move in board.moves}) > 1
    has_colours = rules.has_colours
    written = []
    previous = None
    for turn, (code, feedback, player) in enumerate(board.moves, 1):
        answer = compact(feedback, rules.notation, words)
        name = short_name(player, words, 16 - rules.length) if has_names else ""
        if not has_colours:
            written.append(f"`{turn:02}` `{code}` {answer} {name}".rstrip())
        elif turn <= len(board.moves) - ROWS_WITH_EMOJI:
            written.append(f"`{turn:02}` `{code} {answer[1:]} {name}".rstrip())
        else:
            if has_names and player != previous:  # the emoji leave no room for a name in the row
                written.append(f"{short_name(player, words, ROW_WIDTH - 2)}:")
            if rules.length > 5:  # six emoji leave no room for a gap in the answer
                answer = answer.replace(" ", "")
            written.append(f"`{turn:02}` {boxed(code)} {answer}")
            previous = player
    return written
