"""The planner's two inner loops, compiled. Here a code is its index among all codes."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from codebreaker.engine.codes import Answers, Numbers

if TYPE_CHECKING:  # so that the types check the same whether or not numba is installed
    Function = TypeVar("Function", bound=Callable[..., object])

    def njit(function: Function) -> Function: ...
else:
    from numba import njit

BLOCK = 256
"""How many guesses are weighed together, so that their tallies stay in the CPU's nearest cache."""


@njit
def weigh(table: Answers, guesses: Numbers, left: Numbers, prices: Numbers) -> Numbers:
    """For each guess, add up `prices[size]` over the parts that it makes. The win costs nothing."""
    win = table[0, 0]
    totals = np.zeros(len(guesses), np.int64)
    rises = prices[1 : len(left) + 1] - prices[: len(left)]
    sizes = np.empty((BLOCK, win + 1), np.uint16)
    for start in range(0, len(guesses), BLOCK):
        block = guesses[start : start + BLOCK].view(np.uint64)  # unsigned needs no wrap-around
        sums = totals[start : start + BLOCK]
        sizes[:] = 0
        for secret in left:
            answers = table[secret]  # scoring is symmetric, and a row is quicker than a column
            for index in range(len(block)):
                answer = answers[block[index]]
                if answer != win:
                    size = sizes[index, answer]
                    sums[index] += rises[size]
                    sizes[index, answer] = size + 1
    return totals


@njit
def most_telling_code(table: Answers, left: Numbers) -> tuple[int, int]:
    """Find the possible code that gets the most different answers, and how many it gets."""
    best = 0
    most = 0
    for guess in left:
        seen = 0
        parts = 0
        for secret in left:
            bit = 1 << table[guess, secret]
            parts += not seen & bit  # adds 1 for a new answer, with no branch in the inner loop
            seen |= bit
        if parts > most:
            best = guess
            most = parts
    return best, most
