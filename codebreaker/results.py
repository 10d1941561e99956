"""What a finished game adds to its players' records."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from codebreaker.board import Board
from codebreaker.rules import Notation

ENGINE_AVERAGE = {
    "1a2b": 4.932,
    "bulls": 5.213,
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


class Statistic(StrEnum):
    """What is counted for /stats, over all time."""

    GAMES = auto()
    SOLVED = auto()
    """Boards that were played alone. One for each number of guesses."""
    TROPHY = auto()
    RACES = auto()


class Tally(NamedTuple):
    """Two numbers to add to a player's record, so that no leaderboard has to read old games."""

    name: Ranking | Statistic
    detail: str = ""
    times: int = 1
    total: int = 0
    prior: float = 0
    """An average is ranked as if ten more games had each taken this many guesses."""

    def spans(self, day: date) -> list[str]:
        """Name the periods around `day` in which it is counted."""
        shorter = (Period.MONTH, Period.WEEK) if isinstance(self.name, Ranking) else ()
        return [period.as_of(day) for period in (Period.ALL, *shorter)]


def wins_trophy(board: Board) -> bool:
    """Whether the board wins the trophy, the Water of Youth, which takes four 陽."""
    return board.is_solved and board.rules.notation is Notation.YINYANG and board.rules.length >= 4


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


def daily_streak(solved: Collection[date], failed: Collection[date], today: date) -> Streak:
    """Count the days solved in a row. A streak lives through today, unless today's is failed."""
    runs: dict[date, int] = {}
    for day in sorted(solved):
        runs[day] = runs.get(day - timedelta(days=1), 0) + 1
    latest = max([*solved, *failed, today - timedelta(days=1)])
    return Streak(runs.get(latest, 0), max(runs.values(), default=0))
