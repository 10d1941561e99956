"""The `codebreaker` command as an operator meets it: a real process, in a folder of its own."""

import os
import subprocess
import sys
from pathlib import Path

from bot.settings import READERS
from tests.loopback.process import without_proxies
from tests.operator.forking import run_forked

# CI names another install here, to try the built wheel.
COMMAND = os.environ.get("TEST_CODEBREAKER") or str(Path(sys.executable).with_name("codebreaker"))


def environment(**settings):
    """With none of the developer's own settings."""
    kept = {name: value for name, value in without_proxies().items() if name not in READERS}
    return kept | settings


def codebreaker(folder, *arguments, typed="", through=(), **settings):
    needs_its_own_start = typed or through or "play" in arguments
    if not (needs_its_own_start or "TEST_CODEBREAKER" in os.environ):
        return run_forked(arguments, folder, environment(**settings))
    return subprocess.run(
        [*through, COMMAND, *arguments],
        cwd=folder,
        env=environment(**settings),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )
