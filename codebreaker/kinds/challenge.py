"""A person's secret, for a friend, for everyone or for the engine to crack."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Match, Phase, check_opponent
from codebreaker.results import Result, secret_cracked, secret_tried
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now


class Challenge(Match):
    kind = "challenge"
    is_personal = False

    @classmethod
    def start(cls, event: Event, rules: Rules, opponent: Player | None) -> Self:
        check_opponent(event, opponent)
        return cls.opened_by(event, Board(rules, guesser=opponent, setter=event.player))

    @property
    def invitee(self) -> Player | None:
        is_new = self.phase is Phase.PLAYING and not self.board.moves
        return self.board.guesser if is_new else None

    @property
    def told_by_dm(self) -> set[Player]:
        return {self.starter} | (self.sides & self.board.guessers)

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
    def wait(self) -> timedelta | None:
        if self.phase is Phase.PLAYING and self.board.guesser:
            return waits.FOR_A_GUESS_IN_A_CHALLENGE
        return super().wait

    def keeps_channel_until(self, now: Now) -> datetime | None:
        is_open = self.phase is Phase.PLAYING and not self.board.guesser
        return self.when_idle_for(waits.KEEPS_CHANNEL_IN_PLAY, now) if is_open else None

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        until = self.keeps_channel_until(event.now)
        return event.at >= until if until else self.has_lapsed(event.now)

    def again(self, event: Event, chance: Chance) -> Self:
        """Start another challenge, in which whoever asks for it sets the secret."""
        opponent = self.opponent_of(event.player) if event.player in self.sides else None
        return self.start(
            event, self.rules.customised(), ENGINE if ENGINE in self.sides else opponent
        )

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        """List the guessers' results, and the setter's if the secret was put to the test."""
        results = list(super().results(attempts))
        yield from results
        if results:
            yield secret_tried(self.starter, has_held=not self.winner)
        if results and self.winner:
            yield secret_cracked(self.starter, len(self.board.moves))

    def _result(self, player: Player, board: Board) -> Result:
        result = super()._result(player, board)
        return result._replace(friends_crack=len(board.moves)) if player == self.winner else result
