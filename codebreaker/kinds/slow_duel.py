"""A duel with no turns: each cracks the other's secret in private, and has three days for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.kinds.duel import Duel
from codebreaker.match import Ending, Match, Phase, check_opponent
from codebreaker.rating import with_rating
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.slow_games import SlowGame
from codebreaker.uptime import Now


@dataclass(frozen=True, kw_only=True, repr=False)
class SlowDuel(SlowGame, Duel):
    kind = "slow_duel"
    most_players = 2

    @classmethod
    def invite(cls, event: Event, rules: Rules, opponent: Player | None) -> Self:
        if not (opponent and (opponent.is_person or opponent.is_erased)):
            raise Refusal(Reason.SLOW_NEEDS_PERSON)
        check_opponent(event, opponent)
        starter = event.player
        boards = Board(rules, None, starter, opponent), Board(rules, None, opponent, starter)
        return cls.opened_by(event, *boards, invited=True)

    @property
    def owing_secrets(self) -> list[Player]:
        """The starter sets a secret before the invitation, and the guest after accepting it."""
        return [p for p in super().owing_secrets if p == self.starter or not self.invited]

    @property
    def phase(self) -> Phase:
        return Phase.SECRETS if self.owing_secrets and not self.ending else super().phase

    @property
    def called(self) -> Player | None:
        return self.invitee

    @property
    def wait(self) -> timedelta | None:
        is_new = self.invited and self.owing_secrets
        return waits.FOR_A_SECRET if is_new else waits.FOR_A_SLOW_STEP

    def due_at(self, now: Now, attempts: Sequence[Attempt] = ()) -> datetime | None:
        if self.invited or self.reminded or self.ending:
            return self.lapses_at(now)
        return self.when_idle_for(waits.BEFORE_A_REMINDER, now)

    def _seats(self) -> set[Seat]:
        one, other = (side.id for side in self.sides)
        pairs = (one, other), (other, one)
        return {Seat(SeatType.SLOW_DUEL, self.place.id, *p) for p in pairs} | self._secret_seats()

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        return self.has_lapsed(event.now)

    def again(self, event: Event, chance: Chance) -> Self:
        if event.player not in self.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        return self.invite(event, self.rules.customised(), self.opponent_of(event.player))

    def claim(self, event: Event) -> Self:
        raise Refusal(Reason.STILL_RUNNING)

    def check_guesser(self, event: Event) -> None:
        """There are no turns to check."""
        Match.check_guesser(self, event)

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return self.phase is Phase.PLAYING

    def advance(self, now: Now, attempts: Sequence[Attempt]) -> Self:
        are_done = sum(each.is_done for each in attempts) == len(self.boards)
        if are_done or self.has_lapsed(now):
            return self.abandon(now.at)
        due_at = self.due_at(now)
        return replace(self, reminded=True) if due_at and now.at >= due_at else self

    def _end(
        self, ending: Ending, at: datetime, by: Player | None = None, winner: Player | None = None
    ) -> Self:
        """End the duel. Its guesses are on its children, so `decided` says whether it counts."""
        return Match._end(self, ending, at, by, self.opponent_of(by) if by else None)

    def decided(self, attempts: Sequence[Attempt]) -> Self:
        """Fewest guesses wins. An unfinished board is a miss, and with no guess nothing counts."""
        if self.ending is Ending.CALLED_OFF:
            return replace(self, winner=None, rated=False)
        if not any(each.guesses for each in attempts):
            return replace(self, ending=Ending.ABANDONED, winner=None, rated=False)
        if self.ending is Ending.GAVE_UP:
            return self
        taken = dict.fromkeys(self.sides, math.inf)
        taken |= {each.player: each.guesses for each in attempts if each.is_solved}
        best = [side for side in self.sides if taken[side] == min(taken.values())]
        return replace(self, winner=best[0] if len(best) == 1 else None)

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        if self.ending in (Ending.CALLED_OFF, Ending.ABANDONED):
            return
        for board in self.boards:
            assert board.guesser
            result = self._result_of(board.guesser, attempts, has_won=board.guesser == self.winner)
            yield with_rating(result, board)
