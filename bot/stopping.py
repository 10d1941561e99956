"""Runs a command's async work, and stops it cleanly on Ctrl-C or SIGTERM."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Coroutine

import click

if sys.platform == "win32":
    from asyncio import SelectorEventLoop as new_event_loop  # noqa: N813 - psycopg needs this one
else:
    from uvloop import new_event_loop


def run_until_stopped(
    work: Coroutine[object, object, object],
    *,
    simulated: bool = False,
    exit_within: float = 0,
) -> bool:
    """Run `work`. Return True if it finishes, and False if Ctrl-C or SIGTERM cancels it.

    Later signals are ignored, so that `work` can clean up. With `exit_within`, the process exits
    that many seconds after the first signal, even if a thread is stuck. That is as safe for the
    data as `kill -9`.

    With `simulated`, this uses asyncio's own loop, which simcord needs. Otherwise it uses uvloop
    where it can, which takes less CPU.
    """

    async def supervise() -> bool:
        loop = asyncio.get_running_loop()
        task = asyncio.create_task(work)

        def stop() -> None:
            if not task.cancelling():
                task.cancel()
                if exit_within:
                    deadline = threading.Timer(exit_within, os._exit, [0])
                    deadline.daemon = True
                    deadline.start()

        if sys.platform == "win32":
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
            while not task.done():  # a signal does not wake this loop
                await asyncio.wait([task], timeout=0.5)
        else:
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, stop)
        try:
            await task
        except asyncio.CancelledError:
            return False
        return True

    with asyncio.Runner(loop_factory=None if simulated else new_event_loop) as runner:
        return runner.run(supervise())


def run_to_the_end(work: Coroutine[object, object, None]) -> None:
    """Run a command's work. Ctrl-C or SIGTERM lets it clean up, and then exits with 1."""
    if not run_until_stopped(work):
        raise click.Abort
