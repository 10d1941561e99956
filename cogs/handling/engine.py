"""Running the engine off the event loop, with a share of its queue for each person."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from codebreaker.refusals import Reason, Refusal
from cogs.handling.runner import Runner

ENGINE_QUEUE = 24
EACH_PERSON = 2

T = TypeVar("T")


class EngineThread:
    """One thread. It is a daemon, since Python would wait for an executor's before it exits."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="engine", daemon=True)
        self.queue: list[int] = []
        """Whose work is under way or waiting."""

    async def run(self, player_id: int, work: Callable[[], T]) -> T:
        if self.queue.count(player_id) >= EACH_PERSON:
            raise Refusal(Reason.STILL_THINKING)
        if len(self.queue) >= ENGINE_QUEUE:
            raise Refusal(Reason.ENGINE_BUSY)
        if not self._thread.ident:
            self._thread.start()
        future: Future[T] = Future()
        self._jobs.put((work, future))
        self.queue.append(player_id)
        try:
            return await asyncio.wrap_future(future)
        finally:
            self.queue.remove(player_id)

    def close(self) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        for work, future in iter(self._jobs.get, None):
            if not future.set_running_or_notify_cancel():
                continue
            try:
                if self._runner.is_closing:
                    raise Refusal(Reason.RESTARTING)
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
