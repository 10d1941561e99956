"""Tells a code that is simply typed from the chat around it."""

import re
import unicodedata
from typing import NamedTuple

from codebreaker import waits
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.reading import MAX_INPUT, SHAPES, read_any_code
from codebreaker.rules import COLOURS, DIGITS, LENGTHS, Rules
from codebreaker.which_game import Question, Screen, Seen, meaning_of_code

_PLAINLY_A_CODE = re.compile(f"[0-9{''.join(COLOURS)}{SHAPES} \ufe0f\u20e3]+")
_TIME_OR_PRICE = re.compile(r"\d\d[:.,/-]\d|\d[:.,/-]\d\d|[%#@&+]|^[-.]\d|\d-$")
_DIGITS_WITH_A_TYPO = re.compile(r"[0-9]+[A-Z]?[0-9]+")
_RUN = re.compile(r"(?<![\w:.,/$#-])(?:[0-9]+|[A-Z]+)(?![\w%]|[:.,/-]\d)", re.ASCII)
_SHORTEST_WORD = 4
"""Shorter words in the letters of colours, such as "ok" and "wow", are chat."""


class Typed(NamedTuple):
    """A message that may be a code, or a slip for one."""

    text: str
    symbols: str
    is_plain: bool
    """Whether it is written as nobody chats: in digits, capitals or emoji alone."""
    is_addressed: bool = False
    """Whether it mentions the bot."""

    def slips(self, rules: Rules) -> int:
        """Count the symbols that must be added, changed or dropped to make a code of `rules`."""
        legal = [symbol for symbol in self.symbols if symbol in rules.symbols]
        usable = len(legal) if rules.repeats else len(set(legal))
        return max(len(self.symbols), rules.length) - min(usable, rules.length)


def typed_code(text: str) -> Typed | None:
    """Read a message that is nothing but a code of some game, or nearly. It needs no game."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if len(text) > MAX_INPUT or _TIME_OR_PRICE.search(plain):
        return None
    symbols = read_any_code(text)
    is_plain = bool(_PLAINLY_A_CODE.fullmatch(plain))
    if _DIGITS_WITH_A_TYPO.fullmatch(symbols):
        is_long_enough = len(symbols) >= LENGTHS[0] or len(set(symbols)) == LENGTHS[0] - 1
    elif set(symbols) <= set(COLOURS):
        is_word = plain.isascii() and not is_plain
        is_long_enough = len(symbols) >= (_SHORTEST_WORD if is_word else LENGTHS[0])
    else:
        return None
    is_laughter = len(set(symbols)) == 1 and not is_plain  # or a row of hearts
    is_near = is_long_enough and len(symbols) <= LENGTHS[-1] + 1
    return Typed(text, symbols, is_plain) if is_near and not is_laughter else None


def is_all_symbols(text: str) -> bool:
    """Say whether a DM is a try at a code, of whatever length, and not words."""
    if len(text) > MAX_INPUT:
        return text.isdecimal()
    is_number = read_any_code(text).isdecimal()
    is_time = bool(_TIME_OR_PRICE.search(unicodedata.normalize("NFKC", text)))
    return bool(typed_code(text)) or (is_number and not is_time)


def code_among_words(text: str) -> Typed | None:
    """Pick the code out of a sentence that has just one. Times and prices are no codes."""
    if len(text) > MAX_INPUT:
        return None
    runs = _RUN.findall(unicodedata.normalize("NFKC", text))
    codes = [run for run in runs if len(run) in LENGTHS and set(run) <= {*DIGITS, *COLOURS}]
    return Typed(codes[0], codes[0], is_plain=True) if len(codes) == 1 else None


def meaning_in_channel(typed: Typed, event: Event, screen: Screen) -> Match | Question | None:
    """Decide what a code that is typed in a channel is for. None if it is only chat.

    Everyone has seen it, so it is never played on a private board unasked.
    """
    meant = meaning_of_code(event, screen)
    playable = [seen.game for seen in screen.playable(event.player)]
    if isinstance(meant, Match) and _is_heard(typed, meant, event, screen):
        public = [game for game in playable if not game.hides_guesses]
        return Question([meant, *public]) if meant.hides_guesses else meant
    if not isinstance(meant, Question):
        meant = Question(playable)
    games = filter(None, [*meant.games, *meant.secrets, meant.ended])
    is_heard = any(_is_heard(typed, game, event, screen) for game in games)
    is_late = any(_may_be_from_a_latecomer(typed, game, event) for game in meant.games)
    return meant if is_heard or is_late else None


def _may_be_from_a_latecomer(typed: Typed, game: Match, event: Event) -> bool:
    """Say whether a message is a proper code for a friend's secret that waits days for anyone."""
    is_proper = typed.is_plain and not typed.slips(game.rules)
    return is_proper and game.is_slow and not game.is_personal and game.id < event.id


def _is_heard(typed: Typed, game: Match, event: Event, screen: Screen) -> bool:
    """Say whether a message in a channel may be meant for this game, and so deserves an answer."""
    seen = screen.find(game) or Seen(game)
    slips = typed.slips(game.rules)
    if game.id > event.id:
        return False
    if typed.is_addressed:
        return slips <= 1

    look = screen.look_at(game)
    idle = game.idle_for(event.now)
    if look:
        idle = min(idle, event.now.since(look.at, event.place))
    is_awaited = seen.names(event.player) or game.asks_secret_of(event.player)
    is_player = bool(look) or seen.has_player(event.player)
    if is_awaited or (is_player and idle < waits.HEARS_ITS_PLAYERS):
        is_word = typed.text.isascii() and typed.symbols.isalpha() and not typed.is_plain
        return slips <= (0 if is_word else 1)
    return typed.is_plain and not slips and idle < waits.HEARS_ANYONE
