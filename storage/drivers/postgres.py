"""PostgreSQL through asyncpg."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from typing import Self, TypeAlias

import asyncpg

from storage.database import Chunk, Conflict, Row, Statement, StorageError, insert_sql

GAME_CONNECTIONS = 8
REPORT_CONNECTIONS = 2
TIMEOUT_SECONDS = 6
REPORT_SECONDS = 60
_MIGRATION_LOCK = f"SELECT pg_advisory_xact_lock({0x1A2B})"

Connection: TypeAlias = "asyncpg.pool.PoolConnectionProxy[Row]"


class Postgres:
    def __init__(self, games: "asyncpg.Pool[Row]", reports: "asyncpg.Pool[Row]") -> None:
        self._games = games
        self._reports = reports

    @classmethod
    async def open(cls, url: str) -> Self:
        """Pools connect on demand, so they also recover by themselves from a restart."""
        try:
            games, reports = [
                await asyncpg.create_pool(
                    url,
                    min_size=0,
                    max_size=size,
                    timeout=TIMEOUT_SECONDS,
                    reset=_skip_reset,
                    # Or the server would go on queueing for connections that we have dropped.
                    server_settings={"lock_timeout": f"{TIMEOUT_SECONDS - 1}s"},
                )
                for size in (GAME_CONNECTIONS, REPORT_CONNECTIONS)
            ]
            with _translating_errors():
                await games.execute("SELECT 1")
        except ValueError:  # its text may quote the password
            raise StorageError(
                "the URL cannot be read. Percent-encode any @ : / ? # in the password."
            ) from None
        return cls(games, reports)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        async with _acquire(self._games, TIMEOUT_SECONDS) as connection:
            return await connection.fetch(sql, *args)

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        async with _acquire(self._reports, REPORT_SECONDS) as connection:
            return await connection.fetch(sql, *args)

    async def commit(self, *statements: Statement) -> None:
        async with _acquire(self._games, TIMEOUT_SECONDS) as connection:
            await _apply(connection, statements)

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
        return {name for (name,) in rows}

    async def check(self) -> None:
        """The server checks its own pages as it reads them, which leaves how it was set up."""
        ((encoding, may_create),) = await self.fetch(_SET_UP)
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(f"{encoding} cannot hold every name. Create it with ENCODING UTF8.")
        if not may_create:
            raise StorageError("this role may not create tables. Make it the database's owner.")

    async def migrate(self, statements: Sequence[Statement]) -> None:
        lock = [("SET LOCAL lock_timeout = 0", ()), (_MIGRATION_LOCK, ())]
        async with _acquire(self._games, None) as connection:
            await _apply(connection, [*lock, *statements])

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        async with (
            _acquire(self._reports, None) as connection,
            connection.transaction(isolation="repeatable_read"),
        ):
            for table in tables:
                columns = [name for (name,) in await connection.fetch(_COLUMNS, table)]
                rows = await connection.cursor(f"SELECT {', '.join(columns)} FROM {table}")
                while chunk := await rows.fetch(5000):
                    yield Chunk(table, columns, chunk)

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        async with _acquire(self._games, None) as connection, connection.transaction():
            async for table, columns, rows in chunks:
                sql = insert_sql(table, columns) + " ON CONFLICT DO NOTHING"
                await connection.executemany(sql, map(tuple, rows))
            await connection.execute(f"ANALYZE {', '.join(await self.tables())}")

    async def close(self) -> None:
        self._games.terminate()
        self._reports.terminate()


@contextlib.asynccontextmanager
async def _acquire(pool: "asyncpg.Pool[Row]", seconds: float | None) -> AsyncIterator[Connection]:
    with _translating_errors():
        async with asyncio.timeout(seconds), pool.acquire() as connection:
            try:
                yield connection
            except asyncio.CancelledError:
                # Handing it back would wait for the server, which may never answer.
                with contextlib.suppress(asyncpg.InterfaceError):
                    connection.terminate()
                raise


async def _apply(connection: Connection, statements: Sequence[Statement]) -> None:
    """Not in connection.transaction(), which waits for the server even when cancelled."""
    await connection.execute("BEGIN")
    try:
        for sql, args in statements:
            await connection.execute(sql, *args)
    except Exception:
        with contextlib.suppress(asyncpg.InterfaceError):  # the connection is gone
            await connection.execute("ROLLBACK")
        raise
    await connection.execute("COMMIT")


_SET_UP = """
    SELECT current_setting('server_encoding'),
        to_regclass('migrations') IS NOT NULL OR has_schema_privilege(current_schema, 'CREATE')
"""
_COLUMNS = """
    SELECT column_name FROM information_schema.columns
    WHERE table_schema = current_schema AND table_name = $1 AND is_generated = 'NEVER'
"""


async def _skip_reset(connection: object) -> None:
    """We change no session state, so asyncpg's reset would be a wasted round trip."""


@contextlib.contextmanager
def _translating_errors() -> Iterator[None]:
    """Drop PostgreSQL's own errors, whose details quote the row, secrets and all."""
    try:
        yield
    except (asyncpg.IntegrityConstraintViolationError, asyncpg.DeadlockDetectedError):
        raise Conflict from None
    except asyncpg.ClientConfigurationError:
        raise
    except (
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
        OSError,
    ) as error:
        cause = str(error).partition("\n")[0] or "no answer in time"
        advice = "Check that PostgreSQL is up, and the URL right, with any @ in a password as %40."
        raise StorageError(f"{cause}. {advice}") from None
