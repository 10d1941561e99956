"""Doing jobs in batches, so that those which wait together share one query or commit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

LARGEST_BATCH = 100


class Batcher(Generic[Job, Result]):
    """Runs one batch at a time, while the next gathers. A lone job never waits."""

    def __init__(self, do: Callable[[list[Job]], Awaitable[Sequence[Result | Exception]]]) -> None:
        """`do` returns each job's result, or the exception that its caller is to see."""
        self._do = do
        self._waiting: dict[asyncio.Future[Result], Job] = {}
        self._working: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting[future] = job
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return future

    def cancel(self) -> None:
        if self._working:
            self._working.cancel()

    async def _work(self) -> None:
        while self._waiting:
            batch = {job: self._waiting.pop(job) for job in list(self._waiting)[:LARGEST_BATCH]}
            try:
                results = await self._do(list(batch.values()))
            except Exception as error:
                results = [error] * len(batch)
            for future, result in zip(batch, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)
