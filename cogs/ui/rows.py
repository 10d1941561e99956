"""The numbered rows and the codes that the coach's sentences refer to."""

from collections.abc import Iterable

from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code
from cogs.i18n.words import Words
from cogs.ui.markup import compact, pegs

MOST_PEGS_BESIDE_A_MARK = 4


def row(index: int, clue: Clue, rules: Rules, words: Words, *, has_pegs: bool = True) -> str:
    """Write a clue as a numbered row. An `index` of 0 is shown as 01."""
    answer = compact(clue.feedback, rules.notation, words)
    return f"`{index + 1:02}` {pegs(clue.code) if has_pegs else ''}`{clue.code}` {answer}"


def marked_row(
    index: int, clue: Clue, rules: Rules, words: Words, mark: str, name: str = ""
) -> str:
    """Write a row with a mark after it.

    Colours lose their emoji if a phone has no room for them.
    """
    has_pegs = rules.length <= MOST_PEGS_BESIDE_A_MARK and not name
    return f"{row(index, clue, rules, words, has_pegs=has_pegs)} {mark} {name}".rstrip()


def codes_in_line(codes: Iterable[Code]) -> str:
    return " ".join(f"`{code}`" for code in codes)
