"""Reads a code from what a person typed."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import COLOURS, DIGITS, Rules
from codebreaker.scoring import Code, Feedback, score

MAX_INPUT = 100

_EMOJI = {
    "R": "🔴🟥❤",
    "Y": "🟡🟨💛",
    "G": "🟢🟩💚",
    "B": "🔵🟦💙",
    "O": "🟠🟧🧡",
    "P": "🟣🟪💜",
    "W": "⚪⬜🤍",
    "K": "⚫⬛🖤",
}


def _spellings() -> Iterator[tuple[str, str]]:
    """Yield each word with the symbol that it means, or with "" if the word is ignored.

    The words of every language are accepted from every player.
    """
    for symbol, emoji in _EMOJI.items():
        yield from ((word, symbol) for word in (symbol.lower(), *emoji))
    for file in sorted(Path(__file__).with_name("spellings").glob("[!.]*.toml")):
        for symbol, words in tomllib.loads(file.read_text(encoding="utf-8")).items():
            yield from ((word, symbol.replace("ignored", "")) for word in words.lower().split())


_SYMBOLS = dict(sorted(_spellings(), key=lambda spelling: -len(spelling[0])))
_WORD = re.compile("|".join(map(re.escape, _SYMBOLS)))
_NOT_ASCII = "|".join(re.escape(word) for word in _SYMBOLS if not word.isascii())
_TOKEN = re.compile(rf"{_NOT_ASCII}|[a-z]+|\S")
_DECORATION = re.compile(r"_(?:circle|square)|[|`~+]")  # as in :red_circle: and ||1243||
# Punctuation, and what is invisible: zero-width spaces, and the marks that make 1 a keycap emoji.
_SEPARATORS = {"Pc", "Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Cc", "Cf", "Mn", "Me"}
SHAPES = "".join(emoji[:2] for emoji in _EMOJI.values())
"""The circle and the square of each colour."""


def read_code(text: str, rules: Rules) -> Code:
    """Read the code that a reasonable person would see in `text`, or refuse and say why."""
    symbols = _read_symbols(text)
    code = symbols[: rules.length]
    if symbols == code * 2 and _is_pasted_from_a_board(text, code):
        symbols = code
    for symbol in symbols:
        if symbol == "0" and rules.symbols == DIGITS[1:]:
            raise Refusal(Reason.NO_ZERO, length=rules.length)
        if len(symbol) > 1 or symbol not in rules.symbols:
            raise Refusal(Reason.UNKNOWN_SYMBOL, symbol=_as_typed(symbol, text), rules=rules)
    if len(symbols) != rules.length:
        raise Refusal(Reason.WRONG_LENGTH, found=len(symbols), rules=rules)
    for symbol in symbols:
        if not rules.repeats and symbols.count(symbol) > 1:
            raise Refusal(Reason.REPEATED_SYMBOL, symbol=symbol)
    return "".join(symbols)


def code_for(rules: Rules, text: str) -> Code | None:
    """Read a code, or return None if `text` is not a legal code under these rules."""
    try:
        return read_code(text, rules)
    except Refusal:
        return None


def read_any_code(text: str | int) -> Code:
    """Read a code under no rules: of any length, in any symbols."""
    return "".join(_read_symbols(str(text))).upper()


def estimate(guess: str | int, solution: str | int) -> Feedback:
    """Score a guess against a solution, however the two are typed.

    Raises ValueError unless they are two codes of the same length.
    """
    if max(len(str(guess)), len(str(solution))) > MAX_INPUT:
        raise ValueError(f"A code is at most {MAX_INPUT} characters.")
    for text in (str(guess), str(solution)):
        word = _unknown_word(text)
        if word:
            raise ValueError(
                f"{word!r} is not a colour that is known here. Write a letter for each slot, "
                "with no spaces, as in PRRR."
            )
    code = read_any_code(guess)
    secret = read_any_code(solution)
    if not code or len(code) != len(secret):
        raise ValueError(f"Two codes of one length are needed, not {len(code)} and {len(secret)}.")
    return score(code, secret)


def _is_pasted_from_a_board(text: str, code: list[str]) -> bool:
    """Say whether `text` has the code twice, as a board shows it: in emoji and in letters."""
    emoji = "".join(COLOURS.get(symbol, "?") for symbol in code)
    return emoji in text and "".join(code) in text


def _unknown_word(text: str) -> str | None:
    """Find a word that is not a colour, like pink in "pink red red". "ABC DEF" is just letters."""
    words: list[str] = re.findall(r"[^\W_]+|[^\x00-\x7f]", _DECORATION.sub(" ", text))
    if len(words) <= 1:
        return None
    longer_than_a_letter = [word for word in words if len(word) > 1 or not word.isascii()]
    names_colours = any(word.lower() in _SYMBOLS for word in longer_than_a_letter)
    for word in words:
        is_word = word.isalpha() and len(word) >= (3 if word.isascii() else 2)
        is_letters = word.isupper() and not names_colours
        if is_word and not is_letters and not set(_read_symbols(word)) <= set(_SYMBOLS.values()):
            return word
    return None


def _as_typed(symbol: str, text: str) -> str:
    """Find how `symbol` was spelt in `text`. Someone who typed 黑 has never heard of K."""
    spellings = [word for word, meaning in _SYMBOLS.items() if meaning == symbol]
    found = re.search("|".join(map(re.escape, [*spellings, symbol])), text, re.IGNORECASE)
    return found[0] if found else symbol


def _read_symbols(text: str) -> list[str]:
    """Split `text` into symbols. An unknown word stays whole, so a refusal can name it."""
    if len(text) > MAX_INPUT:
        raise Refusal(Reason.TOO_LONG, limit=MAX_INPUT)
    if text.isascii() and text.isdigit():
        return list(text)
    symbols = []
    plain = _DECORATION.sub(" ", unicodedata.normalize("NFKC", text).lower())
    for token in _TOKEN.findall(plain):
        words = _WORD.findall(token)
        if "".join(words) == token:
            symbols += [_SYMBOLS[word] for word in words if _SYMBOLS[word]]
        elif token.isdecimal():
            symbols.append(str(int(token)))
        elif unicodedata.category(token[0]) not in _SEPARATORS:
            symbols.append(token)
    return symbols
