"""A person's secret, for a friend, for everyone or for the engine to crack."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Self

from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Match, Phase, check_opponent
from codebreaker.parents import Attempt
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType

KEEPS_CHANNEL = timedelta(minutes=30)
WAIT_FOR_FRIEND = timedelta(weeks=1)


class Challenge(Match):
    kind = "challenge"
    is_personal = False

    @classmethod
    def start(cls, event: Event, rules: Rules, opponent: Player | None) -> Self:
        check_opponent(event, opponent)
        return cls.opened_by(event, Board(rules, guesser=opponent, setter=event.player))

    @property
    def called(self) -> Player | None:
        is_new = self.phase is Phase.PLAYING and not self.board.moves
        return self.board.guesser if is_new else None

    def _seats(self) -> set[Seat]:
        """Take the channel's seat, unless the challenge is for a named friend."""
        place, setter, friend = self.place.id, self.starter, self.board.guesser
        if not friend:
            return {Seat(SeatType.CHANNEL, self.channel_id), *self._secret_seats()}
        seats = {Seat(SeatType.CHALLENGER, place, setter.id, friend.id), *self._secret_seats()}
        if friend != ENGINE:
            seats.add(Seat(SeatType.CHALLENGED, place, friend.id, setter.id))
        return seats

    @property
    def lapses_at(self) -> datetime | None:
        if self.phase is Phase.PLAYING and self.board.guesser:
            return self.touched_at + WAIT_FOR_FRIEND
        return super().lapses_at

    @property
    def keeps_channel_until(self) -> datetime | None:
        is_open = self.phase is Phase.PLAYING and not self.board.guesser
        return self.touched_at + KEEPS_CHANNEL if is_open else None

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        until = self.keeps_channel_until
        return event.at >= until if until else self.has_lapsed(event)

    def again(self, event: Event, chance: Chance) -> Self:
        """Start another challenge, in which whoever asks for it sets the secret."""
        opponent = self.opponent_of(event.player) if event.player in self.sides else None
        return self.start(
            event, self.rules.customised(), ENGINE if ENGINE in self.sides else opponent
        )

    def cracks(self, attempts: Sequence[Attempt]) -> dict[Player, int] | None:
        """Say who cracked the secret, and in how many guesses. None if no person tried it."""
        if not (self.is_secret_out and self.has_guesses):
            return None
        return {self.winner: len(self.board.moves)} if self.winner else {}
