"""Opens and interrupts aiosqlite connections, and turns SQLite's errors into ours."""

import asyncio
import contextlib
import functools
import sqlite3
from collections.abc import Iterator
from pathlib import Path

import aiosqlite

from storage.database import Away, Conflict, Damaged, StorageError, closing_on_error

BUSY_SECONDS = 0.25
"""How long SQLite waits for a lock. It is short, because that wait cannot be interrupted."""
OLDEST_VERSION = (3, 31)  # the schema has generated columns
_SET_UP = """
    PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON
"""


def check_version() -> None:
    """Raise StorageError if this Python's SQLite is too old."""
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        raise StorageError(
            f"SQLite {'.'.join(map(str, OLDEST_VERSION))} or later is needed, and this Python has "
            f"{sqlite3.sqlite_version}. Use a newer Python or system, or Docker, or PostgreSQL."
        )


async def connect(path: Path, *, read_only: bool = False) -> aiosqlite.Connection:
    """Open a connection. The caller must close it, or its thread keeps the process alive."""
    uri = f"{path.as_uri()}?mode={'ro' if read_only else 'rw'}"
    connection = aiosqlite.connect(
        uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS, cached_statements=400
    )
    opening = asyncio.ensure_future(connection)
    async with closing_on_error(connection):
        try:
            await asyncio.shield(opening)
        finally:
            # Even if we are cancelled, let the connection open, so that its thread can be stopped.
            await asyncio.wait([opening])
        connection.row_factory = aiosqlite.Row
        await connection.executescript(_SET_UP)
    return connection


async def interrupt(connection: aiosqlite.Connection) -> None:
    """Stop the connection's running query, which may be a check of the whole file."""
    idle = asyncio.ensure_future(connection.cursor())
    while not idle.done():
        await connection.interrupt()
        await asyncio.wait([idle], timeout=0.01)
    # A query uses up any leftover interrupt, which would otherwise stop the last checkpoint.
    with contextlib.suppress(sqlite3.Error):
        await connection.execute_fetchall("SELECT 1")


@functools.cache
def dialect(sql: str) -> str:
    """Turn the arguments $1, $2 and so on into the ?1 and ?2 of SQLite."""
    return sql.replace("$", "?")


@contextlib.contextmanager
def translating_errors() -> Iterator[None]:
    """Turn SQLite's errors in the block into StorageError or Conflict."""
    try:
        yield
    except (sqlite3.Error, OSError, ValueError) as error:
        raise translated(error) from None


def translated(error: Exception) -> Exception:
    """Return the StorageError or Conflict that stands for one of SQLite's errors."""
    if isinstance(error, StorageError):
        return error
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict()
    if type(error) in (sqlite3.DatabaseError, UnicodeDecodeError):
        return Damaged(str(error))
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_ERROR:  # in the SQL itself
        return StorageError(f"{error}.")
    if code == sqlite3.SQLITE_FULL:
        return StorageError("the disk is full. Free some space on it.")
    failure = Away if code == sqlite3.SQLITE_BUSY else StorageError
    return failure(f"{error}. Check the path, its permissions, free space and other users.")
