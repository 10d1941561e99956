"""Games whose players each play on a board of their own, so that nobody waits for anybody.

The parent keeps the secrets and the time. Each board is a match too: one of its children.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Ending, Match
from codebreaker.results import Tally


class Attempt(NamedTuple):
    """How one child stands, without its codes."""

    id: int
    player: Player
    is_ranked: bool
    """False for someone whom a moderator has unranked, or who has been erased."""
    round: int
    guesses: int
    is_solved: bool
    is_done: bool
    seconds: int


@dataclass(frozen=True, kw_only=True, repr=False)
class Child(Match):
    """One player's board. It can be over while its secret is still other people's."""

    is_private = True
    is_one_try = True
    takes_hints = False
    counts_in_records = False  # only its parent does
    wakes_parent: ClassVar[bool] = False
    """Whether a timer is to look at its parent once it ends."""

    round: int
    sealed: bool = True
    """Whether the secret is still kept from its player."""

    @property
    def is_secret_out(self) -> bool:
        return super().is_secret_out and not self.sealed

    def closed(self) -> Self:
        """End the board if need be, and show its secret. It happens when the parent's shows."""
        return replace(self, sealed=False, ending=self.ending or Ending.ABANDONED)


@dataclass(frozen=True, kw_only=True, repr=False)
class Parent(Match):
    most_players: ClassVar[int]
    takes_hints = False

    round: int = 1

    @abstractmethod
    def board_for(self, event: Event, others: int) -> Child:
        """Make the player's board for this round, given how many other people have played."""

    def decided(self, attempts: Sequence[Attempt]) -> Self:
        """Name its winner, if it has one, as it ends."""
        return self

    @abstractmethod
    def results(self, attempts: Sequence[Attempt]) -> Iterator[tuple[Player, Tally]]:
        """List what it adds to its players' records, once it is over."""
