"""Makes puzzles: a few clues that leave exactly one code, each of them needed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import and_
from random import Random

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.codes import every_code, pack, score_one
from codebreaker.engine.difficulty import Difficulty
from codebreaker.engine.position import Position
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, score

CodeSet = int
"""A bit for each legal code, in dictionary order."""

Question = list[CodeSet]
"""The codes that give each answer to "what is in this slot?" or "how many of this symbol?"."""

FEWEST_CLUES, MOST_CLUES = 3, 5
MOST_NORMAL_SPLITS = 2
MOST_DRAFTS, MOST_CODES_SCORED = 3_000, 100_000_000
"""The rarest puzzle in a preset, a hard one in `rygb`, takes about a hundred drafts."""

CHOICES = 4
"""Each clue is the best of this many, or large games would seldom fit in five clues."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    clues: tuple[Clue, ...]
    secret: Code = field(repr=False)


def puzzle(rules: Rules, difficulty: Difficulty, chance: Random) -> Puzzle:
    """Make a puzzle. Every preset has all levels; custom rules that yield none are refused."""
    questions = questions_about(rules)
    for _ in range(min(MOST_DRAFTS, MOST_CODES_SCORED // Position.of(rules).left)):
        secret = rules.draw(chance)
        clues = _only_needed(rules, _draft(rules, secret, difficulty, chance))
        if len(clues) >= FEWEST_CLUES and difficulty_of([*clues.values()], questions) == difficulty:
            return Puzzle(tuple(clues), secret)
    raise Refusal(Reason.OUT_OF_RANGE)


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


def _only_needed(rules: Rules, clues: tuple[Clue, ...]) -> dict[Clue, CodeSet]:
    """Drop the clues that can be spared, and map the rest to the codes that they allow."""
    needed = {
        clue: code_set(score_one(rules, clue.code, every_code(rules)) == pack(rules, clue.feedback))
        for clue in clues
    }
    for clue in list(needed):
        others = [allowed for other, allowed in needed.items() if other != clue]
        if others and reduce(and_, others).bit_count() == 1:
            del needed[clue]
    return needed


def code_set(members: NDArray[np.bool_]) -> CodeSet:
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def questions_about(rules: Rules) -> list[Question]:
    codes, symbols = every_code(rules), range(len(rules.symbols))
    copies = ((codes == symbol).sum(axis=0, dtype=np.uint8) for symbol in symbols)
    return [
        *([code_set(slot == symbol) for symbol in symbols] for slot in codes),
        *([code_set(count == number) for number in range(rules.length + 1)] for count in copies),
    ]


def difficulty_of(clues: Sequence[CodeSet], questions: list[Question]) -> Difficulty:
    """Solve it as a person would, clue by clue. When stuck, split on the narrowest question."""
    cases, splits = [questions], 0
    while cases:
        known = _deduce(clues, cases.pop())
        undecided = [question for question in known if len(question) > 1]
        if undecided:
            splits += 1
            if splits > MOST_NORMAL_SPLITS:
                return Difficulty.HARD
            asked = min(undecided, key=len)
            cases += ([[answer] if q is asked else q for q in known] for answer in asked)
    return Difficulty.NORMAL if splits else Difficulty.EASY


def _deduce(clues: Sequence[CodeSet], known: list[Question]) -> list[Question]:
    """Strike out each answer that some one clue forbids, given the answers still standing."""
    while True:
        before = known
        for fitting in clues:
            for question in known:
                fitting &= sum(question)  # its answers share no code, so this is their union
            known = [[answer for answer in question if answer & fitting] for question in known]
        if known == before:
            return known
