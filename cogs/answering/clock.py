"""The time. It is handed in, so that a test can move it."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from datetime import UTC, datetime


class Clock:
    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        """Count seconds for spans within this process, which setting the clock must not stretch."""
        return time.monotonic()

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
