"""All that follows sqlite:/// is the file's name, though it may have been meant as more."""

import glob
import os.path
import re
from collections.abc import Iterator
from pathlib import Path

from bot.problems import Problem
from storage.schema import sqlite_path

_MISTAKES = {
    r"\?|^file:": "options, and a SQLite URL takes none. Write only the path",
    r"\s#|\.\w+#[^/]*$": "a comment, which Docker and systemd pass on. Give it a line of its own",
    r"\$[{(A-Za-z_]|%[A-Za-z_]+%": "a variable, which is not expanded. Write the path out",
    r"%[0-9A-F]{2}": "a percent-escape, which is not decoded. Write the character itself",
}
_HOW_TO_MOVE = "stop the bot, rename it with any -wal file, and set DATABASE_URL to the new name."


def check_sqlite_name(url: str) -> list[str]:
    """Refuse to create a file under a mistaken name, and return warnings of any that exist."""
    if not (path := sqlite_path(url)):
        return []
    written = url.removeprefix("sqlite:///")
    for pattern, mistake in _MISTAKES.items():
        if not re.search(pattern, written):
            continue
        if os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
            return [
                f"Games are kept in '{path}', by that very name. For a plainer one, {_HOW_TO_MOVE}"
            ]
        if not os.path.isdir(path.parent) or re.search(pattern, path.name):  # noqa: PTH112
            raise Problem(f"The SQLite URL has {mistake}.")
    return [
        f"'{file}' is not in use, but may hold games from when DATABASE_URL had a mistake in it. "
        f"To play on with those, {_HOW_TO_MOVE} Otherwise move it away."
        for file in _misnamed_files(path)
    ]


def _misnamed_files(path: Path) -> Iterator[str]:
    """Where the mistakes above would have put the games that were meant for `path`."""
    whole, name = glob.escape(str(path)), glob.escape(path.name)
    patterns = [f"{whole}[?#]*", f"{whole} *#*", f"file:{whole}*", f"[$%]*/**/{name}"]
    if " " in whole:
        patterns.append(whole.replace(" ", "%20"))
    for pattern in patterns:
        for file in glob.iglob(pattern, recursive=True):  # noqa: PTH207 - it may be absolute
            if not file.endswith(("-wal", "-shm")) and Path(file).resolve() != path.resolve():
                yield file
