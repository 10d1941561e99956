"""A person's secret, for a friend, for everyone or for the engine to crack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Match, Phase, check_opponent
from codebreaker.places import BOT_DM
from codebreaker.results import Result, secret_cracked, secret_tried
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType


class Challenge(Match):
    kind = "challenge"
    is_personal = False
    is_slow = True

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

    def follows(self, event: Event) -> bool:
        """Say whether the event is the named friend's, in the bot's DM, where they may guess."""
        return event.place == BOT_DM and event.player == self.board.guesser

    def _seats(self) -> set[Seat]:
        setter = self.starter
        friend = self.board.guesser
        if not friend:
            seats = {Seat(SeatType.OPEN_CHALLENGE, self.channel_id, other_id=setter.id)}
            return seats if self.aside else seats | {Seat(SeatType.CHANNEL, self.channel_id)}
        seats = {Seat(SeatType.CHALLENGER, self.place.id, setter.id, friend.id)}
        if friend != ENGINE:
            seats.add(Seat(SeatType.CHALLENGED, self.place.id, friend.id, setter.id))
        return seats

    @property
    def wait(self) -> timedelta | None:
        return waits.FOR_A_GUESS_IN_A_CHALLENGE if self.phase is Phase.PLAYING else super().wait

    def gives_way(self, newcomer: Match, event: Event, attempts: Sequence[Attempt]) -> bool:
        """Say whether this challenge must make room: it has lapsed, or is idle in the channel."""
        contested = {seat.type for seat in self.seats & newcomer.seats}
        is_idle = self.idle_for(event.now) >= waits.keeps_channel(has_guesses=self.has_guesses)
        return self.has_lapsed(event.now) or (is_idle and contested == {SeatType.CHANNEL})

    def make_way(self, event: Event) -> Self:
        """Give up the channel but stay open, since a new game never ends a friend's secret."""
        return self.abandon(event.at) if self.has_lapsed(event.now) else replace(self, aside=True)

    def again(self, event: Event, chance: Chance) -> Self:
        """Start another challenge, in which whoever asks for it sets the secret."""
        opponent = self.opponent_of(event.player) if event.player in self.sides else None
        if ENGINE in self.sides:
            opponent = ENGINE
        return self.start(event, self.rules.customised(), opponent)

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
