"""What a game means for each person's records, and the tallies that this adds up to."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from codebreaker.board import Board, Player
from codebreaker.rules import Notation, Rules

ENGINE_AVERAGE = {
    "1a2b": 4.932,
    "bulls": 5.213,
    "baseball": 4.637,
    "hitblow": 4.965,
    "mastermind": 5.570,
    "yinyang": 5.570,
    "rygb": 3.535,
    "pegs": 4.340,
    "super": 5.463,
}
"""Guesses a game, over all of a preset's secrets."""


class Period(StrEnum):
    ALL = auto()
    MONTH = auto()
    WEEK = auto()
    LAST_MONTH = "last-month"
    LAST_WEEK = "last-week"

    def as_of(self, day: date) -> str:
        """Name the span that this period means on `day`. Weeks start on Monday."""
        match self:
            case Period.ALL:
                return "all"
            case Period.MONTH:
                return f"{day:%Y-%m}"
            case Period.WEEK:
                return f"{day:%G-W%V}"
            case Period.LAST_MONTH:
                return Period.MONTH.as_of(day - timedelta(days=day.day))
            case Period.LAST_WEEK:
                return Period.WEEK.as_of(day - timedelta(weeks=1))


class Ranking(StrEnum):
    """The leaderboards. Each is a tally, kept for every period."""

    WINS = auto()
    """Counts ranked wins, and totals the others."""
    AVERAGE = auto()
    """Counts solo games, and totals their guesses. One for each preset."""
    RATING = auto()
    """Counts rated duels, and totals the points gained."""
    DAILY = auto()
    """Counts days solved, and totals their guesses."""
    RACE = auto()
    """Counts races won, and totals podium places."""
    CHALLENGES = auto()
    """Counts friends' secrets cracked, one for each setter a day, and totals their guesses."""


class Statistic(StrEnum):
    """The tallies that only /stats shows."""

    GAMES = auto()
    SOLVED = auto()
    """Boards that were played alone. One for each number of guesses."""
    TROPHY = auto()
    RACES = auto()
    """Counts races played, and totals those won."""
    SECRETS = auto()
    """Counts a setter's challenges that a person has tried, and totals those that held."""
    SECRETS_CRACKED = auto()
    """Counts the times that a setter's secrets were cracked, and totals the guesses taken."""


SIGNS_OF_PLAY = (Statistic.GAMES, Statistic.SECRETS)
"""These are also kept by month, to tell whether a month's leader had any rival."""


class Tally(NamedTuple):
    """Two numbers to add to a player's record, so that no leaderboard has to read old games."""

    name: Ranking | Statistic
    detail: str = ""
    times: int = 1
    total: int = 0
    prior: float = 0
    """An average is ranked as if ten more games had each taken this many guesses."""

    def periods(self, day: date) -> list[str]:
        """Name the periods around `day` in which this tally is counted."""
        periods = [Period.ALL]
        if isinstance(self.name, Ranking):
            periods += [Period.MONTH, Period.WEEK]
        elif self.name in SIGNS_OF_PLAY:
            periods.append(Period.MONTH)
        return [period.as_of(day) for period in periods]


class Outcome(StrEnum):
    WIN = auto()
    LOSS = auto()
    """Any other end of a game that counts, a draw included."""
    PUZZLE_SOLVED = auto()
    PUZZLE_MISSED = auto()
    NEITHER = auto()
    """The person set the secret, and played no game."""


class Result(NamedTuple):
    """What one game means for one person. Every record is made from these."""

    player: Player
    outcome: Outcome
    is_ranked: bool = False
    cracks: Sequence[int] = ()
    """The guesses taken for each code that they cracked with nobody else's clues."""
    trophies: int = 0
    extras: Sequence[Tally] = ()
    """The tallies that only this kind of game has."""
    friends_crack: int | None = None
    """The guesses taken, if they cracked the secret of the game's starter."""

    def adding(self, *tallies: Tally) -> "Result":
        return self._replace(extras=(*self.extras, *tallies))


def win_if(has_won: bool) -> Outcome:
    return Outcome.WIN if has_won else Outcome.LOSS


def tallies_of(result: Result, best_that_day: int | None = None) -> Iterator[Tally]:
    """List what a result adds to its player's running totals.

    `best_that_day` is their fewest guesses so far that day on a secret of the same friend's. Only
    the day's best counts, so that two people cannot farm the board.
    """
    if result.outcome in (Outcome.WIN, Outcome.LOSS):
        yield Tally(Statistic.GAMES)
    if result.outcome is Outcome.WIN:
        yield Tally(Ranking.WINS, times=int(result.is_ranked), total=int(not result.is_ranked))
    for guesses in result.cracks:
        yield Tally(Statistic.SOLVED, str(guesses))
    if result.trophies:
        yield Tally(Statistic.TROPHY, times=result.trophies)
    if result.friends_crack and not best_that_day:
        yield Tally(Ranking.CHALLENGES, total=result.friends_crack)
    elif result.friends_crack and best_that_day and result.friends_crack < best_that_day:
        yield Tally(Ranking.CHALLENGES, times=0, total=result.friends_crack - best_that_day)
    yield from result.extras


def secret_cracked(setter: Player, guesses: int) -> Result:
    """Make a setter's result for one crack of their secret."""
    return Result(setter, Outcome.NEITHER).adding(Tally(Statistic.SECRETS_CRACKED, total=guesses))


def secret_tried(setter: Player, *, has_held: bool) -> Result:
    """Make a setter's result for a finished challenge that somebody guessed at."""
    return Result(setter, Outcome.NEITHER).adding(Tally(Statistic.SECRETS, total=int(has_held)))


def has_trophy(rules: Rules) -> bool:
    """Say whether a crack wins the trophy, the Water of Youth, which takes four 陽."""
    return rules.notation is Notation.YINYANG and rules.length >= 4


def wins_trophy(board: Board) -> bool:
    return board.is_solved and has_trophy(board.rules)
