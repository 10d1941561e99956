"""Who does something, where and when: a command, a press, a form or a DM."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo

from codebreaker.board import Player

WIDEST_GAP = timedelta(days=2)
"""Between the dates in two time zones. A date further ahead came from a wrong clock."""


@dataclass(frozen=True, slots=True)
class Place:
    """A server, the bot's DM, or a private chat: a group DM, or a DM between two people.

    Each place keeps its games, names and records to itself.
    """

    id: int
    """A server's id, 0 for the bot's DM, or for a private chat its channel's id made negative."""
    may_have_bot: bool = field(default=True, compare=False)
    """False for a server that is known to lack the bot."""

    @classmethod
    def private_chat(cls, channel_id: int) -> Self:
        return cls(-channel_id)

    @property
    def is_server(self) -> bool:
        return self.id > 0

    @property
    def has_others(self) -> bool:
        return self.id != 0

    @property
    def has_bot(self) -> bool:
        """Whether the bot is a member. If not, it runs as a user's app, and can only answer."""
        return self.id >= 0 and self.may_have_bot


BOT_DM = Place(0)
"""A person alone with the bot."""


class Event(NamedTuple):
    id: int  # rises with time
    player: Player
    language: str
    place: Place
    channel_id: int
    at: datetime
    timezone: ZoneInfo  # of the place
    first_day: date = date.min
    """The place's date is never before this, even if its time zone has moved back."""

    @property
    def today(self) -> date:
        return date_at(self.at, self.timezone, self.first_day)


def date_at(moment: datetime, timezone: ZoneInfo, first_day: date) -> date:
    """Give a place's date. A `first_day` far ahead came from a wrong clock, and is ignored."""
    local = moment.astimezone(timezone).date()
    return first_day if local < first_day <= local + WIDEST_GAP else local
