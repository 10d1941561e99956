"""Running until Ctrl-C or SIGTERM."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Coroutine

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def run_until_stopped(work: Coroutine[object, object, None], *, simulated: bool = False) -> None:
    """The first signal cancels `work`. Later ones are ignored, so that it can clean up.

    uvloop takes less CPU, but the simulator needs asyncio's own loop.
    """

    async def supervise() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(work)

        def stop() -> None:
            if not task.cancelling():
                task.cancel()

        if sys.platform == "win32":
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
        else:
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, stop)
        with contextlib.suppress(asyncio.CancelledError):
            await task

    with asyncio.Runner(loop_factory=None if simulated else new_event_loop) as runner:
        runner.run(supervise())
