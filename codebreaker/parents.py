"""Games whose players each play on a board of their own, so that nobody waits for anybody.

The parent keeps the secrets and the time. Each player's own board is a match too: its child.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from codebreaker.attempts import Attempt
from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Ending, Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result, has_trophy, win_if
from codebreaker.seats import Seat, SeatType


@dataclass(frozen=True, kw_only=True, repr=False)
class OwnBoard(Match):
    """One player's board. It can be over while its secret is still other people's.

    It names no setter, whose export would then list it.
    """

    kind = "own_board"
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

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.BOARD, self.whole_id, self.starter.id)}

    def closed(self) -> Self:
        """Return the board ended, and with its secret shown, as its parent's round is over."""
        return replace(self, sealed=False, ending=self.ending or Ending.ABANDONED)

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        """List no results, since the parent game gives those for all of its boards."""
        yield from ()


@dataclass(frozen=True, kw_only=True, repr=False)
class Parent(Match):
    most_players: ClassVar[int]
    has_children = True
    takes_hints = False

    round: int = 1

    def is_news_since(self, before: Match) -> bool:
        is_new_round = isinstance(before, Parent) and before.round != self.round
        return is_new_round or super().is_news_since(before)

    def check_joiner(self, event: Event) -> None:
        """Refuse unless the event's player may take a board of their own now."""
        self.check_guesser(event)

    def board_for(self, event: Event, others: int) -> OwnBoard:
        """Make the player's board for this round, given how many other people have played."""
        self.check_joiner(event)
        if others >= self.most_players:
            raise Refusal(Reason.GAME_FULL, limit=self.most_players)
        board = self.board if self.board.admits(event.player) else self.boards[-1]
        own = board._replace(guesser=event.player, setter=None)
        here = event._replace(place=self.place, channel_id=self.channel_id)
        return OwnBoard.opened_by(here, own, parent_id=self.id, round=self.round)

    def check_guess_on(self, board: Match, event: Event) -> None:
        """Refuse unless the event's player may guess on `board`, which is their own."""
        if board.ending and not board.is_secret_out:
            raise Refusal(Reason.ROUND_DONE if self.has_rounds else Reason.BOARD_DONE)
        self.check_guesser(event)
        board.check_guesser(event)

    def guess_on(self, board: Match, event: Event, text: str) -> Match:
        """Play a guess on the player's own board, and return that board."""
        self.check_guess_on(board, event)
        return board.guess(event, text)._with(seconds=self.idle_for(event.now).total_seconds())

    def _result_of(self, player: Player, attempts: Sequence[Attempt], *, has_won: bool) -> Result:
        """Make a player's result, with their cracks among `attempts`."""
        cracks = [each.guesses for each in attempts if each.player == player and each.is_solved]
        trophies = len(cracks) if has_trophy(self.rules) else 0
        return Result(player, win_if(has_won), cracks=cracks, trophies=trophies)
