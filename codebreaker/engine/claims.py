"""Gives a bit to every claim about a code, so that all that is known fits in one integer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from codebreaker.engine.deductions import Claim, Copies, Fact
from codebreaker.rules import Rules
from codebreaker.scoring import Code

ClaimSet = int
"""A set of claims, with a bit for each claim.

The low half of the bits are claims such as "7 is in", and the high half are their denials.
"""


def bits_of(claims: ClaimSet) -> Iterator[ClaimSet]:
    """Yield each claim of a set as a set of its own, lowest bit first."""
    while claims:
        lowest = claims & -claims
        yield lowest
        claims ^= lowest


class Claims:
    """Every claim that can be made about the codes of some rules, and what each plainly implies."""

    def __init__(self, symbols: str, length: int, repeats: bool) -> None:
        self.symbols = symbols
        self.length = length
        self.repeats = repeats
        listed = [*self._listed(holds=True), *self._listed(holds=False)]
        self._half = len(listed) // 2
        self._claim_at = {1 << index: claim for index, claim in enumerate(listed)}
        self.bit = {claim: bit for bit, claim in self._claim_at.items()}

        self.holding = (1 << self._half) - 1
        """All the claims that are not denials."""
        self.facts = self.set_of(claim for claim in listed if isinstance(claim, Fact))
        self.in_slot = [
            self.set_of(Fact(symbol, slot, holds=True) for symbol in symbols)
            for slot in range(length)
        ]
        """For each slot, the claims that some symbol is in that slot."""
        self.places = {
            symbol: self.set_of(Fact(symbol, slot, holds=True) for slot in range(length))
            for symbol in symbols
        }
        """For each symbol, the claims that the symbol is in some slot."""
        self.placed = sum(self.in_slot)
        self.present = self.holding & ~self.placed
        """The claims that count symbols: "has a 1", "has a second 1", and so on."""
        self.counting = self.present | self.opposite(self.present)
        """The claims that count symbols, and their denials."""
        self.copies = {
            symbol: self.present & self.set_of(self._about(symbol)) for symbol in symbols
        }
        self.counting_of = {symbol: own | self.opposite(own) for symbol, own in self.copies.items()}
        self.strong = self.holding | self.opposite(self.present & self.facts)
        """The claims that people write down. The others, such as "not in slot 2", are weak."""
        self._implied = {bit: self._plainly_implied(claim) for claim, bit in self.bit.items()}

    def set_of(self, claims: Iterable[Claim]) -> ClaimSet:
        return sum({self.bit[claim] for claim in claims})

    def listed(self, claims: ClaimSet) -> tuple[Claim, ...]:
        return tuple(self._claim_at[bit] for bit in bits_of(claims))

    def opposite(self, claims: ClaimSet) -> ClaimSet:
        """Turn each claim into its denial, and each denial into its claim."""
        return (claims & self.holding) << self._half | claims >> self._half

    def symbols_of(self, code: Code) -> ClaimSet:
        """Return the claims that a code's symbols are present, as often as `code` has them."""
        return sum(self._at_least(symbol, code.count(symbol)) for symbol in set(code))

    def slots_of(self, code: Code) -> ClaimSet:
        """Return the claims that a code's symbols are where `code` has them."""
        pairs = zip(code, self.in_slot, strict=True)
        return sum(self.places[symbol] & in_slot for symbol, in_slot in pairs)

    def learn(self, known: ClaimSet, new: ClaimSet) -> ClaimSet:
        """Return `known` with `new` added, and with all that follows too plainly to need a step."""
        new &= ~known
        for bit in bits_of(new):
            known |= self._implied[bit]
        if self.repeats:
            for bit in bits_of(new & self.placed):
                symbol = self._claim_at[bit].symbol
                known |= self._at_least(symbol, (known & self.places[symbol]).bit_count())
        return known

    def without_plain(self, claims: ClaimSet) -> ClaimSet:
        """Drop each claim that another plainly implies, as "8 is in slot 2" implies "8 is in"."""
        for bit in bits_of(claims):
            if self.learn(0, claims ^ bit) & bit:
                claims ^= bit
        return claims

    def stated(self, known: ClaimSet) -> ClaimSet:
        """Drop the denials that the strong claims plainly imply, which are most of `known`."""
        strong = known & self.strong
        return strong | known & ~self.learn(0, strong)

    def cause(self, denial: ClaimSet, known: ClaimSet) -> Claim:
        """Return the plainest known claim that implies `denial`. That may be the denial itself."""
        implying = (bit for bit in bits_of(known) if self._implied[bit] & denial)
        return self._claim_at[max(implying, key=self._plainness)]

    def _plainness(self, bit: ClaimSet) -> tuple[bool, bool, ClaimSet]:
        """Rank causes: "is out" first, then "is in that slot", then the tightest of the rest."""
        return bool(bit & self.strong & ~self.holding), bool(bit & self.strong), -bit

    def _listed(self, *, holds: bool) -> Iterator[Claim]:
        for symbol in self.symbols:
            yield Fact(symbol, None, holds)
            if self.repeats:
                yield from (Copies(symbol, times, holds) for times in range(2, self.length + 1))
        for slot in range(self.length):
            yield from (Fact(symbol, slot, holds) for symbol in self.symbols)

    def _about(self, symbol: str) -> Iterator[Claim]:
        return (claim for claim in self.bit if claim.symbol == symbol)

    def _at_least(self, symbol: str, times: int) -> ClaimSet:
        """Return the claims that `symbol` appears once, twice, and so on up to `times` times."""
        copies = self.copies[symbol]
        first = copies & -copies
        return copies & ((first << times) - 1)

    def _plainly_implied(self, claim: Claim) -> ClaimSet:
        """Return `claim` and the claims that follow from it with no reasoning."""
        bit = self.bit[claim]
        symbol = claim.symbol
        if isinstance(claim, Copies):
            if claim.holds:
                return self._at_least(symbol, claim.times)
            return self.opposite(self.copies[symbol] & ~self._at_least(symbol, claim.times - 1))
        if claim.slot is None and not claim.holds:
            return self.opposite(self.copies[symbol] | self.places[symbol])
        if claim.slot is not None and claim.holds:
            rivals = self.in_slot[claim.slot] | (0 if self.repeats else self.places[symbol])
            return bit | self._at_least(symbol, 1) | self.opposite(rivals ^ bit)
        return bit


def claims_for(rules: Rules) -> Claims:
    return _claims_for(rules.symbols, rules.length, rules.repeats)


_claims_for = lru_cache(maxsize=16)(Claims)
