"""Clocks for tests, so that none waits for real time to pass."""

import asyncio
import time
from collections import defaultdict
from datetime import UTC, datetime

from cogs.answering.clock import Clock
from tests.loopback.waiting import PATIENCE


class StoppedClock(Clock):
    """Stands still until a test moves it."""

    def __init__(self):
        self.time = datetime(2026, 6, 10, 12, tzinfo=UTC)
        self.seconds = 0.0
        self.frozen = 0.0
        """For how many of those seconds the process was frozen."""
        self._sleeping = defaultdict(asyncio.Queue)
        """For each timer that is asleep, the event that wakes it."""
        self._later = []

    def now(self):
        return self.time

    def monotonic(self):
        return self.seconds

    def awake(self):
        return self.seconds - self.frozen

    async def pause(self, seconds):
        await asyncio.sleep(0)

    def call_later(self, seconds, callback):
        handle = asyncio.Handle(callback, (), asyncio.get_running_loop())
        self._later = [each for each in self._later if not each[-1].cancelled()]
        self._later.append((seconds, callback, handle))
        return handle

    def dawdle(self, seconds):
        """Have the work that is in hand take this long so far."""
        for delay, callback, handle in self._later:
            if delay <= seconds and not handle.cancelled():
                handle.cancel()
                callback()

    async def sleep(self, seconds, alarm):
        """A timer sleeps until a test wakes it, by letting time elapse."""
        woken = asyncio.Event()
        self._sleeping[asyncio.current_task()].put_nowait(woken)
        await woken.wait()
        return False

    async def wake(self, timer):
        """Returns once the timer has done its work and is asleep again."""
        sleeping = self._sleeping[timer]
        async with asyncio.timeout(PATIENCE):
            (await sleeping.get()).set()
            sleeping.put_nowait(await sleeping.get())


class SkippingClock(Clock):
    """For a bot in its own process. A pause is skipped, and counts as if it had been waited."""

    def __init__(self):
        self._skipped = 0.0

    def monotonic(self):
        return time.monotonic() + self._skipped

    def awake(self):
        return time.time()

    async def pause(self, seconds):
        self._skipped += max(0, seconds)
        await asyncio.sleep(0.02)
