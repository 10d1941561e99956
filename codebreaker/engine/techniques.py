"""Searches for the next step as a person does, by trying the simplest technique first.

The evidence only says which claims are worth looking for. Each step is proved by its own limits.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

from codebreaker.engine.claims import ClaimSet, bits_of, claims_for
from codebreaker.engine.deductions import Sum, Technique
from codebreaker.engine.evidence import Evidence
from codebreaker.engine.limits import TECHNIQUE_OF, Limit, Limits, limits_of_the_rules
from codebreaker.engine.sets import CodeSet, common, needed
from codebreaker.rules import Rules
from codebreaker.scoring import Clue

MOST_GROUPS = 300
MOST_BITS = 10_000_000
"""The limits on trying every group of rows of one size. Bits are groups times codes."""

_COUNTS_COPIES = (Sum.FOUND, Sum.LACKED, Sum.LENGTH, Sum.PLACES)


class Use(NamedTuple):
    """One use of a limit. If `proves` is empty, the premises break the limit."""

    limit: Limit
    premises: ClaimSet
    proves: ClaimSet
    repeated: ClaimSet = 0
    """The claims about one symbol's copies that together would break the limit."""


class Proof(NamedTuple):
    """A step as the search sees it: `proves` follows from `rows` and `premises`."""

    technique: Technique
    rows: tuple[int, ...]
    premises: ClaimSet
    proves: ClaimSet
    uses: tuple[Use, ...] = ()

    @classmethod
    def by(cls, use: Use) -> "Proof":
        """Make the proof that consists of one use of a limit."""
        return cls(TECHNIQUE_OF[use.limit.sum], use.limit.rows, use.premises, use.proves, (use,))


