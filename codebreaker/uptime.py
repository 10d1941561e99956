"""Measures how much time has really passed. Time in which the bot was down does not count."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from codebreaker.places import Place

CLOCKS_DIFFER_BY = timedelta(seconds=10)
"""How far ahead of ours another process may have dated a move."""


class Outage(NamedTuple):
    """A time in which no move could be made. A clock that is set back gives one that ends first."""

    began: datetime
    ended: datetime


class Now(NamedTuple):
    """The present moment, with the outages that came before it."""

    at: datetime
    outages_in: Callable[[Place], Sequence[Outage]] = lambda place: ()
    """Lists a place's outages, in the order in which they happened."""

    def since(self, moment: datetime, place: Place) -> timedelta:
        """Measure the time since `moment` in which the people in `place` could play.

        This goes back through the stretches between outages, to the newest that holds `moment`.
        """
        passed = timedelta()
        stretch_end = self.at
        passed_if_in_an_outage = timedelta()
        for outage in reversed(self.outages_in(place)):
            if outage.ended <= moment <= stretch_end + CLOCKS_DIFFER_BY:
                return passed + max(timedelta(), stretch_end - moment)
            passed += stretch_end - outage.ended
            if outage.began < moment < outage.ended:
                passed_if_in_an_outage = passed
            stretch_end = outage.began
        if moment > stretch_end:
            return passed_if_in_an_outage
        return passed + (stretch_end - moment)

    def deadline(self, since: datetime, allowed: timedelta, place: Place) -> datetime:
        """Work out when the time `allowed` from `since` is used up, if no more outages come."""
        return self.at + allowed - self.since(since, place)

    def was_mostly_down(self, day: date, timezone: tzinfo, place: Place) -> bool:
        """Say whether outages took more than half of a past date."""
        midnight = datetime.combine(day, time(), timezone)
        next_midnight = datetime.combine(day + timedelta(days=1), time(), timezone)
        if next_midnight > self.at:
            return False
        playable = self.since(midnight, place) - self.since(next_midnight, place)
        return playable < timedelta(hours=12)
