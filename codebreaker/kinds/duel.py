"""The game for two: each sets a secret, and they take turns."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime, timedelta
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.invitations import ByInvitation
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.match import Ending, Match, Phase, check_opponent
from codebreaker.rating import with_rating
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result
from codebreaker.rules import Level, Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now


@dataclass(frozen=True, kw_only=True, repr=False)
class Duel(ByInvitation):
    kind = "duel"

    level: Level | None = None
    """How well the engine plays, if it is the opponent."""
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
    def _is_turn_timed(self) -> bool:
        """Whether two people are taking turns. A duel with the engine has no time limit."""
        return self.phase is Phase.PLAYING and not self.level

    @property
    def called(self) -> Player | None:
        if self._is_turn_timed:
            return self.board.guesser
        return self.invitee

    @property
    def may_turn_slow(self) -> bool:
        is_waiting = self.phase in (Phase.INVITED, Phase.SECRETS)
        return is_waiting and not (self.level or self.is_open_to_all)

    @property
    def wait(self) -> timedelta | None:
        if self.may_turn_slow:
            return waits.BEFORE_A_DUEL_TURNS_SLOW
        if self.is_open_to_all:
            return waits.FOR_ANYONE_TO_ACCEPT
        if self._is_turn_timed:
            return waits.FOR_A_CLAIM
        return super().wait

    def has_lapsed(self, now: Now) -> bool:
        return not self.may_turn_slow and super().has_lapsed(now)

    def advance(self, now: Now, attempts: Sequence[Attempt]) -> Match:
        """Become a slow duel if the other player is away before play begins."""
        if not (self.may_turn_slow and self.idle_for(now) >= waits.BEFORE_A_DUEL_TURNS_SLOW):
            return super().advance(now, attempts)
        kept = {field.name: getattr(self, field.name) for field in fields(ByInvitation)}
        return SlowDuel(**kept, was_live=True)

    @property
    def engine_level(self) -> Level | None:
        return super().engine_level and self.level

    def turn_ends_at(self, now: Now) -> datetime:
        allowed = self.deadline - self.touched_at if self.deadline else waits.FOR_A_TURN
        return self.when_idle_for(allowed, now)

    def waits_until(self, now: Now) -> datetime | None:
        """Give the end of the turn, after which the win can be claimed, and then the duel's own."""
        turn_end = self.turn_ends_at(now)
        if self._is_turn_timed and now.at < turn_end:
            return turn_end
        return super().waits_until(now)

    def _seats(self) -> set[Seat]:
        """List the starter's seat, and the guest's once they have accepted.

        Otherwise an invitation could block the guest's other games.
        """
        seated = {self.starter} if self.invited else self.sides - {ENGINE}
        return {Seat(SeatType.PERSONAL, self.place.id, player.id) for player in seated}

    def gives_way(self, newcomer: Match, event: Event, attempts: Sequence[Attempt]) -> bool:
        """Say whether a new game may replace this duel.

        It may if this one has lapsed, if its starter accepts another while still waiting for a
        guest, or if it is with the engine and has no secret yet.
        """
        is_accepting = self.invited and newcomer.starter != event.player
        is_unwanted = bool(self.level) and self.phase is Phase.SECRETS
        return is_accepting or is_unwanted or self.has_lapsed(event.now)

    def make_way(self, event: Event) -> Self:
        if self.has_lapsed(event.now):
            return self.abandon(event.at)
        return self._end(Ending.CALLED_OFF, event.at, event.player)

    def again(self, event: Event, chance: Chance) -> Self:
        opponent = self._rematch_opponent(event)
        return self.start(event, self.rules.customised(), opponent, self.level, chance)

    def check_guesser(self, event: Event) -> None:
        super().check_guesser(event)
        if not self.board.admits(event.player):
            raise Refusal(Reason.NOT_YOUR_TURN, until=self.turn_ends_at(event.now))

    def guess(self, event: Event, text: str) -> Self:
        """Play a turn. If it came late, the opponent gets just as long, as they may have left."""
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
