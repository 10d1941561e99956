"""Where a game is played."""

from dataclasses import dataclass, field
from typing import Self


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
