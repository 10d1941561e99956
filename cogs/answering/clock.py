"""The time. It is handed in, so that a test can move it."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from datetime import UTC, datetime

TICK_SECONDS = 1
FROZEN_AFTER_SECONDS = 3


class Clock:
    _awake = 0.0
    _seen_at: float | None = None

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        """Return a count of seconds for timing things, which setting the clock does not change."""
        return time.monotonic()

    def awake(self) -> float:
        """Count the seconds for which this process has been running, and not frozen."""
        now = self.monotonic()
        if self._seen_at is None:
            self.call_later(TICK_SECONDS, self._tick)
        elif now - self._seen_at < FROZEN_AFTER_SECONDS:
            self._awake += now - self._seen_at
        self._seen_at = now
        return self._awake

    def _tick(self) -> None:
        self.awake()
        self.call_later(TICK_SECONDS, self._tick)

    def call_later(self, seconds: float, callback: Callable[[], object]) -> asyncio.Handle:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def pause(self, seconds: float) -> None:
        """Wait in the middle of some work, as between two requests."""
        await asyncio.sleep(seconds)

    async def sleep(self, seconds: float, alarm: asyncio.Event) -> bool:
        """Sleep until a timer's next deadline, and return whether `alarm` cut that short."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(alarm.wait(), seconds)
        return alarm.is_set()
