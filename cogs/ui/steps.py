"""The steps of an explanation, as sentences. The terminal uses them too, so they hold no markup."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from codebreaker import engine
from codebreaker.rules import COLOURS, Rules
from cogs.i18n.words import Words

Namer = Callable[[str, Words], str]


def symbol_name(symbol: str, words: Words) -> str:
    if symbol not in COLOURS:
        return symbol
    return f"{COLOURS[symbol]}\N{NO-BREAK SPACE}{words('colour-name', letter=symbol)}"


def listed(items: Sequence[object], words: Words, key: str = "list-and") -> str:
    """Join items as in "1, 2 and 3". The message `key` adds the last."""
    *most, last = map(str, items)
    return words(key, most=words("list-comma").join(most), last=last) if most else last


def say_steps(
    steps: Sequence["engine.Deduction"], words: Words, name: Namer = symbol_name
) -> list[str]:
    """Write a sentence for each step, such as: Rows 1 and 3 show that 8 is in the code."""
    return [
        words(
            "step-shows",
            order="later" if index else "first",
            rows=listed([row + 1 for row in step.rows], words),
            count=len(step.rows),
            facts=_say_facts(step, words, name),
        )
        for index, step in enumerate(steps)
    ]


def _say_facts(step: "engine.Deduction", words: Words, name: Namer) -> str:
    groups = _grouped(step.facts)
    claims = []
    for facts in groups:
        symbols = list(dict.fromkeys(fact.symbol for fact in facts))
        slots = sorted({fact.slot + 1 for fact in facts if fact.slot is not None})
        key = ("fact-" if facts[0].holds else "fact-not-") + ("in-slot" if slots else "in-code")
        claim = words(
            key,
            symbols=listed([name(symbol, words) for symbol in symbols], words),
            slots=listed(slots or [""], words, "list-and" if facts[0].holds else "list-or"),
            count=len(slots if slots and facts[0].holds else symbols),
            digit=int(symbols[-1]) if symbols[-1].isdecimal() else "none",  # for Korean's particle
            clause="last" if facts is groups[-1] else "other",
        )
        claims.append(claim)
    *most, last = claims
    if not most:
        return last
    return words("facts-and", most=words("facts-comma").join(most), last=last, count=len(claims))


def say_untried(rules: Rules, guesses: Sequence[str], words: Words) -> str:
    """Say what can be said while the rows prove no symbol in or out."""
    untried = [symbol_name(s, words) for s in rules.symbols if s not in "".join(guesses)]
    unsure = words("nothing-proved", symbols="colours" if rules.has_colours else "digits")
    return f"{unsure}\n{words('untried', symbols=listed(untried, words))}" if untried else unsure


def _grouped(facts: Sequence["engine.Fact"]) -> list[list["engine.Fact"]]:
    """Gather what one clause can say: symbols in or out, one symbol's slots, or one slot's."""
    copies = Counter((fact.symbol, fact.holds) for fact in facts if fact.slot is not None)
    clauses = defaultdict(list)
    for fact in facts:
        has_several = fact.slot is not None and copies[fact.symbol, fact.holds] > 1
        clauses[fact.holds, fact.symbol if has_several else fact.slot].append(fact)
    return list(clauses.values())
