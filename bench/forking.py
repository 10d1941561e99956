"""A bot that starts quickly: it is forked from a process that has already done its imports."""

import asyncio
import multiprocessing
import os
import signal
from pathlib import Path

from tests.loopback import BotProcess

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "bot.cli",
        "bot.service",
        "cogs.direct_messages",  # which reads every language
        "codebreaker.engine.puzzles",
        "storage.drivers.postgres.database",
        "tests.process.crashes",
    ]
)


class ForkedBot(BotProcess):
    async def spawn(self) -> None:
        self.process = _Child(self.env, self._folder, self._log)


class _Child:
    """As much of asyncio's Process as BotProcess uses."""

    def __init__(self, env: dict[str, str], folder: Path, log: Path) -> None:
        self._process = _FORKS.Process(target=_run, args=(env, folder, log), daemon=True)
        self._process.start()

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    def send_signal(self, how: signal.Signals) -> None:
        os.kill(self._process.pid, how)

    async def wait(self) -> int | None:
        await asyncio.to_thread(self._process.join)
        return self.returncode


def _run(env: dict[str, str], folder: Path, log: Path) -> None:
    from bot.cli import main

    os.environ.update(env)
    os.chdir(folder)
    with log.open("ab") as file:
        os.dup2(file.fileno(), 2)
    main(["run"])
