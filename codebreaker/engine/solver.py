"""Branch and bound, for the guess that takes the fewest guesses in total over the codes left.

A guess costs one for each code left, plus the least total of each part that it splits them into.
The solver tries promising guesses first. It gives up on a guess as soon as a floor, or lower bound,
under that guess's cost reaches the best cost so far.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from codebreaker.engine.codes import Numbers, every_code, score_many, spell, tally, winning_answer
from codebreaker.engine.estimates import ideal_totals, likely_totals
from codebreaker.engine.position import Position
from codebreaker.engine.symmetry import distinct
from codebreaker.scoring import Code

Part = tuple[int, ...]
"""Some of the position's possible codes, by index. A guess is an index among all the guesses."""

NO_LIMIT = 1 << 30
WORTH_A_SYMMETRY_CHECK = 4_000
"""With fewer pairs of guess and secret than this, trying them all is quicker."""
STEP_WORK = 700
RANKING_WORK = 20_000
"""The least that a step takes from the budget, and the least that ranking some guesses takes."""


class Solution(NamedTuple):
    """Perfect play from one position."""

    total: int
    """The fewest guesses that find all the possible codes, one game each."""
    guess: Code
    """A guess that achieves the total: one that can win, if there is any."""
    best_possible: Code
    turns: int
    """The longest game, from here, of one strategy that achieves the total."""


class OutOfSteps(Exception):
    """The solver has done as much work as it was allowed."""


