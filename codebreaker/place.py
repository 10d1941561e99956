"""Where a game is played. Each place keeps its games, names and records to itself."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    id: int

    @property
    def is_server(self) -> bool:
        return self != BOT_DM


BOT_DM = Place(0)
"""A person alone with the bot."""
