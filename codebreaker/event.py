"""Who does something, where and when: a command, a press, a form or a DM."""

from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.place import Place


class Event(NamedTuple):
    id: int
    """Ids rise with time."""
    player: Player
    language: str
    place: Place
    channel_id: int
    at: datetime
    timezone: ZoneInfo
    """The place's."""

    @property
    def today(self) -> date:
        return self.at.astimezone(self.timezone).date()
