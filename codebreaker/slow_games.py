"""Games for people who are not there at the same time. Each plays on a private board, for days."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from codebreaker.event import Event
from codebreaker.match import Ending, Phase
from codebreaker.parents import Parent
from codebreaker.places import BOT_DM


@dataclass(frozen=True, kw_only=True, repr=False)
class SlowGame(Parent):
    """A parent whose boards can be played from anywhere in its place, and from the bot's DM."""

    is_one_try = True
    is_slow = True

    def follows(self, event: Event) -> bool:
        return event.place in (self.place, BOT_DM)

    def without_channel(self, at: datetime) -> Self:
        """Note that the channel is deleted. The game stays open, since its boards are private."""
        return replace(self, channel_gone=True)

    def abandon(self, at: datetime) -> Self:
        is_in_play = self.phase is Phase.PLAYING
        return self._end(Ending.PLAYED_OUT if is_in_play else Ending.CALLED_OFF, at)
