"""The work that the bot has in hand: tasks that a shutdown waits for, and the engine's queues."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from codebreaker.refusals import Reason, Refusal

ENGINE_QUEUE = 24
EACH_PERSON = 2

T = TypeVar("T")


class Jobs:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[Any]] = set()
        self.is_closing = False

    def start(self, work: Coroutine[object, object, T]) -> asyncio.Task[T]:
        """Start work that no answer should wait for, but a shutdown should."""
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self.running.discard)
        return task

    async def finish(self, seconds: float) -> None:
        """Refuse new events, and wait up to `seconds` for the work that is under way."""
        self.is_closing = True
        if self.running:
            await asyncio.wait(self.running, timeout=seconds)

    def cancel(self) -> None:
        for task in self.running:
            task.cancel()

    def refuse_if_closing(self) -> None:
        if self.is_closing:
            raise Refusal(Reason.RESTARTING)


class EngineQueue:
    """Runs the engine in a thread, off the event loop. Each person has a share of the queue."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._thread = ThreadPoolExecutor(1, "engine")
        self.queue: list[int] = []
        """The ids of those whose work is under way or waiting."""

    async def run(self, player_id: int, work: Callable[[], T]) -> T:
        """Run `work` in the thread. Pass a lambda, so that the engine is imported there too."""

        def begin() -> T:
            self._jobs.refuse_if_closing()
            return work()

        if self.queue.count(player_id) >= EACH_PERSON:
            raise Refusal(Reason.STILL_THINKING)
        if len(self.queue) >= ENGINE_QUEUE:
            raise Refusal(Reason.ENGINE_BUSY)
        self.queue.append(player_id)
        try:
            return await asyncio.wrap_future(self._thread.submit(begin))
        finally:
            self.queue.remove(player_id)
