"""Who does something, where and when: a command, a press, a form or a message."""

from datetime import date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.places import Place
from codebreaker.uptime import Now

WIDEST_GAP = timedelta(days=2)
"""The most by which the dates in two time zones differ. A date further ahead is a wrong clock's."""


class Event(NamedTuple):
    id: int
    """Discord's id for the event. Ids rise with time."""
    player: Player
    language: str
    place: Place
    channel_id: int
    now: Now
    timezone: ZoneInfo
    """The place's time zone."""
    first_day: date = date.min
    """The place's date is never before this, even if its time zone has moved back."""

    @property
    def at(self) -> datetime:
        return self.now.at

    @property
    def today(self) -> date:
        return date_at(self.at, self.timezone, self.first_day)


def date_at(moment: datetime, timezone: ZoneInfo, first_day: date) -> date:
    """Work out a place's date. A `first_day` far ahead came from a wrong clock, and is ignored."""
    local = moment.astimezone(timezone).date()
    return first_day if local < first_day <= local + WIDEST_GAP else local
