"""Reads the answer to a guess as people write it, such as "1A2B", "1 2" or "two cows, one bull".

An answer is two counts. A known label, such as "bulls", says which count is which. With a known
label, the other count may be left out, and is then 0. Without one, the hits come first.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from codebreaker.scoring import Feedback


class Meaning(Enum):
    """Which count a label stands for."""

    HITS = auto()
    PSEUDO_HITS = auto()
    EITHER = auto()
    """B is for pseudo-hits in 1A2B, but for hits in 1B2C."""


_LABELS = {
    Meaning.HITS: """a h s hit hits bull bulls black blacks strike strikes eat ✓ ✔ ⚫
        陽 阳 양 全對 全对 個全對 个全对 公牛 ヒット イート 스트라이크""",
    Meaning.PSEUDO_HITS: """c w pseudohit pseudohits cow cows white whites ball balls blow blows
        bite misplaced ⇄ ⚪ 陰 阴 음 半對 半对 個半對 个半对 母牛 奶牛 ブロー バイト 볼""",
    Meaning.EITHER: "b",
}
_MEANINGS = {label: meaning for meaning, labels in _LABELS.items() for label in labels.split()}
_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}

# In these patterns a space is the only white space, apart from the \n that ends a line and the \v
# that parts two words of an unquoted clue.
_COUNT = rf"(?:(?<!\d)\d(?!\d)|\b(?:{'|'.join(_NUMBERS)})\b)"
_KNOWN = rf"(?:{'|'.join(_MEANINGS)}|pseudo[ -]hits?)(?![^\W\d])"
_WORD = rf"(?!and\b|{_COUNT})[^\W\d]++"
_SIGN = r"[^\w\s!-~、。・→\ufffd]"  # such as ✓. U+FFFD stands for bytes that could not be read
_LABEL = rf"(?>{_KNOWN}|{_WORD}(?:[ -]{_WORD})?|{_SIGN})"
_BEFORE = r"[ \v=:,;()\[\]'|→⇒➡>–—-]*+"
_AND = r"[ \v,;/+&|、・-]*+(?:and[ \v])?"
_SHAPES = [
    re.compile(_BEFORE + shape, re.IGNORECASE)
    for shape in (
        # 1A2B, or 1 bull and 2 cows
        rf"(?P<count1>{_COUNT})[ \v]?(?P<label1>{_LABEL}){_AND}"
        rf"(?P<count2>{_COUNT})[ \v]?(?P<label2>{_LABEL})",
        # A1B2, or bulls: 1, cows: 2
        rf"(?P<label1>{_LABEL})[ \v:=]*(?P<count1>{_COUNT}){_AND}"
        rf"(?P<label2>{_LABEL})[ \v:=]*(?P<count2>{_COUNT})",
        # 1 2, 1/2 or 1, 2
        rf"(?P<count1>{_COUNT})(?:[ \v]?[ \v,;/|+&][ \v]?|[:-])(?P<count2>{_COUNT})",
        # 2 cows
        rf"(?P<count1>{_COUNT})[ \v]?(?P<label1>{_LABEL})",
        # Both counts are 0.
        r"(?:out|none|nothing|아웃|낫싱)\b",
    )
]


class Answer(NamedTuple):
    feedback: Feedback
    end: int
    """The position in the text just after the answer."""
    labels: list[str]
    has_two_counts: bool

    @property
    def has_only_known_labels(self) -> bool:
        return all(map(_meaning, self.labels))

    @property
    def unknown_labels(self) -> list[str]:
        """The labels, if there are some and none of them says which count is which."""
        return [] if any(map(_meaning, self.labels)) else self.labels


def answers_at(text: str, start: int) -> Iterator[Answer]:
    """List the ways to read an answer that begins at `start`, those with two counts first."""
    for shape in _SHAPES:
        found = shape.match(text, start)
        if not found:
            continue
        parts = found.groupdict()
        counts = [_number(parts[name]) for name in ("count1", "count2") if name in parts]
        labels = [parts[name] for name in ("label1", "label2") if name in parts]
        feedback = _feedback(counts, [_meaning(label) for label in labels], text)
        if feedback is not None:
            yield Answer(feedback, found.end(), labels, has_two_counts=len(counts) != 1)


def _feedback(counts: list[int], meanings: list[Meaning | None], text: str) -> Feedback | None:
    """Decide which count is which. Return None if the labels are unclear, or contradict."""
    match meanings:
        case [None]:
            return None
        case [Meaning.EITHER]:
            is_swapped = not _is_b_for_hits(text)
        case [first, second] if first and first == second:
            return None
        case [Meaning.PSEUDO_HITS, *_] | [_, Meaning.HITS]:
            is_swapped = True
        case _:
            is_swapped = False
    pair = [*counts, 0, 0][:2]  # a count that was left out is 0
    return Feedback(*reversed(pair)) if is_swapped else Feedback(*pair)


def _is_b_for_hits(text: str) -> bool:
    """Say whether a lone B means bulls or blacks, as it does if other clues count C or W."""
    return bool(re.search(r"\d[cw]\b", text, re.IGNORECASE)) and not re.search(r"\d[AHS]", text)


def _meaning(label: str) -> Meaning | None:
    return _MEANINGS.get(re.sub("[ -]", "", label.lower()))


def _number(count: str) -> int:
    return int(count) if count.isdecimal() else _NUMBERS[count.lower()]
