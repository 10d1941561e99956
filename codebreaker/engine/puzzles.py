"""Makes puzzles: a few clues that leave exactly one code, each of them needed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from codebreaker.engine.arguments import AnyRules, as_rules
from codebreaker.engine.difficulty import Difficulty
from codebreaker.engine.explanations import Deduction, explain
from codebreaker.engine.position import Position
from codebreaker.engine.sets import allowed_by, everything, needed
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, Feedback, score

FEWEST_CLUES, MOST_CLUES = 3, 5
MOST_WEAK_FACTS = 4
MOST_DRAFTS, MOST_CODES_SCORED = 3_000, 100_000_000
"""Far more than the rarest puzzles of the presets need, which are the hard ones."""

CHOICES = 4
"""Each clue is the best of this many, or large games would seldom fit in five clues."""

SHORTLIST, EASILY_CHECKED = 4, 5
"""Of this many puzzles the least strain is taken, unless one has as little as that."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    clues: tuple[Clue, ...]
    secret: Code = field(repr=False)


def puzzle(rules: AnyRules, difficulty: Difficulty, chance: Random) -> Puzzle:
    """Make a puzzle. Every preset has all levels; custom rules that yield none are refused."""
    found: dict[int, Puzzle] = {}
    for made, steps in islice(_puzzles(as_rules(rules), Difficulty(difficulty), chance), SHORTLIST):
        found.setdefault(_strain(steps), made)
        if min(found) <= EASILY_CHECKED:
            break
    if not found:
        raise Refusal(Reason.OUT_OF_RANGE)
    return found[min(found)]


def _puzzles(
    rules: Rules, difficulty: Difficulty, chance: Random
) -> Iterator[tuple[Puzzle, list[Deduction]]]:
    for _ in range(min(MOST_DRAFTS, MOST_CODES_SCORED // Position.of(rules).left)):
        secret = rules.draw(chance)
        clues = _only_needed(rules, _draft(rules, secret, difficulty, chance), secret)
        if len(clues) < FEWEST_CLUES:
            continue
        steps = explain(rules, clues)
        if _difficulty_of(steps) == difficulty and _is_easy_to_follow(steps, clues):
            yield Puzzle(tuple(clues), secret), steps


def _draft(rules: Rules, secret: Code, difficulty: Difficulty, chance: Random) -> tuple[Clue, ...]:
    """Draw clues until only the secret is left. Gives none if that takes too many."""

    def badness(outcome: Position) -> tuple[bool, int]:
        # A clue with both hits and pseudo-hits says least about any one slot.
        too_plain = difficulty == Difficulty.HARD and not all(outcome.clues[-1].feedback)
        return too_plain, outcome.left

    position = Position.of(rules)
    for _ in range(MOST_CLUES):
        guesses = [guess for _ in range(CHOICES) if (guess := rules.draw(chance)) != secret]
        outcomes = (position.after(Clue(guess, score(guess, secret))) for guess in guesses)
        position = min(outcomes, key=badness, default=position)
        if position.left == 1:
            return position.clues
    return ()


def _only_needed(rules: Rules, clues: tuple[Clue, ...], secret: Code) -> list[Clue]:
    others = ~allowed_by(Clue(secret, Feedback(rules.length, 0)), rules)
    return needed({clue: allowed_by(clue, rules) for clue in clues}, everything(rules), others)


def _is_easy_to_follow(steps: Sequence[Deduction], clues: Sequence[Clue]) -> bool:
    """Whether few facts say "not in this slot", and each is about a symbol in its step's rows."""
    is_in_rows = [
        any(fact.symbol in clues[row].code for row in rows)
        for rows, facts in steps
        for fact in facts
        if not fact.strength
    ]
    return len(is_in_rows) <= MOST_WEAK_FACTS and all(is_in_rows)


def _strain(steps: Sequence[Deduction]) -> int:
    """Weigh the hardest step of several rows. A fact about a slot takes more what-ifs to check."""
    weights = (
        sum(1 if fact.slot is None else 2 if fact.holds else 4 for fact in facts)
        for rows, facts in steps
        if len(rows) > 1
    )
    return max(weights, default=0)


def _difficulty_of(steps: Sequence[Deduction]) -> Difficulty:
    wide = [len(step.rows) for step in steps if len(step.rows) > 1]
    if not wide:
        return Difficulty.EASY
    return Difficulty.NORMAL if wide == [2] else Difficulty.HARD
