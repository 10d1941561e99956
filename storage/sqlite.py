"""SQLite through aiosqlite. Reads or commits that wait together share one trip to its thread."""

import contextlib
import functools
import sqlite3
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from pathlib import Path
from typing import Self

import aiosqlite

from storage.batching import Batcher
from storage.database import Chunk, Conflict, Row, Statement, StorageError, insert_sql
from storage.files import create

# A lock is waited out in short spells, because a spell cannot be interrupted by a shutdown.
LOCK_SPELL_SECONDS = 0.25
LOCK_SPELLS = 24


class Sqlite:
    def __init__(self, connections: Sequence[aiosqlite.Connection]) -> None:
        self._writer, self._reader, self._reporter = connections
        self._reads = Batcher[Statement, list[Row]](self._read_together)
        self._commits = Batcher[Sequence[Statement], None](self._commit_together)

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Connect without changing the file, which may yet be refused."""
        async with contextlib.AsyncExitStack() as opened:
            connections = []
            try:
                create(path)
                for _ in range(3):
                    connection = await opened.enter_async_context(
                        aiosqlite.connect(path, isolation_level=None, timeout=LOCK_SPELL_SECONDS)
                    )
                    connection.row_factory = sqlite3.Row
                    await connection.executescript(
                        "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
                    )
                    connections.append(connection)
            except (sqlite3.Error, OSError) as error:
                raise _translated(error) from None
            opened.pop_all()
        return cls(connections)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        return await self._reads.submit((sql, args))

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        return await _read(self._reporter, sql, args)

    async def commit(self, *statements: Statement) -> None:
        await self._commits.submit(statements)

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name for (name,) in rows}

    async def check(self) -> None:
        if (await self.report("PRAGMA quick_check(1)"))[0][0] != "ok":
            raise _translated(sqlite3.DatabaseError("its pages do not add up"))

    async def migrate(self, statements: Sequence[Statement]) -> None:
        await _read(self._writer, "PRAGMA journal_mode=WAL", ())
        if statements:
            await self.commit(*statements)

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        await self.report("BEGIN")
        for table in tables:
            columns = [row["name"] for row in await self.report(f"PRAGMA table_info({table})")]
            async with self._reporter.execute(f"SELECT {', '.join(columns)} FROM {table}") as rows:
                while chunk := await rows.fetchmany(5000):
                    yield Chunk(table, columns, list(chunk))
        await self.report("COMMIT")

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        try:
            async with self._transaction():
                async for table, columns, rows in chunks:
                    sql = insert_sql(table, columns) + " ON CONFLICT DO NOTHING"
                    await self._writer.executemany(_dialect(sql), map(tuple, rows))
        except sqlite3.Error as error:
            raise _translated(error) from None

    async def close(self) -> None:
        self._reads.cancel()
        self._commits.cancel()
        for connection in (self._reporter, self._reader, self._writer):
            await connection.close()

    async def _read_together(self, queries: list[Statement]) -> list[list[Row]]:
        """Waking aiosqlite's thread costs more than a read by key, so one trip serves them all."""
        reader = self._reader  # which has no public way to run a function in that thread
        trip: Callable[..., Awaitable[list[list[Row]]]] = reader._execute
        try:
            return await trip(_read_all, reader._conn, queries)
        except sqlite3.Error as error:
            raise _translated(error) from None

    async def _commit_together(self, batch: list[Sequence[Statement]]) -> list[Exception | None]:
        """If part of the batch is refused, halve it until that part stands alone."""
        alike = defaultdict(list)
        for statements in batch:
            alike[tuple(sql for sql, _ in statements)].append([args for _, args in statements])
        try:
            async with self._transaction():
                for script, commits in alike.items():
                    for sql, rows in zip(script, zip(*commits, strict=True), strict=True):
                        if len(rows) == 1:
                            await self._writer.execute(_dialect(sql), rows[0])
                        else:
                            await self._writer.executemany(_dialect(sql), rows)
        except Exception as error:
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
                return [_translated(error) for _ in batch]
            first = await self._commit_together(batch[: len(batch) // 2])
            return first + await self._commit_together(batch[len(batch) // 2 :])
        return [None] * len(batch)

    @contextlib.asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        for spells_left in reversed(range(LOCK_SPELLS)):
            try:
                await self._writer.execute("BEGIN IMMEDIATE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not spells_left:
                    raise
        try:
            yield
            await self._writer.commit()
        except Exception:
            await self._writer.rollback()
            raise


async def _read(connection: aiosqlite.Connection, sql: str, args: Sequence[object]) -> list[Row]:
    try:
        return list(await connection.execute_fetchall(_dialect(sql), args))
    except sqlite3.Error as error:
        raise _translated(error) from None


def _read_all(reader: sqlite3.Connection, queries: list[Statement]) -> list[list[Row]]:
    with reader:
        reader.execute("BEGIN")  # one lock for them all
        return [reader.execute(_dialect(sql), args).fetchall() for sql, args in queries]


@functools.cache
def _dialect(sql: str) -> str:
    return sql.replace("$", "?")


def _translated(error: Exception) -> Exception:
    if isinstance(error, sqlite3.IntegrityError):
        return Conflict()
    if type(error) is sqlite3.DatabaseError:
        return StorageError(f"the file is corrupt ({error}). Restore a backup, or move it away.")
    return StorageError(f"{error}. Check the path, its permissions, free space and other users.")
