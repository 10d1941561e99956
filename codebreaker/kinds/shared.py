"""The channel's game: anyone may guess at the bot's secret."""

from datetime import timedelta
from typing import Self

from codebreaker.board import Board
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.rules import Mode, Rules
from codebreaker.seats import Seat, SeatType

IDLE_IN_PLAY = timedelta(minutes=30)
IDLE_UNPLAYED = timedelta(minutes=5)


class Shared(Match):
    kind = "shared"
    is_personal = False
    may_be_ranked = True

    @classmethod
    def start(cls, event: Event, rules: Rules, mode: Mode, chance: Chance) -> Self:
        return cls.opened_by(event, Board(rules, chance.secret(rules), mode=mode))

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.CHANNEL, self.channel_id)}

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        return event.at - self.touched_at >= (IDLE_IN_PLAY if self.board.moves else IDLE_UNPLAYED)

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised(), self.board.mode, chance)
