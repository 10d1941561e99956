"""A duel with no turns: each cracks the other's secret in private, and has three days for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.invitations import ByInvitation
from codebreaker.match import Ending, Match, Phase, check_opponent
from codebreaker.rating import with_rating
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.slow_games import SlowGame
from codebreaker.uptime import Now


@dataclass(frozen=True, kw_only=True, repr=False)
class SlowDuel(SlowGame, ByInvitation):
    kind = "slow_duel"
    most_players = 2

    was_live: bool = False
    """Whether it began as a live duel, whose other player was away."""

    @classmethod
    def invite(cls, event: Event, rules: Rules, opponent: Player | None) -> Self:
        if not opponent or opponent == ENGINE:
            raise Refusal(Reason.SLOW_NEEDS_PERSON)
        check_opponent(event, opponent)
        own = Board(rules, guesser=event.player, setter=opponent)
        theirs = Board(rules, guesser=opponent, setter=event.player)
        return cls.opened_by(event, own, theirs, invited=True)

    @property
    def owing_secrets(self) -> list[Player]:
        """The players who must set a secret now. The starter does so before the guest is asked."""
        if self.invited and not self.was_live:
            is_set = any(board.secret for board in self.boards)
            return [] if is_set else [self.starter]
        return super().owing_secrets

    @property
    def wait(self) -> timedelta | None:
        return waits.FOR_A_SECRET if self.phase is Phase.SECRETS else waits.FOR_A_FRIEND

    def _seats(self) -> set[Seat]:
        """Limit two people to one slow duel with each other in a server."""
        one, other = (side.id for side in self.sides)
        return {
            Seat(SeatType.SLOW_DUEL, self.place.id, one, other),
            Seat(SeatType.SLOW_DUEL, self.place.id, other, one),
        }

    def again(self, event: Event, chance: Chance) -> Self:
        return self.invite(event, self.rules.customised(), self._rematch_opponent(event))

    def advance(self, now: Now, attempts: Sequence[Attempt]) -> Match:
        are_done = sum(each.is_done for each in attempts) == len(self.boards)
        if are_done and not self.ending:
            return self.abandon(now.at)
        return super().advance(now, attempts)

    def _end(
        self, ending: Ending, at: datetime, by: Player | None = None, winner: Player | None = None
    ) -> Self:
        """End the duel. Its guesses are on its children, so `decided` says whether it counts."""
        return super()._end(ending, at, by, self.opponent_of(by) if by else None)

    def decided(self, attempts: Sequence[Attempt]) -> Self:
        """Pick the winner: whoever cracked the code in fewer guesses.

        An unfinished board is a miss, and a duel with no guess counts for nothing.
        """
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
