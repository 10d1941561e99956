"""Waiting for something that announces itself in no other way."""

import asyncio
from collections.abc import Callable, Iterator

PATIENCE = 120
"""Seconds. It is there so that a broken test ends, and no sound one comes near it."""


def pauses() -> Iterator[float]:
    """Seconds between looks. They grow, so that a long wait leaves the CPU to other tests."""
    seconds = 0.001
    while True:
        yield seconds
        seconds = min(1.3 * seconds, 0.05)


async def until(condition: Callable[[], object], seconds: float = PATIENCE) -> None:
    """Raises TimeoutError."""
    async with asyncio.timeout(seconds):
        for pause in pauses():
            if condition():
                return
            await asyncio.sleep(pause)
