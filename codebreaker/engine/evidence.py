"""Finds what some rows prove by trying every code, which gives the truth but no reason."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from codebreaker.engine.claims import ClaimSet, bits_of, claims_for
from codebreaker.engine.codes import every_code, spell
from codebreaker.engine.deductions import Copies
from codebreaker.engine.sets import CodeSet, allowed_by, code_set, common, everything
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code

MOST_CODES_CACHED = 50_000
"""For larger rules, the codes of each claim would take megabytes, so they are not kept."""


class Evidence:
    """The codes that each row allows, and the codes that each claim allows."""

    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self._rules = rules
        self._claims = claims_for(rules)
        self.everything = everything(rules)
        self.rows = [allowed_by(clue, rules) for clue in clues]
        is_small = self.everything.bit_length() <= MOST_CODES_CACHED
        self._holding = _cached_codes_by_claim(rules) if is_small else _codes_by_claim(rules)

    def fitting(self, rows: Iterable[int], known: ClaimSet = 0) -> CodeSet:
        """Find the codes that fit some rows and some claims."""
        by_row = (self.rows[row] for row in rows)
        return common(self.everything, *by_row, *map(self.allowed_by, bits_of(known)))

    def allowed_by(self, bit: ClaimSet) -> CodeSet:
        """Find the codes that fit one claim."""
        if bit in self._holding:
            return self._holding[bit]
        return self.everything ^ self._holding[self._claims.opposite(bit)]

    def true_of(self, codes: CodeSet, among: ClaimSet = -1) -> ClaimSet:
        """Find the claims that are true of all of `codes`. To save time, look only `among` some."""
        asked = among | self._claims.opposite(among)
        always = 0
        never = 0
        for bit in bits_of(asked & self._claims.holding):
            fitting = codes & self._holding[bit]
            if not fitting:
                never |= bit
            elif fitting == codes:
                always |= bit
        return (always | self._claims.opposite(never)) & among

    def spelt(self, codes: CodeSet) -> tuple[Code, ...]:
        """Write each of `codes` as text."""
        every = every_code(self._rules)
        return tuple(spell(self._rules, every, bit.bit_length() - 1) for bit in bits_of(codes))


def _codes_by_claim(rules: Rules) -> dict[ClaimSet, CodeSet]:
    """Map each claim that is not a denial to the codes that it is true of."""
    claims = claims_for(rules)
    codes_of = {}
    for index, symbol in enumerate(rules.symbols):
        copies = np.zeros(every_code(rules).shape[1], dtype=np.uint8)
        for bit, in_slot in zip(bits_of(claims.places[symbol]), every_code(rules), strict=True):
            is_there = in_slot == index
            codes_of[bit] = code_set(is_there)
            copies += is_there
        for claim in claims.listed(claims.copies[symbol]):
            times = claim.times if isinstance(claim, Copies) else 1
            codes_of[claims.bit[claim]] = code_set(copies >= times)
    return codes_of


_cached_codes_by_claim = lru_cache(maxsize=12)(_codes_by_claim)
