"""A duel with no turns: each cracks the other's secret in private, and has three days for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.kinds.duel import Duel
from codebreaker.match import WAIT_FOR_START, Ending, Match, Phase, check_opponent
from codebreaker.parents import Attempt
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Tally
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.slow_games import SlowGame

LASTS = timedelta(days=3)
"""The invitation, and then the duel."""
REMINDER = timedelta(days=1)


@dataclass(frozen=True, kw_only=True, repr=False)
class SlowDuel(SlowGame, Duel):
    """Its `deadline` is set by Accept."""

    kind = "slow_duel"
    most_players = 2

    reminded: bool = False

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
        return self.opponent_of(self.starter) if self.phase is Phase.INVITED else None

    @property
    def lapses_at(self) -> datetime | None:
        if self.ending:
            return None
        return self.deadline or self.touched_at + (WAIT_FOR_START if self.owing_secrets else LASTS)

    @property
    def due_at(self) -> datetime | None:
        if self.deadline and not (self.reminded or self.ending):
            return self.deadline - REMINDER
        return self.lapses_at

    def _seats(self) -> set[Seat]:
        one, other = (side.id for side in self.sides)
        pairs = (one, other), (other, one)
        return {Seat(SeatType.SLOW_DUEL, self.place.id, *p) for p in pairs} | self._secret_seats()

    def gives_way(self, newcomer: Match, event: Event) -> bool:
        return self.has_lapsed(event)

    def again(self, event: Event, chance: Chance) -> Self:
        if event.player not in self.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        return self.invite(event, self.rules.customised(), self.opponent_of(event.player))

    def accept(self, event: Event, rated_today: int) -> Self:
        """Accept the invitation. If that is done in the bot's DM, the duel stays in its place."""
        there = event if event.place == self.place else event._replace(place=self.place)
        return replace(super().accept(there, rated_today), deadline=event.at + LASTS)

    def claim(self, event: Event) -> Self:
        raise Refusal(Reason.STILL_RUNNING)

    def is_secret_fixed(self, board: Board) -> bool:
        return self.phase is Phase.PLAYING

    def check_guesser(self, event: Event) -> None:
        """There are no turns to check."""
        Match.check_guesser(self, event)

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return self.phase is Phase.PLAYING

    def abandon(self, at: datetime) -> Self:
        is_on = self.phase is Phase.PLAYING
        return self._end(Ending.PLAYED_OUT if is_on else Ending.CALLED_OFF, at)

    def advance(self, at: datetime, attempts: Sequence[Attempt]) -> Self:
        are_done = sum(each.is_done for each in attempts) == len(self.boards)
        if are_done or at >= (self.lapses_at or at):
            return self.abandon(at)
        return replace(self, reminded=True) if at >= (self.due_at or at) else self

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

    def results(self, attempts: Sequence[Attempt]) -> Iterator[tuple[Player, Tally]]:
        if self.ending in (Ending.CALLED_OFF, Ending.ABANDONED):
            return
        for board in self.boards:
            if (player := board.guesser) and player.is_person:
                yield from ((player, tally) for tally in self.tallies(player, board))
        yield from self._of_cracks(attempts)
