"""The live search: look one guess ahead, for the fewest codes left on average.

With two turns left, the search prefers the most different answers: the best chance to win.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.codes import Codes, every_code, score_many, spell, tally, winning_answer
from codebreaker.engine.position import WIN_BONUS, Position, Split
from codebreaker.engine.symmetry import distinct

FEW_PAIRS = 20_000
"""Up to this many pairs of guess and secret, scoring them all is quicker than using symmetry."""

MOST_GUESSES = 50_000
MOST_PAIRS = 100_000_000
"""Beyond either limit the search samples, which bounds its time and memory for any rules."""

SAMPLED_GUESSES = 4_000
SAMPLED_SECRETS = 1_000
SAMPLE_DIVISOR = 8
"""Once the budget is spent, both samples are this many times smaller."""
GOLDEN_RATIO = (1 + 5**0.5) / 2


class Found(NamedTuple):
    """The guess that a search chose, and whether it had to sample."""

    split: Split
    """Always exact: sampling only ever affects which guess is chosen."""
    sampled: bool = False


def best_possible(position: Position) -> Found:
    """Find the best of the guesses that can win."""
    if position.left <= 2:
        return Found(position.split(position.code(0)))
    return _best_among(position, position.possible)


def best_overall(position: Position, possible: Found | None = None) -> Found:
    """Find the best of all guesses. Pass the result of `best_possible`, if known, to save time."""
    if position.left <= winning_answer(position.rules):  # few enough for each to answer differently
        possible = possible or best_possible(position)
        if possible.split.worst_left == 1:
            return possible
    found = _best_among(position, every_code(position.rules))
    if not found.sampled:
        return found
    possible = possible or best_possible(position)  # a sample has few guesses that can win
    splits = possible.split, found.split
    if position.has_time_for(3):
        return Found(min(splits, key=lambda split: split.cost), sampled=True)
    return Found(max(splits, key=lambda split: split.last_chances), sampled=True)


def _best_among(position: Position, guesses: Codes) -> Found:
    """Find the best of some guesses, from a sample if there are too many."""
    rules = position.rules
    secrets = position.possible
    budget = position.budget
    sampled = guesses.shape[1] > MOST_GUESSES or budget.is_spent
    if not sampled and guesses.shape[1] * position.left > FEW_PAIRS:
        budget.left -= guesses.size * rules.length
        guesses = guesses.take(distinct(rules, guesses, position.guesses, secrets), axis=1)
        sampled = guesses.shape[1] * position.left > min(MOST_PAIRS, budget.left)
    if sampled:
        divisor = SAMPLE_DIVISOR if budget.is_spent else 1
        guesses = _sample(guesses, SAMPLED_GUESSES // divisor)
        secrets = _sample(secrets, SAMPLED_SECRETS // divisor)
    budget.left -= guesses.shape[1] * max(secrets.shape[1], winning_answer(rules))

    costs = []
    for answers in score_many(rules, guesses, secrets):
        sizes = tally(rules, answers)
        if position.has_time_for(3):
            costs.append(np.einsum("ij,ij->i", sizes, sizes) - WIN_BONUS * sizes[:, -1])
        else:
            costs.append(-np.count_nonzero(sizes, axis=1) - WIN_BONUS * sizes[:, -1])
    best = int(np.concatenate(costs).argmin())
    return Found(position.split(spell(rules, guesses, best)), sampled)


def _sample(codes: Codes, most: int) -> Codes:
    """Pick `most` codes in golden-ratio steps, which spread evenly and never vary."""
    count = codes.shape[1]
    if count <= most:
        return codes
    fractions = np.arange(most) * GOLDEN_RATIO % 1
    sample: Codes = codes.take((fractions * count).astype(np.intp), axis=1)
    return sample
