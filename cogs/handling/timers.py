"""Work that falls due. The deadlines are rows, so one that passed in an outage fires once, late."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from cogs.handling.clock import Clock
from storage.database import Conflict, StorageError

log = logging.getLogger(__name__)

LONGEST_SLEEP = timedelta(minutes=1)
"""Another process may have set a deadline, or the system's clock may have jumped."""
RETRY_AFTER = timedelta(seconds=5)


class Timer:
    """One task, which does what is due and then sleeps until the next deadline."""

    def __init__(self, clock: Clock, work: Callable[[], Awaitable[datetime | None]]) -> None:
        """`work` does what is due, and returns the next deadline if there is one."""
        self._clock, self._work = clock, work
        self.due_at = clock.now()
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = self._task or asyncio.create_task(self._run())

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def wake_by(self, moment: datetime | None) -> None:
        if moment and moment < self.due_at:
            self.due_at = moment
            self._changed.set()

    async def fire(self) -> None:
        self.due_at = self._clock.now() + LONGEST_SLEEP
        try:
            self.wake_by(await self._work())
        except Conflict:  # a player or another process got there first
            self.wake_by(self._clock.now())
        except StorageError as error:
            log.warning("The database failed during a timer: %s", error)
            self.wake_by(self._clock.now() + RETRY_AFTER)
        except Exception:
            log.exception("Unexpected failure in a timer")

    async def _run(self) -> None:
        while True:
            await self.fire()
            with contextlib.suppress(TimeoutError):
                while (left := min(self.due_at - self._clock.now(), LONGEST_SLEEP)) > timedelta():
                    self._changed.clear()
                    async with asyncio.timeout(left.total_seconds()):
                        await self._changed.wait()
