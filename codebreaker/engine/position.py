"""What the clues leave possible, and how a guess would split it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Self

from codebreaker.engine.codes import (
    Codes,
    every_code,
    is_possible,
    pack,
    score_one,
    select,
    spell,
    tally,
    unpack,
)
from codebreaker.engine.sets import allowed_by, everything, needed
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, Feedback

WIN_BONUS = 0.5
"""A win counts as half a code left: it is better than one code left, which takes another turn."""

SPLIT_WORK = 3
"""Scoring one guess alone takes this many times as long, for each secret, as scoring in bulk."""


@dataclass(frozen=True, slots=True)
class Split:
    """How many of the possible codes would give each answer to a guess."""

    guess: Code
    sizes: dict[Feedback, int]

    @property
    def can_win(self) -> bool:
        return Feedback(len(self.guess), 0) in self.sizes

    @property
    def worst_left(self) -> int:
        return max(self.sizes.values())

    @property
    def expected_left(self) -> float:
        """The number of codes that the guess leaves on average."""
        return sum(size * size for size in self.sizes.values()) / sum(self.sizes.values())

    @property
    def last_chances(self) -> tuple[int, bool]:
        """A key that ranks guesses when two turns are left. Greater is better.

        More different answers come first, and then the chance to win at once.
        """
        return len(self.sizes), self.can_win

    @property
    def cost(self) -> float:
        """What the live search minimises: the codes left on average, less a little for a win."""
        bonus = WIN_BONUS if self.can_win else 0
        return self.expected_left - bonus / sum(self.sizes.values())


@dataclass(slots=True)
class Budget:
    """The work that may still be done, in units of one guess scored against one secret.

    Unlike a limit on time, a budget gives the same results on every run.
    """

    left: float = inf

    @property
    def is_spent(self) -> bool:
        return self.left <= 0


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """Some clues, and the codes that fit them."""

    rules: Rules
    clues: tuple[Clue, ...]
    possible: Codes
    budget: Budget = field(default_factory=Budget)
    """Shared with every position that follows from this one."""

    @classmethod
    def of(cls, rules: Rules, clues: Iterable[Clue] = ()) -> Self:
        """Make the position after `clues`, or raise a Refusal if they contradict each other."""
        position = cls(rules, (), every_code(rules))
        for clue in clues:
            position = position.after(clue)
        return position

    @property
    def left(self) -> int:
        """The number of codes that are still possible."""
        return int(self.possible.shape[1])

    @property
    def guesses(self) -> list[Code]:
        return [clue.code for clue in self.clues]

    def has_time_for(self, guesses: int) -> bool:
        """Say whether at least `guesses` turns are left.

        If the clues have already used every turn, the limit on turns is ignored.
        """
        return not 0 < self.rules.max_guesses - len(self.clues) < guesses

    def code(self, index: int) -> Code:
        """Write the possible code at `index` as text."""
        return spell(self.rules, self.possible, index)

    def ruled_out(self, symbols: str) -> tuple[str, ...]:
        """Pick those of `symbols` that no possible code has, each once."""
        absent = []
        for symbol in dict.fromkeys(symbols):
            if not (self.possible == self.rules.symbols.index(symbol)).any():
                absent.append(symbol)
        return tuple(absent)

    def after(self, clue: Clue) -> Self:
        """Return the position after one more clue.

        If no code fits, raise a Refusal whose `rows` are the clues that contradict each other.
        """
        earlier: list[int] = []
        if is_possible(self.rules, clue.feedback):
            answers = score_one(self.rules, clue.code, self.possible)
            possible = select(self.possible, answers == pack(self.rules, clue.feedback))
            if possible.size:
                return type(self)(self.rules, (*self.clues, clue), possible, self.budget)
            allowed = {row: allowed_by(old, self.rules) for row, old in enumerate(self.clues)}
            earlier = needed(allowed, everything(self.rules), allowed_by(clue, self.rules))
        newest = len(self.clues)
        raise Refusal(
            Reason.CONTRADICTION,
            rows=(*earlier, newest),
            turn=newest + 1,
            code=clue.code,
            **clue.feedback._asdict(),
        )

    def split(self, guess: Code) -> Split:
        """Count how many of the possible codes give each answer to `guess`."""
        self.budget.left -= SPLIT_WORK * self.left
        answers = score_one(self.rules, guess, self.possible)
        sizes = enumerate(tally(self.rules, answers[None])[0].tolist())
        return Split(guess, {unpack(self.rules, answer): size for answer, size in sizes if size})

    def outcomes(self, guess: Code) -> Iterator[Self]:
        """Yield every position that `guess` can lead to, except the win."""
        for feedback in self.split(guess).sizes:
            if feedback.hits < self.rules.length:
                yield self.after(Clue(guess, feedback))
