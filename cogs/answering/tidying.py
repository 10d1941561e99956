"""A game shows one board, its newest. The one before shrinks to its headline.

Tidying is only a courtesy. Its memory is bounded and never stored, it is dropped under load, and
no failure of it reaches a player.
"""

import contextlib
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
        self._clock, self._jobs = clock, jobs
        self._newest: OrderedDict[Hashable, Shown] = OrderedDict()
        self._changing = 0

    def newest(self, key: Hashable) -> Shown | None:
        """Find the newest message for `key`, if it can still be edited."""
        shown = self._newest.get(key)
        return shown if shown and self._clock.monotonic() < shown.message.expires_at else None

    def show(self, key: Hashable, shown: Shown) -> None:
        """Note a message, and fold the older one. Versions say which: answers can overtake."""
        known = self.newest(key)
        older, newer = (shown, known) if known and known.version > shown.version else (known, shown)
        self._newest[key] = newer
        self._newest.move_to_end(key)
        if len(self._newest) > MESSAGES_REMEMBERED:
            self._newest.popitem(last=False)
        if older and older.message.id != newer.message.id:
            self._fold(older.message, older.headline)

    def retire(self, key: Hashable, headline: str | None = None) -> None:
        """Fold (shrink to its headline) a message that nothing replaces."""
        if shown := self.newest(key):
            self._fold(shown.message, headline or shown.headline)
        self.forget(key)

    def redraw(self, key: Hashable, version: int, board: Reply) -> None:
        """Bring the newest message up to date, where no newer one can take its place."""
        if (shown := self.newest(key)) and shown.version <= version:
            self._newest[key] = Shown(version, shown.message, board.headline)
            self._change(shown.message, **board.to_edit())

    def forget(self, key: Hashable) -> None:
        self._newest.pop(key, None)

    def _fold(self, message: SentMessage, headline: str) -> None:
        if self._changing < MOST_AT_ONCE:
            self._change(message, content=headline, embeds=[], view=None)

    def _change(self, message: SentMessage, **changes: object) -> None:
        async def change() -> None:
            try:
                with contextlib.suppress(*UNDELIVERED):
                    await message.edit(**changes)
            finally:
                self._changing -= 1

        self._changing += 1
        self._jobs.start(change())
