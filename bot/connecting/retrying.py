"""Retries work during an outage, with a line in the log for each failure."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import discord

from bot.connecting.failures import OUTAGES, ban_seconds, describe, unwrap

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Errors = tuple[type[Exception], ...]

START_UP_SECONDS = 300


async def keep_trying(
    goal: str,
    attempt: Callable[[], Awaitable[Result]],
    outages: Errors = OUTAGES,
    *,
    longest_pause: int = 60,
    patience: float = math.inf,
) -> Result:
    """Call `attempt` until it raises none of the `outages`, and return its result.

    Each failure is logged as "Could not <goal>", and doubles the pause before the next call. After
    `patience` seconds, the error is raised. A ban by Cloudflare is waited out in full, and does not
    count towards `patience`.
    """
    pause = 1
    deadline = time.monotonic() + patience
    while True:
        try:
            return await attempt()
        except outages as error:
            cause = unwrap(error)
            if isinstance(cause, discord.HTTPException) and cause.status == HTTPStatus.UNAUTHORIZED:
                raise discord.LoginFailure from None
            ban = ban_seconds(error)
            if ban:
                deadline += ban
            elif time.monotonic() >= deadline:
                raise
            seconds = max(ban, pause)
            log.warning("Could not %s (%s). Trying again in %d s.", goal, describe(error), seconds)
        await asyncio.sleep(seconds)
        pause = min(2 * pause, longest_pause)


async def wait_at_start(
    goal: str, attempt: Callable[[], Awaitable[Result]], outages: Errors = OUTAGES
) -> Result:
    """Repeat `attempt` for a few minutes, as the bot may start before its network or database."""
    return await keep_trying(goal, attempt, outages, longest_pause=15, patience=START_UP_SECONDS)
