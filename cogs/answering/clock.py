"""The time. It is handed in, so that a test can move it."""

import asyncio
import contextlib
import time
from datetime import UTC, datetime


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        """Count seconds for spans within this process, which setting the clock must not stretch."""
        return time.monotonic()

    async def sleep(self, seconds: float, alarm: asyncio.Event) -> bool:
        """Sleep, and return whether `alarm` cut that short."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(alarm.wait(), seconds)
        return alarm.is_set()
