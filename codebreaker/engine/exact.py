"""Finds perfect play where that is quick: in a table, or with the solver."""

from dataclasses import replace

from codebreaker.engine import table
from codebreaker.engine.book import preset_like
from codebreaker.engine.codes import every_code
from codebreaker.engine.position import Budget, Position
from codebreaker.engine.search import MOST_GUESSES
from codebreaker.engine.solver import OutOfSteps, Solution, Solver
from codebreaker.scoring import Code

FEW_CODES = 10
"""With this few codes, a guess that can win is usually best, and no probe need be tried."""

STEPS_BELOW_A_TABLE = 1_000_000
"""The solver's limit where the rules have a table. No position has been seen to come near it."""

MOST_CODES = 80
MOST_PAIRS = 1_000_000
MOST_WORK = 100_000_000
"""The solver's limits where the rules have no table. Work is steps times the guesses in each."""

LEAST_STEP = 5_000
"""A step takes at least as long as weighing this many guesses."""


def solve(position: Position, *, hard: bool = False) -> Solution | None:
    """Find perfect play, or None if that would take too long. The limit on turns is ignored."""
    left = position.left
    if left <= 2:
        return Solution(2 * left - 1, position.code(0), position.code(0), turns=left)
    if left <= FEW_CODES and not hard:
        without_probes = Solver(replace(position, budget=Budget()), hard=True).solve()
        if without_probes.total <= 2 * left:  # a probe takes at least two guesses for every code
            return without_probes
    solution = table.look_up(position, hard=hard)
    if solution:
        return solution
    steps = _steps_allowed(position, hard)
    try:
        return Solver(position, hard=hard, steps=steps).solve() if steps else None
    except OutOfSteps:
        return None


def total_after(position: Position, guess: Code, *, hard: bool = False) -> int | None:
    """Return the total guesses for all the possible codes, if perfect play follows `guess`.

    Return None if finding the total would take too long.
    """
    if position.budget.is_spent and position.left > FEW_CODES:
        return None
    total = position.left
    for outcome in position.outcomes(guess):
        solution = solve(outcome, hard=hard)
        if not solution:
            return None
        total += solution.total
    return total


def _steps_allowed(position: Position, hard: bool) -> int:
    """Return how many steps the solver may take on a position, or 0 if it should not try."""
    if position.budget.is_spent:
        return 0
    if position.left <= table.CUT_OFFS.get(preset_like(position.rules) or "", 0):
        return STEPS_BELOW_A_TABLE
    guesses = position.left if hard else every_code(position.rules).shape[1]
    if position.left > MOST_CODES or guesses > min(MOST_GUESSES, MOST_PAIRS // position.left):
        return 0
    return MOST_WORK // max(guesses, LEAST_STEP)
