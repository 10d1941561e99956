"""The search that writes a book: the solver's branch and bound, over a shortlist of guesses.

Its loops are compiled, and it holds the answer for every pair of codes: 1 GiB for `super`.
"""

from collections.abc import Iterator

import numpy as np
from tqdm import tqdm

from codebreaker.engine.book import Book, line
from codebreaker.engine.codes import Numbers, every_code, score_many, spell, unpack, winning_answer
from codebreaker.engine.estimates import ideal_totals, likely_totals
from codebreaker.engine.offline.kernels import most_telling_code, weigh
from codebreaker.engine.solver import NO_LIMIT
from codebreaker.engine.symmetry import distinct
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code

WORTH_A_SYMMETRY_CHECK = 300_000
"""With fewer pairs of guess and secret than this, weighing them all is quicker."""


class Planner:
    def __init__(self, rules: Rules, width: int) -> None:
        """Prepare a search that tries the `width` most promising guesses at each turn."""
        self.rules = rules
        self.width = width
        self.codes = every_code(rules)
        count = self.codes.shape[1]
        self.everything = np.arange(count)
        self.table = np.empty((count, count), dtype=np.uint8)
        done = 0
        for answers in score_many(rules, self.codes, self.codes):
            self.table[done : done + len(answers)] = answers
            done += len(answers)

        # Prices of a part by its size. The estimate is a rule of thumb, in 1/1000s of a guess.
        sizes = np.arange(count + 1)
        self.one_each = np.minimum(sizes, 1)
        self.estimates = (1000 * likely_totals(sizes)).astype(np.int64)

        self.floors: dict[bytes, int] = {}
        """For each set of codes met so far, the least that it might cost."""
        self.choices: dict[bytes, int] = {}
        """The best guess, for each set whose floor is known to be its cost."""

    def plan(self) -> Book:
        """Search from the start of the game, and return the best strategy found as a book."""
        self._total(self.everything, (), NO_LIMIT)
        return Book(dict(self._lines(self.everything, ())))

    def _total(self, left: Numbers, played: tuple[Code, ...], limit: int) -> int:
        """Find the total for `left` if it is under `limit`, or else a floor of `limit` or more."""
        key = left.tobytes()
        if len(left) <= 2:
            return 2 * len(left) - 1
        if key in self.choices or self.floors.get(key, 0) >= limit:
            return self.floors[key]

        guesses = self._shortlist(left, played)
        # No guess can split a part more ways than the best guess splits the whole. The best guess
        # may be missing from the shortlist. A better strategy may then be missed, but the strategy
        # that is found is still valid.
        most_parts = int(weigh(self.table, guesses, left, self.one_each).max())
        ideal = ideal_totals(len(self.table), most_parts)
        floors = len(left) + weigh(self.table, guesses, left, ideal)
        hopeful = floors < limit
        guesses = guesses[hopeful]
        floors = floors[hopeful]

        order = self._order(guesses, left)
        shows_progress = len(played) < 2
        for index in tqdm(order, self.rules.name, leave=not played) if shows_progress else order:
            if floors[index] < limit:
                cost = self._cost(guesses[index], left, played, ideal, limit)
                if cost < limit:
                    limit = cost
                    self.choices[key] = guesses[index]
        self.floors[key] = limit
        return limit

    def _cost(
        self, guess: int, left: Numbers, played: tuple[Code, ...], ideal: Numbers, limit: int
    ) -> int:
        """Return the total after `guess` if that is under `limit`, or else return `limit`."""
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
                    cost = self._total(part, played, costs[index] + slack)
                else:
                    cost = max(costs[index], self._floor(part))
                slack -= cost - costs[index]
                costs[index] = cost
                if slack <= 0:
                    return limit
        return limit - slack

    def _floor(self, left: Numbers) -> int:
        """Return a floor under the total for `left` that is known or quick to find, or else 0."""
        key = left.tobytes()
        if len(left) <= 2:
            return 2 * len(left) - 1
        if key not in self.floors and len(left) < 32:
            guess, parts = most_telling_code(self.table, left)
            if parts >= len(left) - 1:  # leaves one pair at most, which no probe can beat
                self.floors[key] = 3 * len(left) - 1 - parts
                self.choices[key] = guess
        return self.floors.get(key, 0)

    def _shortlist(self, left: Numbers, played: tuple[Code, ...]) -> Numbers:
        """Pick the most promising guesses. Of guesses with equal estimates, keep only the first."""
        guesses = self.everything
        if len(left) * len(self.table) >= WORTH_A_SYMMETRY_CHECK:
            guesses = distinct(self.rules, self.codes, played, self.codes[:, left])
        estimates = weigh(self.table, guesses, left, self.estimates)
        chosen: list[int] = []
        while len(chosen) < self.width and estimates.min() < NO_LIMIT:
            best = estimates.argmin()
            chosen.append(int(best))
            estimates[estimates == estimates[best]] = NO_LIMIT
        return guesses[chosen]

    def _order(self, guesses: Numbers, left: Numbers) -> list[int]:
        """Sort the indices of `guesses`, most promising first. Drop guesses that split alike."""
        estimates = weigh(self.table, guesses, left, self.estimates)
        different: dict[bytes, int] = {}
        answers = self.table[left][:, guesses].T.copy()
        for index in estimates.argsort(kind="stable").tolist():
            different.setdefault(answers[index].tobytes(), index)
        return list(different.values())

    def _split(self, guess: int, left: Numbers) -> dict[int, Numbers]:
        answers = self.table[guess].take(left)
        kinds = set(answers.tolist()) - {winning_answer(self.rules)}
        return {answer: left[answers == answer] for answer in sorted(kinds)}

    def _lines(self, left: Numbers, clues: tuple[Clue, ...]) -> Iterator[tuple[str, Code]]:
        """Yield the book's entries for `left`, and for all that can follow."""
        if len(left) > 2:
            guess = self.choices[left.tobytes()]
            code = spell(self.rules, self.codes, guess)
            yield line(clues), code
            for answer, part in self._split(guess, left).items():
                yield from self._lines(part, (*clues, Clue(code, unpack(self.rules, answer))))
