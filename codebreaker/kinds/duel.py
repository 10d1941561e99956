"""The game for two: each sets a secret, and they take turns."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from codebreaker import waits
from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Ending, Match, Phase, check_opponent
from codebreaker.rating import RATED_DUELS_PER_PAIR_AND_DAY, with_rating
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result
from codebreaker.rules import Level, Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now


@dataclass(frozen=True, kw_only=True, repr=False)
class Duel(Match):
    kind = "duel"

    level: Level | None = None
    """How well the engine plays, if it is the opponent."""
    invited: bool = False
    deadline: datetime | None = None
    """When this turn ends, if it is longer than usual."""

    @classmethod
    def start(
        cls,
        event: Event,
        rules: Rules,
        opponent: Player | None,
        level: Level | None,
        chance: Chance,
    ) -> Self:
        """Open a duel. With no opponent, anyone may accept, or given a `level` the engine plays."""
        opponent = opponent or (ENGINE if level else None)
        check_opponent(event, opponent)
        is_engine = opponent == ENGINE
        if level and not is_engine:
            raise Refusal(Reason.LEVEL_NEEDS_BOT)
        own = Board(rules, chance.secret(rules) if is_engine else None, event.player, opponent)
        boards = chance.playing_order([own, Board(rules, None, opponent, event.player)])
        if is_engine:
            return cls.opened_by(event, *boards, level=level or Level.NORMAL)
        return cls.opened_by(event, *boards, invited=True)

    @property
    def phase(self) -> Phase:
        return Phase.INVITED if self.invited and not self.ending else super().phase

    @property
    def is_open_to_all(self) -> bool:
        return self.invited and len(self.sides) == 1

    @property
    def invitee(self) -> Player | None:
        return self.opponent_of(self.starter) if self.phase is Phase.INVITED else None

    @property
    def called(self) -> Player | None:
        if self.phase is Phase.PLAYING and not self.level:
            return self.board.guesser
        return self.invitee

    @property
    def told_by_dm(self) -> set[Player]:
        return {self.starter} if self.invited else self.sides

    @property
    def wait(self) -> timedelta | None:
        if self.is_open_to_all:
            return waits.FOR_ANYONE_TO_ACCEPT
        if self.phase is Phase.PLAYING:
            return None if self.level else waits.FOR_A_CLAIM
        return waits.FOR_A_LIVE_DUEL

    @property
    def engine_level(self) -> Level | None:
        return super().engine_level and self.level

    def turn_ends_at(self, now: Now) -> datetime:
        allowed = self.deadline - self.touched_at if self.deadline else waits.FOR_A_TURN
        return self.when_idle_for(allowed, now)

    def _seats(self) -> set[Seat]:
        """Seat the starter, and the guest once they accept. Or an invitation could block them."""
        bound = {self.starter.id} if self.invited else {p.id for p in self.sides if p.is_person}
        secrets = {seat for seat in self._secret_seats() if seat.player_id in bound}
        return secrets | {Seat(SeatType.PERSONAL, self.place.id, each) for each in bound}

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        """Give way if its starter accepts another duel, so two who invite each other can play."""
        is_accepting = newcomer.starter != event.player
        return (self.invited and is_accepting) or self.has_lapsed(event.now)

    def make_way(self, event: Event) -> Self:
        return self.abandon(event.at) if self.has_lapsed(event.now) else self.decline(event)

    def again(self, event: Event, chance: Chance) -> Self:
        if event.player not in self.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        return self.start(
            event, self.rules.customised(), self.opponent_of(event.player), self.level, chance
        )

    def accept(self, event: Event, rated_today: int) -> Self:
        """Accept the invitation. `rated_today` counts the pair's rated duels so far today."""
        guest = event.player
        if self.is_open_to_all and guest == self.starter:
            raise Refusal(Reason.AGAINST_ONESELF)
        self._check_invited(event, self.opponent_of(self.starter) or guest)
        boards = tuple(
            board._replace(guesser=board.guesser or guest, setter=board.setter or guest)
            for board in self.boards
        )
        rated = rated_today < RATED_DUELS_PER_PAIR_AND_DAY and not self.restored
        return self._touched(event.at, boards=boards, invited=False, rated=rated, mentioned_at=None)

    def decline(self, event: Event) -> Self:
        """Decline the invitation, or as its starter, take it back."""
        self._check_invited(event, *self.sides)
        return self._end(Ending.CALLED_OFF, event.at, event.player)

    def check_guesser(self, event: Event) -> None:
        super().check_guesser(event)
        if not self.board.admits(event.player):
            raise Refusal(Reason.NOT_YOUR_TURN, until=self.turn_ends_at(event.now))

    def guess(self, event: Event, text: str) -> Self:
        """Play a turn. After a late one the other gets as long, as they may have gone away."""
        took = self.idle_for(event.now)
        deadline = event.at + took if took > waits.FOR_A_TURN else None
        return replace(super().guess(event, text), deadline=deadline)

    def claim(self, event: Event) -> Self:
        self._check_playing(event)
        if event.player not in self.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        if self.board.guesser == event.player:
            raise Refusal(Reason.CLAIM_ON_OWN_TURN)
        if event.at < self.turn_ends_at(event.now):
            raise Refusal(Reason.CLAIM_TOO_EARLY, until=self.turn_ends_at(event.now))
        return self._end(Ending.CLAIMED, event.at, event.player, winner=event.player)

    def abandon(self, at: datetime) -> Self:
        """End the duel. One that is in play ends as if the waiting player had claimed it."""
        if self.phase is not Phase.PLAYING:
            return super().abandon(at)
        return self._end(Ending.CLAIMED, at, winner=self.opponent_of(self.board.guesser))

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        is_rating_at_stake = self.rated and self.has_guesses
        return is_rating_at_stake or super().is_costly_to_give_up(player, streak)

    def _contestants(self, board: Board) -> set[Player]:
        return {board.guesser} if board.guesser else set()

    def _result(self, player: Player, board: Board) -> Result:
        return with_rating(super()._result(player, board), board)

    def _check_invited(self, event: Event, *allowed: Player | None) -> None:
        self._check_open(event)
        if not self.invited:
            raise Refusal(Reason.ALREADY_ACCEPTED)
        if event.player not in allowed:
            raise Refusal(Reason.NOT_INVITED)

    def _end(
        self, ending: Ending, at: datetime, by: Player | None = None, winner: Player | None = None
    ) -> Self:
        """End the duel. With no guess it counts for nothing, so nobody wins without playing."""
        if ending is Ending.GAVE_UP:
            winner = self.opponent_of(by)
        if self.has_guesses and ending is not Ending.CALLED_OFF:
            return super()._end(ending, at, by, winner)
        ending = ending if ending is Ending.CLAIMED else Ending.CALLED_OFF
        return replace(super()._end(ending, at, by), rated=False)
