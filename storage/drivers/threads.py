"""A sqlite3 connection with a thread of its own, so that the event loop never waits for it."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar, TypeVarTuple

Args = TypeVarTuple("Args")
Result = TypeVar("Result")

BUSY_SECONDS = 0.25
"""How long SQLite waits for a lock. It is short, because that wait cannot be interrupted."""


class ThreadedConnection:
    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(
            path, isolation_level=None, timeout=BUSY_SECONDS, check_same_thread=False
        )
        self._connection.row_factory = sqlite3.Row
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="sqlite")

    async def run(
        self, work: Callable[[sqlite3.Connection, *Args], Result], *args: *Args
    ) -> Result:
        """Call `work(connection, *args)` in the thread, after any work that is there already."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, work, self._connection, *args)

    async def interrupt(self) -> None:
        """End the work in hand, which may be a check of the whole file."""
        idle = asyncio.create_task(self.run(lambda connection: None))
        while not idle.done():
            self._connection.interrupt()
            await asyncio.wait([idle], timeout=0.01)

    async def close(self) -> None:
        await self.interrupt()
        await self.run(_close)
        self._thread.shutdown()


def _close(connection: sqlite3.Connection) -> None:
    """Until a new statement has run, the interruption would also stop the last checkpoint."""
    with contextlib.suppress(sqlite3.Error):
        connection.execute("SELECT 1").close()
    connection.close()
