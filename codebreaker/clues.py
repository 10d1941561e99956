"""Reads the guesses and answers that a person wrote down, or pasted from one of our boards.

A clue is a code and then its answer, with perhaps a row number before them. A line that holds a
code but cannot be read as a clue is refused, because skipping it could give a wrong result.
"""

import functools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codebreaker.answers import Answer, answers_at
from codebreaker.reading import MAX_INPUT, read_any_code
from codebreaker.rules import COLOURS, DIGITS, LENGTHS
from codebreaker.scoring import Code, Feedback

SHORTEST_CODE = min(LENGTHS)
LONGEST_CODE = max(LENGTHS)

_PEG = rf"(?:[{''.join(COLOURS.values())}]|:\w+_circle:)"
_DECORATION = re.compile(
    r"[*`\"“”\0\u200b\u20e3\ufe0f\ufeff]"
    r"|^ ?(?:(?:-#|#+|[->•]) |[✅❌] ?)+"  # a heading's or a list's mark
    r"|\b(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.]20\d\d)\b"  # a date
)
# A board shows a code of colours twice: as pegs, and then as letters.
_PEGS_BEFORE_LETTERS = re.compile(rf"{_PEG}{{3,6}} (?=[{''.join(COLOURS)}]{{3,6}}\b)")
# "01 ", "1. ", "Guess 1: " or "第1次：", but not the 1 of 1,234.
_ROW_NUMBER = re.compile(r"(?:[^\W\d]+ ?)?#?(\d\d?)(?:次|回目|번째?)?(?![.,]\d{3}\b)[ \v.):,;|]+")
_CIRCLED_ROW_NUMBER = re.compile(r"^\s*[①-⑳](?=\s*\d)")
# Any separators, and then a number, the name of an emoji, a word, or one sign.
_CODE_PART = re.compile(r"(?:\.|[ \v,;|(\['-]*)(\d+|:\w+:|[^\W\d]+|[^\s!-~])")
_LINE_ENDS = "\n\v"
_FIRST_WORD = re.compile(r"[^ =,;]+")

_BOARD_ROW = re.compile(r"(?<!\S)(?P<number>\d\d) (?P<code>[0-9A-Z]{3,6}) ")
_COLOUR_KEY_OR_NAME = re.compile(rf"{_PEG}[A-Z]|.+:$")  # "🔴R 🟡Y", or "Ann:" above a row
_CODE_AND_COUNT = re.compile(r"\d{3}.*[ =]\d")
_DUEL_CAPTION = re.compile("🔷|🔶|_diamond:")


class WrittenClue(NamedTuple):
    line: int
    """The line's number, from 1."""
    code: str
    """The code as it was typed."""
    feedback: Feedback
    unknown_labels: Sequence[str] = ()
    """Labels that we do not know, so that the first count was taken for the hits."""


class Notes(NamedTuple):
    clues: list[WrittenClue]
    skipped: list[int]
    """The lines that hold words but no clue, such as a title."""


class NotAClue(ValueError):
    """A line holds a code, or seems meant as a clue, but cannot be read as one."""

    def __init__(self, line: int) -> None:
        super().__init__(f"line {line}")
        self.line = line


class SecondBoard(NotAClue):
    """The rows start again from 01, as in a duel, whose boards have different secrets."""


class _Reading(NamedTuple):
    """A clue that has been found in the text."""

    code: str
    answer: Answer
    has_name: bool
    """Whether the clue is a row of one of our boards, followed by a name or a mark."""


def read_notes(text: str, symbols: str = "") -> Notes:
    """Find the clues in `text`, or raise NotAClue. A code is digits, colours, or `symbols`."""
    lines = [_plain(line) for line in text.splitlines()]
    reader = _ClueReader([DIGITS, "".join(COLOURS), symbols])
    frame = _frame_of_board(lines, reader)
    kept = ["" if number in frame else line for number, line in enumerate(lines, 1)]
    clues, unread = reader.read(_joined(kept, reader))
    for number in unread:
        if _seems_a_clue(kept[number - 1], clues, reader):
            raise NotAClue(number)
    return Notes(clues, sorted(number for number in {*frame, *unread} if lines[number - 1]))


def _plain(line: str) -> str:
    """Take the markup out of a line, and leave single spaces between its words."""
    line = _CIRCLED_ROW_NUMBER.sub("", line)
    line = " ".join(unicodedata.normalize("NFKC", line).split())
    line = " ".join(_DECORATION.sub("", line).split())
    return _PEGS_BEFORE_LETTERS.sub("", line)


