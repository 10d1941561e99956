"""SQLite. Reads or commits that wait together share one trip to their connection's thread."""

import asyncio
import contextlib
import functools
import shutil
import sqlite3
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterator, Sequence
from pathlib import Path
from typing import Self

from storage.database import Chunk, Conflict, Progress, Row, Statement, StorageError, insert_sql
from storage.drivers.batching import Batcher
from storage.drivers.files import create
from storage.drivers.threads import BUSY_SECONDS, ThreadedConnection

LOCK_ATTEMPTS = round(6 / BUSY_SECONDS)
CHECKPOINT_ATTEMPTS = 300
CHECKPOINT_PAUSE_SECONDS = 0.2
SMALL_FILE = 8 << 20
"""Rewritten in the time of a few commits."""
QUIET_SECONDS = 10
OLDEST_VERSION = (3, 31)  # the schema has generated columns
_SIZE = """
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
_SET_UP = "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"


def check_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        raise StorageError(
            f"SQLite {'.'.join(map(str, OLDEST_VERSION))} or later is needed, and this Python has "
            f"{sqlite3.sqlite_version}. Use a newer Python or system, or Docker, or PostgreSQL."
        )


class Sqlite:
    def __init__(self, path: Path, connections: Sequence[ThreadedConnection]) -> None:
        self._path, self._committed_at = path, time.monotonic()
        self._writer, self._reader, self._reporter = connections
        self._reads = Batcher[Statement, list[Row]](self._read_together)
        self._commits = Batcher[Sequence[Statement], None](self._commit_together)
        self._is_closed = False

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Connect without changing the file, which may yet be refused."""
        check_version()
        async with contextlib.AsyncExitStack() as opened:
            connections = []
            with _translating_errors():
                create(path)
                for _ in range(3):
                    connections.append(connection := ThreadedConnection(path))
                    opened.push_async_callback(connection.close)
                    await connection.run(sqlite3.Connection.executescript, _SET_UP)
            opened.pop_all()
        return cls(path, connections)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        return await self._reads.submit((sql, args))

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        with _translating_errors():
            return await self._reporter.run(_read, sql, args)

    async def commit(self, *statements: Statement) -> None:
        self._committed_at = time.monotonic()
        await self._commits.submit(statements)

    async def rewrite(self) -> bool:
        """Even with secure_delete, a row that once moved can leave a copy in its old page.

        Commits wait for a VACUUM, so a large one needs a quiet moment and gives way to the first.
        """
        quiet_since, size = self._committed_at, int((await self.report(_SIZE))[0][0])
        is_large = size > SMALL_FILE
        if is_large and time.monotonic() - quiet_since < QUIET_SECONDS:
            return False
        with _translating_errors():
            has_room = shutil.disk_usage(self._path).free > 3 * size
        return has_room and await self._writer.run(
            _vacuum, lambda: is_large and self._committed_at != quiet_since
        )

    async def empty_log(self) -> None:
        """Commits go on between the attempts."""
        for _ in range(CHECKPOINT_ATTEMPTS):
            with _translating_errors():
                if await self._writer.run(_empty_log):
                    return
            await asyncio.sleep(CHECKPOINT_PAUSE_SECONDS)
        raise StorageError("a long read, such as a backup, keeps the -wal file in use.")

    async def save_as(self, file: Path) -> None:
        """Write one moment of the database, without its free pages, into an empty file."""
        try:
            await self.report("VACUUM INTO $1", str(file))
        except asyncio.CancelledError:
            await self._reporter.interrupt()  # or it would write on, into a file that is gone
            raise

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in rows}

    async def check(self) -> None:
        if (await self.report("PRAGMA quick_check(1)"))[0][0] != "ok":
            raise _translated(sqlite3.DatabaseError("its pages do not add up"))

    async def migrate(self, statements: Sequence[Statement], progress: Progress) -> None:
        await self._execute_when_unlocked("PRAGMA journal_mode=WAL")
        if statements:
            with _translating_errors():
                await self._write_when_unlocked(_migrate, statements, progress)

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        await self.report("BEGIN")
        for table in tables:
            columns = [row["name"] for row in await self.report(f"PRAGMA table_info({table})")]
            select = f"SELECT {', '.join(columns)} FROM {table}"
            with _translating_errors():
                cursor = await self._reporter.run(sqlite3.Connection.execute, select)
                while rows := await self._reporter.run(_next_rows, cursor):
                    yield Chunk(table, columns, rows)
        await self.report("COMMIT")

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        await self._execute_when_unlocked("BEGIN IMMEDIATE")
        with _translating_errors():
            try:
                async for table, columns, rows in chunks:
                    sql = _dialect(insert_sql(table, columns)) + " ON CONFLICT DO NOTHING"
                    await self._writer.run(sqlite3.Connection.executemany, sql, map(tuple, rows))
                await self._writer.run(sqlite3.Connection.commit)
            finally:
                await self._writer.run(sqlite3.Connection.rollback)

    async def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._reads.cancel()
            self._commits.cancel()
            for connection in (self._reporter, self._reader, self._writer):
                await connection.close()

    async def _read_together(self, queries: list[Statement]) -> list[list[Row]]:
        with _translating_errors():
            return await self._reader.run(_read_all, queries)

    async def _commit_together(self, batch: list[Sequence[Statement]]) -> list[Exception | None]:
        """If part of the batch is refused, halve it until that part stands alone."""
        try:
            await self._write_when_unlocked(_commit_all, batch)
        except Exception as error:
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
                return [_translated(error) for _ in batch]
            first = await self._commit_together(batch[: len(batch) // 2])
            return first + await self._commit_together(batch[len(batch) // 2 :])
        return [None] * len(batch)

    async def _execute_when_unlocked(self, sql: str) -> None:
        with _translating_errors():
            await self._write_when_unlocked(_read, sql, ())

    async def _write_when_unlocked(self, work: Callable[..., object], *args: object) -> None:
        for attempts_left in reversed(range(LOCK_ATTEMPTS)):
            try:
                await self._writer.run(work, *args)
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not attempts_left:
                    raise


# These run in a connection's thread.


def _read(connection: sqlite3.Connection, sql: str, args: Sequence[object]) -> list[Row]:
    return connection.execute(_dialect(sql), args).fetchall()


def _read_all(connection: sqlite3.Connection, queries: list[Statement]) -> list[list[Row]]:
    with connection:
        connection.execute("BEGIN")  # one lock for them all
        return [_read(connection, sql, args) for sql, args in queries]


def _next_rows(connection: sqlite3.Connection, cursor: sqlite3.Cursor) -> list[Row]:
    return cursor.fetchmany(5000)


def _commit_all(connection: sqlite3.Connection, batch: list[Sequence[Statement]]) -> None:
    """Commits that are made of the same statements go through executemany."""
    alike = defaultdict(list)
    for statements in batch:
        alike[tuple(sql for sql, _ in statements)].append([args for _, args in statements])
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for script, commits in alike.items():
            for sql, rows in zip(script, zip(*commits, strict=True), strict=True):
                if len(rows) == 1:
                    connection.execute(_dialect(sql), rows[0])
                else:
                    connection.executemany(_dialect(sql), rows)


def _migrate(
    connection: sqlite3.Connection, statements: Sequence[Statement], progress: Progress
) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for number, (sql, args) in enumerate(statements, 1):
            progress(number)
            _read(connection, sql, args)


def _vacuum(connection: sqlite3.Connection, should_stop: Callable[[], bool]) -> bool:
    connection.set_progress_handler(should_stop, 10_000)
    try:
        connection.execute("VACUUM")
    except sqlite3.OperationalError:  # stopped, locked or out of room, and rolled back
        return False
    finally:
        connection.set_progress_handler(None, 0)
    return True


def _empty_log(connection: sqlite3.Connection) -> bool:
    """Commits wait meanwhile, so give way to any reader that is not nearly done."""
    connection.execute("PRAGMA busy_timeout=10")
    try:
        ((is_busy, _, _),) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        connection.execute(f"PRAGMA busy_timeout={round(BUSY_SECONDS * 1000)}")
    return not is_busy


@functools.cache
def _dialect(sql: str) -> str:
    return sql.replace("$", "?")


@contextlib.contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise _translated(error) from None


def _translated(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict()
    if type(error) is sqlite3.DatabaseError:
        return StorageError(f"the file is corrupt ({error}). Restore a backup, or move it away.")
    return StorageError(f"{error}. Check the path, its permissions, free space and other users.")
