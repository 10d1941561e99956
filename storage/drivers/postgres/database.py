"""PostgreSQL through psycopg, whose libpq reads the URL as psql does."""

import asyncio
import contextlib
import re
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import Any, Self

import psycopg

from storage.batching import Batcher, by_script, script_of
from storage.database import Away, Chunk, Conflict, Database, Progress, Row, Statement, StorageError
from storage.drivers.postgres.connection import TIMEOUT_SECONDS, Connection, Pool
from storage.drivers.postgres.url import read_url

GAME_CONNECTIONS = 8
REPORT_CONNECTIONS = 2
REPORT_SECONDS = 60
_MIGRATION_LOCK = f"SELECT pg_advisory_xact_lock({0x1A2B})"
_FAULTS_OF_ONE_COMMIT = (
    psycopg.IntegrityError,
    psycopg.DataError,
    psycopg.errors.LockNotAvailable,
    psycopg.errors.DeadlockDetected,
)


class Postgres(Database):
    """A PostgreSQL database. Slow reports have their own pool, so that no game waits for them."""

    def __init__(self, options: dict[str, Any]) -> None:
        self._games = Pool(options, GAME_CONNECTIONS)
        self._reports = Pool(options, REPORT_CONNECTIONS)
        self._commits = Batcher[Sequence[Statement], asyncio.Task[bool] | None](self._share)

    @classmethod
    async def open(cls, url: str) -> Self:
        """Connect to the database at `url`, or raise StorageError."""
        options = read_url(url)
        self = cls(options)
        seconds = None if "connect_timeout" in options else TIMEOUT_SECONDS
        async with _acquire(self._games, seconds):
            return self

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        async with _acquire(self._games, TIMEOUT_SECONDS) as connection:
            return await connection.fetch(sql, args)

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        async with _acquire(self._reports, REPORT_SECONDS) as connection:
            return await connection.fetch(sql, args)

    async def commit(self, *statements: Statement) -> None:
        """Commit the statements, in one transaction with any like commits that come at once."""
        shared = await self._commits.submit(statements)
        if shared:
            has_worked = await asyncio.shield(shared)
            if has_worked:
                return
        async with _acquire(self._games, TIMEOUT_SECONDS) as connection:
            await connection.commit(statements)

    async def _share(self, commits: list[Sequence[Statement]]) -> list[asyncio.Task[bool] | None]:
        """Start a transaction for each group of commits with the same SQL, such as guesses.

        Returns each commit's transaction, or None for a commit that is like no other.
        """
        alike = by_script(commits)
        transactions = {
            script: asyncio.create_task(self._try_together(group))
            for script, group in alike.items()
            if len(group) > 1
        }
        return [transactions.get(script_of(statements)) for statements in commits]

    async def _try_together(self, commits: list[Sequence[Statement]]) -> bool:
        """Apply like commits in one transaction. Return False if each must be tried alone."""
        async with _acquire(self._games, TIMEOUT_SECONDS) as connection:
            try:
                await connection.commit_alike(commits)
            except _FAULTS_OF_ONE_COMMIT:
                return False
        return True

    async def tables(self) -> set[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
        return {name for (name,) in rows}

    async def check(self, *, thorough: bool = False) -> None:
        """Check the encoding and the right to create tables. The server checks its own pages."""
        ((encoding, may_create),) = await self.fetch(_SET_UP)
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(f"{encoding} cannot hold every name. Create it with ENCODING UTF8.")
        if not may_create:
            raise StorageError("this role may not create tables. Make it the database's owner.")

    async def migrate(self, statements: Sequence[Statement], progress: Progress) -> None:
        async with _acquire(self._games, None) as connection:
            for sql in ("BEGIN", "SET LOCAL lock_timeout = 0", _MIGRATION_LOCK):
                await connection.fetch(sql)
            for number, statement in enumerate(statements, 1):
                progress(number)
                await connection.fetch(*statement)
            await connection.fetch("COMMIT")

    async def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        async with _acquire(self._reports, None) as connection:
            await connection.fetch("BEGIN ISOLATION LEVEL REPEATABLE READ")
            for table in tables:
                columns = [name for (name,) in await connection.fetch(_COLUMNS, [table])]
                select = f"SELECT {', '.join(columns)} FROM {table}"
                await connection.fetch(f"DECLARE dump_{table} CURSOR FOR {select}")
                while rows := await connection.fetch(f"FETCH 5000 FROM dump_{table}"):
                    yield Chunk(table, columns, rows)
            await connection.fetch("COMMIT")

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        analyse = f"ANALYZE {', '.join(await self.tables())}"
        async with _acquire(self._games, None) as connection:
            await connection.fetch("BEGIN")
            async for chunk in chunks:
                await connection.execute_many(chunk.sql, chunk.rows)
            await connection.fetch(analyse)
            await connection.fetch("COMMIT")

    async def close(self) -> None:
        await self._games.close()
        await self._reports.close()


@contextlib.asynccontextmanager
async def _acquire(pool: Pool, seconds: float | None) -> AsyncIterator[Connection]:
    """Borrow a connection for at most `seconds`, and turn psycopg's errors into ours.

    Only the first line of an error is kept, because the details can quote a secret.
    """
    try:
        async with asyncio.timeout(seconds), pool.connection() as connection:
            yield connection
    except (psycopg.IntegrityError, psycopg.errors.DeadlockDetected):
        raise Conflict from None
    except psycopg.Error as error:
        raise _explain(error.diag.message_primary or str(error), type(error)) from None
    except TimeoutError:
        raise _explain("no answer in time", psycopg.OperationalError) from None


def _explain(error: str, kind: type[psycopg.Error]) -> StorageError:
    """Return a StorageError that has the error's first line, and advice on what to do.

    A failure to connect has no error code, so the advice is chosen by the words of the message.
    """
    first_line = error.partition("\n")[0]
    cause = " ".join(first_line.split()).rstrip(".")
    for sign, advice in _ADVICE.items():
        if re.search(sign, cause):
            return StorageError(f"{cause}. {advice}")
    failure = Away if issubclass(kind, psycopg.OperationalError) else StorageError
    return failure(f"{cause}. Check that PostgreSQL is up, and the URL right.")


_ADVICE = {
    "unrecognized configuration parameter": "Correct that option, or take it out of the URL.",
    "unsupported startup parameter": "A pooler passes on no settings, such as search_path. "
    "Take them out of the URL, and use ALTER ROLE ... SET.",
    "password": "Check the user and the password, with any @ in it as %40.",
    "SSL(?! SYSCALL| connection has been closed)|certificate|channel binding": "Check the URL's "
    "TLS options against the server's set-up.",
    "pg_hba|not permitted to log in|permission denied for database": "Let this user in, on the "
    "server.",
    '(database|role) ".*" does not exist|no such database|invalid (port|.*value)': "Check the URL.",
}
_SET_UP = """
    SELECT current_setting('server_encoding'),
        to_regclass('migrations') IS NOT NULL OR has_schema_privilege(current_schema, 'CREATE')
"""
_COLUMNS = """
    SELECT column_name FROM information_schema.columns
    WHERE table_schema = current_schema AND table_name = $1 AND is_generated = 'NEVER'
"""
