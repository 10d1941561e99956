"""Finds out whether any process has a SQLite database open, even a damaged or deleted one."""

import contextlib
import os
import struct
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from storage.database import StorageError
from storage.drivers.sqlite.files import files_of

_IN_USE = "the bot is running, or another program has the database open. Stop it first."


@contextlib.contextmanager
def keeping_others_out(path: Path) -> Iterator[None]:
    """Lock a database's files, or raise StorageError if the database is open anywhere."""
    if _is_name_held(path):
        raise StorageError(_IN_USE)
    with contextlib.ExitStack() as locks:
        for file in filter(Path.is_file, files_of(path)):
            try:
                if sys.platform == "win32":
                    file.rename(file)  # which Windows refuses for an open file
                else:
                    os.lockf(locks.enter_context(file.open("r+b")).fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError):
                raise StorageError(_IN_USE) from None
        yield


def check_not_in_use(path: Path) -> None:
    """Raise StorageError if the database at `path` is open anywhere."""
    with keeping_others_out(path):
        pass


if sys.platform == "linux":
    import fcntl

    _FLOCK = struct.Struct("hhqqi4x")  # C's struct flock: type, whence, start, length, pid

    @contextlib.contextmanager
    def holding_name(path: Path) -> Iterator[None]:
        """Show other processes that the database at `path` is open, even if it is deleted.

        A lock on a file is lost with the file, so this locks one byte of the folder instead.
        """
        with contextlib.ExitStack() as opened:
            with contextlib.suppress(OSError):  # some file systems cannot lock a folder
                _lock_in_folder(path, fcntl.F_OFD_SETLK, fcntl.F_RDLCK, opened)
            yield

    def _is_name_held(path: Path) -> bool:
        """Say whether any process is inside `holding_name` for this path."""
        with contextlib.ExitStack() as opened, contextlib.suppress(OSError):
            return _lock_in_folder(path, fcntl.F_OFD_GETLK, fcntl.F_WRLCK, opened) != fcntl.F_UNLCK
        return False

    def _lock_in_folder(path: Path, command: int, kind: int, opened: contextlib.ExitStack) -> int:
        """Take or test a lock on the folder's byte for this file name.

        Return the lock type in the system's answer. After a test, F_UNLCK means "not held".
        """
        folder = os.open(path.parent, os.O_RDONLY)
        opened.callback(os.close, folder)
        offset = zlib.crc32(os.fsencode(path.name))
        request = _FLOCK.pack(kind, os.SEEK_SET, offset, 1, 0)
        answer = fcntl.fcntl(folder, command, request)
        return int(_FLOCK.unpack(answer)[0])

else:

    def holding_name(path: Path) -> contextlib.AbstractContextManager[None]:
        """Do nothing. Only Linux can lock a part of a folder, and Windows deletes no open file."""
        return contextlib.nullcontext()

    def _is_name_held(path: Path) -> bool:
        return False
