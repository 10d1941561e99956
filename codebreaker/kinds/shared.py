"""The channel's game: anyone may guess at the bot's secret."""

from typing import Self

from codebreaker import waits
from codebreaker.board import Board
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.rules import Mode, Rules
from codebreaker.seats import Seat, SeatType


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
        keeps = waits.KEEPS_CHANNEL_IN_PLAY if self.board.moves else waits.KEEPS_CHANNEL_UNPLAYED
        return self.idle_for(event.now) >= keeps

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised(), self.board.mode, chance)