def _joined(lines: list[str], reader: "_ClueReader") -> str:
    """Join lines into one text. Two lines of one word each are joined by \\v, and others by \\n.

    A clue may run across a \\v. The words of `solve 1234 1A 2B` arrive as one line each, and so
    do the cells of a copied table.
    """
    text = ""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        are_words = len(line.split()) == len(following.split()) == 1
        text += line + ("\v" if are_words and not reader.is_a_whole_clue(line) else "\n")
    return text


class _ClueReader:
    """Finds codes and clues. All the symbols of a code are from one of its alphabets."""

    def __init__(self, alphabets: list[str]) -> None:
        self._alphabets = alphabets

    def read(self, text: str) -> tuple[list[WrittenClue], list[int]]:
        """Return the clues in a text from `_joined`, and the numbers of the lines with no clue."""
        clues = []
        unread = []
        at = 0
        while at < len(text):
            line = 1 + text.count("\n", 0, at) + text.count("\v", 0, at)
            reading = self._clue_at(text, at)
            if reading:
                answer = reading.answer
                clues.append(
                    WrittenClue(line, reading.code, answer.feedback, answer.unknown_labels)
                )
                at = self._next_start(text, reading)
            elif at and text[at - 1] not in _LINE_ENDS:  # unreadable text after a clue
                raise NotAClue(line)
            else:
                unread.append(line)
                at = _end_of_line(text, at) + 1
        return clues, unread

    def code_at(self, text: str, start: int) -> str:
        """Return the longest code that begins at `start`, as it is written, or "" for none."""
        end = max(self._code_ends(text, start), default=start)
        return text[start:end].lstrip(" .,;|(['-")

    def is_a_whole_clue(self, line: str) -> bool:
        """Say whether a line begins with a clue that has both its counts."""
        reading = self._clue_at(f"{line}\n", 0)
        return bool(reading and reading.answer.has_two_counts)

    def has_a_clue(self, line: str) -> bool:
        """Say whether a code is followed at once by its answer, anywhere in a line."""
        return any(
            answer.has_two_counts and answer.has_only_known_labels
            for part in _CODE_PART.finditer(line)
            for end in self._code_ends(line, part.start())
            for answer in answers_at(line, end)
        )

    def codes_in(self, line: str) -> list[str]:
        found = (self.code_at(line, part.start()) for part in _CODE_PART.finditer(line))
        return [code for code in found if code]

    def alphabet_of(self, code: str) -> str | None:
        """Return the first alphabet that has every symbol of `code`, or None."""
        symbols = set(_symbols(code))
        return next((each for each in self._alphabets if symbols and symbols <= set(each)), None)

    def _clue_at(self, text: str, start: int) -> _Reading | None:
        """Read the clue that begins at `start`, with or without a row number."""
        reading = self._code_and_answer(text, start, is_board_row=False)
        numbering = _ROW_NUMBER.match(text, start)
        if reading or not numbering:
            return reading
        return self._code_and_answer(text, numbering.end(), is_board_row=len(numbering[1]) == 2)

    def _code_and_answer(self, text: str, start: int, *, is_board_row: bool) -> _Reading | None:
        """Read the longest code that still leaves an answer: "1 2 3 4 1 2" is 1234 and 1A2B."""
        for end in reversed(list(self._code_ends(text, start))):
            for answer in answers_at(text, end):
                if any(self.code_at(label, 0) for label in answer.labels):
                    continue  # as in "Row 1 RGBY 2B", whose code is not R, O, W
                after = _after_punctuation(text, answer.end)
                if text[after] in _LINE_ENDS:
                    return _Reading(text[start:end], answer, has_name=False)
                is_as_we_write = answer.has_two_counts and not text[answer.end - 1].isdecimal()
                if is_board_row and is_as_we_write and text[answer.end] == " ":
                    return _Reading(text[start:end], answer, has_name=True)
                if self.code_at(text, after):
                    return _Reading(text[start:end], answer, has_name=False)
        return None

    def _code_ends(self, text: str, start: int) -> Iterator[int]:
        """Yield each position where a code that begins at `start` may end.

        A code is either one word, as in "1234", or separate symbols, as in "1 2 3 4".
        """
        at = start
        for count in range(1, LONGEST_CODE + 1):
            part = _CODE_PART.match(text, at)
            if not (part and self.alphabet_of(text[start : part.end()])):
                return
            at = part.end()
            length = len(_symbols(part[1]))
            if length != 1:
                if count == 1 and length >= SHORTEST_CODE:
                    yield at
                return
            if count >= SHORTEST_CODE:
                yield at

    def _next_start(self, text: str, reading: _Reading) -> int:
        """Find where the next clue may begin, past any name that follows a board's row."""
        at = _after_punctuation(text, reading.answer.end)
        line_end = _end_of_line(text, at)
        while reading.has_name and at < line_end:
            following = self._clue_at(text, at)
            if following and following.answer.has_two_counts:
                break
            space = text.find(" ", at, line_end)
            at = line_end if space < 0 else space + 1
        return at + 1 if at == line_end else at


