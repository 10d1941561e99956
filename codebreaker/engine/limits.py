"""Turns the rules and the clues into limits, each of the form "at most so many of these hold".

Every clue is a sum of claims. A row that finds 1 of 4 symbols gives two limits: at most 1 of them
is in the code, and at most 3 of them are out. Once a limit is reached, its other claims are false.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from codebreaker.engine.claims import Claims, ClaimSet
from codebreaker.engine.deductions import Sum, Technique
from codebreaker.scoring import Clue

TECHNIQUE_OF = {
    Sum.FOUND: Technique.COUNT,
    Sum.LACKED: Technique.COUNT,
    Sum.HITS: Technique.HITS,
    Sum.MISPLACED: Technique.HITS,
    Sum.LENGTH: Technique.LAST,
    Sum.SLOT: Technique.LAST,
    Sum.PLACES: Technique.LAST,
    Sum.FOUND_GAP: Technique.COMPARE,
    Sum.HITS_GAP: Technique.COMPARE,
    Sum.OVERLAP: Technique.COMPARE,
}


class Limit(NamedTuple):
    """A rule that at most `most` of `claims` hold."""

    claims: ClaimSet
    most: int
    provable: ClaimSet
    """The opposites of `claims`."""
    sum: Sum
    is_full: bool
    rows: tuple[int, ...]


class Limits:
    """The limits that some clues set, in groups by technique."""

    def __init__(self, claims: Claims, clues: Sequence[Clue]) -> None:
        self._claims = claims
        self._clues = clues
        self._symbols = [claims.symbols_of(clue.code) for clue in clues]
        self._slots = [claims.slots_of(clue.code) for clue in clues]

    def found(self, row: int) -> tuple[Limit, Limit]:
        """Return the limits on the symbols that a row has."""
        found = sum(self._clues[row].feedback)
        return self._exactly(Sum.FOUND, (row,), self._symbols[row], 0, found)

    def lacked(self, row: int) -> tuple[Limit, Limit]:
        """Return the limits on the symbols that a row does not have."""
        lacked = self._claims.length - sum(self._clues[row].feedback)
        others = self._claims.present & ~self._symbols[row]
        return self._exactly(Sum.LACKED, (row,), others, 0, lacked)

    def hits(self, row: int) -> Iterator[Limit]:
        """Yield the limits on a row's hits and pseudo-hits."""
        code, (hits, pseudo_hits) = self._clues[row]
        yield from self._exactly(Sum.HITS, (row,), self._slots[row], 0, hits)
        if not hits:  # then the pseudo-hits are all that the row finds, which is counted already
            return
        # In a group of more symbols than there are pseudo-hits, not all can be in and misplaced.
        claims = self._claims
        single = [symbol for symbol in code if code.count(symbol) == 1]
        for group in combinations(single, pseudo_hits + 1):
            present = self._symbols[row] & sum(claims.copies[symbol] for symbol in group)
            in_place = self._slots[row] & sum(claims.places[symbol] for symbol in group)
            yield self._at_most(Sum.MISPLACED, True, (row,), present, in_place, pseudo_hits)

    def of_the_rules(self) -> Iterator[Limit]:
        """Yield the limits that hold for every code."""
        claims = self._claims
        for symbol in claims.symbols:
            yield from self._exactly(
                Sum.PLACES, (), claims.places[symbol], claims.copies[symbol], 0
            )
        for in_slot in claims.in_slot:
            yield self._at_most(Sum.SLOT, False, (), 0, in_slot, -1)
        yield from self._exactly(Sum.LENGTH, (), claims.present, 0, claims.length)

    def comparing(self, one: int, other: int) -> Iterator[Limit]:
        """Yield the limits on the sum and the differences of two rows."""
        shared = self._symbols[one] & self._symbols[other]
        neither = self._claims.present & ~(self._symbols[one] | self._symbols[other])
        found = sum(self._clues[one].feedback) + sum(self._clues[other].feedback)
        spare = self._claims.length - found
        yield from self._exactly(Sum.OVERLAP, (one, other), neither, shared, spare)
        for old, new in ((one, other), (other, one)):
            before = self._clues[old].feedback
            after = self._clues[new].feedback
            gaps = (
                (Sum.FOUND_GAP, self._symbols, sum(before) - sum(after)),
                (Sum.HITS_GAP, self._slots, before.hits - after.hits),
            )
            for kind, terms, drop in gaps:
                if terms[old] & terms[new]:  # with nothing in common, each row says as much alone
                    lost = terms[old] & ~terms[new]
                    gained = terms[new] & ~terms[old]
                    yield self._at_most(kind, False, (old, new), lost, gained, drop)

    def _exactly(
        self, kind: Sum, rows: tuple[int, ...], added: ClaimSet, taken: ClaimSet, value: int
    ) -> tuple[Limit, Limit]:
        """Make two limits: true `added` claims, less true `taken` claims, are exactly `value`."""
        return (
            self._at_most(kind, True, rows, added, taken, value),
            self._at_most(kind, False, rows, taken, added, -value),
        )

    def _at_most(
        self,
        kind: Sum,
        is_full: bool,
        rows: tuple[int, ...],
        added: ClaimSet,
        taken: ClaimSet,
        value: int,
    ) -> Limit:
        """Make a limit: true `added` claims, less true `taken` claims, are at most `value`."""
        opposite = self._claims.opposite
        limited = added | opposite(taken)
        return Limit(limited, value + taken.bit_count(), opposite(limited), kind, is_full, rows)


@lru_cache(maxsize=16)
def limits_of_the_rules(claims: Claims) -> list[Limit]:
    """List the limits that hold whatever the clues are. The list is shared, so do not change it."""
    return list(Limits(claims, []).of_the_rules())
