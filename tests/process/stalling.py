"""Makes a bot's long work stop halfway, so that a test's signal is sure to cut it short."""

import asyncio
import logging

from cogs.answering.jobs import Jobs
from storage import erasures, exports, histories, removals

STALLED = "Stalled by the test"
BATCHES = 12


def stall_long_work():
    """An export goes on once the bot is stopping. An erasure or a purge never does."""
    is_stopping, finish = asyncio.Event(), Jobs.finish

    async def finishing(jobs, seconds):
        is_stopping.set()
        await finish(jobs, seconds)

    Jobs.finish = finishing
    histories.GAMES_PER_BATCH = 10
    exports.spans = _stalling_until(is_stopping)
    erasures.spans = removals.spans = _stalling_until(asyncio.Event())


def _stalling_until(event):
    batches = 0

    async def spans(*arguments):
        nonlocal batches
        async for span in histories.spans(*arguments):
            batches += 1
            if batches == BATCHES:
                logging.warning(STALLED)
                await event.wait()
            yield span

    return spans
