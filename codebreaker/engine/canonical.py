"""Gives a set of codes one key, however its slots are ordered and its symbols are named."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import shake_128
from itertools import chain, groupby, permutations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.codes import Codes
from codebreaker.rules import Rules
from codebreaker.scoring import Code

Order = tuple[int, ...]


class Form(NamedTuple):
    """How a set of codes is turned into the one version of it that a table stores."""

    key: int
    """A 64-bit hash of the set, as it looks in its canonical order of slots and symbols."""
    slots: Order
    symbols: Order

    def encode(self, rules: Rules, code: Code) -> int:
        """Turn `code` into its number in the canonical order."""
        digits = [self.symbols.index(rules.symbols.index(code[slot])) for slot in self.slots]
        return int(np.ravel_multi_index(digits, (len(rules.symbols),) * rules.length))

    def decode(self, rules: Rules, number: int) -> Code:
        """Turn a number in the canonical order back into a code."""
        digits = np.unravel_index(number, (len(rules.symbols),) * rules.length)
        by_slot = sorted(zip(self.slots, digits, strict=True))
        return "".join(rules.symbols[self.symbols[digit]] for _, digit in by_slot)


def canonical(rules: Rules, codes: Codes) -> Form:
    """Find the canonical form of `codes`, which no reordering or renaming of them changes.

    Slots and symbols are sorted by how often each symbol is in each slot. If several orders tie,
    the order with the least hash is taken.
    """
    base = len(rules.symbols)
    counts = [tuple(np.bincount(slot, minlength=base).tolist()) for slot in codes]
    slot_orders = _orders(_ties([sorted(slot) for slot in counts]))
    profiles = {
        slots: list(zip(*(counts[at] for at in slots), strict=True)) for slots in slot_orders
    }
    least = min(map(sorted, profiles.values()))

    # Symbols that can swap without changing the set need only be tried in one order.
    unchanged = [(tuple(range(rules.length)), tuple(range(base)))]
    settled = []
    for group in _ties(next(iter(profiles.values()))):
        if len(group) > 1:
            swaps = [(unchanged[0][0], _swap(base, group[0], other)) for other in group[1:]]
            if len(set(_hashes(codes, unchanged + swaps).tolist())) == 1:
                settled.append(group)

    tries = [
        (slots, symbols)
        for slots, profile in profiles.items()
        if sorted(profile) == least
        for symbols in _orders(_ties(profile), settled)
    ]
    hashes = _hashes(codes, tries)
    return Form(int(hashes.min()), *tries[hashes.argmin()])


def _ties(values: Sequence[Sequence[int]]) -> list[list[int]]:
    """Sort the indices by their values, and group those whose values are equal."""
    order = sorted(range(len(values)), key=lambda index: tuple(values[index]))
    return [list(group) for _, group in groupby(order, values.__getitem__)]


def _orders(groups: list[list[int]], settled: Sequence[list[int]] = ()) -> Iterator[Order]:
    """Yield every way to order the members within each group that is not settled."""
    choices = ([group] if group in settled else permutations(group) for group in groups)
    return (tuple(chain(*choice)) for choice in product(*choices))


def _swap(base: int, one: int, other: int) -> Order:
    """Return the order of `base` symbols in which `one` and `other` have changed places."""
    return tuple({one: other, other: one}.get(symbol, symbol) for symbol in range(base))


def _hashes(codes: Codes, tries: list[tuple[Order, Order]]) -> NDArray[np.uint64]:
    """Hash the codes under each order of slots and symbols, as a sum of fixed random numbers."""
    slots = np.array([order for order, _ in tries])
    symbols = np.array([order for _, order in tries])
    length = slots.shape[1]
    base = symbols.shape[1]
    names = symbols.argsort()
    places = base ** (length - 1 - slots.argsort())
    numbers = sum((names * places[:, [slot]]).take(codes[slot], axis=1) for slot in range(length))
    hashes: NDArray[np.uint64] = _noise(base**length).take(numbers).sum(axis=1)
    return hashes


@lru_cache(maxsize=4)
def _noise(count: int) -> NDArray[np.uint64]:
    """Return `count` numbers that look random, but are the same on every run."""
    return np.frombuffer(shake_128(b"codebreaker").digest(8 * count), dtype="<u8")