class Reasoner:
    """Finds proofs from some clues.

    In its methods, `known` is the claims that have been proved, and `wanted` is the claims to
    prove.
    """

    def __init__(self, rules: Rules, clues: Sequence[Clue]) -> None:
        self.clues = clues
        self.rows = range(len(clues))
        self.claims = claims_for(rules)
        self._rules = rules
        self._limits = Limits(self.claims, clues)
        self._found = [self._limits.found(row) for row in self.rows]
        self._hits = [list(self._limits.hits(row)) for row in self.rows]
        self._lacked = [self._limits.lacked(row) for row in self.rows]
        self._of_the_rules = limits_of_the_rules(self.claims)
        self._comparing: dict[tuple[int, int], list[Limit]] = {}

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self._rules, self.clues)

    def truth(self, rows: Iterable[int]) -> ClaimSet:
        """Find every claim that some rows prove, however hard that is to see."""
        return self.evidence.true_of(self.evidence.fitting(rows))

    def simple_limits(self, rows: Sequence[int]) -> list[Limit]:
        """List the limits that need at most one row, for some `rows`. The simplest come first."""
        found = [limit for row in rows for limit in self._found[row]]
        hits = [limit for row in rows for limit in self._hits[row]]
        lacked = [limit for row in rows for limit in self._lacked[row]]
        return found + hits + self._of_the_rules + lacked

    def comparisons(self, pairs: Iterable[tuple[int, int]]) -> list[Limit]:
        """List the limits that compare two rows, for each of some `pairs`."""
        limits = []
        for pair in pairs:
            if pair not in self._comparing:
                self._comparing[pair] = list(self._limits.comparing(*pair))
            limits += self._comparing[pair]
        return limits

    def uses(self, limits: Sequence[Limit], known: ClaimSet, wanted: ClaimSet) -> Iterator[Use]:
        """Yield each use of `limits` that proves a wanted claim, the plainest first."""
        yield from self._reached(limits, known, wanted)
        wanted &= self.claims.counting
        if self.claims.repeats and wanted:
            for limit in limits:
                if limit.provable & wanted and limit.sum in _COUNTS_COPIES:
                    yield from self._on_copies(limit, known, wanted)

    def suppositions(
        self, groups: Iterable[Sequence[int]], known: ClaimSet, wanted: ClaimSet
    ) -> Iterator[Proof]:
        """Yield proofs that suppose the opposite of a wanted claim, within one group of rows."""
        evidence = self.evidence
        given = evidence.fitting([], self.claims.stated(known))
        for rows in groups:
            limits = self.simple_limits(rows)
            for claim in bits_of(evidence.true_of(given & evidence.fitting(rows), wanted)):
                proof = self.refute(self.claims.opposite(claim), limits, known)
                if proof:
                    yield proof

    def refute(self, supposed: ClaimSet, limits: Sequence[Limit], known: ClaimSet) -> Proof | None:
        """Prove that the `supposed` claim breaks a limit, at once or after one more inference.

        Return None if no such proof is found.
        """
        claims = self.claims
        assumed = claims.learn(known, supposed)
        broken = _first_broken(limits, assumed)
        if broken:
            return self._refutation(supposed, known, Use(broken, assumed & broken.claims, 0))
        for use in self._reached(limits, assumed, ~assumed):
            following = claims.learn(assumed, use.proves)
            broken = _first_broken(limits, following)
            if not broken or following & claims.opposite(following):
                continue
            proves = use.proves & ~assumed
            for claim in bits_of(proves):
                if _first_broken([broken], claims.learn(assumed, proves ^ claim)):
                    proves ^= claim
            clash = Use(broken, claims.learn(assumed, proves) & broken.claims, 0)
            return self._refutation(supposed, known, use._replace(proves=proves), clash)
        return None

    def by_cases(self, known: ClaimSet, wanted: ClaimSet) -> Proof:
        """Prove a wanted claim by trying every code, with as few rows as possible.

        Of equally small groups of rows, the group that proves the most is used.
        """
        evidence = self.evidence
        facts = self.claims.stated(known & self.claims.facts)
        given = evidence.fitting([], facts)
        rows = self._fewest_rows(given, wanted)
        by_rows = evidence.fitting(rows)
        proves = evidence.true_of(given & by_rows, wanted)
        weakest_first = [
            *bits_of(facts & ~self.claims.strong),
            *bits_of(facts & self.claims.strong),
        ]
        allowed = {fact: evidence.allowed_by(fact) for fact in weakest_first}
        premises = needed(allowed, by_rows, ~evidence.fitting([], proves))
        return Proof(Technique.CASES, rows, sum(premises), proves)

    def _fewest_rows(self, given: CodeSet, wanted: ClaimSet) -> tuple[int, ...]:
        """Find a smallest group of rows that, among the `given` codes, proves a wanted claim."""
        evidence = self.evidence
        useful = {row: codes for row, codes in enumerate(evidence.rows) if given & codes != given}

        def claims_proved(rows: tuple[int, ...]) -> int:
            left = common(given, *(useful[row] for row in rows))
            return evidence.true_of(left, wanted).bit_count()

        most = min(MOST_GROUPS, MOST_BITS // evidence.everything.bit_length())
        for size in range(len(useful) + 1):
            if size > 1 and comb(len(useful), size) > most:
                break
            best = max(combinations(useful, size), key=claims_proved)
            if claims_proved(best):
                return best
        # There are too many groups to try, so settle for one that has no spare row.
        groups = (needed(useful, given, ~evidence.allowed_by(claim)) for claim in bits_of(wanted))
        smallest = min(groups, key=len)
        return tuple(smallest)

    def _reached(self, limits: Iterable[Limit], known: ClaimSet, wanted: ClaimSet) -> Iterator[Use]:
        """Yield a use of each limit that `known` just reaches, if it proves a wanted claim."""
        for limit in limits:
            premises = known & limit.claims
            if premises.bit_count() == limit.most and limit.provable & wanted:
                proves = self.claims.opposite(limit.claims ^ premises)
                if proves & wanted:
                    yield Use(limit, premises, proves)

    def _on_copies(self, limit: Limit, known: ClaimSet, wanted: ClaimSet) -> Iterator[Use]:
        """Yield what a limit that is not yet reached proves about each symbol's copies.

        A row of three reds that finds 2 leaves no room for the third, whichever others are found.
        """
        claims = self.claims
        is_upper = bool(limit.claims & claims.present)
        reached = known & limit.claims
        for counting in claims.counting_of.values():
            own = limit.claims & counting
            premises = reached & ~own
            room = limit.most - premises.bit_count()
            if room >= own.bit_count() or not limit.provable & counting & wanted:
                continue
            # "A third red" implies a second red, and "no second red" implies no third.
            in_order = sorted(bits_of(own), reverse=not is_upper)
            proves = claims.opposite(sum(in_order[room:]))
            if proves & wanted:
                repeated = sum(in_order[: room + 1]) if is_upper else proves
                yield Use(limit, premises, proves, repeated)

    def _refutation(self, supposed: ClaimSet, known: ClaimSet, *uses: Use) -> Proof:
        """Build the proof that `supposed` is false, resting only on what was known before it."""
        claims = self.claims
        assumed = supposed
        premises = 0
        for use in uses:
            premises |= use.premises & ~claims.learn(0, assumed)
            assumed |= use.proves
        # A second copy may be known only from one slot that is assumed and one that is not.
        for claim in claims.listed(premises & ~known):
            premises |= claims.places[claim.symbol]
        rows = tuple(sorted({row for use in uses for row in use.limit.rows}))
        return Proof(Technique.SUPPOSE, rows, premises & known, claims.opposite(supposed), uses)


def _first_broken(limits: Iterable[Limit], known: ClaimSet) -> Limit | None:
    for limit in limits:
        if (known & limit.claims).bit_count() > limit.most:
            return limit
    return None
