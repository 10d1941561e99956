"""Runs jobs in batches, so that jobs which wait together share one query or commit."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from storage.database import Statement

Script = tuple[str, ...]
"""The SQL of one commit, without its arguments."""
Repeated = tuple[str, Sequence[Sequence[object]]]
"""A statement's SQL, and the arguments for each time that it is to run."""
Job = TypeVar("Job")
Result = TypeVar("Result")

LARGEST_BATCH = 100
QUIET_TURNS = 4
"""A batch starts once this many turns of the event loop have brought no new job."""


class Batcher(Generic[Job, Result]):
    """Runs one batch of jobs at a time. Jobs that arrive meanwhile form the next batch."""

    def __init__(self, do: Callable[[list[Job]], Awaitable[Sequence[Result | Exception]]]) -> None:
        """Take `do`, which runs a batch and returns a result or an error for each job."""
        self._do = do
        self._waiting: dict[asyncio.Future[Result], Job] = {}
        self._working: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Result]:
        """Add a job to the next batch, and return the future that gets its result."""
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
            await self._gather()
            futures = list(self._waiting)[:LARGEST_BATCH]
            jobs = [self._waiting.pop(future) for future in futures]
            try:
                results = await self._do(jobs)
            except Exception as error:
                results = [error] * len(jobs)
            for future, result in zip(futures, results, strict=True):
                if future.cancelled():
                    continue
                if isinstance(result, Exception):
                    future.set_exception(result)
                else:
                    future.set_result(result)

    async def _gather(self) -> None:
        """Let other tasks run for as long as they add jobs, since a fuller batch costs less CPU.

        There is no timer, so a lone job waits only for a few turns of an idle event loop.
        """
        counted = 0
        while counted < len(self._waiting) < LARGEST_BATCH:
            counted = len(self._waiting)
            for _ in range(QUIET_TURNS):
                await asyncio.sleep(0)


def script_of(statements: Sequence[Statement]) -> Script:
    return tuple(sql for sql, _ in statements)


def by_script(commits: Sequence[Sequence[Statement]]) -> dict[Script, list[Sequence[Statement]]]:
    """Group the commits that differ only in their arguments."""
    alike = defaultdict(list)
    for statements in commits:
        alike[script_of(statements)].append(statements)
    return alike


def merged(alike: Sequence[Sequence[Statement]]) -> list[Repeated]:
    """Pair each statement of commits that have the same SQL with every commit's arguments."""
    return [(same[0][0], [args for _, args in same]) for same in zip(*alike, strict=True)]
