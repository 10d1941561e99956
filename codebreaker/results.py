"""What a finished game adds to its players' records."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Board, Player
from codebreaker.event import WIDEST_GAP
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
    """What is counted for /stats, over all time."""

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


def challenge_tallies(
    setter: Player, cracks: Mapping[Player, int], earlier: Mapping[Player, int]
) -> Iterator[tuple[Player, Tally]]:
    """List what a challenge adds, given the guesses taken by each who cracked it.

    `earlier` has everyone's fewest on that setter's other secrets that day. Only the best counts.
    """
    yield setter, Tally(Statistic.SECRETS, total=int(not cracks))
    if cracks:
        yield setter, Tally(Statistic.SECRETS_CRACKED, "", len(cracks), sum(cracks.values()))
    for player, guesses in cracks.items():
        if player not in earlier:
            yield player, Tally(Ranking.CHALLENGES, total=guesses)
        elif guesses < earlier[player]:
            yield player, Tally(Ranking.CHALLENGES, times=0, total=guesses - earlier[player])


def has_trophy(rules: Rules) -> bool:
    """Whether a crack wins the trophy, the Water of Youth, which takes four 陽."""
    return rules.notation is Notation.YINYANG and rules.length >= 4


def wins_trophy(board: Board) -> bool:
    return board.is_solved and has_trophy(board.rules)


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


class DailyResult(NamedTuple):
    day: date
    is_solved: bool
    timezone: ZoneInfo | None
    started_at: datetime

    def leads_to(self, day: date, at: datetime) -> bool:
        """Whether no day is missed between this and `day`, at least in this one's time zone."""
        own_day = at.astimezone(self.timezone).date() if self.timezone else day
        return self.is_solved and min(day, own_day) <= self.day + timedelta(days=1)


def daily_streak(results: Iterable[DailyResult], today: date, now: datetime) -> Streak:
    """Count the dailies solved in a row. A date skipped by a change of zone is not a miss."""
    run, best, last = 0, 0, None
    for result in sorted(each for each in results if each.day <= today + WIDEST_GAP):
        goes_on = last and last.leads_to(result.day, result.started_at)
        run = (run if goes_on else 0) + 1 if result.is_solved else 0
        best, last = max(best, run), result
    return Streak(run if last and last.leads_to(today, now) else 0, best)
