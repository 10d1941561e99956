"""Estimates how many guesses some codes take to find, from only the number of codes."""

from functools import lru_cache
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.codes import Numbers
from codebreaker.engine.position import Split


@lru_cache(maxsize=256)
def ideal_totals(most: int, branches: int) -> Numbers:
    """Return a floor, or lower bound, on the total guesses for each number of codes up to `most`.

    The floor is the total if every guess could win, and split the rest into `branches` parts.
    """
    sizes = np.arange(most + 1)
    totals = np.zeros_like(sizes)
    found = 0
    at_this_turn = 1
    while found < most:
        totals += np.maximum(sizes - found, 0)
        found += at_this_turn
        at_this_turn *= branches
    totals.flags.writeable = False
    return totals


def likely_totals(sizes: Numbers) -> NDArray[np.float64]:
    """Estimate the total guesses for each number of codes. The rule is exact up to two."""
    return np.where(sizes == 1, 1, sizes * (1.5 + 0.44 * np.log(sizes.clip(1) / 2)))


def likely_guesses(split: Split) -> float:
    """Estimate the average number of guesses to finish, counting the guess of `split`."""
    sizes = np.sort(list(split.sizes.values()))
    total = likely_totals(sizes).sum()
    if split.can_win:
        total -= 1  # the code that this guess finds needs no further guess
    return float(1 + total / sizes.sum())


def likely_par(opening: Split) -> float:
    """Estimate a whole game's average number of guesses, from the best first guess's split."""
    codes = sum(opening.sizes.values())
    entropy = sum(size * log(codes / size) for size in opening.sizes.values()) / codes
    return 1.5 + 0.92 * log(codes / 2) / entropy


def margin_of_error(left: int) -> float:
    """Return how far apart two results of `likely_guesses` must be to show which guess is better.

    `left` is the number of codes left. A gap this wide has never been seen to mislead.
    """
    return 0.15 + 0.5 / sqrt(left)
