"""Bounds on what one person, or everyone together, can ask of this process."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from codebreaker.refusals import Reason, Refusal

EVENTS_PER_WINDOW = 60
WINDOW = timedelta(seconds=30)
ENGINE_QUEUE = 24
_IDS_REMEMBERED = 2000

T = TypeVar("T")


class RateLimit:
    """Counts each person's events. All counts restart together, so memory holds one window's."""

    def __init__(self) -> None:
        self._events: Counter[int] = Counter()
        self.resets_at = datetime.min.replace(tzinfo=UTC)

    def excess(self, player_id: int, now: datetime) -> int:
        """Count an event, and say how far past the limit it is."""
        if now >= self.resets_at:
            self._events.clear()
            self.resets_at = now + WINDOW
        self._events[player_id] += 1
        return max(0, self._events[player_id] - EVENTS_PER_WINDOW)


class RecentIds:
    """Discord may deliver an event twice. This spares an answer; the database guards the move."""

    def __init__(self) -> None:
        self._newer: set[int] = set()
        self._older: set[int] = set()

    def is_repeat(self, event_id: int) -> bool:
        if event_id in self._newer or event_id in self._older:
            return True
        if len(self._newer) >= _IDS_REMEMBERED:
            self._newer, self._older = set(), self._newer
        self._newer.add(event_id)
        return False


class EngineThread:
    """One thread for the engine, off the event loop, with a bounded queue."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="engine")
        self._queued = 0

    async def run(self, work: Callable[[], T]) -> T:
        if self._queued >= ENGINE_QUEUE:
            raise Refusal(Reason.ENGINE_BUSY)
        self._queued += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        finally:
            self._queued -= 1
