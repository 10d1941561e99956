"""The channel's game: anyone may guess at the bot's secret."""

from collections.abc import Sequence
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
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

    @property
    def series(self) -> str:
        """The same key for all shared games, so that passing one over passes over the next too."""
        return self.kind

    def gives_way(self, newcomer: Match, event: Event, attempts: Sequence[Attempt]) -> bool:
        return self.idle_for(event.now) >= waits.keeps_channel(has_guesses=self.has_guesses)

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised(), self.board.mode, chance)
