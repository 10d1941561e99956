"""Turns the search's proofs into the steps that a program or a person is given."""

from collections.abc import Iterable, Iterator

from codebreaker.engine.claims import ClaimSet, bits_of
from codebreaker.engine.deductions import (
    MOST_CODES_LISTED,
    Copies,
    Deduction,
    Fact,
    Inference,
    Technique,
    Why,
)
from codebreaker.engine.techniques import Proof, Reasoner, Use


def write_up(reasoner: Reasoner, proofs: Iterable[Proof]) -> Iterator[Deduction]:
    """Yield a step for each proof. A step that uses earlier `copies` also lists their rows."""
    claims = reasoner.claims
    known = 0
    known_from_facts = 0
    rows_behind: dict[ClaimSet, set[int]] = {}
    for proof in proofs:
        rows = set(proof.rows)
        for premise in bits_of(proof.premises & ~known_from_facts):
            rows |= rows_behind[premise]
        step = deduction(reasoner, proof._replace(rows=tuple(sorted(rows))), known)
        yield step
        learnt = claims.learn(known, proof.proves) & ~known
        rows_behind |= dict.fromkeys(bits_of(learnt & ~claims.facts), rows)
        known |= learnt
        known_from_facts = claims.learn(known_from_facts, claims.set_of(step.facts))


def deduction(reasoner: Reasoner, proof: Proof, known: ClaimSet) -> Deduction:
    """Write one proof as a step, given all that was known before it."""
    claims = reasoner.claims
    new = proof.proves & ~known
    # A program that reads only facts must still learn that a symbol which appears twice is in.
    present = claims.learn(known, new) & claims.present & ~known
    facts = claims.listed(claims.without_plain((new | present) & claims.facts))
    proved = claims.listed(claims.without_plain(new))
    return Deduction(
        rows=tuple(sorted(proof.rows)),
        facts=tuple(fact for fact in facts if isinstance(fact, Fact)),
        technique=proof.technique,
        copies=tuple(copies for copies in proved if isinstance(copies, Copies)),
        why=_why(reasoner, proof, known),
    )


def _why(reasoner: Reasoner, proof: Proof, known: ClaimSet) -> Why:
    """Gather what is needed to put a proof's reason into words."""
    claims = reasoner.claims
    if proof.technique is Technique.CASES:
        codes = reasoner.evidence.fitting(proof.rows, claims.stated(known & claims.facts))
        count = codes.bit_count()
        listed = reasoner.evidence.spelt(codes) if count <= MOST_CODES_LISTED else ()
        return Why(cases=count, codes=listed)
    if proof.technique is not Technique.SUPPOSE:
        use = proof.uses[0]._replace(proves=proof.proves)
        return Why((_inference(reasoner, use, known),))

    supposed = claims.opposite(proof.proves)
    known = claims.learn(known, supposed)
    inferences = []
    for use in proof.uses:
        inferences.append(_inference(reasoner, use, known))
        known = claims.learn(known, use.proves)
    return Why(tuple(inferences), supposed=claims.listed(supposed)[0])


def _inference(reasoner: Reasoner, use: Use, known: ClaimSet) -> Inference:
    """Describe one use of a limit as a sum that a person can check."""
    claims = reasoner.claims
    limit = use.limit
    repeated = use.repeated
    others = limit.claims
    for claim in claims.listed(repeated):
        others &= ~claims.counting_of[claim.symbol]
    needed = others & ~claims.holding
    filling = others & claims.holding
    denials = needed & use.premises
    terms = claims.listed(claims.opposite(denials))
    causes = (claims.cause(denial, known) for denial in bits_of(denials))
    return Inference(
        sum=limit.sum,
        is_full=limit.is_full,
        clues={row: reasoner.clues[row] for row in limit.rows},
        length=claims.length,
        possible=claims.listed(claims.opposite(needed ^ denials)),
        ruled_out=dict(zip(terms, causes, strict=True)),
        certain=claims.listed(filling & use.premises),
        uncertain=claims.listed(filling & ~use.premises),
        repeated=claims.listed(repeated),
        proves=claims.listed(claims.without_plain(use.proves & ~known)),
    )
