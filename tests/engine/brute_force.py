"""Sets of codes for checking explanations, made with nothing but the core's scorer."""

import os
from functools import cache, lru_cache

from codebreaker.engine import Copies
from codebreaker.rules import PRESETS
from tests.engine.games import all_codes

SCALE = int(os.environ.get("TEST_SCALE", "1"))
"""Multiplies the number of generated puzzles and games, for a longer run."""

CUSTOM = {
    "long": PRESETS["rygb"].customised(6, 30),
    "short": PRESETS["pegs"].customised(3),
    "five": PRESETS["1a2b"].customised(5),
}
RULES = PRESETS | CUSTOM


def is_true(claim, code):
    if isinstance(claim, Copies):
        return (code.count(claim.symbol) >= claim.times) == claim.holds
    return (claim.symbol in (code if claim.slot is None else code[claim.slot])) == claim.holds


class Codes:
    """All the codes of some rules. A set of them is an integer, with a bit for each."""

    def __init__(self, rules):
        self.codes = all_codes(rules)
        self.all = (1 << len(self.codes)) - 1
        self.where = cache(lambda claim: self._set(is_true(claim, code) for code in self.codes))
        self.allowed_by = cache(lambda clue: self._set(map(clue.allows, self.codes)))

    def fitting(self, clues=(), claims=()):
        codes = self.all
        for clue in clues:
            codes &= self.allowed_by(clue)
        for claim in claims:
            codes &= self.where(claim)
        return codes

    def prove(self, codes, claims):
        return self.fitting(claims=claims) & codes == codes

    def spelt(self, codes):
        return [
            code for code, bit in zip(self.codes, f"{codes:b}"[::-1], strict=False) if bit == "1"
        ]

    def _set(self, members):
        return int("".join("01"[member] for member in members)[::-1], 2)


codes_of = lru_cache(maxsize=2)(Codes)
