"""Games whose players each play on a board of their own, so that nobody waits for anybody.

The parent keeps the secrets and the time. Each player's own board is a match too: its child.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from codebreaker.attempts import Attempt
from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Ending, Match
from codebreaker.results import Result, has_trophy, win_if


@dataclass(frozen=True, kw_only=True, repr=False)
class Child(Match):
    """One player's board. It can be over while its secret is still other people's."""

    is_private = True
    is_one_try = True
    takes_hints = False

    round: int
    sealed: bool = True
    """Whether the secret is still kept from its player."""
    counted: bool = False
    """Whether its result went into the records as it ended, without waiting for its parent."""
    seconds: float = 0
    """From the opening of its round to its last guess."""

    @property
    def is_secret_out(self) -> bool:
        return super().is_secret_out and not self.sealed

    @property
    def attempt(self) -> Attempt:
        guesses = len(self.board.moves)
        return Attempt(self.id, self.starter, self.round, guesses, bool(self.winner), True)

    def closed(self) -> Self:
        """End the board if need be, and show its secret. That happens when its parent's shows."""
        return replace(self, sealed=False, ending=self.ending or Ending.ABANDONED)

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        """List nothing, since its parent says what it counts for."""
        yield from ()


@dataclass(frozen=True, kw_only=True, repr=False)
class Parent(Match):
    most_players: ClassVar[int]
    has_children = True
    takes_hints = False

    round: int = 1

    @property
    def stage(self) -> tuple[object, ...]:
        return *super().stage, self.round

    @abstractmethod
    def board_for(self, event: Event, others: int) -> Child:
        """Make the player's board for this round, given how many other people have played."""

    def early_results(self, attempt: Attempt) -> Iterator[Result]:
        """List what a finished board adds to the records at once, while this game goes on."""
        yield from ()

    def _result_of(self, player: Player, attempts: Sequence[Attempt], *, has_won: bool) -> Result:
        """Make a player's result, with their cracks among `attempts`."""
        cracks = [each.guesses for each in attempts if each.player == player and each.is_solved]
        trophies = len(cracks) if has_trophy(self.rules) else 0
        return Result(player, win_if(has_won), cracks=cracks, trophies=trophies)
