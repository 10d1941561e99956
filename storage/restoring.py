"""Putting a backup in a SQLite database's place, without deleting anything.

A checked copy of the backup is put beside the database, the old files are renamed, and then the
copy takes the database's name. The bot refuses to start while such a copy is waiting, so if this is
cut short, it never plays on half of the old files or on none.
"""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from storage import backups
from storage.database import StorageError, closing
from storage.drivers.sqlite import files
from storage.drivers.sqlite.database import Sqlite
from storage.schema import require_our_tables

_RUNNING = "the bot is running, or another program has the database open. Stop it first."


@contextlib.contextmanager
def keeping_others_out(path: Path) -> Iterator[None]:
    """Lock a database's files, which fails if any process has it open, even a damaged one."""
    with contextlib.ExitStack() as locks:
        for file in filter(Path.is_file, files.files_of(path)):
            try:
                if sys.platform == "win32":
                    file.rename(file)  # which Windows refuses for an open file
                else:
                    os.lockf(locks.enter_context(file.open("r+b")).fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError):
                raise StorageError(_RUNNING) from None
        yield


async def restore(file: Path, path: Path) -> tuple[int, list[Path]]:
    """Put the backup `file` at `path`. Returns how many games it has, and the files set aside."""
    async with closing(await Sqlite.open(file)) as backup:
        await require_our_tables(backup)
        async with backups.sound_copy(backup, beside=path) as (draft, games):
            return games, _swap(draft, path)


def _swap(draft: Path, path: Path) -> list[Path]:
    dated = Path(f"{path}.{backups.timestamp()}{files.RESTORING}")
    waiting = files.unfinished_restore(path) or dated  # a second try keeps the old files together
    aside = waiting.with_suffix(".replaced")
    if sys.platform != "win32" and os.geteuid() == 0:  # root may restore for the bot's user
        owner = (path if path.exists() else path.parent).stat()
        os.chown(draft, owner.st_uid, owner.st_gid)
    draft.replace(waiting)
    files.sync(path.parent)
    for old, new in zip(files.files_of(path), files.files_of(aside), strict=True):
        if old.exists():
            old.rename(new if not new.exists() else f"{new}.{backups.timestamp()}")
    files.sync(path.parent)
    waiting.rename(path)
    files.sync(path.parent)
    return [file for file in files.files_of(aside) if file.exists()]
