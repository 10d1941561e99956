"""One secret a day, the same for everyone. It is never ranked: its answer can be passed around."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from codebreaker.board import Board, Player
from codebreaker.event import WIDEST_GAP, Event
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
    started_at: datetime | None = None

    @classmethod
    def start(cls, event: Event, secret: Code) -> Self:
        board = Board(DAILY_RULES, secret, event.player)
        return cls.opened_by(
            event, board, day=event.today, timezone=event.timezone, started_at=event.at
        )

    def follows(self, event: Event) -> bool:
        """Let its player go on in any place."""
        return event.player == self.starter

    def guess(self, event: Event, text: str) -> Self:
        """Play a guess. It counts where it is solved, unless the date there is another."""
        moves_here = event.place.has_others and event.today == self.day
        return super().guess(event if moves_here else event._replace(place=self.place), text)

    def finds_a_server(self, event: Event) -> bool:
        """Whether it counts in no server yet, and may count in the event's."""
        return not self.place.has_others and event.place.is_server and event.today == self.day

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.DAILY, player_id=self.starter.id)}

    def has_lapsed(self, event: Event) -> bool:
        """Whether its day is over and it was left idle. Until then it goes on past midnight."""
        if self.ending or not self.day:
            return False
        today = event.at.astimezone(self.timezone or event.timezone).date()
        is_misdated = self.day > today + WIDEST_GAP
        if event.place == self.place:  # a change of zone, either way, does not cut its day short
            today = min(today, event.today)
        return is_misdated or (today > self.day and event.at - self.touched_at >= DAILY_GRACE)

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return True

    def tallies(self, player: Player, board: Board) -> Iterator[Tally]:
        yield from super().tallies(player, board)
        if board.is_solved:
            yield Tally(Ranking.DAILY, total=len(board.moves))
