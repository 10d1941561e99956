"""A person's secret for a whole group, who each crack it on a separate board, within days."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Ending, Phase, check_opponent
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result, secret_cracked, secret_tried
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.slow_games import SlowGame


@dataclass(frozen=True, kw_only=True, repr=False)
class GroupChallenge(SlowGame):
    kind = "group_challenge"
    is_personal = False
    has_scoreboard = True
    most_players = 250

    @classmethod
    def start(cls, event: Event, rules: Rules, opponent: Player | None = None) -> Self:
        if opponent:
            raise Refusal(Reason.SEPARATE_TAKES_NO_OPPONENT)
        check_opponent(event, None)
        return cls.opened_by(event, Board(rules, setter=event.player))

    def _seats(self) -> set[Seat]:
        """Take a seat in the channel that keeps nobody out, so that everyone there finds it."""
        return {
            Seat(SeatType.GROUP, self.place.id, self.starter.id),
            Seat(SeatType.NOTICE, self.channel_id, other_id=self.starter.id),
        }

    @property
    def wait(self) -> timedelta | None:
        return waits.FOR_A_FRIEND if self.phase is Phase.PLAYING else super().wait

    @property
    def told_by_dm(self) -> set[Player]:
        return {self.starter}

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised())

    def early_results(self, attempt: Attempt) -> Iterator[Result]:
        if not attempt.guesses:
            return
        result = self._result_of(attempt.player, [attempt], has_won=attempt.is_solved)
        yield result._replace(friends_crack=attempt.guesses) if attempt.is_solved else result
        if attempt.is_solved:
            yield secret_cracked(self.starter, attempt.guesses)

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        """List what is still to count. Unfinished boards are losses only if the time ran out."""
        has_run_out = self.ending is Ending.PLAYED_OUT
        for attempt in attempts:
            if (attempt.is_done or has_run_out) and not attempt.is_counted:
                yield from self.early_results(attempt)
        is_cracked = any(attempt.is_solved for attempt in attempts)
        is_tried = any(attempt.guesses for attempt in attempts)
        if is_cracked or (is_tried and has_run_out):
            yield secret_tried(self.starter, has_held=not is_cracked)
