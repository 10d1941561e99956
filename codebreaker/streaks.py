"""Counts the dailies that were solved in a row."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.event import WIDEST_GAP
from codebreaker.places import Place
from codebreaker.uptime import Now


class Streak(NamedTuple):
    current: int = 0
    best: int = 0


class PastDaily(NamedTuple):
    day: date
    is_solved: bool
    timezone: ZoneInfo | None
    started_at: datetime
    place: Place

    def leads_to(self, day: date, at: datetime, now: Now) -> bool:
        """Say whether a daily for `day`, begun `at` that moment, carries on this one's streak.

        A date is no miss if a change of time zone skipped it, or the bot was down for most of it.
        """
        if self.timezone:
            day = min(day, at.astimezone(self.timezone).date())
        between = (self.day + timedelta(days=n) for n in range(1, (day - self.day).days))
        timezone = self.timezone or UTC
        are_excused = all(now.was_mostly_down(each, timezone, self.place) for each in between)
        return self.is_solved and are_excused


def daily_streak(dailies: Iterable[PastDaily], today: date, now: Now) -> Streak:
    """Count one person's dailies solved in a row: up to today, and at their best."""
    run = 0
    best = 0
    last = None
    for daily in sorted(dailies, key=lambda daily: daily.day):
        if daily.day > today + WIDEST_GAP:
            break
        if not (last and last.leads_to(daily.day, daily.started_at, now)):
            run = 0
        run = run + 1 if daily.is_solved else 0
        best = max(best, run)
        last = daily
    is_alive = last and last.leads_to(today, now.at, now)
    return Streak(run if is_alive else 0, best)
