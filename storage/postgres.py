"""PostgreSQL through asyncpg."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from typing import Self, TypeAlias

import asyncpg

from storage.database import Chunk, Conflict, Row, Statement, StorageError, insert_sql

GAME_CONNECTIONS = 8
REPORT_CONNECTIONS = 2
PATIENCE_SECONDS = 6
REPORT_SECONDS = 60
_MIGRATION_LOCK = f"SELECT pg_advisory_xact_lock({0x1A2B})"

Link: TypeAlias = "asyncpg.pool.PoolConnectionProxy[Row]"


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
                    timeout=PATIENCE_SECONDS,
                    reset=_leave_as_is,
                    # Or the server would go on queueing for connections that we have dropped.
                    server_settings={"lock_timeout": f"{PATIENCE_SECONDS - 1}s"},
                )
                for size in (GAME_CONNECTIONS, REPORT_CONNECTIONS)
            ]
            with _translated():
                await games.execute("SELECT 1")
        except ValueError:  # its text may quote the password
            raise StorageError(
                "the URL cannot be read. Percent-encode any @ : / ? # in the password."
            ) from None
        return cls(games, reports)

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        async with _borrow(self._games, PATIENCE_SECONDS) as link:
            return await link.fetch(sql, *args)

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        async with _borrow(self._reports, REPORT_SECONDS) as link:
            return await link.fetch(sql, *args)

    async def commit(self, *statements: Statement) -> None:
        async with _borrow(self._games, PATIENCE_SECONDS) as link:
            await _apply(link, statements)

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
        return {name for (name,) in rows}

    async def check(self) -> None:
        """The server checks its own pages as it reads them, which leaves how it was set up."""
        ((encoding, has_room),) = await self.fetch(_SET_UP)
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(f"{encoding} cannot hold every name. Create it with ENCODING UTF8.")
        if not has_room:
            raise StorageError("this role may not create tables. Make it the database's owner.")

    async def migrate(self, statements: Sequence[Statement]) -> None:
        take_turn = [("SET LOCAL lock_timeout = 0", ()), (_MIGRATION_LOCK, ())]
        async with _borrow(self._games, None) as link:
            await _apply(link, [*take_turn, *statements])

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        async with (
            _borrow(self._reports, None) as link,
            link.transaction(isolation="repeatable_read"),
        ):
            for table in tables:
                columns = [name for (name,) in await link.fetch(_COLUMNS, table)]
                rows = await link.cursor(f"SELECT {', '.join(columns)} FROM {table}")
                while chunk := await rows.fetch(5000):
                    yield Chunk(table, columns, chunk)

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        async with _borrow(self._games, None) as link, link.transaction():
            async for table, columns, rows in chunks:
                sql = insert_sql(table, columns) + " ON CONFLICT DO NOTHING"
                await link.executemany(sql, map(tuple, rows))
            await link.execute(f"ANALYZE {', '.join(await self.tables())}")

    async def close(self) -> None:
        self._games.terminate()
        self._reports.terminate()


@contextlib.asynccontextmanager
async def _borrow(pool: "asyncpg.Pool[Row]", seconds: float | None) -> AsyncIterator[Link]:
    with _translated():
        async with asyncio.timeout(seconds), pool.acquire() as link:
            try:
                yield link
            except asyncio.CancelledError:
                # Handing it back would wait for the server, which may never answer.
                with contextlib.suppress(asyncpg.InterfaceError):
                    link.terminate()
                raise


async def _apply(link: Link, statements: Sequence[Statement]) -> None:
    """Not in link.transaction(), which waits for the server even when cancelled."""
    await link.execute("BEGIN")
    try:
        for sql, args in statements:
            await link.execute(sql, *args)
    except Exception:
        with contextlib.suppress(asyncpg.InterfaceError):  # the connection is gone
            await link.execute("ROLLBACK")
        raise
    await link.execute("COMMIT")


_SET_UP = """
    SELECT current_setting('server_encoding'),
        to_regclass('migrations') IS NOT NULL OR has_schema_privilege(current_schema, 'CREATE')
"""
_COLUMNS = """
    SELECT column_name FROM information_schema.columns
    WHERE table_schema = current_schema AND table_name = $1 AND is_generated = 'NEVER'
"""


async def _leave_as_is(connection: object) -> None:
    """We change no session state, so asyncpg's reset would be a wasted round trip."""


@contextlib.contextmanager
def _translated() -> Iterator[None]:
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
