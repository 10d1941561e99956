"""One person's game at the bot's secret, in private."""

from collections.abc import Sequence
from typing import Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.results import ENGINE_AVERAGE, Ranking, Result, Tally
from codebreaker.rules import Mode, Rules
from codebreaker.seats import Seat, SeatType


class Solo(Match):
    kind = "solo"
    is_private = True
    may_be_ranked = True

    @classmethod
    def start(cls, event: Event, rules: Rules, mode: Mode, chance: Chance) -> Self:
        return cls.opened_by(event, Board(rules, chance.secret(rules), event.player, mode=mode))

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.PERSONAL, self.place.id, self.starter.id)}

    def gives_way(self, newcomer: Match, event: Event, attempts: Sequence[Attempt]) -> bool:
        """Say whether a new game may replace this one: only if it was left without a guess."""
        is_idle = self.idle_for(event.now) >= waits.keeps_channel(has_guesses=False)
        return is_idle and not self.has_guesses

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised(), self.board.mode, chance)

    def _result(self, player: Player, board: Board) -> Result:
        result = super()._result(player, board)
        if not board.is_standard:
            return result
        is_unaided = board.is_solved and not self.hinted
        cost = len(board.moves) if is_unaided else self.rules.max_guesses + 1
        engine = ENGINE_AVERAGE.get(self.rules.name, self.rules.max_guesses / 2)
        return result.adding(Tally(Ranking.AVERAGE, self.rules.name, total=cost, prior=engine + 1))
