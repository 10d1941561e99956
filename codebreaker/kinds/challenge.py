"""A person's secret, for a friend, for everyone or for the engine to crack."""

from typing import Self

from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.kinds.shared import IDLE_IN_PLAY, IDLE_UNPLAYED
from codebreaker.match import Match, Phase, check_opponent
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType


class Challenge(Match):
    kind = "challenge"
    is_personal = False

    @classmethod
    def start(cls, event: Event, rules: Rules, opponent: Player | None) -> Self:
        check_opponent(event, opponent)
        return cls.opened_by(event, Board(rules, guesser=opponent, setter=event.player))

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.CHANNEL, self.channel_id), *self._secret_seats()}

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        if self.phase is not Phase.PLAYING:
            return self.has_lapsed(event)
        return event.at - self.touched_at >= (IDLE_IN_PLAY if self.board.moves else IDLE_UNPLAYED)

    def again(self, event: Event, chance: Chance) -> Self:
        """Whoever asks for it sets the secret."""
        opponent = self.opponent_of(event.player) if event.player in self.sides else None
        return self.start(event, self.rules, ENGINE if ENGINE in self.sides else opponent)
