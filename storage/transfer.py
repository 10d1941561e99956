"""Copies a whole database into another."""

import contextlib
from collections.abc import AsyncIterator, Iterable

from storage.database import Chunk, Database, Progress, StorageError, closing
from storage.schema import TABLES, open_database, pending_migrations

_FILLED_WITHOUT_PLAY = {"keys", "heartbeats", "outages", "backups"}
_ROWS_WHEN_NEW = 2  # the engine's player, and the server that stands for DMs


async def rows_to_copy(source: Database) -> int:
    """Count the rows in `source`. Raises StorageError if its tables are not up to date."""
    if await pending_migrations(source):
        raise StorageError(
            "an older release wrote it, or none did. Start the bot on it once, to upgrade it. "
            "If it is a backup, use `codebreaker restore`."
        )
    return await _count_rows(source, TABLES)


async def _count_rows(database: Database, tables: Iterable[str]) -> int:
    counts = " + ".join(f"(SELECT COUNT(*) FROM {table})" for table in tables)
    ((total,),) = await database.report(f"SELECT {counts}")
    return int(total)


async def copy(source: Database, url: str, progress: Progress) -> None:
    """Copy a snapshot of `source`, which may be in use, into the empty database at `url`."""

    async def counted(chunks: AsyncIterator[Chunk]) -> AsyncIterator[Chunk]:
        async for chunk in chunks:
            yield chunk
            progress(len(chunk.rows))

    async with closing(await open_database(url)) as target:
        if await _count_rows(target, set(TABLES) - _FILLED_WITHOUT_PLAY) > _ROWS_WHEN_NEW:
            raise StorageError("it is not empty. Use a new database.")
        await target.commit(*((f"DELETE FROM {table}", ()) for table in _FILLED_WITHOUT_PLAY))
        async with contextlib.aclosing(source.dump(TABLES)) as chunks:
            await target.load(counted(chunks))
