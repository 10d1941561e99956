"""Everyone cracks the same secret at once, in rounds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Ending
from codebreaker.parents import Attempt, Child, Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Ranking, Statistic, Tally
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType

FEWEST_FOR_RANKING = 3
PODIUM = 3
SHORTEST_ROUND = timedelta(seconds=30)
PAUSE = timedelta(seconds=15)


class Racer(NamedTuple):
    rank: int
    player: Player
    points: int
    seconds: int
    """The time spent on the rounds that they cracked."""
    attempts: Sequence[Attempt]


@dataclass(frozen=True, kw_only=True, repr=False)
class Race(Parent):
    """A race has a board for each round. `touched_at` is when the round or the pause began."""

    kind = "race"
    is_personal = False
    most_players = 250

    minutes: int
    paused: bool = False
    """Whether this round is over, and the next is yet to open."""
    live: bool = True

    @classmethod
    def start(cls, event: Event, rules: Rules, rounds: int, minutes: int, chance: Chance) -> Self:
        if not event.place.has_others:
            raise Refusal(Reason.NEEDS_SERVER)
        boards = [Board(rules, chance.secret(rules)) for _ in range(rounds)]
        return cls.opened_by(event, *boards, minutes=minutes)

    @property
    def board(self) -> Board:
        return self.boards[self.round - 1]

    @property
    def is_secret_out(self) -> bool:
        """Whether this round's secret may be shown. A later round's never may."""
        return self.paused or bool(self.ending)

    def shows_secret(self, board: Board, reader: Player) -> bool:
        is_past = any(board is earlier for earlier in self.boards[: self.round - 1])
        return is_past or (board is self.board and self.is_secret_out)

    @property
    def deadline(self) -> datetime:
        """When the round, or the pause, runs out."""
        return self.touched_at + (PAUSE if self.paused else timedelta(minutes=self.minutes))

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.CHANNEL, self.channel_id)}

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised(), len(self.boards), self.minutes, chance)

    def check_guesser(self, event: Event) -> None:
        super().check_guesser(event)
        if self.paused or event.at >= self.deadline:
            raise Refusal(Reason.BETWEEN_ROUNDS)

    def board_for(self, event: Event, others: int) -> "RaceBoard":
        self.check_guesser(event)
        if others >= self.most_players:
            raise Refusal(Reason.RACE_FULL, limit=self.most_players)
        return RaceBoard.opened_by(
            event,
            self.board._replace(guesser=event.player),
            parent_id=self.id,
            round=self.round,
            started_at=self.touched_at,
            deadline=self.deadline,
        )

    def give_up(self, event: Event, *, is_moderator: bool = False) -> Self:
        return super().give_up(event, is_moderator=is_moderator).told()

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return True

    def changes_at(self, attempts: Sequence[Attempt]) -> datetime:
        """When the round or the pause ends, unless someone joins.

        A round waits for those who have a board in it, and those who guessed in the one before.
        """
        current = [each for each in attempts if each.round == self.round]
        before = [each for each in attempts if each.round == self.round - 1 and each.guesses]
        awaited = {each.player for each in (*current, *before) if each.player.is_person}
        is_over = awaited <= {each.player for each in current if each.is_done}
        if is_over and any(each.guesses for each in current) and not self.paused:
            return self.touched_at + SHORTEST_ROUND
        return self.deadline

    def reopened(self, at: datetime, attempts: Sequence[Attempt]) -> Self:
        """Start the round's time again, if nobody has joined it, as when it could not be shown."""
        is_joined = any(each.round == self.round for each in attempts)
        return self if is_joined else replace(self, touched_at=at)

    def advance(self, at: datetime, attempts: Sequence[Attempt]) -> Self:
        """Move on from a round to the pause or the end, or from the pause to the next round."""
        if self.paused:
            return replace(self, round=self.round + 1, paused=False, touched_at=at)
        if not any(attempt.guesses for attempt in attempts if attempt.round == self.round):
            return self._end(Ending.ABANDONED, at)
        if self.round == len(self.boards):
            return self._end(Ending.PLAYED_OUT, at)
        return replace(self, paused=True, touched_at=at)

    def standings(self, attempts: Sequence[Attempt]) -> list[Racer]:
        """Rank the racers by points, then by less time. Those equal in both share a rank."""
        by_player = defaultdict(list)
        for attempt in attempts:
            by_player[attempt.player].append(attempt)
        racers = []
        for player, theirs in by_player.items():
            cracks = [attempt for attempt in theirs if attempt.is_solved]
            score = sum(points(self.rules, crack.guesses) for crack in cracks)
            racers.append(Racer(0, player, score, sum(crack.seconds for crack in cracks), theirs))
        racers.sort(key=lambda racer: (-racer.points, racer.seconds))
        ranks: dict[tuple[int, int], int] = {}
        return [
            racer._replace(rank=ranks.setdefault((racer.points, racer.seconds), rank))
            for rank, racer in enumerate(racers, 1)
        ]

    def results(self, attempts: Sequence[Attempt]) -> Iterator[tuple[Player, Tally]]:
        """List what the race adds to the records of those who guessed.

        Only ranked people take a place. Whoever stopped the race does not win it.
        """
        guessed = [each for each in attempts if each.guesses and each.player.is_person]
        ranked = self.standings([each for each in guessed if each.is_ranked])
        everyone = self.standings(guessed if self.ending is not Ending.CALLED_OFF else [])
        stopper = self.ended_by
        firsts = {
            racer.player for racer in (*ranked, *everyone) if racer.rank == 1 and racer.points
        }
        for racer in everyone:
            has_won = len(everyone) > 1 and racer.player in firsts - {stopper}
            yield racer.player, Tally(Statistic.RACES, total=int(has_won))
        rounds_done = self.round - (not self.paused and self.ending is not Ending.PLAYED_OUT)
        if everyone and len(ranked) >= FEWEST_FOR_RANKING and 2 * rounds_done > len(self.boards):
            for racer in (racer for racer in ranked if racer.points and racer.rank <= PODIUM):
                has_won = racer.rank == 1 and racer.player != stopper
                yield racer.player, Tally(Ranking.RACE, times=int(has_won), total=1)


@dataclass(frozen=True, kw_only=True, repr=False)
class RaceBoard(Child):
    """One racer's round."""

    kind = "race_board"

    started_at: datetime
    deadline: datetime

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.RACER, self.channel_id, self.starter.id)}

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return True

    def check_guesser(self, event: Event) -> None:
        if self.ending and self.sealed:
            raise Refusal(Reason.ROUND_DONE)
        super().check_guesser(event)
        if event.at >= self.deadline:
            raise Refusal(Reason.BETWEEN_ROUNDS)


def points(rules: Rules, guesses: int) -> int:
    return rules.max_guesses + 1 - guesses
