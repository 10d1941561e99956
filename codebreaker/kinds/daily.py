"""One secret a day, the same for everyone. It is never ranked: its answer can be passed around."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Self

from codebreaker.board import Board, Player
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.results import Ranking, Tally
from codebreaker.rules import PRESETS
from codebreaker.scoring import Code
from codebreaker.seats import Seat, SeatType

DAILY_RULES = PRESETS["1a2b"]
DAILY_GRACE = timedelta(hours=1)


class Daily(Match):
    kind = "daily"
    is_private = True

    @classmethod
    def start(cls, event: Event, secret: Code) -> Self:
        return cls.opened_by(event, Board(DAILY_RULES, secret, event.player), day=event.today)

    @property
    def takes_hints(self) -> bool:
        return False

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.DAILY, player_id=self.starter.id)}

    def has_lapsed(self, event: Event) -> bool:
        """It goes on past midnight until it is left idle."""
        is_old = not self.ending and self.day is not None and self.day < event.today
        return is_old and event.at - self.touched_at >= DAILY_GRACE

    def tallies(self, player: Player, board: Board) -> Iterator[Tally]:
        yield from super().tallies(player, board)
        if board.is_solved:
            yield Tally(Ranking.DAILY, total=len(board.moves))
