"""How many guesses some codes take to find, judged only by how many codes there are."""

from functools import lru_cache
from math import log, sqrt

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.codes import Numbers
from codebreaker.engine.position import Split


@lru_cache(maxsize=256)
def ideal_totals(most: int, branches: int) -> Numbers:
    """The least total for each size, if every guess could win and made `branches` more parts."""
    sizes = np.arange(most + 1)
    totals = np.zeros_like(sizes)
    found, at_this_turn = 0, 1
    while found < most:
        totals += np.maximum(sizes - found, 0)
        found, at_this_turn = found + at_this_turn, at_this_turn * branches
    totals.flags.writeable = False
    return totals


def likely_totals(sizes: Numbers) -> NDArray[np.float64]:
    """A rule of thumb, which is exact for up to two codes."""
    return np.where(sizes == 1, 1, sizes * (1.5 + 0.44 * np.log(sizes.clip(1) / 2)))


def likely_guesses(split: Split) -> float:
    """The average to finish, this guess included, by the rule of thumb for each part."""
    sizes = np.sort(list(split.sizes.values()))
    return float(1 + (likely_totals(sizes).sum() - split.can_win) / sizes.sum())


def likely_par(opening: Split) -> float:
    """The average for a whole game. Rules whose best opening tells more go faster throughout."""
    codes = sum(opening.sizes.values())
    entropy = sum(size * log(codes / size) for size in opening.sizes.values()) / codes
    return 1.5 + 0.92 * log(codes / 2) / entropy


def margin_of_error(left: int) -> float:
    """No gap this wide in `likely_guesses` has been seen to put two guesses in the wrong order."""
    return 0.15 + 0.5 / sqrt(left)
