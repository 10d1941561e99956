"""The real bot in a process of its own, with a server to play in and a view of its database."""

import asyncio
import contextlib
import re
import signal
import socket
import sys

import aiohttp

from storage.database import closing
from storage.schema import connect, open_database
from tests.loopback import Discord, until
from tests.loopback.waiting import PATIENCE, pauses
from tests.operator.forking import ForkedBot

CODEBREAKER = (sys.executable, "-m", "bot")
RUN = (*CODEBREAKER, "run")


def feedback(reply):
    """The newest feedback, which a public answer to a guess gives first."""
    found = re.search(r"\dA\dB", reply.text)
    return found[0] if found and not reply.private else None


def button(messages, label):
    return next(((m, b) for m in messages for b in m.buttons if b.get("label") == label), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def query(url, sql, *args):
    database = await connect(url)
    try:
        return [tuple(row) for row in await database.fetch(sql, *args)]
    finally:
        await database.close()


async def change(url, *statements):
    async with closing(await open_database(url)) as database:
        await database.commit(*statements)


def earlier(seconds):
    """Date the stored games back, as if that time had passed with the bot up."""
    times = f"touched_at = touched_at - {seconds}, lapses_at = lapses_at - {seconds}"
    forgetting = [(f"DELETE FROM {table}", ()) for table in ("outages", "heartbeats")]
    return (f"UPDATE matches SET version = version + 1, {times}", ()), *forgetting


async def until_none(url, rows):
    """Wait until there are no such `rows`, given as a table and a WHERE."""
    async with asyncio.timeout(PATIENCE), closing(await connect(url)) as database:
        for pause in pauses():
            if not await database.fetch(f"SELECT 1 FROM {rows}"):
                return
            await asyncio.sleep(pause)


async def until_no_game(url, condition):
    await until_none(url, f"matches WHERE {condition}")


class Stage:
    def __init__(self, discord, folder, url):
        self.discord, self.url, self.port = discord, url, free_port()
        self.channel = discord.channel(discord.guild())
        self.setter, self.friend = discord.user("Setter"), discord.user("Friend")
        env = {"DATABASE_URL": url, "METRICS_PORT": str(self.port), "LOG_LEVEL": "DEBUG"}
        self.bot = ForkedBot(discord, folder, env)

    async def open_game(self, channel=None):
        """The secret is 1234."""
        dms = self.discord.dm_channel(self.setter).messages
        before = len(dms)
        await self.discord.slash(self.setter, channel or self.channel, "challenge")
        await until(lambda: len(dms) > before)
        posts = len((channel or self.channel).messages)
        assert await self.discord.dm(self.setter, "1234")
        await until(lambda: len((channel or self.channel).messages) > posts)

    async def guess(self, code, channel=None):
        return await self.discord.slash(self.friend, channel or self.channel, "guess", code=code)

    async def crash(self, *statements):
        """Kill the bot, change the database while it is down, and start it again."""
        await self.bot.stop(signal.SIGKILL)
        await change(self.url, *statements)
        await self.bot.start()

    async def moves(self):
        return await query(self.url, "SELECT turn, code FROM moves ORDER BY match_id, turn")

    async def get(self, path):
        url = f"http://127.0.0.1:{self.port}{path}"
        async with aiohttp.ClientSession() as session, session.get(url) as response:
            return response.status, await response.text()


@contextlib.asynccontextmanager
async def staged(folder, url):
    async with Discord() as discord:
        stage = Stage(discord, folder, url)
        async with stage.bot:
            yield stage