class Solver:
    """Solves one position, with a few bytes of memory for each pair of guess and possible code."""

    def __init__(self, position: Position, *, hard: bool = False, steps: int = NO_LIMIT) -> None:
        """Prepare to solve within `steps`. A step weighs one code, so the limit needs no clock."""
        self.position = position
        self.rules = position.rules
        self.hard = hard
        self.steps = steps
        self.guesses = position.possible if hard else every_code(self.rules)
        # Scoring is symmetric, and this way round gives a row for each possible code.
        self.answers = np.vstack(list(score_many(self.rules, position.possible, self.guesses)))
        position.budget.left -= self.answers.size // 2
        self.as_guess = self.answers.argmax(axis=1)
        """For each possible code, the guess that finds it."""

        # A bit for each answer but the win, so that the bits of a part count its different answers.
        bits_type = np.min_scalar_type(1 << (self.rules.length**2 - 1))
        self.bits = np.left_shift(1, self.answers, dtype=bits_type)
        self.bits[np.arange(position.left), self.as_guess] = 0
        self.likely = (1000 * likely_totals(np.arange(position.left + 1))).astype(np.int64)

        self.floors: dict[Part, int] = {}
        """For each part met so far, the least that it might cost."""
        self.choices: dict[Part, int] = {}
        """The best guess, for each part whose floor is known to be its total."""

    def solve(self) -> Solution:
        """Solve the position. Raises `OutOfSteps` if the steps or the budget run out."""
        left = tuple(range(self.position.left))
        total, *choices = self._search(left, tuple(self.position.guesses), NO_LIMIT)
        self.choices[left] = choices[-1]
        possible = spell(self.rules, self.guesses, choices[0])
        best = spell(self.rules, self.guesses, choices[-1])
        return Solution(total, best, possible, self._turns(left))

    def _total(self, left: Part, played: tuple[Code, ...], limit: int) -> int:
        """Find the least total for `left` if it is under `limit`, or else `limit` or more."""
        if len(left) <= 2:
            return 2 * len(left) - 1
        if left not in self.choices and self.floors[left] < limit:
            self.floors[left], *choices = self._search(left, played, limit)
            if choices:
                self.choices[left] = choices[-1]
        return self.floors[left]

    def _search(self, left: Part, played: tuple[Code, ...], limit: int) -> list[int]:
        """Search for a total under `limit`, first with the possible codes and then with probes.

        Returns a list. Its first item is the least total, or `limit` if no total is under that.
        Then come the best possible code and the best probe, each only if it lowered the total.
        """
        self._spend(len(left))
        winning_guesses = self.as_guess.take(left)
        counts = self._count_parts(left, winning_guesses)
        ideal = ideal_totals(self.position.left, int(counts.max()))

        choices = []
        for probing in (False,) if self.hard else (False, True):
            # Each part costs at least two guesses a code, less one. The win costs nothing more.
            if probing:
                counts[winning_guesses] = 0
                guesses = np.flatnonzero(counts > max(3 * len(left) - limit, 1))
            else:
                guesses = winning_guesses[
                    counts[winning_guesses] > max(3 * len(left) - 2 - limit, 0)
                ]
            choice = None
            for floor, guess in self._rank(left, guesses, played, ideal, limit):
                cost = self._cost(guess, left, played, ideal, limit) if floor < limit else limit
                if cost < limit:
                    limit = cost
                    choice = guess
            if choice is not None:
                choices.append(choice)
        return [limit, *choices]

    def _rank(
        self, left: Part, guesses: Numbers, played: tuple[Code, ...], ideal: Numbers, limit: int
    ) -> list[tuple[int, int]]:
        """List (floor, guess) for each guess that might beat `limit`, promising ones first."""
        if not len(guesses):
            return []
        work_per_guess = len(left) + self.rules.length**2
        self.position.budget.left -= RANKING_WORK + len(guesses) * work_per_guess
        if len(guesses) * len(left) > WORTH_A_SYMMETRY_CHECK:
            possible = self.position.possible.take(left, axis=1)
            codes = self.guesses.take(guesses, axis=1)
            guesses = guesses[distinct(self.rules, codes, played, possible)]
        floors, estimates = self._weigh(left, guesses, ideal)
        hopeful = np.flatnonzero(floors < limit)
        order = hopeful[estimates[hopeful].argsort(kind="stable")]
        return list(zip(floors[order].tolist(), guesses[order].tolist(), strict=True))

    def _cost(
        self, guess: int, left: Part, played: tuple[Code, ...], ideal: Numbers, limit: int
    ) -> int:
        """Return the total after `guess` if that is under `limit`, or else return `limit`."""
        parts = self._split(guess, left)
        costs = [self.floors.get(part) or ideal.item(len(part)) for part in parts]
        slack = limit - len(left) - sum(costs)
        played = (*played, spell(self.rules, self.guesses, guess))
        # Raise every part's floor cheaply before paying for the true total of any.
        for exact in (False, True):
            for index, part in enumerate(parts):
                if slack <= 0:
                    return limit
                if exact:
                    cost = self._total(part, played, costs[index] + slack)
                else:
                    cost = max(costs[index], self._floor(part))
                slack -= cost - costs[index]
                costs[index] = cost
        return limit - max(slack, 0)

    def _floor(self, left: Part) -> int:
        """Return a floor under the total for `left`, as if one more guess told every part apart."""
        if len(left) <= 2:
            return 2 * len(left) - 1
        if left not in self.floors:
            self._spend(len(left))
            winning_guesses = self.as_guess.take(left)
            counts = self._count_parts(left, winning_guesses)
            counts[winning_guesses] += 2
            best = int(counts.argmax())
            self.floors[left] = 3 * len(left) - counts.item(best)
            if self.floors[left] <= 2 * len(left):  # one pair is left at most: the floor is exact
                self.choices[left] = best
        return self.floors[left]

    def _count_parts(self, left: Part, winning_guesses: Numbers) -> Numbers:
        """Count the parts that each guess makes, the win aside. A forbidden guess makes 0."""
        counts: Numbers = np.bitwise_count(np.bitwise_or.reduce(self.bits.take(left, axis=0)))
        if self.hard:
            allowed = np.zeros_like(counts)
            allowed[winning_guesses] = counts[winning_guesses]
            return allowed
        return counts

    def _weigh(self, left: Part, guesses: Numbers, ideal: Numbers) -> tuple[Numbers, Numbers]:
        """Return a floor under each guess's cost, and an estimate, from the sizes of its parts."""
        sizes = tally(self.rules, self.answers.take(left, axis=0).take(guesses, axis=1).T)[:, :-1]
        return len(left) + ideal.take(sizes).sum(axis=1), self.likely.take(sizes).sum(axis=1)

    def _split(self, guess: int, left: Part) -> list[Part]:
        """Split `left` by its answers to `guess`, largest part first, without the win."""
        self._spend(1)
        answers = self.answers[:, guess].tolist()
        parts = defaultdict(list)
        for code in left:
            parts[answers[code]].append(code)
        parts.pop(winning_answer(self.rules), None)
        return sorted(map(tuple, parts.values()), key=len, reverse=True)

    def _turns(self, left: Part) -> int:
        """Count the guesses in the longest game for `left`, once it has been solved."""
        if len(left) <= 2:
            return len(left)
        return 1 + max(map(self._turns, self._split(self.choices[left], left)))

    def _spend(self, steps: int) -> None:
        """Count some steps against the limit and the budget. Raise `OutOfSteps` past either."""
        self.steps -= steps
        self.position.budget.left -= steps * (STEP_WORK + self.bits[0].nbytes // 32)
        if self.steps < 0 or self.position.budget.is_spent:
            raise OutOfSteps
