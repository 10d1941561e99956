"""Lets a program name a preset for `rules`, and write its clues as plain tuples."""

from collections.abc import Iterable

from codebreaker.reading import read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import DIGITS, LENGTHS, PRESETS, Rules
from codebreaker.scoring import Clue, Code, Feedback

AnyRules = Rules | str
AnyClues = Iterable[tuple[Code, tuple[int, int]]]


def as_rules(rules: AnyRules) -> Rules:
    """Look up a preset by its name, or check that the engine can play rules made by hand."""
    if not isinstance(rules, str):
        distinct = len(set(rules.symbols))
        fewest = 2 if rules.repeats else rules.length
        has_usable_symbols = fewest <= distinct == len(rules.symbols) <= len(DIGITS)
        if not (has_usable_symbols and rules.length in LENGTHS):
            raise Refusal(Reason.OUT_OF_RANGE)
        return rules
    if rules not in PRESETS:
        raise ValueError(f"{rules!r} is not a preset. They are {', '.join(PRESETS)}.")
    return PRESETS[rules]


def as_code(code: Code, rules: Rules) -> Code:
    """Read a code, or refuse it. A symbol may repeat, because some games allow that in a guess."""
    is_plain = len(code) == rules.length and set(code) <= set(rules.symbols)
    return code if is_plain else read_code(code, rules)


def as_clues(clues: AnyClues, rules: Rules) -> list[Clue]:
    return [Clue(as_code(code, rules), Feedback(*feedback)) for code, feedback in clues]
