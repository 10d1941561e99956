"""`codebreaker` in a process that starts quickly: it is forked from one that has done its imports.

Tests that are about the installed command itself, or its input, start it in the ordinary way.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.clocks import SkippingClock
from tests.loopback import BotProcess, until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        *(f"bot.cli.{name}" for name in ("advice", "backups", "doctor", "games", "running")),
        "bot.monitoring",
        "codebreaker.engine.puzzles",
        "cogs.play.direct_messages",  # which reads every language
        "cogs.ui.chart",
        "pytest",  # a child imports its parent's main module
        "storage.drivers.postgres.database",
        "tests.operator.forking",
    ]
)


class Fork:
    """As much of asyncio's Process as the tests use."""

    def __init__(self, arguments, folder, env, stdout, stderr, prepare=None):
        """`prepare` is a function to call in the child first."""
        args = (list(map(str, arguments)), folder, env, stdout, stderr, prepare)
        self.child = _FORKS.Process(target=_run, args=args, daemon=True)
        self.child.start()
        self.pid = self.child.pid

    @property
    def returncode(self):
        return self.child.exitcode

    def send_signal(self, how):
        os.kill(self.pid, how)

    async def wait(self):
        await until(lambda: self.returncode is not None)
        return self.returncode


class ForkedBot(BotProcess):
    def __init__(self, discord, folder, env=None, prepare=None):
        super().__init__(discord, [], folder, env)
        self.prepare = prepare

    async def spawn(self):
        self._log.touch()
        self.process = Fork(["run"], self._folder, self.env, self._log, self._log, self.prepare)


def skip_pauses():
    """Prepare a bot to pass over the pauses between its gateway sessions."""
    from bot import client

    client.Clock = SkippingClock


def run_forked(arguments, folder, env, prepare=None):
    """Run a command to its end, as subprocess.run does."""
    with tempfile.TemporaryDirectory() as scratch:
        outputs = [Path(scratch, name) for name in ("stdout", "stderr")]
        fork = Fork(arguments, folder, env, *outputs, prepare)
        fork.child.join(120)
        if fork.returncode is None:
            fork.child.kill()
            raise TimeoutError(f"codebreaker {arguments} did not exit")
        said = [output.read_text("utf-8", errors="replace") for output in outputs]
    return subprocess.CompletedProcess(arguments, fork.returncode, *said)


def _run(arguments, folder, env, stdout, stderr, prepare):
    from bot.cli import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    for stream, path in ((sys.stdout, stdout), (sys.stderr, stderr)):
        with path.open("ab") as file:
            os.dup2(file.fileno(), stream.fileno())
    if prepare:
        prepare()
    main(arguments, prog_name="codebreaker")
