"""Running until Ctrl-C or SIGTERM."""

import asyncio
import signal
import sys
from collections.abc import Coroutine

if sys.platform == "win32":
    from asyncio import SelectorEventLoop as new_event_loop  # noqa: N813 - psycopg needs this one
else:
    from uvloop import new_event_loop


def run_until_stopped(work: Coroutine[object, object, object], *, simulated: bool = False) -> bool:
    """Return whether `work` came to its own end.

    The first signal cancels it. Later ones are ignored, so that it can clean up. uvloop takes
    less CPU, but the simulator needs asyncio's own loop.
    """

    async def supervise() -> bool:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(work)

        def stop() -> None:
            if not task.cancelling():
                task.cancel()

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
