"""Registering the commands with Discord. The old ones work meanwhile, so the bot need not wait."""

import asyncio
import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.connecting import private_api
from bot.connecting.retrying import keep_trying

log = logging.getLogger(__name__)

WAIT_SECONDS = 2
_ENTRY_POINT_LEFT_OUT = 50240


async def start_syncing(tree: app_commands.CommandTree[Any]) -> asyncio.Task[None]:
    """Return once they are registered or, if that is slow, with a task that goes on trying."""
    sync = partial(_sync, tree)
    task = asyncio.create_task(keep_trying("register the commands", sync, longest_pause=900))
    await asyncio.wait([task], timeout=WAIT_SECONDS)
    if task.done():
        task.result()  # a bug of ours, such as a missing translation
    return task


async def _sync(tree: app_commands.CommandTree[Any]) -> None:
    if tree.client.is_closed():
        return
    try:
        await tree.sync()
    except discord.HTTPException as error:
        if error.code != _ENTRY_POINT_LEFT_OUT:
            raise
        await private_api.sync_keeping_entry_point(tree)
    log.info("Registered the commands")
