"""Waiting for something that announces itself in no other way."""

import asyncio
from collections.abc import Callable

PATIENCE = 120
"""Seconds. It is there so that a broken test ends, and no sound one comes near it."""


async def until(condition: Callable[[], object], seconds: float = PATIENCE) -> None:
    """Raises TimeoutError."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.003)
