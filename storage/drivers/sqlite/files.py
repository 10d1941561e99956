"""Checks a SQLite database's files. SQLite's own errors never say which file is at fault."""

import contextlib
import errno
import glob
import io
import os
import struct
import sys
import tempfile
from pathlib import Path
from typing import BinaryIO, NamedTuple

from storage.database import Damaged, StorageError

RESTORING = ".restoring"
"""The suffix of a backup that is on its way to taking the database's place."""

ROOM_TO_START = 1 << 20
"""Bytes that must be free on the disk. A new database and its -wal take about half of them."""

_HEADER = struct.Struct(">16sHxB40xi36x")
_MAGIC = b"SQLite format 3\0"
WAL_MODE = 2


class Header(NamedTuple):
    """The start of a database file, as it is before any -wal is applied."""

    magic: bytes
    page_size: int
    mode: int
    stamp: int
    """SQLite's user_version: here, a random number that tells one database from another."""


def read_header(file: BinaryIO) -> Header:
    file.seek(0)
    return Header(*_HEADER.unpack(file.read(_HEADER.size).ljust(_HEADER.size, b"\0")))


def wal_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def files_of(path: Path) -> list[Path]:
    """List the three files of a database: the main one, its -wal and its -shm."""
    return [path, wal_of(path), Path(f"{path}-shm")]


def unfinished_restore(path: Path) -> Path | None:
    """Find the file that an interrupted restore has left beside the database, if any."""
    return next(path.parent.glob(f"{glob.escape(path.name)}.*{RESTORING}"), None)


def check_before_opening(path: Path) -> Header:
    """Return the database's header. Raise StorageError if its files are unfit to open.

    If the file and its -wal do not belong together, SQLite would mix them or delete the -wal.
    """
    _check_not_a_folder(path)
    if unfinished_restore(path):
        raise StorageError("a restore was cut short. Run `codebreaker restore` again.")
    check_readable(path)
    if path.exists() and not path.is_file():
        raise StorageError("it is not an ordinary file.")
    size = path.stat().st_size if path.exists() else 0
    with path.open("rb") if size else io.BytesIO() as file:
        header = read_header(file)
    if size and header.magic != _MAGIC:
        raise Damaged("it is not a database")
    if wal_of(path).exists() and wal_of(path).stat().st_size:
        if header.mode != WAL_MODE:
            raise foreign_wal(path)
    elif size % (header.page_size or 1):
        raise Damaged("it is cut short")
    return header


def foreign_wal(path: Path) -> StorageError:
    """Make the error for a -wal that does not belong to the file beside it."""
    return StorageError(
        f"{wal_of(path).name} holds moves, but the file that it belongs to has been replaced, "
        "emptied or removed. Put that file back, or use `codebreaker restore` with a backup, "
        "which sets the -wal aside."
    )


def create(path: Path) -> None:
    """Make an empty file, unless it exists. It will hold secrets, so only we may read it."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)


def check_readable(path: Path) -> None:
    """Refuse a file that this user may not read, or that is in a folder closed to them."""
    for folder in reversed(path.absolute().parents):
        if os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir can raise
            _check_access(folder, os.X_OK, "open")
    _check_access(path, os.R_OK, "read")


def check_writable(path: Path) -> None:
    """Refuse a database that this user cannot change. SQLite also writes beside the file."""
    _check_not_a_folder(path)
    folder = next(parent for parent in path.absolute().parents if os.access(parent, os.F_OK))
    if not folder.is_dir():
        raise StorageError(f"{folder} is not a folder.")
    for needed in (folder, *files_of(path)):
        _check_access(needed, os.W_OK, "write to")
    check_room(folder)


def check_room(folder: Path) -> None:
    """Raise StorageError if the disk that holds `folder` is full.

    This writes a test file, because the reported free space does not show a quota.
    """
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(ROOM_TO_START))  # random bytes cannot be compressed
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise full_disk(folder) from None


def full_disk(folder: Path) -> StorageError:
    return StorageError(f"the disk that holds {folder} is full. Free some space there.")


def _check_access(path: Path, access: int, verb: str) -> None:
    """Raise StorageError, naming the owner, if `path` exists and denies this user `access`."""
    if not os.access(path, os.F_OK) or os.access(path, access):
        return
    if sys.platform == "win32":
        raise StorageError(f"this user may not {verb} {path}. Check its owner and mode.")
    owner = f"user {path.stat().st_uid}"
    with contextlib.suppress(KeyError):  # a user in a container may have no name
        owner = f"{path.owner()} ({owner})"
    raise StorageError(
        f"user {os.getuid()} may not {verb} {path}, which belongs to {owner}. "
        "Check its owner and mode."
    )


def _check_not_a_folder(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise
        raise StorageError(
            "it is a folder. Name a file in it, such as codebreaker.db. (Docker makes a folder "
            "when it is told to mount a missing file, so mount the database's folder instead.)"
        )


def sync(path: Path) -> None:
    """Wait until a file's contents, or a folder's names, are on the disk."""
    if os.name == "posix" or path.is_file():  # Windows cannot open a folder
        handle = os.open(path, os.O_RDWR if path.is_file() else os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
