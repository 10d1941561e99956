"""Reads the guesses and answers that a person wrote down from a game played elsewhere."""

import re
import unicodedata
from collections.abc import Iterator

from codebreaker.scoring import Feedback

_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBER = rf"(?:\d|(?:{'|'.join(_NUMBERS)})\b)"
_HITS = r"hits?|bulls?|blacks?|strikes?|[ahs]|[陽阳]|[個个]?全[對对]|ヒット|스트라이크"
_PSEUDO_HITS = r"pseudo[- ]?hits?|cows?|whites?|balls?|blows?|[cw]|[陰阴]|[個个]?半[對对]|ブロー|볼"
_AND = r"[\s,;/+&、・-]*(?:and\s+)?"
# A comma sets nothing apart, or "1, 2, 3, 4, 5" would be a code and an answer.
_GAP = r"(?:(?<![\s,])|(?==))[\s=:→⇒➡>(\[|–—-]+"
_MARKUP = re.compile(r"[*`\ufe0f]|^\W*\d+[.)]\s+(?=\S{3})", re.MULTILINE)  # and "1. " in a list


class NotAClue(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def split_clues(text: str) -> Iterator[tuple[str, Feedback]]:
    """Yield each guess as typed, with its answer. Raises NotAClue for text with no answer."""
    rest = _MARKUP.sub("", unicodedata.normalize("NFKC", text)).strip()
    answer = _answer_pattern(b_is_hits=bool(re.search(r"(\d|b\W*\d\s)[cw]\b", rest, re.IGNORECASE)))
    while rest:
        if not (found := answer.search(rest, pos=3)):  # the shortest code comes first
            raise NotAClue(rest)
        counts = {name[0]: _count(number) for name, number in found.groupdict().items() if number}
        yield rest[: found.start()], Feedback(counts.get("h", 0), counts.get("p", 0))
        rest = rest[found.end() :]


def _answer_pattern(*, b_is_hits: bool) -> re.Pattern[str]:
    """Build the pattern for an answer. B is a pseudo-hit in 1A2B, but a hit in 1B2C or 1B2W."""
    labels = (f"{_HITS}|b", _PSEUDO_HITS) if b_is_hits else (_HITS, f"{_PSEUDO_HITS}|b")
    hits, pseudo = (rf"\s*(?:{label})(?![a-z])" for label in labels)
    ways = [
        rf"(?P<h1>{_NUMBER}){hits}(?:{_AND}(?P<p1>{_NUMBER}){pseudo})?",  # 1A2B, 1 bull
        rf"(?P<p2>{_NUMBER}){pseudo}(?:{_AND}(?P<h2>{_NUMBER}){hits})?",  # 2B, 2 cows and 1 bull
        rf"{hits}[\s:]*(?P<h3>\d){_AND}{pseudo}[\s:]*(?P<p3>\d)(?!\d)",  # A1B2, bulls: 1, cows: 2
        r"(?P<h4>\d)\s*[,/]\s*(?P<p4>\d)(?!\d|\s*=)",  # 1,2 or 1/2
        r"(?:out|none|nothing)\b|아웃",
    ]
    return re.compile(rf"{_GAP}(?:{'|'.join(ways)})[\s,;.、。)\]]*", re.IGNORECASE)


def _count(number: str) -> int:
    return int(number) if number.isdecimal() else _NUMBERS[number.lower()]
