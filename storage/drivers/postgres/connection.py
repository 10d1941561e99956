"""Connections to PostgreSQL, direct or through a pooler, with rows that read like SQLite's."""

import asyncio
import contextlib
import functools
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from typing import Any, ClassVar, Self, TypeVar

import psycopg
from psycopg.pq import TransactionStatus

from storage.batching import Repeated, merged
from storage.database import Row, Statement, closing_on_error

Result = TypeVar("Result")

TIMEOUT_SECONDS = 6
IDLE_SECONDS = 240  # firewalls forget a quiet connection without telling either end
# Without this, a connection that we have dropped would go on waiting for a lock on the server.
LOCK_TIMEOUT = f"lock_timeout = '{TIMEOUT_SECONDS - 1}s'"
# Or one game that is locked would hold up all the others in its transaction.
_NO_WAITING = "SET LOCAL lock_timeout = '50ms'"


class Connection:
    """One connection, which can be closed at once even while the server does not answer."""

    def __init__(self, connection: psycopg.AsyncConnection[Row]) -> None:
        self._connection = connection
        self._cursor = psycopg.AsyncRawCursor(connection, row_factory=named_rows)
        self._begin = ["BEGIN"]
        self._used_at = time.monotonic()
        self._work: asyncio.Task[Any] | None = None

    @classmethod
    async def open(cls, options: dict[str, Any]) -> Self:
        """Open a connection, and find out whether it goes through a pooler such as PgBouncer.

        A pooler shares sessions between clients. Behind one, we prepare no statements, and set the
        lock timeout in each transaction rather than for the session.
        """
        opened = await psycopg.AsyncConnection.connect(
            **options, autocommit=True, prepare_threshold=None
        )
        async with closing_on_error(cls(opened)) as self:
            ((process,),) = await self.fetch("SELECT pg_backend_pid()")
            is_pooled = process != opened.info.backend_pid  # a pooler makes this number up
            if is_pooled:
                self._begin.append(f"SET LOCAL {LOCK_TIMEOUT}")
            else:
                await self.fetch(f"SET {LOCK_TIMEOUT}")
                opened.prepare_threshold = 2
        return self

    async def fetch(self, sql: str, args: Sequence[object] = ()) -> list[Row]:
        return await self._run(self._fetch(sql, args))

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        await self._run(self._cursor.executemany(sql, map(untyped, rows)))

    async def commit(self, statements: Sequence[Statement]) -> None:
        await self._run(self._commit([(sql, [args]) for sql, args in statements]))

    async def commit_alike(self, commits: Sequence[Sequence[Statement]]) -> None:
        """Apply commits that have the same SQL in one transaction, which waits for no lock."""
        await self._run(self._commit([(_NO_WAITING, [()]), *merged(commits)]))

    def is_reusable(self) -> bool:
        """Say whether the connection is idle, still alive, and was used not long ago."""
        link = self._connection.pgconn
        with contextlib.suppress(psycopg.OperationalError):
            # A server that stops sends a last message and closes the socket. Each takes one read.
            link.consume_input()
            link.consume_input()
        is_fresh = time.monotonic() - self._used_at < IDLE_SECONDS
        return is_fresh and self.is_idle()

    def is_idle(self) -> bool:
        """Say whether the connection has no work and no transaction under way."""
        is_done = self._work is None or self._work.done()
        return is_done and self._connection.pgconn.transaction_status == TransactionStatus.IDLE

    async def close(self) -> None:
        """Close the connection. Any running work ends at once, and the server rolls it back."""
        if self._work and not self._work.done() and not self._connection.closed:
            with (
                contextlib.suppress(OSError),
                socket.socket(fileno=socket.dup(self._connection.fileno())) as link,
            ):
                link.shutdown(socket.SHUT_RDWR)
            await asyncio.gather(self._work, return_exceptions=True)
        await self._connection.close()

    def _run(self, work: Coroutine[Any, Any, Result]) -> Awaitable[Result]:
        """Run `work` in a task that the caller's cancellation does not reach.

        If psycopg itself is cancelled, it may wait for the server forever.
        """
        self._used_at = time.monotonic()
        self._work = asyncio.create_task(work)
        return asyncio.shield(self._work)

    async def _fetch(self, sql: str, args: Sequence[object]) -> list[Row]:
        await self._cursor.execute(sql, untyped(args))
        return await self._cursor.fetchall() if self._cursor.rownumber is not None else []

    async def _commit(self, statements: Sequence[Repeated]) -> None:
        """Run the statements in one transaction, sending them all in one round trip.

        COMMIT is sent separately. So if the server stalls and we give up, nothing is applied later.
        """
        try:
            async with self._connection.pipeline():
                for sql in self._begin:
                    await self._cursor.execute(sql)
                for sql, rows in statements:
                    if len(rows) == 1:  # `executemany` would wait for the server's answer
                        await self._cursor.execute(sql, untyped(rows[0]))
                    else:
                        await self._cursor.executemany(sql, map(untyped, rows))
        except psycopg.Error:
            with contextlib.suppress(psycopg.OperationalError):  # the connection is gone
                await self._connection.rollback()
            raise
        await self._connection.commit()


class Pool:
    """Opens connections when they are needed, and keeps them for reuse.

    psycopg_pool connects in the background, which hides errors and recovers late.
    """

    def __init__(self, options: dict[str, Any], size: int) -> None:
        self._options = options
        self._slots = asyncio.Semaphore(size)
        self._idle: list[Connection] = []
        self._busy: set[Connection] = set()

    @contextlib.asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Lend a connection for the block, and take it back if it is still fit for use."""
        async with self._slots:
            while self._idle and not self._idle[-1].is_reusable():
                await self._idle.pop().close()
            connection = self._idle.pop() if self._idle else await Connection.open(self._options)
            self._busy.add(connection)
            try:
                yield connection
            except psycopg.NotSupportedError:  # a migration has outdated our prepared statements
                await connection.close()
                raise
            finally:
                self._busy.remove(connection)
                if connection.is_idle():
                    self._idle.append(connection)
                else:
                    await connection.close()

    async def close(self) -> None:
        for connection in (*self._idle, *self._busy):
            await connection.close()


class NamedRow(tuple[Any, ...]):
    """A row that can be read by column name, like a sqlite3.Row."""

    positions: ClassVar[dict[str, int]]

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self.positions[key] if isinstance(key, str) else key)

    def keys(self) -> list[str]:
        return list(self.positions)


@functools.cache
def _row_class(*names: bytes) -> type[NamedRow]:
    """Return a NamedRow class for results that have these column names."""
    positions = {name.decode(): n for n, name in enumerate(names)}
    return type("Row", (NamedRow,), {"positions": positions})


def named_rows(cursor: psycopg.AsyncCursor[Row]) -> Callable[[Sequence[Any]], Row]:
    """Return the class for the rows of a cursor's result. This is a psycopg row factory."""
    result = cursor.pgresult
    return _row_class(*map(result.fname, range(result.nfields))) if result else tuple


def untyped(args: Sequence[object]) -> list[str | None]:
    """Turn arguments into text, so that each takes its type from where it stands in the SQL."""
    return [_as_text(value) for value in args]


def _as_text(value: object) -> str | None:
    if value is None:
        return None
    if isinstance(value, bool):
        return str(int(value))
    return str(value)
