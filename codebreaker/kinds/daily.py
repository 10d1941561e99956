"""One secret a day, the same for everyone. It is never ranked: its answer can be passed around."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Self
from zoneinfo import ZoneInfo

from codebreaker.board import Board, Player
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.results import Ranking, Tally
from codebreaker.rules import PRESETS
from codebreaker.scoring import Code
from codebreaker.seats import Seat, SeatType

DAILY_RULES = PRESETS["1a2b"]
DAILY_GRACE = timedelta(hours=1)


@dataclass(frozen=True, kw_only=True, repr=False)
class Daily(Match):
    kind = "daily"
    is_private = True
    is_one_try = True
    takes_hints = False

    timezone: ZoneInfo | None = None
    """The time zone in which its day is counted."""

    @classmethod
    def start(cls, event: Event, secret: Code) -> Self:
        board = Board(DAILY_RULES, secret, event.player)
        return cls.opened_by(event, board, day=event.today, timezone=event.timezone)

    def follows(self, event: Event) -> bool:
        """Let its player go on in any place. It counts where it is solved."""
        return event.player == self.starter

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.DAILY, player_id=self.starter.id)}

    def has_lapsed(self, event: Event) -> bool:
        """Whether its day is over and it was left idle. Until then it goes on past midnight."""
        is_old = not self.ending and self._days_old(event) > 0
        return is_old and event.at - self.touched_at >= DAILY_GRACE

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return True

    def tallies(self, player: Player, board: Board) -> Iterator[Tally]:
        yield from super().tallies(player, board)
        if board.is_solved:
            yield Tally(Ranking.DAILY, total=len(board.moves))

    def on_same_calendar(self, event: Event) -> Event:
        """Move the event to its player's own time zone, given that this is their newest daily.

        While they play every day they keep one calendar, wherever they play. A server's takes
        over once they miss a day, or once they play on there while both agree on the date.
        """
        own = event._replace(timezone=self.timezone or event.timezone)
        is_settled_here = self.place == event.place or not self.place.is_server
        may_switch = event.place.is_server and is_settled_here and own.today == event.today
        return event if may_switch or self._days_old(event) > 1 else own

    def _days_old(self, event: Event) -> int:
        today = event.at.astimezone(self.timezone or event.timezone).date()
        return (today - (self.day or today)).days
