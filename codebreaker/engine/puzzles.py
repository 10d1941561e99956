"""A few clues that leave exactly one code, each of them needed."""

from dataclasses import dataclass, field
from functools import reduce
from operator import and_
from random import Random

from codebreaker.engine.codes import every_code, pack, score_one
from codebreaker.engine.deduction import CodeSet, code_set, difficulty_of, questions_about
from codebreaker.engine.difficulty import Difficulty
from codebreaker.engine.position import Position
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, score

FEWEST_CLUES, MOST_CLUES = 3, 5
MOST_DRAFTS, MOST_CODES_SCORED = 3_000, 100_000_000
"""The rarest puzzle in a preset, a hard one in `rygb`, takes about a hundred drafts."""

CHOICES = 4
"""Each clue is the best of this many, or large games would seldom fit in five clues."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    clues: tuple[Clue, ...]
    secret: Code = field(repr=False)


def puzzle(rules: Rules, difficulty: Difficulty, chance: Random) -> Puzzle:
    """Every preset has puzzles of every level. Custom rules that yield none are refused."""
    questions = questions_about(rules)
    for _ in range(min(MOST_DRAFTS, MOST_CODES_SCORED // Position.of(rules).left)):
        secret = rules.draw(chance)
        clues = _only_needed(rules, _draft(rules, secret, difficulty, chance))
        if len(clues) >= FEWEST_CLUES and difficulty_of([*clues.values()], questions) == difficulty:
            return Puzzle(tuple(clues), secret)
    raise Refusal(Reason.OUT_OF_RANGE)


def _draft(rules: Rules, secret: Code, difficulty: Difficulty, chance: Random) -> tuple[Clue, ...]:
    """Clues that leave only the secret, or none if that takes too many."""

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


def _only_needed(rules: Rules, clues: tuple[Clue, ...]) -> dict[Clue, CodeSet]:
    """The clues that cannot be spared, each with the codes that it allows."""
    needed = {
        clue: code_set(score_one(rules, clue.code, every_code(rules)) == pack(rules, clue.feedback))
        for clue in clues
    }
    for clue in list(needed):
        others = [allowed for other, allowed in needed.items() if other != clue]
        if others and reduce(and_, others).bit_count() == 1:
            del needed[clue]
    return needed
