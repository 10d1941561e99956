"""Games for people who are not there at the same time. Each plays on a private board, for days."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from codebreaker.board import Board
from codebreaker.event import Event
from codebreaker.match import Ending, Phase
from codebreaker.parents import Child, Parent
from codebreaker.places import BOT_DM
from codebreaker.refusals import Reason, Refusal
from codebreaker.seats import Seat, SeatType


@dataclass(frozen=True, kw_only=True, repr=False)
class OwnBoard(Child):
    """One person's board in a slow game. It names no setter, whose export would then list it."""

    kind = "own_board"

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


@dataclass(frozen=True, kw_only=True, repr=False)
class SlowGame(Parent):
    """A parent whose boards can be played from anywhere in its place, and from the bot's DM."""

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

    def without_channel(self, at: datetime) -> Self:
        """Go on, since no board is in the channel."""
        return replace(self, channel_gone=True)

    def is_secret_fixed(self, board: Board) -> bool:
        return self.phase is Phase.PLAYING

    def abandon(self, at: datetime) -> Self:
        is_in_play = self.phase is Phase.PLAYING
        return self._end(Ending.PLAYED_OUT if is_in_play else Ending.CALLED_OFF, at)
