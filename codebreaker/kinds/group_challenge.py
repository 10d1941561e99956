"""A person's secret for a whole group, who each crack it on a separate board, within a day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Ending, Phase, check_opponent
from codebreaker.parents import Attempt
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.slow_games import SlowGame

LASTS = timedelta(days=1)


@dataclass(frozen=True, kw_only=True, repr=False)
class GroupChallenge(SlowGame):
    kind = "group_challenge"
    is_personal = False
    most_players = 250

    @classmethod
    def start(cls, event: Event, rules: Rules, opponent: Player | None = None) -> Self:
        if opponent:
            raise Refusal(Reason.SEPARATE_TAKES_NO_OPPONENT)
        check_opponent(event, None)
        return cls.opened_by(event, Board(rules, setter=event.player))

    def _seats(self) -> set[Seat]:
        """Take a seat in the channel that keeps nobody out, so that everyone there finds it."""
        return {
            Seat(SeatType.GROUP, self.place.id, self.starter.id),
            Seat(SeatType.NOTICE, self.channel_id, other_id=self.starter.id),
            *self._secret_seats(),
        }

    @property
    def lapses_at(self) -> datetime | None:
        return self.touched_at + LASTS if self.phase is Phase.PLAYING else super().lapses_at

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised())

    def is_secret_fixed(self, board: Board) -> bool:
        return self.phase is Phase.PLAYING

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return self.phase is Phase.PLAYING

    def abandon(self, at: datetime) -> Self:
        is_on = self.phase is Phase.PLAYING
        return self._end(Ending.PLAYED_OUT, at) if is_on else super().abandon(at)

    def advance(self, at: datetime, attempts: Sequence[Attempt]) -> Self:
        return self.abandon(at) if at >= self.touched_at + LASTS else self

    def cracks(self, attempts: Sequence[Attempt]) -> dict[Player, int] | None:
        """Say who cracked the secret, and in how many guesses. None if nobody tried it."""
        if not (self.is_secret_out and any(each.guesses for each in attempts)):
            return None
        return {each.player: each.guesses for each in attempts if each.is_solved}
