"""Running the engine off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from codebreaker.refusals import Reason, Refusal

ENGINE_QUEUE = 24

T = TypeVar("T")


class EngineThread:
    """One thread, with a bounded queue."""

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
