"""The chat harness's people, playing against bots in their own processes on a movable clock."""

import asyncio
import contextlib
import multiprocessing
import signal
import time
from datetime import timedelta
from functools import partial

from cogs.answering.clock import Clock
from tests.chat.harness import Chat, LoadedDice
from tests.clocks import StoppedClock
from tests.loopback import Discord
from tests.operator.forking import ForkedBot


class SharedClock(Clock):
    """Runs ahead of the real one by some seconds that a test sets, and that count as uptime."""

    def __init__(self, skipped):
        self._skipped = skipped

    def now(self):
        return super().now() + timedelta(seconds=self._skipped.value)

    def awake(self):
        return self.now().timestamp()

    async def sleep(self, seconds, alarm):
        until = self.awake() + seconds
        while self.awake() < until and not alarm.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return alarm.is_set()


def _use(skipped):
    from bot import client, service

    options = {"chance": LoadedDice("1234"), "guild_ready_timeout": 0.05}
    service.Codebreaker = partial(client.Codebreaker, clock=SharedClock(skipped), **options)


class ProcessChat(Chat):
    """Its channel is on the last shard, and each shard has a process. Shard 0 hears the DMs."""

    def __init__(self, discord, database_url, folder, processes):
        super().__init__(discord, database_url, StoppedClock())
        self.channel = self.abroad if processes == 2 else self.channel
        self._skipped = multiprocessing.get_context("forkserver").RawValue("d")
        discord.clock = lambda: time.monotonic() + self._skipped.value
        env = {"DATABASE_URL": database_url, "SHARD_COUNT": str(processes)}
        self.bots = [
            ForkedBot(discord, folder, env | {"SHARD_IDS": str(n)}, partial(_use, self._skipped))
            for n in range(processes)
        ]

    async def start(self):
        await asyncio.gather(*(bot.start() for bot in self.bots))

    async def stop(self, how=signal.SIGKILL):
        await asyncio.gather(*(bot.stop(how) for bot in self.bots))

    def wait(self, **span):
        self._skipped.value += timedelta(**span).total_seconds()

    async def elapse(self, **span):
        self.wait(**span)

    async def settle(self):
        """Another process gives no sign. A test waits for what it expects to see."""


@contextlib.asynccontextmanager
async def process_chat(database_url, folder, processes):
    async with Discord() as discord:
        chat = ProcessChat(discord, database_url, folder, processes)
        try:
            await chat.start()
            yield chat
        finally:
            await chat.stop()
    assert not any("Traceback" in bot.log for bot in chat.bots)
