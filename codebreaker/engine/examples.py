"""One small example of each technique, in the symbols and the length of any rules."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from codebreaker.engine.claims import Claims, ClaimSet, claims_for
from codebreaker.engine.deductions import Deduction, Fact, Sum
from codebreaker.engine.techniques import Proof, Reasoner
from codebreaker.engine.write_up import deduction
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, Feedback


class Example(NamedTuple):
    clues: Sequence[Clue]
    step: Deduction


def examples(rules: Rules) -> Iterator[Example]:
    """Yield an example of each technique but `cases`, the simplest first."""
    claims = claims_for(rules)
    length = rules.length
    # Digits run downwards, so that none is mistaken for the number of its slot.
    symbols = rules.symbols if rules.has_colours else rules.symbols[::-1]
    *first, spare = islice(cycle(symbols), length + 1)
    code = "".join(first)
    near = code[:-1] + spare
    only_in_near = claims.symbols_of(near) & ~claims.symbols_of(code)
    all_but_one = Clue(near, Feedback(0, length - 1))

    yield _using(Sum.FOUND, rules, [all_but_one], known=claims.opposite(only_in_near))
    yield _using(Sum.HITS, rules, [Clue(code, Feedback(0, length - 1))], known=0)
    yield _using(Sum.PLACES, rules, [], known=_only_first_slot_left(claims, code[0]))
    two_rows = [Clue(near, Feedback(0, length - 2)), Clue(code, Feedback(0, length - 1))]
    yield _using(Sum.FOUND_GAP, rules, two_rows, known=0)
    yield _supposing(rules, code)


def _only_first_slot_left(claims: Claims, symbol: str) -> ClaimSet:
    """Return the claims that `symbol` is in the code, but in no slot after the first."""
    elsewhere = (Fact(symbol, slot, holds=False) for slot in range(1, claims.length))
    return claims.set_of([Fact(symbol, None, holds=True), *elsewhere])


def _using(kind: Sum, rules: Rules, clues: Sequence[Clue], known: ClaimSet) -> Example:
    """Make an example from the first step that one kind of sum allows."""
    reasoner = Reasoner(rules, clues)
    claims = reasoner.claims
    known = claims.learn(0, known)
    limits = reasoner.simple_limits(reasoner.rows)
    if len(clues) == 2:
        limits += reasoner.comparisons([(0, 1)])
    use = next(reasoner.uses([limit for limit in limits if limit.sum is kind], known, ~known))
    proves = use.proves & claims.facts or use.proves
    return Example(clues, deduction(reasoner, Proof.by(use)._replace(proves=proves), known))


def _supposing(rules: Rules, code: Code) -> Example:
    """Make an example of `suppose`: the assumption costs two hits, but the row misses only one."""
    if rules.repeats:
        guess = code[0] + code[:-1]
        supposed = Fact(code[0], None, holds=False)
    else:
        guess = code
        supposed = Fact(code[0], 1, holds=True)
    clues = [Clue(guess, Feedback(rules.length - 1, 0))]
    reasoner = Reasoner(rules, clues)
    limits = [limit for limit in reasoner.simple_limits([0]) if limit.sum is Sum.HITS]
    proof = reasoner.refute(reasoner.claims.bit[supposed], limits, known=0)
    assert proof
    return Example(clues, deduction(reasoner, proof, known=0))
