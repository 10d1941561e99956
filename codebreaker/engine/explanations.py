"""Explains what the clues prove, in steps that each have one reason. A row is a clue's index."""

from collections.abc import Sequence
from itertools import islice

from codebreaker.engine.arguments import AnyClues, AnyRules, as_clues, as_rules
from codebreaker.engine.claims import Claims, ClaimSet
from codebreaker.engine.deductions import Copies, Deduction, Technique
from codebreaker.engine.position import Position
from codebreaker.engine.proofs import (
    in_reading_order,
    known_after,
    proofs_in_order,
    trimmed,
    within_sight,
)
from codebreaker.engine.sets import needed
from codebreaker.engine.techniques import Proof, Reasoner
from codebreaker.engine.write_up import deduction, write_up


def explain(rules: AnyRules, clues: AnyClues) -> list[Deduction]:
    """List the steps to all that the clues prove. If one code fits, they lead to that code."""
    reasoner = _reasoner(rules, clues)
    claims = reasoner.claims
    goal = reasoner.truth(reasoner.rows) & claims.facts
    if (goal & claims.placed).bit_count() == claims.length:
        goal &= claims.placed
    proofs: list[Proof] = []
    known = 0
    while goal & ~known:
        found = list(proofs_in_order(reasoner, reasoner.rows, goal, known))
        if not found:
            wanted = goal & ~known
            found = [reasoner.by_cases(known, wanted & claims.strong or wanted)]
        proofs += found
        known = known_after(claims, found, known)
    ordered = in_reading_order(claims, trimmed(claims, proofs, goal))
    # A proof that was moved later may now follow other proofs that make it needless.
    return list(write_up(reasoner, trimmed(claims, ordered, goal)))


def simplest_step(rules: AnyRules, clues: AnyClues) -> Deduction | None:
    """Find the most useful step that the newest row makes possible, or None if there is none.

    The step stands alone: its rows include those that prove what it takes as known.
    """
    reasoner = _reasoner(rules, clues)
    if not reasoner.clues:
        return None
    claims = reasoner.claims
    earlier = reasoner.rows[:-1]
    old = reasoner.truth(earlier)
    new = reasoner.truth(reasoner.rows) & ~old & _worth_a_hint(claims)
    if not new:
        return None

    known = within_sight(reasoner, earlier, old)
    proof = _best_with_newest_row(reasoner, known, new)
    if proof:
        proof = _standing_alone(reasoner, proof, earlier)
        shown = reasoner.truth(row for row in proof.rows if row in earlier)
        return deduction(reasoner, proof, known & shown)
    wanted = new & claims.facts & claims.strong
    return deduction(reasoner, reasoner.by_cases(0, wanted), 0) if wanted else None


def _reasoner(rules: AnyRules, clues: AnyClues) -> Reasoner:
    """Make a `Reasoner` for some clues, or raise a Refusal if they contradict each other."""
    rules = as_rules(rules)
    reasoner = Reasoner(rules, as_clues(clues, rules))
    if not reasoner.evidence.fitting(reasoner.rows):
        Position.of(rules, reasoner.clues)  # raises the refusal that names the rows at fault
    return reasoner


def _worth_a_hint(claims: Claims) -> ClaimSet:
    """Return every claim but the useless ones, such as "red appears at most three times"."""
    at_most_once = (Copies(symbol, 2, holds=False) for symbol in claims.symbols if claims.repeats)
    return claims.facts | claims.holding | claims.set_of(at_most_once)


def _best_with_newest_row(reasoner: Reasoner, known: ClaimSet, new: ClaimSet) -> Proof | None:
    """Pick the best proof of a `new` claim, or return None if no technique gives a proof.

    A supposition is tried only if no simpler technique proves a strong claim.
    """
    claims = reasoner.claims
    *earlier, newest = reasoner.rows
    limits = reasoner.simple_limits([newest])
    pairs = [(row, newest) for row in earlier]
    limits += reasoner.comparisons(pairs)
    proofs = [Proof.by(use) for use in reasoner.uses(limits, known, new)]
    if not any(proof.proves & new & claims.strong for proof in proofs):
        proofs += reasoner.suppositions([[newest]], known, new & claims.strong if proofs else new)
    if not proofs:
        proofs += islice(reasoner.suppositions(pairs, known, new & claims.strong), 1)

    def merit(proof: Proof) -> tuple[bool, int, int, int, int]:
        proved = proof.proves & new
        strong = proved & claims.strong
        hardness = list(Technique).index(proof.technique)
        placed = strong & claims.placed
        worth = strong.bit_count() + placed.bit_count()
        is_plain = proof.technique in (Technique.COUNT, Technique.HITS)
        return bool(strong), is_plain, worth, -hardness, -proof.premises.bit_count()

    best = max(proofs, key=merit, default=None)
    if not best:
        return None
    proves = best.proves & ~known & _worth_a_hint(claims)
    if proves & new & claims.strong:
        proves &= claims.strong
    return best._replace(proves=proves)


def _standing_alone(reasoner: Reasoner, proof: Proof, earlier: Sequence[int]) -> Proof:
    """Return `proof` with the `earlier` rows that prove its premises added to its rows."""
    evidence = reasoner.evidence
    others = {row: evidence.rows[row] for row in reversed(earlier) if row not in proof.rows}
    unwanted = ~evidence.fitting([], proof.premises)
    behind = needed(others, evidence.fitting(row for row in proof.rows if row in earlier), unwanted)
    return proof._replace(rows=(*proof.rows, *behind))
