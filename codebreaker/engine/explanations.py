"""Explains what the clues prove, in steps that a person can check.

Each step takes the fewest rows that prove anything new, as Demystify (Espasa and others, 2021)
does for pen-and-paper puzzles. A row is a clue, by its index.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from math import comb
from operator import or_
from typing import NamedTuple

from codebreaker.engine.arguments import AnyClues, AnyRules, as_clues, as_rules
from codebreaker.engine.codes import every_code
from codebreaker.engine.position import Position
from codebreaker.engine.sets import CodeSet, allowed_by, code_set, common, everything, needed
from codebreaker.rules import Rules
from codebreaker.scoring import Clue

MOST_GROUPS, MOST_BITS = 300, 10_000_000
"""Groups of rows of one size are all tried only within these. Bits are groups times codes."""


class Fact(NamedTuple):
    symbol: str
    slot: int | None
    """From 0, or None for "somewhere in the code"."""
    holds: bool
    """False for "is not"."""

    @property
    def strength(self) -> int:
        """Rank it from 0 to 3: not in a slot, not in the code, in the code, in a slot."""
        if self.slot is None:
            return 2 if self.holds else 1
        return 3 if self.holds else 0


class Deduction(NamedTuple):
    """A step. Its facts follow from its rows and the facts of the steps before it."""

    rows: tuple[int, ...]
    facts: tuple[Fact, ...]


def explain(rules: AnyRules, clues: AnyClues) -> list[Deduction]:
    """List the steps to all that the clues prove. If one code fits, they lead to that code."""
    rules = as_rules(rules)
    proof = _Proof(rules, as_clues(clues, rules))
    return proof.trimmed(list(proof.steps()))


def simplest_step(rules: AnyRules, clues: AnyClues) -> Deduction | None:
    """Find the fewest rows that prove a symbol in, out or placed. None if no rows do yet."""
    rules = as_rules(rules)
    proof = _Proof(rules, as_clues(clues, rules))
    if not (facts := [fact for fact in proof.true if fact.strength]):
        return None
    rows, proved = proof.next_step(proof.everything, facts)
    return proof.shown(rows, _without_plain(proved))


class _Proof:
    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        Position.of(rules, clues)  # refuses clues that contradict each other
        self.clues, self.everything = clues, everything(rules)
        self.rows = [allowed_by(clue, rules) for clue in clues]
        self.true: dict[Fact, CodeSet] = {}
        """The facts that the clues prove and the rules alone do not, with the codes that fit."""
        left = common(self.everything, *self.rows)
        for symbol, slot, codes in _claims(rules):
            if (fitting := left & codes) == left and codes != self.everything:
                self.true[Fact(symbol, slot, holds=True)] = codes
            elif not fitting:
                self.true[Fact(symbol, slot, holds=False)] = self.everything ^ codes

    def steps(self) -> Iterator[Deduction]:
        known, unproved = self.everything, list(self.true)
        while unproved:
            yield (step := self.next_step(known, unproved))
            known = self._fitting(step.facts, known)
            unproved = [fact for fact in unproved if fact not in step.facts]

    def next_step(self, known: CodeSet, unproved: list[Fact]) -> Deduction:
        """Find the fewest rows that prove any of `unproved`, and of those the most telling."""
        against = {fact: known & ~self.true[fact] for fact in unproved}

        def step(rows: Sequence[int]) -> Deduction:
            left = common(known, *(self.rows[row] for row in rows))
            return Deduction(tuple(rows), tuple(f for f in unproved if not left & against[f]))

        useful = {row: codes for row, codes in enumerate(self.rows) if known & codes != known}
        most = min(MOST_GROUPS, MOST_BITS // self.everything.bit_length())
        for size in range(1, len(useful) + 1):
            if size > 1 and comb(len(useful), size) > most:
                break
            best = max(map(step, combinations(useful, size)), key=lambda step: len(step.facts))
            if best.facts:
                return best
        # There are too many groups to try, so settle for one that has no spare row.
        return step(min((needed(useful, known, codes) for codes in against.values()), key=len))

    def trimmed(self, steps: list[Deduction]) -> list[Deduction]:
        """Work back from the end, and keep only the steps and facts that it rests on."""
        wanted = set(self._support(steps, self.everything, self.true))
        kept = []
        while steps:
            rows, facts = steps.pop()
            if wanted.isdisjoint(facts):
                continue
            # A reader would miss what the rows plainly settle about their own symbols.
            in_rows = "".join(self.clues[row].code for row in rows)
            settled = _without_plain([fact for fact in facts if fact.strength])
            shown = {*wanted.intersection(facts), *(f for f in settled if f.symbol in in_rows)}
            kept.append(self.shown(rows, shown))
            wanted -= set(facts)
            given = common(self._fitting(wanted, self.everything), *(self.rows[r] for r in rows))
            wanted.update(self._support(steps, given, shown))
        return kept[::-1]

    def shown(self, rows: tuple[int, ...], facts: Collection[Fact]) -> Deduction:
        """Sort facts as a person finds them: which symbols there are, and then where."""
        by_symbol = (fact for fact in self.true if fact in facts)
        in_order = sorted(by_symbol, key=lambda f: (f.slot is not None, f.holds, f.slot or 0))
        return Deduction(rows, tuple(in_order))

    def _support(self, steps: list[Deduction], given: CodeSet, aims: Iterable[Fact]) -> list[Fact]:
        """Pick facts of `steps` that prove `aims`. Strong ones from narrow steps are preferred."""
        rank = {fact: (fact.strength, -len(step.rows)) for step in steps for fact in step.facts}
        facts = {fact: self.true[fact] for fact in sorted(rank, key=rank.__getitem__)}
        return needed(facts, given, ~self._fitting(aims, self.everything))

    def _fitting(self, facts: Iterable[Fact], given: CodeSet) -> CodeSet:
        return common(given, *(self.true[fact] for fact in facts))


def _without_plain(facts: Sequence[Fact]) -> list[Fact]:
    """Drop "8 is in the code" if there is "8 is in slot 2"."""
    placed = {fact.symbol for fact in facts if fact.holds and fact.slot is not None}
    return [fact for fact in facts if fact.slot is not None or fact.symbol not in placed]


def _claims(rules: Rules) -> Iterator[tuple[str, int | None, CodeSet]]:
    """Yield each symbol and slot, with the codes that have it there. No slot stands for any."""
    for index, symbol in enumerate(rules.symbols):
        in_slots = [code_set(symbols == index) for symbols in every_code(rules)]
        yield symbol, None, reduce(or_, in_slots)
        yield from ((symbol, slot, codes) for slot, codes in enumerate(in_slots))