def _seems_a_clue(line: str, clues: list[WrittenClue], reader: _ClueReader) -> bool:
    """Say whether an unreadable line was meant as a clue, and not as a title or a name."""
    shapes = {(reader.alphabet_of(clue.code), len(_symbols(clue.code))) for clue in clues}
    for code in reader.codes_in(line):
        if not _may_be_a_word(code) or (reader.alphabet_of(code), len(code)) in shapes:
            return True
    is_a_title = line == "1A2B"
    return _is_a_word_and_an_answer(line) or (_is_an_answer(line) and not is_a_title)


def _may_be_a_word(code: str) -> bool:
    """Say whether a code may be an ordinary word: "Bob" and "work" use only colours' letters."""
    return code.isascii() and code.isalpha() and not code.isupper()


def _is_a_word_and_an_answer(line: str) -> bool:
    """Say whether a line looks like a clue with a mistyped code, as in "56x8 1A1B"."""
    word = _FIRST_WORD.match(_without_row_number(line))
    return bool(word and _is_an_answer(word.string[word.end() :])) and not _is_an_answer(line)


def _is_an_answer(text: str) -> bool:
    return any(answer.end == len(text) for answer in answers_at(text, 0))


def _without_row_number(line: str) -> str:
    numbering = _ROW_NUMBER.match(line)
    return line[numbering.end() :] if numbering else line


def _frame_of_board(lines: list[str], reader: _ClueReader) -> set[int]:
    """Find the numbers of the lines that the bot has written around a pasted board's rows.

    The bot's sentences may mention a code, as in "The code was 1234". They never begin with a
    code, or give a code an answer.
    """
    rows = [(index, row) for index, line in enumerate(lines) for row in _BOARD_ROW.finditer(line)]
    first_rows = [(index, row["code"]) for index, row in rows if row["number"] == "01"]
    if not first_rows:
        return set()
    if len(first_rows) > 1:
        raise SecondBoard(first_rows[1][0] + 1)
    top, first_code = first_rows[0]
    bottom, _ = rows[-1]
    alphabet = reader.alphabet_of(first_code)
    played = {row["code"] for _, row in rows}
    is_duel = any(map(_DUEL_CAPTION.search, lines))

    def is_frame(index: int, line: str) -> bool:
        if alphabet != DIGITS and _COLOUR_KEY_OR_NAME.match(line):
            return True
        code = reader.code_at(line, 0) or reader.code_at(_without_row_number(line), 0)
        if index < top and code and line.partition(" →")[0] == code:
            return code in played or is_duel  # a headline repeats a row, or the other board's
        if top <= index <= bottom or _is_a_word_and_an_answer(line) or reader.has_a_clue(line):
            return False
        if index < top:
            return reader.alphabet_of(code) != alphabet or _may_be_a_word(code)  # BOB is a name
        has_counts = _CODE_AND_COUNT.search(line) or _is_an_answer(line)
        return not has_counts and (not code or _may_be_a_word(code))

    return {index + 1 for index, line in enumerate(lines) if is_frame(index, line)}


@functools.lru_cache(maxsize=1024)
def _symbols(text: str) -> Code:
    return read_any_code(text[:MAX_INPUT])


def _after_punctuation(text: str, start: int) -> int:
    """Return the first position from `start` that is not a space or punctuation."""
    return len(text) - len(text[start:].lstrip(" ,;.|、。)]"))


def _end_of_line(text: str, start: int) -> int:
    return next(at for at in range(start, len(text)) if text[at] in _LINE_ENDS)
