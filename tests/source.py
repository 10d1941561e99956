"""The project's own files, for tests that change a copy of them."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCE = ("bot", "codebreaker", "cogs", "storage")


def copy_folders(names, to):
    """Leave out the half-written .pyc files of other tests, which vanish as they are renamed."""
    for name in names:
        shutil.copytree(ROOT / name, to / name, ignore=shutil.ignore_patterns("*.pyc.*"))
