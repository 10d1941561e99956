"""Everyone cracks the same secret at once, in rounds."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.match import Ending, Match, Phase
from codebreaker.parents import Parent
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Ranking, Result, Statistic, Tally
from codebreaker.rules import Rules
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now

FEWEST_FOR_RANKING = 3
PODIUM = 3
LONGEST_LOBBY_MINUTES = 60


class Racer(NamedTuple):
    rank: int
    player: Player
    points: int
    seconds: int
    """The time spent on the rounds that they cracked."""
    attempts: Sequence[Attempt]

    @property
    def is_ranked(self) -> bool:
        return self.attempts[0].is_ranked

    @property
    def has_guessed(self) -> bool:
        return any(attempt.guesses for attempt in self.attempts)

    @property
    def has_medal(self) -> bool:
        return self.points > 0 and self.rank <= PODIUM


def _merit(racer: Racer) -> tuple[int, int]:
    return -racer.points, racer.seconds


@dataclass(frozen=True, kw_only=True, repr=False)
class Race(Parent):
    """A race has a board for each round. `touched_at` is when the lobby, round or pause began."""

    kind = "race"
    is_personal = False
    has_rounds = True
    has_scoreboard = True
    most_players = 250

    minutes: int
    paused: bool = False
    """Whether this round is over, and the next is yet to open."""

    lobby_minutes: int | None = None
    """How long it gathers players before its first round."""
    invited: bool = False
    """Whether it is still gathering them."""

    @classmethod
    def start(
        cls,
        event: Event,
        rules: Rules,
        rounds: int,
        minutes: int,
        chance: Chance,
        lobby_minutes: int | None = None,
    ) -> Self:
        if not event.place.has_others:
            raise Refusal(Reason.NEEDS_SERVER)
        if lobby_minutes not in (None, *range(1, LONGEST_LOBBY_MINUTES + 1)):
            raise Refusal(Reason.STARTS_OUT_OF_RANGE, most=LONGEST_LOBBY_MINUTES)
        boards = [Board(rules, chance.secret(rules)) for _ in range(rounds)]
        return cls.opened_by(
            event,
            *boards,
            minutes=minutes,
            lobby_minutes=lobby_minutes,
            invited=bool(lobby_minutes),
        )

    @property
    def phase(self) -> Phase:
        return Phase.INVITED if self.invited and not self.ending else super().phase

    @property
    def board(self) -> Board:
        return self.boards[self.round - 1]

    @property
    def is_secret_out(self) -> bool:
        """Whether this round's secret may be shown. A later round's never may."""
        return self.paused or bool(self.ending and not self.invited)

    def shows_secret(self, board: Board, reader: Player) -> bool:
        is_past = any(board is earlier for earlier in self.boards[: self.round - 1])
        return is_past or (board is self.board and self.is_secret_out)

    def deadline(self, now: Now) -> datetime:
        """Work out when the lobby, the round, or the pause after it runs out."""
        minutes = self.lobby_minutes if self.invited else self.minutes
        allowed = waits.BETWEEN_ROUNDS if self.paused else timedelta(minutes=minutes or 0)
        return self.when_idle_for(allowed, now)

    @property
    def counts(self) -> bool:
        """Whether the race ran its course: to its last round, or to one with no guess."""
        return self.ending in (Ending.PLAYED_OUT, Ending.ABANDONED)

    def _seats(self) -> set[Seat]:
        return {Seat(SeatType.CHANNEL, self.channel_id)}

    def again(self, event: Event, chance: Chance) -> Self:
        return self.start(event, self.rules.customised(), len(self.boards), self.minutes, chance)

    def gives_way(self, newcomer: Match, event: Event, attempts: Sequence[Attempt]) -> bool:
        """Say whether a new game may take the channel: only from an idle lobby that is empty."""
        is_idle = self.idle_for(event.now) >= waits.keeps_channel(has_guesses=False)
        return self.invited and is_idle and not attempts

    def check_joiner(self, event: Event) -> None:
        if self.phase is not Phase.INVITED:
            self.check_guesser(event)

    def check_guesser(self, event: Event) -> None:
        if self.phase is Phase.INVITED:
            raise Refusal(Reason.RACE_NOT_BEGUN, until=self.deadline(event.now))
        super().check_guesser(event)
        if self.paused or event.at >= self.deadline(event.now):
            raise Refusal(Reason.BETWEEN_ROUNDS)

    def start_now(self, event: Event) -> Self:
        """Close the lobby early, and open the first round."""
        self._check_open(event)
        if event.player != self.starter:
            raise Refusal(Reason.MAY_NOT_START)
        return self._touched(event.at, invited=False) if self.invited else self

    def give_up(self, event: Event, *, is_moderator: bool = False) -> Self:
        ended = super().give_up(event, is_moderator=is_moderator)
        is_stopped = is_moderator and ended.ending is Ending.GAVE_UP
        return replace(ended, ending=Ending.STOPPED) if is_stopped else ended

    def decided(self, attempts: Sequence[Attempt]) -> Self:
        """Refuse a starter who stops the race after a crack, perhaps because they are losing."""
        if self.ending is Ending.GAVE_UP and any(each.is_solved for each in attempts):
            raise Refusal(Reason.RACE_UNDER_WAY)
        return self

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        return True

    def due_at(self, now: Now, attempts: Sequence[Attempt] = ()) -> datetime | None:
        """Work out when the round or the pause ends, unless someone joins.

        A round waits for those who have a board in it, and those who guessed in the one before.
        """
        if self.ending:
            return None
        current = [each for each in attempts if each.round == self.round]
        before = [each for each in attempts if each.round == self.round - 1 and each.guesses]
        awaited = {each.player for each in (*current, *before) if each.player.is_person}
        are_done = awaited <= {each.player for each in current if each.is_done}
        if are_done and any(each.guesses for each in current) and not self.paused:
            return self.when_idle_for(waits.SHORTEST_ROUND, now)
        return self.deadline(now)

    def advance(self, now: Now, attempts: Sequence[Attempt]) -> Self:
        """Move on from a round to the pause or the end, or from the pause to the next round."""
        due_at = self.due_at(now, attempts)
        if not due_at or now.at < due_at:
            return self
        if self.invited:
            return self._touched(now.at, invited=False)
        if self.paused:
            return self._touched(now.at, round=self.round + 1, paused=False)
        if not any(attempt.guesses for attempt in attempts if attempt.round == self.round):
            return self._end(Ending.ABANDONED, now.at)
        if self.round == len(self.boards):
            return self._end(Ending.PLAYED_OUT, now.at)
        return self._touched(now.at, paused=True)

    def told_late(self, now: Now, attempts: Sequence[Attempt]) -> Self:
        """Start the round's time again, unless someone has guessed in it all the same."""
        is_played = any(each.guesses for each in attempts if each.round == self.round)
        return self._touched(now.at) if self.phase is Phase.PLAYING and not is_played else self

    def standings(self, attempts: Sequence[Attempt]) -> list[Racer]:
        """Rank the racers by points, then by less time. Those equal in both share a rank.

        Someone who has been unranked takes no place away from someone who has not.
        """
        by_player = defaultdict(list)
        for attempt in attempts:
            by_player[attempt.player].append(attempt)
        racers = []
        for player, theirs in by_player.items():
            cracks = [attempt for attempt in theirs if attempt.is_solved]
            score = sum(points(self.rules, crack.guesses) for crack in cracks)
            racers.append(Racer(0, player, score, sum(crack.seconds for crack in cracks), theirs))
        racers.sort(key=_merit)
        everyone = [_merit(racer) for racer in racers]
        ranked = [_merit(racer) for racer in racers if racer.is_ranked]
        standings = []
        for racer in racers:
            ahead = bisect_left(ranked if racer.is_ranked else everyone, _merit(racer))
            standings.append(racer._replace(rank=ahead + 1))
        return standings

    def is_on_leaderboard(self, racers: Sequence[Racer]) -> bool:
        """Say whether enough ranked people guessed for the race to count on the race board."""
        field = sum(racer.is_ranked and racer.has_guessed for racer in racers)
        return field >= FEWEST_FOR_RANKING

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        if not self.counts:
            return
        racers = self.standings(attempts)
        is_on_leaderboard = self.is_on_leaderboard(racers)
        for racer in (racer for racer in racers if racer.has_guessed):
            has_won = racer.has_medal and racer.rank == 1
            result = self._result_of(racer.player, racer.attempts, has_won=has_won)
            result = result.adding(Tally(Statistic.RACES, total=int(has_won)))
            if is_on_leaderboard and racer.is_ranked and racer.has_medal:
                result = result.adding(Tally(Ranking.RACE, times=int(has_won), total=1))
            yield result


def points(rules: Rules, guesses: int) -> int:
    return rules.max_guesses + 1 - guesses
