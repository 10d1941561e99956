"""Waiting out trouble at Discord, with a line in the log for each attempt."""

import asyncio
import logging
import textwrap
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

Result = TypeVar("Result")

OUTAGES = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)


async def keep_trying(
    goal: str, attempt: Callable[[], Awaitable[Result]], *, longest_pause: int = 60
) -> Result:
    """Repeat `attempt` until it works, ever more slowly. The log says "Could not <goal>"."""
    pause = 1
    while True:
        try:
            return await attempt()
        except OUTAGES as error:
            if getattr(error.__cause__ or error, "status", None) == HTTPStatus.UNAUTHORIZED:
                raise discord.LoginFailure from None
            log.warning("Could not %s (%s). Trying again in %d s.", goal, describe(error), pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, longest_pause)


def describe(error: BaseException) -> str:
    """Describe an error on one line, even if Discord's answer was a web page."""
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__ or error
    return textwrap.shorten(str(error), 300) or "no answer in time"
