"""A game shows one board, its newest. The one before shrinks to its headline.

Tidying is only a courtesy. Its memory is bounded and never stored, it is dropped under load, and
no failure of it reaches a player.
"""

from collections import OrderedDict
from collections.abc import Hashable
from typing import NamedTuple

from cogs.answering.clock import Clock
from cogs.answering.jobs import Jobs
from cogs.answering.sent import UNDELIVERED, SentMessage
from cogs.ui.reply import Reply

MESSAGES_REMEMBERED = 3000
MOST_AT_ONCE = 200


class Shown(NamedTuple):
    version: int
    message: SentMessage
    headline: str


class Tidier:
    def __init__(self, clock: Clock, jobs: Jobs) -> None:
        self._clock = clock
        self._jobs = jobs
        self._newest: OrderedDict[Hashable, Shown] = OrderedDict()
        self._changing = 0

    def newest(self, key: Hashable) -> Shown | None:
        """Find the newest message for `key`, if it can still be edited."""
        shown = self._newest.get(key)
        return shown if shown and self._clock.monotonic() < shown.message.expires_at else None

    def show(self, key: Hashable, shown: Shown) -> None:
        """Record a game's new message, and fold whichever of its two messages is the older.

        Their versions say which that is, since one answer can overtake another.
        """
        known = self.newest(key)
        is_overtaken = known is not None and known.version > shown.version
        newer = known if known and is_overtaken else shown
        older = shown if is_overtaken else known
        self._newest[key] = newer
        self._newest.move_to_end(key)
        if len(self._newest) > MESSAGES_REMEMBERED:
            self._newest.popitem(last=False)
        if older and older.message.id != newer.message.id:
            self._fold(older.message, older.headline)

    def retire(self, key: Hashable, headline: str | None = None) -> None:
        """Fold (shrink to its headline) a message that nothing replaces."""
        shown = self.newest(key)
        if shown:
            self._fold(shown.message, headline or shown.headline)
        self.forget(key)

    def redraw(self, key: Hashable, version: int, board: Reply) -> None:
        """Edit the newest message for `key` to show `board`, unless it shows a later version."""
        shown = self.newest(key)
        if shown and shown.version <= version:
            self._newest[key] = Shown(version, shown.message, board.headline)
            self._change(shown.message, **board.to_edit())

    def forget(self, key: Hashable) -> None:
        self._newest.pop(key, None)

    def _fold(self, message: SentMessage, headline: str) -> None:
        if self._changing < MOST_AT_ONCE:
            self._change(message, content=headline, embeds=[], view=None)

    def _change(self, message: SentMessage, **changes: object) -> None:
        self._changing += 1
        self._jobs.start(self._edit(message, changes))

    async def _edit(self, message: SentMessage, changes: dict[str, object]) -> None:
        try:
            await message.edit(**changes)
        except UNDELIVERED:
            pass
        finally:
            self._changing -= 1
