"""Running the engine off the event loop, with a share of its queue for each person."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from codebreaker.refusals import Reason, Refusal
from cogs.handling.runner import Runner

ENGINE_QUEUE = 24
EACH_PERSON = 2

T = TypeVar("T")


class EngineThread:
    """One piece of work at a time, in the order asked."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._one_at_a_time = asyncio.Lock()
        self.queue: list[int] = []
        """Whose work is under way or waiting."""

    async def run(self, player_id: int, work: Callable[[], T]) -> T:
        if self.queue.count(player_id) >= EACH_PERSON:
            raise Refusal(Reason.STILL_THINKING)
        if len(self.queue) >= ENGINE_QUEUE:
            raise Refusal(Reason.ENGINE_BUSY)
        self.queue.append(player_id)
        try:
            async with self._one_at_a_time:
                if self._runner.is_closing:
                    raise Refusal(Reason.RESTARTING)
                return await asyncio.wrap_future(_in_a_daemon_thread(work))
        finally:
            self.queue.remove(player_id)


def _in_a_daemon_thread(work: Callable[[], T]) -> Future[T]:
    """Python would wait for an executor's thread before it exits, however long that took."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, name="engine", daemon=True).start()
    return future
