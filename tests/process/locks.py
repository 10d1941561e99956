"""Another program that holds the database's write lock."""

import contextlib
import sqlite3

from storage.schema import sqlite_path


@contextlib.asynccontextmanager
async def locked(url):
    if path := sqlite_path(url):
        with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield
        return

    import asyncpg

    connection = await asyncpg.connect(url)
    try:
        await connection.execute("BEGIN; LOCK TABLE moves IN EXCLUSIVE MODE")
        yield
    finally:
        await connection.close()
