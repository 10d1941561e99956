"""Chains proofs together until a goal is known, and drops those that the goal does not need."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations

from codebreaker.engine.claims import Claims, ClaimSet, bits_of
from codebreaker.engine.deductions import Technique
from codebreaker.engine.techniques import Proof, Reasoner


def proofs_in_order(
    reasoner: Reasoner,
    rows: Sequence[int],
    goal: ClaimSet,
    known: ClaimSet = 0,
    hardest: Technique = Technique.CASES,
) -> Iterator[Proof]:
    """Yield the simplest new proof each time, until `goal` is known or `hardest` is not enough.

    No proof is by cases. If `hardest` is `CASES`, a supposition may use two rows in place of one.
    """
    claims = reasoner.claims
    truth = reasoner.truth(rows)
    simple = reasoner.simple_limits(rows)
    memorable = claims.strong | claims.facts  # all but the likes of "red appears at most once"
    remembered = claims.learn(0, known & memorable)
    while goal & ~known:
        wanted = truth & ~known
        best_uses = reasoner.uses(simple, remembered, wanted & claims.strong)
        use = next(chain(best_uses, reasoner.uses(simple, known, wanted)), None)
        proof = Proof.by(use) if use else _harder_proof(reasoner, rows, known, wanted, hardest)
        if not proof:
            return
        yield proof
        known = claims.learn(known, proof.proves)
        remembered = claims.learn(remembered, proof.proves & memorable)


def within_sight(reasoner: Reasoner, rows: Sequence[int], truth: ClaimSet) -> ClaimSet:
    """Find the claims of `truth` that some rows prove without `suppose` or `cases`."""
    simple = reasoner.simple_limits(rows)
    known = 0
    while truth & ~known:
        uses = list(reasoner.uses(simple, known, truth & ~known))
        if not uses:
            comparisons = reasoner.comparisons(combinations(rows, 2))
            uses = list(reasoner.uses(comparisons, known, truth & ~known))
        if not uses:
            break
        for use in uses:
            known = reasoner.claims.learn(known, use.proves)
    return known


def known_after(claims: Claims, proofs: Iterable[Proof], known: ClaimSet = 0) -> ClaimSet:
    for proof in proofs:
        known = claims.learn(known, proof.proves)
    return known


def _harder_proof(
    reasoner: Reasoner, rows: Sequence[int], known: ClaimSet, wanted: ClaimSet, hardest: Technique
) -> Proof | None:
    """Find the best comparison, or else the best supposition, as far as `hardest` allows."""
    if hardest is Technique.LAST:
        return None
    comparisons = reasoner.comparisons(combinations(rows, 2))
    proofs = [Proof.by(use) for use in reasoner.uses(comparisons, known, wanted)]
    if not proofs and hardest is not Technique.COMPARE:
        proofs = list(reasoner.suppositions(combinations(rows, 1), known, wanted))
    if not proofs and hardest is Technique.CASES:  # two rows are hard, but easier than every code
        proofs = list(reasoner.suppositions(combinations(rows, 2), known, wanted))

    def merit(proof: Proof) -> tuple[bool, int, int]:
        is_strong = bool(proof.proves & wanted & reasoner.claims.strong)
        return is_strong, -len(proof.uses), -proof.premises.bit_count()

    return max(proofs, key=merit, default=None)


def trimmed(claims: Claims, proofs: Sequence[Proof], goal: ClaimSet) -> list[Proof]:
    """Drop the proofs that `goal` does not need, and the weak claims that it does not need."""
    kept = list(proofs)
    known_before = [0]
    for proof in proofs:
        known_before.append(claims.learn(known_before[-1], proof.proves))
    for index in reversed(range(len(proofs))):
        if _reaches(claims, known_before[index], kept[index + 1 :], goal):
            del kept[index]

    known = 0
    for index, proof in enumerate(kept):
        proves = proof.proves & ~known
        for claim in bits_of(proves & ~claims.strong):
            if _reaches(claims, claims.learn(known, proves ^ claim), kept[index + 1 :], goal):
                proves ^= claim
        kept[index] = proof._replace(proves=proves)
        known = claims.learn(known, proves)
    return kept


def in_reading_order(claims: Claims, proofs: Sequence[Proof]) -> list[Proof]:
    """Move each proof of only weak claims to just before its use, since readers soon forget those.

    A supposition stays where it is, because its argument may not fit what is known later.
    """
    ordered = list(proofs)
    for index in reversed(range(len(ordered))):
        proof = ordered[index]
        if proof.proves & claims.strong or proof.technique is Technique.SUPPOSE:
            continue
        for later in range(index + 1, len(ordered)):
            if not _reaches(claims, 0, [*ordered[: later - 1], ordered[later]], goal=0):
                break
            ordered.insert(later, ordered.pop(later - 1))
    return ordered


def _reaches(claims: Claims, known: ClaimSet, proofs: Sequence[Proof], goal: ClaimSet) -> bool:
    """Say whether each proof's premises are known before that proof, and `goal` by the end."""
    for proof in proofs:
        if proof.premises & ~known:
            return False
        known = claims.learn(known, proof.proves)
    return not goal & ~known
