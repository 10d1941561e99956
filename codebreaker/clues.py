"""Reads the guesses and answers that a person wrote down, or pasted from one of our boards."""

import re
import unicodedata
from typing import NamedTuple

from codebreaker.reading import MAX_INPUT, read_any_code
from codebreaker.rules import COLOURS, DIGITS
from codebreaker.scoring import Feedback

_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBER = rf"(?:\d|(?:{'|'.join(_NUMBERS)})\b)"
_HITS = r"hits?|bulls?|blacks?|strikes?|[ahs✓✔]|[陽阳양]|[個个]?全[對对]|ヒット|스트라이크"
_PSEUDO_HITS = (
    r"pseudo[- ]?hits?|cows?|whites?|balls?|blows?|[cw⇄]|[陰阴음]|[個个]?半[對对]|ブロー|볼"
)
_AND = r"[\s,;/+&、・-]*(?:and\s+)?"
# A comma sets nothing apart, or "1, 2, 3, 4, 5" would be a code and an answer.
_GAP = r"(?:(?<![\s,])|(?==))[\s=:→⇒➡>(\[|–—-]+"
_MARKUP = re.compile(r"[*`\ufe0f\ufeff]|^[ \t]*(?:(?:-#|#+|[->•])[ \t]+|[✅❌])+", re.MULTILINE)
_PEGS = rf"(?:[{''.join(COLOURS.values())}]|:\w+_circle:)+"
_NUMBERING = re.compile(  # "01 ", "1. " or "Guess 1: ", and the emoji before a row's letters
    rf"(?:[^\W\d]+ ?)?#?(?P<number>\d\d?)"
    rf"(?:[.)]\s+(?=\S{{3}})|:\s*(?=\S{{3}})|\s+(?=\w{{3}}|{_PEGS}))"
    rf"(?:{_PEGS}\s+(?=[A-Z]{{3}}))?"
)
_FIRST_ROW = re.compile(rf"^\s*01\s+(?:{_PEGS}\s+)?[0-9A-Z]{{3,6}}\s", re.MULTILINE)
_NAME = re.compile(r"(?:(?!\b\d\d \S{3,} +\S).)*")  # up to the line's end, or the next row
_SPACE = re.compile(r"\s*")
_LONGEST_CLUE = 2 * MAX_INPUT


class Written(NamedTuple):
    line: int
    """From 1."""
    code: str
    """As it was typed."""
    feedback: Feedback


class Notes(NamedTuple):
    clues: list[Written]
    skipped: list[int]
    """The lines that hold words but no clue, such as a title."""


class NotAClue(ValueError):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(text)
        self.line, self.text = line, text


class SecondBoard(NotAClue):
    """The rows start again from 01, as in a duel, whose boards have different secrets."""


def read_notes(text: str, symbols: str = "") -> Notes:
    """Find the clues in `text`. A code is digits, colours, or else the `symbols` given.

    Raises NotAClue for a line that seems meant as a clue, but cannot be read as one.
    """
    text = _MARKUP.sub("", unicodedata.normalize("NFKC", text))
    answer = _answer_pattern(b_is_hits=_is_b_for_hits(text))
    board = _FIRST_ROW.search(text)
    notes, at, has_first_row = Notes([], []), 0, False
    while (at := _end_of(_SPACE, text, at)) < len(text):
        line, rest = text.count("\n", 0, at) + 1, text[at:].partition("\n")[0]
        is_above_board = bool(board and at < board.start())
        numbering = _NUMBERING.match(text, at)
        start = numbering.end() if numbering else at
        found = answer.search(text, start + 3, start + _LONGEST_CLUE)  # the shortest code is 3
        code = text[start : found.start()] if found else ""
        # A board's headline repeats a row, or in a duel tells of the other board.
        is_headline = is_above_board and found and re.search("[→\n]", found[0].rstrip())
        if found and _is_code(code, symbols) and not is_headline:
            number = numbering["number"] if numbering else ""
            if number == "01" and has_first_row:
                raise SecondBoard(line, rest.strip())
            has_first_row |= number == "01"
            counts = _counts(found)
            notes.clues.append(
                Written(line, code, Feedback(counts.get("h", 0), counts.get("p", 0)))
            )
            at = found.end()
            # A board gives both counts, or a word for neither. After only one, the rest is a slip.
            if len(number) == 2 and "\n" not in found[0] and len(counts) != 1:
                at = _end_of(_NAME, text, at)
        elif not is_above_board and (
            (notes.clues and notes.clues[-1].line == line) or _seems_a_clue(rest, symbols)
        ):
            raise NotAClue(line, rest.strip())
        else:
            notes.skipped.append(line)
            at += len(rest)
    return notes


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def _is_code(text: str, symbols: str) -> bool:
    """Whether it is all symbols of one kind. It may span lines only with one on each."""
    parts = [read_any_code(part[:MAX_INPUT]) for part in text.split("\n")]
    if len(parts) > 1 and any(len(part) > 1 for part in parts):
        return False
    used = set("".join(parts))
    return bool(used) and any(used <= set(kind) for kind in (DIGITS, COLOURS, symbols))


