"""Games for people who are not there at the same time. Each plays on a private board, for days."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from codebreaker.board import Player
from codebreaker.event import BOT_DM, Event
from codebreaker.parents import Attempt, Child, Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Ranking, Statistic, Tally, has_trophy
from codebreaker.seats import Seat, SeatType


@dataclass(frozen=True, kw_only=True, repr=False)
class OwnBoard(Child):
    """One person's board in a slow game. It names no setter, whose export would then list it."""

    kind = "own_board"
    wakes_parent = True

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.BOARD, self.whole_id, self.starter.id)}

    def follows(self, event: Event) -> bool:
        return event.player == self.starter and event.place in (self.place, BOT_DM)

    def check_guesser(self, event: Event) -> None:
        if self.ending and self.sealed:
            raise Refusal(Reason.BOARD_DONE)
        super().check_guesser(event)

    def guess(self, event: Event, text: str) -> Self:
        """Play a guess. Wherever it is made, the board stays with its parent."""
        self.check_guesser(event)
        return super().guess(event._replace(place=self.place, channel_id=self.channel_id), text)

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return True


@dataclass(frozen=True, kw_only=True, repr=False)
class SlowGame(Parent):
    """A timer looks at it when a board is finished, and at its `due_at`."""

    is_one_try = True

    def follows(self, event: Event) -> bool:
        return event.place in (self.place, BOT_DM)

    def board_for(self, event: Event, others: int) -> OwnBoard:
        self.check_guesser(event)
        if others >= self.most_players:
            raise Refusal(Reason.GAME_FULL, limit=self.most_players)
        board = next(board for board in self.boards if board.admits(event.player))
        own = board._replace(guesser=event.player, setter=None)
        here = event._replace(place=self.place, channel_id=self.channel_id)
        return OwnBoard.opened_by(here, own, parent_id=self.id, round=self.round)

    @abstractmethod
    def advance(self, at: datetime, attempts: Sequence[Attempt]) -> Self:
        """Do what is due. If that is nothing, return this very game."""

    def results(self, attempts: Sequence[Attempt]) -> Iterator[tuple[Player, Tally]]:
        for each in attempts if self.is_secret_out else ():
            if each.guesses and each.player.is_person:
                yield each.player, Tally(Statistic.GAMES)
                if each.is_solved:
                    yield each.player, Tally(Ranking.WINS, times=0, total=1)
        yield from self._of_cracks(attempts if self.is_secret_out else ())

    def _of_cracks(self, attempts: Sequence[Attempt]) -> Iterator[tuple[Player, Tally]]:
        for each in attempts:
            if each.is_solved and each.player.is_person:
                yield each.player, Tally(Statistic.SOLVED, str(each.guesses))
                if has_trophy(self.rules):
                    yield each.player, Tally(Statistic.TROPHY)
