"""The one connection that writes. Commits that wait together share one trip to the disk."""

import asyncio
import contextlib
import logging
import secrets
import sqlite3
import time
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

import aiosqlite

from storage.batching import Batcher, by_script, merged
from storage.database import Statement, StorageError
from storage.drivers.sqlite.connection import BUSY_SECONDS, dialect, interrupt, translated
from storage.drivers.sqlite.files import WAL_MODE, files_of, read_header

log = logging.getLogger(__name__)

LOCK_ATTEMPTS = round(6 / BUSY_SECONDS)
PAUSE_SECONDS = 5
"""After this long with no move, the -wal is emptied into the main file."""


class Writer:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.connection = connection
        self._path = path
        self.lock = asyncio.Lock()
        """Held by whatever needs the connection for more than one statement."""
        self.commits = Batcher[Sequence[Statement], None](self._commit_together)
        self.played_at = time.monotonic()
        self._file = path.open("rb", buffering=0)  # kept open: closing it would drop SQLite's locks
        self._inodes: dict[Path, int] = {}
        self._stamp = 0
        self._is_wal_empty = True
        self._watching: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Give a new file its random stamp (see files.Header), and begin to watch the files."""
        async with self.transaction():
            ((stamp,),) = await self.connection.execute_fetchall("PRAGMA user_version")
            self._stamp = stamp or 1 + secrets.randbits(30)
            await self.connection.execute_fetchall(f"PRAGMA user_version={self._stamp}")
        self._inodes = {file: file.stat().st_ino for file in files_of(self._path)}
        await self.try_to_empty_wal()
        self._watching = asyncio.create_task(self._watch())

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """Commit what the block writes, or roll it back if the block raises or a file is gone."""
        async with self.lock:
            try:
                await self.execute_when_unlocked("BEGIN IMMEDIATE")
                if self._stamp and self._is_wal_empty:  # so that each -wal names its database
                    await self.connection.execute_fetchall(f"PRAGMA user_version={self._stamp}")
                yield
                self.check_files()
                await self.connection.commit()
                self._is_wal_empty = False
            except BaseException:
                await self.connection.rollback()
                raise

    def check_files(self) -> None:
        """Raise StorageError if one of the database's files has been deleted or replaced.

        SQLite would not notice. It would go on writing to the old file, and the moves would be
        lost.
        """
        is_ours = read_header(self._file).mode == WAL_MODE
        for file, inode in self._inodes.items():
            with contextlib.suppress(FileNotFoundError):
                if is_ours and file.stat().st_ino == inode:
                    continue
            raise StorageError(
                f"{file} has been deleted or replaced, so no move can be saved. "
                "Stop the bot, and run `codebreaker doctor`."
            )

    async def try_to_empty_wal(self) -> bool:
        """Move the -wal's contents into the main file. Return False if a reader prevents it."""
        execute = self.connection.execute_fetchall
        async with self.lock:
            self.check_files()  # or it would write into a file that was copied over ours
            await execute("PRAGMA busy_timeout=10")  # commits are waiting meanwhile
            try:
                ((is_busy, _, _),) = await execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await execute(f"PRAGMA busy_timeout={round(BUSY_SECONDS * 1000)}")
            if not is_busy:
                self._is_wal_empty = True
        return not is_busy

    async def close(self) -> None:
        self.commits.cancel()
        if self._watching:
            self._watching.cancel()
        await interrupt(self.connection)
        await self.connection.close()
        self._file.close()

    async def _watch(self) -> None:
        """Once a second, empty the -wal if play has paused, and log any file that has gone."""
        logged = ""
        while True:
            await asyncio.sleep(1)
            try:
                self.check_files()
                if not self._is_wal_empty and time.monotonic() - self.played_at >= PAUSE_SECONDS:
                    with contextlib.suppress(sqlite3.Error):  # the moves are safe in the -wal
                        await self.try_to_empty_wal()
            except (StorageError, OSError) as error:
                if logged != str(error):
                    logged = str(error)
                    log.error("%s", logged)

    async def _commit_together(self, batch: list[Sequence[Statement]]) -> list[Exception | None]:
        """Apply many commits in one transaction, and return each one's error, or None.

        If a constraint refuses the batch, each half is tried separately, and so on, until only the
        commit at fault fails.
        """
        try:
            async with self.transaction():
                for alike in by_script(batch).values():
                    for sql, rows in merged(alike):
                        await self.connection.executemany(dialect(sql), rows)
        except Exception as error:
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError | StorageError):
                return [translated(error) for _ in batch]
            middle = len(batch) // 2
            first_half = await self._commit_together(batch[:middle])
            second_half = await self._commit_together(batch[middle:])
            return first_half + second_half
        return [None] * len(batch)

    async def execute_when_unlocked(self, sql: str) -> None:
        """Run a statement, and wait some seconds if another process has the lock."""
        for attempts_left in reversed(range(LOCK_ATTEMPTS)):
            try:
                await self.connection.execute_fetchall(sql)
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not attempts_left:
                    raise
