"""Another program that holds the database's write lock."""

import asyncio
import contextlib
import sqlite3

from storage.schema import sqlite_path
from tests.conftest import connect_directly
from tests.loopback import until


@contextlib.asynccontextmanager
async def locked(url):
    if path := sqlite_path(url):
        connection, lock = sqlite3.connect(path, isolation_level=None), "BEGIN IMMEDIATE"
    else:
        connection, lock = connect_directly(url), "BEGIN; LOCK TABLE moves IN EXCLUSIVE MODE"
    with contextlib.closing(connection):
        connection.execute(lock)
        yield


async def guess_until_deferred(stage, code):
    """The task of a guess that the bot has in hand, and has told Discord to wait for."""
    replies = stage.discord.replies
    before = set(replies)
    guess = asyncio.create_task(stage.guess(code))
    await until(lambda: any(replies[n].acknowledged_after for n in replies.keys() - before))
    return guess
