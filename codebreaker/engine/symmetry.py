"""Reordering the slots and renaming the symbols changes no score: 5678 opens as well as 1234."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from random import Random
from typing import NamedTuple

import numpy as np

from codebreaker.engine.codes import Codes, Numbers
from codebreaker.rules import Rules
from codebreaker.scoring import Code


class Symmetry(NamedTuple):
    """A new order for the slots, and new names for the symbols."""

    slots: tuple[int, ...]
    """For each slot, the slot that its symbol comes from."""
    names: dict[str, str]
    """The new name of each symbol that has been played. The others are free to take any."""

    def apply(self, rules: Rules, code: Code, chance: Random | None = None) -> Code:
        """Transform `code`. Free symbols take the spare names in order, or else by `chance`."""
        free = [symbol for symbol in rules.symbols if symbol not in self.names]
        spare = [symbol for symbol in rules.symbols if symbol not in self.names.values()]
        if chance:
            chance.shuffle(spare)
        names = self.names | dict(zip(free, spare, strict=True))
        return "".join(names[code[slot]] for slot in self.slots)


def symmetries(rules: Rules, old: Sequence[Code], new: Sequence[Code]) -> Iterator[Symmetry]:
    """Yield every way to turn each of the `old` guesses into the `new` one of the same turn."""
    used = len(set("".join(new)))
    if len(set("".join(old))) != used:
        return
    columns = ["".join(code[slot] for code in old) for slot in range(rules.length)]
    targets = ["".join(code[slot] for code in new) for slot in range(rules.length)]
    # A slot can only move to a slot whose symbols repeat at the same turns. That is quick to check.
    old_patterns = tuple(map(_pattern_of_repeats, columns))
    new_patterns = tuple(map(_pattern_of_repeats, targets))
    for slots, moved in zip(
        permutations(range(rules.length)), permutations(old_patterns), strict=True
    ):
        if moved != new_patterns:
            continue
        renamings = set(
            zip("".join(columns[slot] for slot in slots), "".join(targets), strict=True)
        )
        if len(renamings) == used:  # any more, and some symbol would need two names
            yield Symmetry(slots, dict(renamings))


def _pattern_of_repeats(symbols: str) -> tuple[int, ...]:
    """Replace each symbol by the index where it first appears, so "575" and "121" look the same."""
    return tuple(map(symbols.index, symbols))


def distinct(rules: Rules, guesses: Codes, played: Sequence[Code], possible: Codes) -> Numbers:
    """List the indices of `guesses`, without each that a symmetry turns into an earlier one.

    Of guesses that are equally good, the first is kept, so a search still finds the same guess.
    """
    place_values = len(rules.symbols) ** np.arange(rules.length, dtype=np.int32)[::-1]
    kept = np.arange(guesses.shape[1])
    for slots, names in _harmless_changes(rules, played, possible):
        new_names = (names.get(symbol, symbol) for symbol in rules.symbols)
        renamed = np.array([rules.symbols.index(name) for name in new_names], np.int32)
        twins = renamed.take(guesses.take(slots, axis=0))
        first = place_values @ (twins - guesses) >= 0
        guesses = guesses.compress(first, axis=1)
        kept = kept[first]
    return kept


def _harmless_changes(rules: Rules, played: Sequence[Code], possible: Codes) -> Iterator[Symmetry]:
    """Yield the symmetries that keep the set of possible codes, the most useful first."""
    unmoved = tuple(range(rules.length))
    untried = [symbol for symbol in rules.symbols if symbol not in "".join(played)]
    present = np.bincount(possible.ravel(), minlength=len(rules.symbols))
    absent = [symbol for symbol, count in zip(rules.symbols, present, strict=True) if not count]
    for one, other in (*pairwise(untried), *pairwise(absent)):
        yield Symmetry(unmoved, {one: other, other: one})
    yield from (change for change in symmetries(rules, played, played) if change.slots != unmoved)
