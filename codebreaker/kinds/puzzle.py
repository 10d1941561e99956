"""A few clues that are given, not played, and one try at the only code that fits them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from codebreaker.attempts import Attempt
from codebreaker.board import Board
from codebreaker.engine.difficulty import Difficulty
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.results import Outcome, Result
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, score
from codebreaker.seats import Seat, SeatType


@dataclass(frozen=True, kw_only=True, repr=False)
class PuzzleGame(Match):
    kind = "puzzle"
    is_private = True
    is_one_try = True
    takes_hints = False
    is_reviewed = False

    difficulty: Difficulty
    given: str
    """The clues' codes, with spaces between. The secret says what each one scores."""

    @classmethod
    def start(
        cls, event: Event, rules: Rules, difficulty: Difficulty, clues: Sequence[Clue], secret: Code
    ) -> Self:
        board = Board(rules.customised(max_guesses=1), secret, event.player)
        given = " ".join(clue.code for clue in clues)
        return cls.opened_by(event, board, difficulty=difficulty, given=given)

    @property
    def clues(self) -> list[Clue]:
        assert self.board.secret
        return [Clue(code, score(code, self.board.secret)) for code in self.given.split()]

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.PUZZLE, self.place.id, self.starter.id)}

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        yield Result(self.starter, Outcome.PUZZLE_SOLVED if self.winner else Outcome.PUZZLE_MISSED)