def _seems_a_clue(line: str, symbols: str) -> bool:
    """Tell a clue that went wrong from a title, a name or a footer."""
    numbering = _NUMBERING.match(line)
    first, *_ = re.split(r"[\s:,]", line[numbering.end() if numbering else 0 :])
    starts_with_code = first == first.upper() and _is_code(first, symbols)
    if re.match(rf"{_PEGS}[A-Z]\S? |\d{{4}}[-/]\d|\S+:$", line):  # colours' key, date, name
        return False
    return bool(
        (starts_with_code and len(read_any_code(first[:MAX_INPUT])) >= 3)
        or re.search(r"=|^\d\S*\s+\d[ABab]|\d{3}.*\s\d[ABab]\d", line)
        or (len(line.split()) >= 3 and _is_code(line, symbols))
    )


def _is_b_for_hits(text: str) -> bool:
    has_cows = re.search(r"(\d|b\W*\d\s)[cw]\b", text, re.IGNORECASE)
    return bool(has_cows) and not re.search(r"\d[AHS] ?\dB", text)


def _counts(answer: re.Match[str]) -> dict[str, int]:
    """Map "h" to the hits and "p" to the pseudo-hits, where they are given."""
    return {name[0]: _count(number) for name, number in answer.groupdict().items() if number}


def _answer_pattern(*, b_is_hits: bool) -> re.Pattern[str]:
    """Build the pattern for an answer. B is a pseudo-hit in 1A2B, but a hit in 1B2C or 1B2W."""
    labels = (f"{_HITS}|b", _PSEUDO_HITS) if b_is_hits else (_HITS, f"{_PSEUDO_HITS}|b")
    hits, pseudo = (rf"\s*(?:{label})(?![a-z])" for label in labels)
    ways = [
        rf"(?P<h1>{_NUMBER}){hits}(?:{_AND}(?P<p1>{_NUMBER}){pseudo})?",  # 1A2B, 1 bull
        rf"(?P<p2>{_NUMBER}){pseudo}(?:{_AND}(?P<h2>{_NUMBER}){hits})?",  # 2B, 2 cows and 1 bull
        rf"{hits}[\s:]*(?P<h3>\d){_AND}{pseudo}[\s:]*(?P<p3>\d)(?!\d)",  # A1B2, bulls: 1, cows: 2
        r"(?P<h4>\d)\s*[,/]\s*(?P<p4>\d)(?!\d|\s*=)",  # 1,2 or 1/2
        r"(?:out|none|nothing)\b|아웃|낫싱",
    ]
    return re.compile(rf"{_GAP}(?:{'|'.join(ways)})[\s,;.、。)\]]*", re.IGNORECASE)


def _count(number: str) -> int:
    return int(number) if number.isdecimal() else _NUMBERS[number.lower()]
