"""One secret a day, the same for everyone. It is never ranked: its answer can be passed around."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Self
from zoneinfo import ZoneInfo

from codebreaker import waits
from codebreaker.board import Board, Player
from codebreaker.event import WIDEST_GAP, Event
from codebreaker.match import Match
from codebreaker.results import Ranking, Result, Tally
from codebreaker.rules import PRESETS
from codebreaker.scoring import Code
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now

DAILY_RULES = PRESETS["1a2b"]


@dataclass(frozen=True, kw_only=True, repr=False)
class Daily(Match):
    kind = "daily"
    is_private = True
    is_one_try = True
    takes_hints = False

    code_date: date
    """The date whose secret it has."""
    timezone: ZoneInfo | None = None
    """The time zone in which that date ends."""
    started_at: datetime
    deadline: datetime | None = None
    """It lasts at least until then, though its date may have ended long before."""

    @classmethod
    def start(cls, event: Event, secret: Code) -> Self:
        board = Board(DAILY_RULES, secret, event.player)
        return cls.opened_by(
            event, board, code_date=event.today, timezone=event.timezone, started_at=event.at
        )

    def follows(self, event: Event) -> bool:
        """Say whether the event is by this daily's player, who may go on with it anywhere."""
        return event.player == self.starter

    def guess(self, event: Event, text: str) -> Self:
        """Play a guess. The daily counts where it is solved, unless the date there is another."""
        moves_here = event.place.has_others and event.today == self.code_date
        daily = replace(self, place=event.place) if moves_here else self
        return replace(Match.guess(daily, event, text), channel_id=event.channel_id)

    def finds_a_server(self, event: Event) -> bool:
        """Say whether this daily counts in no server yet, and may count in the event's."""
        is_homeless = not self.place.has_others
        return is_homeless and event.place.is_server and event.today == self.code_date

    def in_timezone(self, timezone: ZoneInfo, at: datetime) -> Self:
        """Follow the server into a new time zone. If the date is over there, an hour is left."""
        return replace(self, timezone=timezone, deadline=at + waits.AFTER_MIDNIGHT)

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.DAILY, player_id=self.starter.id)}

    def lapses_at(self, now: Now) -> datetime | None:
        """Work out when the daily ends: at 1 a.m., plus any downtime since it was opened."""
        if self.ending:
            return None
        if self.code_date > now.at.date() + WIDEST_GAP:  # it was opened under a wrong clock
            return now.at
        ends = self.deadline or self.started_at
        if self.timezone:
            midnight = datetime.combine(self.code_date + timedelta(days=1), time(), self.timezone)
            ends = max(ends, midnight + waits.AFTER_MIDNIGHT)
        return now.deadline(self.started_at, ends - self.started_at, self.place)

    def counts_for(self, today: date) -> date:
        return self.code_date

    def _result(self, player: Player, board: Board) -> Result:
        result = super()._result(player, board)
        if board.is_solved:
            return result.adding(Tally(Ranking.DAILY, total=len(board.moves)))
        return result
