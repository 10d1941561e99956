"""Makes puzzles: a few clues that leave exactly one code, each of them needed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from codebreaker.engine.arguments import AnyRules, as_rules
from codebreaker.engine.claims import Claims
from codebreaker.engine.deductions import Sum, Technique
from codebreaker.engine.difficulty import Difficulty
from codebreaker.engine.proofs import known_after, proofs_in_order, trimmed
from codebreaker.engine.sets import CodeSet, allowed_by, everything, needed
from codebreaker.engine.techniques import Proof, Reasoner
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, score

FEWEST_CLUES = 3
MOST_CLUES = 5
MOST_STEPS = 12

HARDEST_TECHNIQUE = {
    Difficulty.EASY: Technique.LAST,
    Difficulty.NORMAL: Technique.COMPARE,
    Difficulty.HARD: Technique.SUPPOSE,
}

MOST_DRAFTS = 3_000
MOST_CODES_SCORED = 100_000_000
"""The search gives up at either limit. The presets' rarest puzzles need far less."""

CHOICES = 4
"""Each clue is the best of this many. Otherwise large games would seldom fit in five clues."""

SHORTLIST = 3
"""Of this many puzzles, the one with the least strain is taken. `_strain` measures that."""

EASILY_CHECKED = {Difficulty.EASY: 0, Difficulty.NORMAL: 2, Difficulty.HARD: 4}
"""A puzzle with no more strain than this is taken at once."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    clues: tuple[Clue, ...]
    secret: Code = field(repr=False)


def puzzle(rules: AnyRules, difficulty: Difficulty, chance: Random) -> Puzzle:
    """Make a puzzle. Every preset has all levels; custom rules that yield none are refused."""
    rules = as_rules(rules)
    difficulty = Difficulty(difficulty)
    shortlist: dict[int, Puzzle] = {}
    for strain, draft in islice(_of_level(rules, difficulty, chance), SHORTLIST):
        shortlist.setdefault(strain, draft)
        if strain <= EASILY_CHECKED[difficulty]:
            break
    if not shortlist:
        raise Refusal(Reason.OUT_OF_RANGE)
    return shortlist[min(shortlist)]


def _of_level(rules: Rules, difficulty: Difficulty, chance: Random) -> Iterator[tuple[int, Puzzle]]:
    """Yield puzzles of one level that take few enough steps, with a score for their effort."""
    for draft in _drafts(rules, chance):
        reasoner = Reasoner(rules, draft.clues)
        proofs = _solution(reasoner, draft.secret, difficulty)
        if 0 < len(proofs) <= MOST_STEPS:
            yield _strain(reasoner.claims, proofs), draft


def _drafts(rules: Rules, chance: Random) -> Iterator[Puzzle]:
    """Yield puzzles of any level, until the search has gone on too long."""
    codes = everything(rules)
    for _ in range(min(MOST_DRAFTS, MOST_CODES_SCORED // codes.bit_length())):
        secret = rules.draw(chance)
        allowed: dict[Clue, CodeSet] = {}
        left = codes
        while left.bit_count() > 1 and len(allowed) < MOST_CLUES:
            clue, fitting = _telling_clue(rules, secret, left, chance)
            allowed[clue] = fitting
            left &= fitting
        if left.bit_count() == 1:
            clues = needed(allowed, codes, ~left)
            if len(clues) >= FEWEST_CLUES:
                yield Puzzle(tuple(clues), secret)


def _telling_clue(
    rules: Rules, secret: Code, left: CodeSet, chance: Random
) -> tuple[Clue, CodeSet]:
    """Draw a few wrong guesses. Return the clue that leaves the fewest codes, and all it allows."""
    choices: dict[Clue, CodeSet] = {}
    for _ in range(CHOICES):
        guess = secret
        while guess == secret:
            guess = rules.draw(chance)
        clue = Clue(guess, score(guess, secret))
        choices[clue] = allowed_by(clue, rules)
    return min(choices.items(), key=lambda choice: (choice[1] & left).bit_count())


def _solution(reasoner: Reasoner, secret: Code, difficulty: Difficulty) -> list[Proof]:
    """Prove the secret with a level's techniques. Return [] if the puzzle has another level."""
    claims = reasoner.claims
    goal = claims.slots_of(secret)
    hardest = HARDEST_TECHNIQUE[difficulty]
    proofs = list(proofs_in_order(reasoner, reasoner.rows, goal, hardest=hardest))
    if goal & ~known_after(claims, proofs):
        return []
    uses_hardest = any(proof.technique is hardest for proof in proofs)
    if difficulty is Difficulty.EASY or uses_hardest:
        return trimmed(claims, proofs, goal)
    return []


def _strain(claims: Claims, proofs: Sequence[Proof]) -> int:
    """Measure how hard some proofs are to follow. A plain step adds nothing."""
    strain = 0
    for proof in proofs:
        if proof.technique in (Technique.COMPARE, Technique.SUPPOSE):
            strain += 2 * len(proof.uses)
        strain += sum(1 for use in proof.uses if use.limit.sum is Sum.LACKED)
        # The summary under a step cannot show "at most once", so the reader must remember that.
        if proof.proves & claims.counting & ~claims.strong:
            strain += 2
    return strain
