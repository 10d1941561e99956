"""A SQLite database. Until `migrate` is called it can only be read, and its files do not change."""

import asyncio
import contextlib
import logging
import shutil
import sqlite3
import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from pathlib import Path
from typing import Self

import aiosqlite

from storage.database import Chunk, Damaged, Database, Progress, Row, Statement, StorageError
from storage.drivers.sqlite import files
from storage.drivers.sqlite.connection import (
    check_version,
    connect,
    dialect,
    interrupt,
    translating_errors,
)
from storage.drivers.sqlite.locks import holding_name
from storage.drivers.sqlite.writer import Writer

log = logging.getLogger(__name__)

EMPTYING_ATTEMPTS = 300
EMPTYING_PAUSE_SECONDS = 0.2
SMALL_FILE = 8 << 20
"""A file up to this size is rewritten in the time of a few commits."""
QUIET_SECONDS = 10
"""A larger file is rewritten only after this long with no move."""
_GAVE_WAY = (sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_BUSY)
_SIZE = """
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""


class Sqlite(Database):
    """A SQLite database, with one connection for quick reads and one for slow reports.

    `migrate` adds a third connection, the writer.
    """

    def __init__(self, path: Path, reader: aiosqlite.Connection, reporter: aiosqlite.Connection):
        self._path = path
        self._reader = reader
        self._reporter = reporter
        self._writer: Writer | None = None
        self._name_lock = contextlib.ExitStack()
        self._name_lock.enter_context(holding_name(path))
        self._is_migrated = False
        self._is_rewriting = False
        self._has_warned_of_room = False
        self._is_closed = False

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open the database at `path` for reading. A missing file is created, empty."""
        check_version()
        async with contextlib.AsyncExitStack() as opened:
            with translating_errors():
                path = path.resolve()  # noqa: ASYNC240
                header = files.check_before_opening(path)
                files.create(path)
                # Leave the files as we found them. If there is a -wal, open read-only: a writable
                # connection would merge it on closing. If there is none, open writable: a read-only
                # connection would create a -wal and leave it behind.
                read_only = files.wal_of(path).exists()
                with _blaming_full_disk(path.parent):  # even a reader writes the -shm
                    reader = await connect(path, read_only=read_only)
                    opened.push_async_callback(reader.close)
                    reporter = await connect(path, read_only=read_only)
                    opened.push_async_callback(reporter.close)
                    ((stamp,),) = await reader.execute_fetchall("PRAGMA user_version")
            if header.stamp not in (0, stamp):
                raise files.foreign_wal(path)
            opened.pop_all()
        return cls(path, reader, reporter)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        with translating_errors():
            return list(await self._reader.execute_fetchall(dialect(sql), args))

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        with translating_errors():
            return list(await self._reporter.execute_fetchall(dialect(sql), args))

    async def commit(self, *statements: Statement) -> None:
        writer = self._require_writer()
        writer.played_at = time.monotonic()
        await writer.commits.submit(statements)

    async def probe(self, *statements: Statement) -> None:
        # A rewrite gives way only to moves, so a probe would have to wait until the rewrite ends.
        if not self._is_rewriting:
            await self._require_writer().commits.submit(statements)

    async def rewrite(self, *, is_urgent: bool = False) -> bool:
        """Rebuild the file with VACUUM, and say whether that was done.

        Even with secure_delete, a row that has moved can leave a copy behind. Commits wait for
        VACUUM, so a large file is rebuilt only while nobody plays, and the first move cancels it,
        unless the work `is_urgent`.
        """
        writer = self._require_writer()
        quiet_since = writer.played_at
        ((size,),) = await self.report(_SIZE)
        gives_way = size > SMALL_FILE and not is_urgent
        if gives_way and time.monotonic() - quiet_since < QUIET_SECONDS:
            return False
        with translating_errors():
            if shutil.disk_usage(self._path).free <= 3 * size:
                self._warn_of_room(size)
                return False
            async with writer.lock:
                await writer.connection.set_progress_handler(
                    lambda: gives_way and writer.played_at != quiet_since, 10_000
                )
                self._is_rewriting = True
                try:
                    await writer.connection.execute_fetchall("VACUUM")
                except sqlite3.OperationalError as error:  # SQLite has rolled the VACUUM back
                    if error.sqlite_errorcode not in _GAVE_WAY:
                        self._warn_of_room(size)
                    return False
                finally:
                    self._is_rewriting = False
                    await writer.connection.set_progress_handler(lambda: False, 0)
        self._has_warned_of_room = False
        return True

    async def empty_log(self) -> None:
        for _ in range(EMPTYING_ATTEMPTS):
            with translating_errors():
                if await self._require_writer().try_to_empty_wal():
                    return
            await asyncio.sleep(EMPTYING_PAUSE_SECONDS)  # commits go on between the attempts
        raise StorageError("a long read, such as a backup, keeps the -wal file in use.")

    async def save_as(self, file: Path) -> None:
        """Write a snapshot of the database into an empty file. The copy needs no -wal."""
        try:
            with translating_errors(), _blaming_full_disk(file.parent):
                await self._reporter.execute_fetchall("VACUUM INTO ?", [str(file)])
        except asyncio.CancelledError:
            await interrupt(self._reporter)  # or SQLite would go on writing to a deleted file
            raise

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in rows}

    async def check(self, *, thorough: bool = False) -> None:
        pragma = "integrity_check" if thorough else "quick_check"
        found = await self.report(f"PRAGMA {pragma}(1)")
        if found[0][0] != "ok":
            raise Damaged("its pages do not add up")

    async def migrate(self, statements: Sequence[Statement], progress: Progress) -> None:
        with translating_errors():
            self._writer = self._writer or Writer(await connect(self._path), self._path)
            writer = self._writer
            await writer.execute_when_unlocked("PRAGMA journal_mode=WAL")
            async with writer.transaction():
                for number, (sql, args) in enumerate(statements, 1):
                    progress(number)
                    await writer.connection.execute_fetchall(dialect(sql), args)
            if not self._is_migrated:
                await writer.start()
            self._is_migrated = True

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        await self.report("BEGIN")
        for table in tables:
            columns = [row["name"] for row in await self.report(f"PRAGMA table_info({table})")]
            async for rows in self.stream(f"SELECT {', '.join(columns)} FROM {table}"):
                yield Chunk(table, columns, rows)
        await self.report("COMMIT")

    async def stream(self, sql: str) -> AsyncIterator[Sequence[Row]]:
        """Read a result that may not fit in memory, some thousands of rows at a time."""
        with translating_errors():
            cursor = await self._reporter.execute(sql)
            while rows := list(await cursor.fetchmany(5000)):
                yield rows

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        writer = self._require_writer()
        with translating_errors():
            async with writer.transaction():
                async for chunk in chunks:
                    await writer.connection.executemany(dialect(chunk.sql), map(tuple, chunk.rows))

    async def close(self) -> None:
        """Close every connection.

        The last connection to close merges the -wal into the file, if it may write. So the writer
        closes last, unless its migration failed and the files must stay as they were.
        """
        if self._is_closed:
            return
        self._is_closed = True
        if self._writer and not self._is_migrated:
            await self._writer.close()
        for reader in (self._reporter, self._reader):
            await interrupt(reader)
            await reader.close()
        if self._writer and self._is_migrated:
            await self._writer.close()
        self._name_lock.close()

    def _require_writer(self) -> Writer:
        if not (self._writer and self._is_migrated):
            raise StorageError("it is not open for writing yet.")
        return self._writer

    def _warn_of_room(self, size: int) -> None:
        """Log, once, that the disk has too little room to rewrite a file of `size` bytes."""
        if not self._has_warned_of_room:
            log.warning(
                "Erased data may linger in %s, as there is too little disk to write it anew. "
                "That needs %d MiB free, and is tried again until it works.",
                self._path,
                1 + (3 * size >> 20),
            )
        self._has_warned_of_room = True


@contextlib.contextmanager
def _blaming_full_disk(folder: Path) -> Iterator[None]:
    """Raise an error that names `folder`, if the block fails because that disk is full.

    SQLite itself may say only "disk I/O error".
    """
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
            raise files.full_disk(folder) from None
        files.check_room(folder)
        raise
