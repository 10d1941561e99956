"""A bot as a child process, pointed at the stand-in by DISCORD_API_URL and DISCORD_GATEWAY_URL."""

from __future__ import annotations

import asyncio
import os
import signal
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

from tests.loopback.server import Discord
from tests.loopback.waiting import PATIENCE, until


def without_proxies() -> dict[str, str]:
    """Copy the environment, less any proxy that would come between a bot and the stand-in."""
    return {name: text for name, text in os.environ.items() if not name.lower().endswith("_proxy")}


class BotProcess:
    def __init__(
        self,
        discord: Discord,
        command: Sequence[str],
        folder: Path,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self._discord, self._command, self._folder = discord, command, folder
        self._log = folder / f"bot-{id(self)}.log"
        self.env = {
            **without_proxies(),
            "DISCORD_API_URL": discord.api_url,
            "DISCORD_GATEWAY_URL": discord.gateway_url,
            "DISCORD_TOKEN": discord.token,
            "DATABASE_URL": f"sqlite:///{folder / 'games.db'}",
            **(env or {}),
        }

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop(signal.SIGKILL)

    async def spawn(self) -> None:
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self._command, cwd=self._folder, env=self.env, stdout=log, stderr=log
            )

    async def start(self) -> None:
        """Spawn the bot, and wait until its shards are ready and its commands are registered."""
        discord, sessions = self._discord, self._discord.gateway.sessions
        every_shard = range(int(self.env.get("SHARD_COUNT") or 1))
        named = self.env.get("SHARD_IDS")
        shards = [int(n) for n in named.split(",")] if named else list(every_shard)
        for shard in shards:
            sessions.pop(shard, None)
        await self.spawn()

        def is_up() -> bool:
            are_ready = all(n in sessions and sessions[n].ready for n in shards)
            return are_ready and bool(discord.commands)

        try:
            await until(lambda: is_up() or self.process.returncode is not None)
        finally:
            if not is_up():
                await self.stop(signal.SIGKILL)
                raise RuntimeError(f"the bot did not connect:\n{self.log[-2000:]}")

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def cpu_seconds(self) -> float:
        times = psutil.Process(self.process.pid).cpu_times()
        return times.user + times.system

    @property
    def memory_mib(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 2**20
