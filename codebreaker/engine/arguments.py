"""Lets a program name a preset for `rules`, and write its clues as plain tuples."""

from collections.abc import Iterable

from codebreaker.reading import read_code
from codebreaker.rules import PRESETS, Rules
from codebreaker.scoring import Clue, Code, Feedback

AnyRules = Rules | str
AnyClues = Iterable[tuple[Code, tuple[int, int]]]


def as_rules(rules: AnyRules) -> Rules:
    if not isinstance(rules, str):
        return rules
    if rules not in PRESETS:
        raise ValueError(f"{rules!r} is not a preset. They are {', '.join(PRESETS)}.")
    return PRESETS[rules]


def as_code(code: Code, rules: Rules) -> Code:
    """Read a code, or refuse it. A repeated symbol passes: some games allow one in a guess."""
    is_plain = len(code) == rules.length and set(code) <= set(rules.symbols)
    return code if is_plain else read_code(code, rules)


def as_clues(clues: AnyClues, rules: Rules) -> list[Clue]:
    return [Clue(as_code(code, rules), Feedback(*feedback)) for code, feedback in clues]
