"""Branch and bound, for the strategy with the fewest guesses in total over all secrets.

A set of codes costs one guess for each of them, plus the cost of each part that the guess
splits it into. The planner tries promising guesses first, and gives up on one as soon as a
floor under its cost reaches the best cost so far.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from tqdm import tqdm

from codebreaker.engine.book import Book, line
from codebreaker.engine.codes import Codes, every_code, score_many, spell, unpack, winning_answer
from codebreaker.engine.offline.kernels import Numbers, best_shot, weigh
from codebreaker.engine.symmetry import distinct
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code

NO_LIMIT = 1 << 30
WORTH_A_SYMMETRY_CHECK = 300_000
"""With fewer pairs of guess and secret than this, weighing them all is quicker."""


class Planner:
    def __init__(self, rules: Rules, width: int | None = None) -> None:
        """Try the `width` most promising guesses at each turn. None tries all, which is a proof."""
        self.rules, self.width = rules, width
        self.codes = every_code(rules)
        count = self.codes.shape[1]
        self.everything = np.arange(count)
        self.ranks = self._ranks(self.codes)
        self.table = np.empty((count, count), dtype=np.uint8)
        done = 0
        for answers in score_many(rules, self.codes, self.codes):
            self.table[done : done + len(answers)] = answers
            done += len(answers)

        # Prices of a part by its size. The estimate is a rule of thumb, in 1/1000s of a guess.
        sizes = np.arange(count + 1)
        self.one_each = np.minimum(sizes, 1)
        self.estimates = (1000 * sizes * (1.5 + 0.44 * np.log(sizes.clip(1) / 2))).astype(np.int64)
        self.estimates[1] = 1000

        self.floors: dict[bytes, int] = {}
        """For each set of codes met so far, the least that it might cost."""
        self.choices: dict[bytes, int] = {}
        """The best guess, for each set whose floor is known to be its cost."""

    def plan(self) -> Book:
        self._cost(self.everything, (), NO_LIMIT)
        return Book(optimal=self.width is None, guesses=dict(self._lines(self.everything, ())))

    def _cost(self, left: Numbers, played: tuple[Code, ...], limit: int) -> int:
        """The total for `left` if that is under `limit`; otherwise a floor of at least `limit`."""
        key = left.tobytes()
        if len(left) <= 2:
            return 2 * len(left) - 1
        if key in self.choices or self.floors.get(key, 0) >= limit:
            return self.floors[key]

        guesses = self._candidates(left, played)
        if self.width:
            guesses = self._shortlist(guesses, left, self.width)
        # No guess can split a part more ways than the best guess splits the whole. (Of a
        # shortlist that is only likely, which may cost a better strategy but never a valid one.)
        ideal = _ideal_costs(len(self.table), int(self._weigh(guesses, left, self.one_each).max()))
        floors = len(left) + self._weigh(guesses, left, ideal)
        hopeful = floors < limit
        guesses, floors = guesses[hopeful], floors[hopeful]

        order = self._order(guesses, left)
        for index in tqdm(order, self.rules.name, leave=not played) if len(played) < 2 else order:
            if floors[index] < limit:
                cost = self._cost_of_guess(guesses[index], left, played, ideal, limit)
                if cost < limit:
                    limit, self.choices[key] = cost, guesses[index]
        self.floors[key] = limit
        return limit

    def _cost_of_guess(
        self, guess: int, left: Numbers, played: tuple[Code, ...], ideal: Numbers, limit: int
    ) -> int:
        parts = sorted(self._split(guess, left).values(), key=len, reverse=True)
        if len(parts[0]) == len(left):
            return limit
        played = (*played, spell(self.rules, self.codes, guess))
        costs = [int(ideal[len(part)]) for part in parts]
        slack = limit - len(left) - sum(costs)
        # Raise every part's floor cheaply before paying for the true cost of any.
        for exact in (False, True):
            for index, part in enumerate(parts):
                if exact:
                    cost = self._cost(part, played, costs[index] + slack)
                else:
                    cost = max(costs[index], self._floor(part, played, ideal))
                slack -= cost - costs[index]
                costs[index] = cost
                if slack <= 0:
                    return limit
        return limit - slack

    def _floor(self, left: Numbers, played: tuple[Code, ...], ideal: Numbers) -> int:
        """The cost of the best guess at `left`, if every later guess split ideally."""
        key = left.tobytes()
        if len(left) <= 2:
            return 2 * len(left) - 1
        if key not in self.floors:
            shot, parts = best_shot(self.table, left) if len(left) < 32 else (0, 0)
            if parts >= len(left) - 1:  # leaves one pair at most, which no probe can beat
                self.floors[key], self.choices[key] = 3 * len(left) - 1 - parts, shot
            elif self.width:
                return 0
            else:
                weights = self._weigh(self._candidates(left, played), left, ideal)
                self.floors[key] = len(left) + int(weights.min())
        return self.floors[key]

    def _candidates(self, left: Numbers, played: tuple[Code, ...]) -> Numbers:
        if len(left) * len(self.table) < WORTH_A_SYMMETRY_CHECK:
            return self.everything
        codes = distinct(self.rules, self.codes, played, self.codes[:, left])
        return np.searchsorted(self.ranks, self._ranks(codes))

    def _ranks(self, codes: Codes) -> Numbers:
        """Each code read as a number, so that dictionary order is numerical order."""
        shape = (len(self.rules.symbols),) * self.rules.length
        return np.asarray(np.ravel_multi_index(tuple(codes), shape))

    def _shortlist(self, guesses: Numbers, left: Numbers, width: int) -> Numbers:
        """The most promising guesses. Equal estimates mean equal sizes of part, so one will do."""
        estimates = self._weigh(guesses, left, self.estimates)
        chosen: list[int] = []
        while len(chosen) < width and estimates[best := estimates.argmin()] < NO_LIMIT:
            chosen.append(int(best))
            estimates[estimates == estimates[best]] = NO_LIMIT
        return guesses[chosen]

    def _order(self, guesses: Numbers, left: Numbers) -> list[int]:
        """Indices into `guesses`, the most promising first, and one for each way to split."""
        estimates = self._weigh(guesses, left, self.estimates)
        different: dict[bytes, int] = {}
        answers = self.table[left][:, guesses].T.copy()
        for index in estimates.argsort(kind="stable").tolist():
            different.setdefault(answers[index].tobytes(), index)
        return list(different.values())

    def _weigh(self, guesses: Numbers, left: Numbers, prices: Numbers) -> Numbers:
        return weigh(self.table, guesses, left, prices)

    def _split(self, guess: int, left: Numbers) -> dict[int, Numbers]:
        answers = self.table[guess].take(left)
        kinds = set(answers.tolist()) - {winning_answer(self.rules)}
        return {answer: left[answers == answer] for answer in sorted(kinds)}

    def _lines(self, left: Numbers, clues: tuple[Clue, ...]) -> Iterator[tuple[str, Code]]:
        if len(left) > 2:
            guess = self.choices[left.tobytes()]
            code = spell(self.rules, self.codes, guess)
            yield line(clues), code
            for answer, part in self._split(guess, left).items():
                yield from self._lines(part, (*clues, Clue(code, unpack(self.rules, answer))))


@cache
def _ideal_costs(most: int, branches: int) -> Numbers:
    """The cost of each number of codes, if each guess could win and made `branches` more parts."""
    sizes = np.arange(most + 1)
    costs = np.zeros_like(sizes)
    found, at_this_turn = 0, 1
    while found < most:
        costs += np.maximum(sizes - found, 0)
        found, at_this_turn = found + at_this_turn, at_this_turn * branches
    return costs
