"""Solve a puzzle as a person would, one clue at a time, to measure how hard it is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.codes import every_code
from codebreaker.engine.difficulty import Difficulty
from codebreaker.rules import Rules

CodeSet = int
"""A bit for each legal code, in dictionary order."""

Question = list[CodeSet]
"""The codes that give each answer to "what is in this slot?" or "how many of this symbol?"."""

MOST_NORMAL_SPLITS = 2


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
    """When no clue alone rules out more, split on the first question with the fewest answers."""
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
    standing = None
    while standing != (standing := sum(map(len, known))):
        for fitting in clues:
            for question in known:
                fitting &= sum(question)  # its answers share no code, so this is their union
            known = [[answer for answer in question if answer & fitting] for question in known]
    return known
