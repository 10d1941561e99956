"""Makes backups. A backup stays a draft, under another name, until it has passed its checks."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from storage import fingerprints
from storage.database import Chunk, Database, Progress, Statement, StorageError, closing
from storage.drivers.sqlite import files
from storage.drivers.sqlite.connection import connect, dialect, translating_errors
from storage.drivers.sqlite.database import Sqlite
from storage.schema import TABLES, open_database


class Draft(NamedTuple):
    """A sound copy of a database, in a temporary folder."""

    file: Path
    games: int
    fingerprint: str


class Saved(NamedTuple):
    """What `back_up` reports about a finished backup."""

    games: int
    why_not_noted: str | None
    """Why the database could not note the backup's fingerprint, or None if it could."""


def timestamp() -> str:
    """Format the time for a file's name: in UTC and to the millisecond, so that names sort."""
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}"[:-3]


async def back_up(source: Database, file: Path, progress: Progress) -> Saved:
    """Save `source` as the new file `file`. `progress` is given each number of rows copied."""
    why_not_noted = None
    async with draft_of(source, file, progress) as draft:
        try:
            await fingerprints.note(source, [draft.fingerprint])
        except StorageError as error:
            why_not_noted = str(error)
        else:  # only a backup that its database has noted gets the mark
            await _change(draft.file, fingerprints.marking_as_backup(draft.fingerprint))
        # If two backups want the same name at once, the second fails here.
        file.touch(mode=0o600, exist_ok=False)  # noqa: ASYNC240
        draft.file.replace(file)
    files.sync(file.parent)
    return Saved(draft.games, why_not_noted)


@contextlib.asynccontextmanager
async def draft_of(
    source: Database, beside: Path, progress: Progress = lambda rows: None
) -> AsyncIterator[Draft]:
    """Check `source`, copy it into a temporary folder next to `beside`, and check the copy."""
    await source.check(thorough=True)
    beside.parent.mkdir(parents=True, exist_ok=True)
    files.check_writable(beside)
    with tempfile.TemporaryDirectory(".part", f"{beside.name}.", beside.parent.resolve()) as folder:
        file = Path(folder, "draft.db")
        files.create(file)
        if isinstance(source, Sqlite):
            await source.save_as(file)
        else:
            await _copy_in_parts(source, file, progress)
        files.sync(file)
        async with closing(await Sqlite.open(file)) as copy:
            await copy.check(thorough=True)
            ((games,),) = await copy.report("SELECT COUNT(*) FROM matches")
            fingerprint = await fingerprints.fingerprint_of(copy)
        yield Draft(file, games, fingerprint)


async def _copy_in_parts(source: Database, file: Path, progress: Progress) -> None:
    """Copy `source` into `file`, one chunk per commit.

    A single commit would need twice the disk space, because it all goes through the -wal file.
    """

    async def alone(chunk: Chunk) -> AsyncIterator[Chunk]:
        yield chunk

    async with (
        closing(await open_database(f"sqlite:///{file}")) as target,
        contextlib.aclosing(source.dump(TABLES)) as chunks,
    ):
        async for chunk in chunks:
            await target.load(alone(chunk))
            progress(len(chunk.rows))
    await _change(file, ("PRAGMA journal_mode=DELETE", []))


async def _change(file: Path, statement: Statement) -> None:
    """Run one statement on a draft.

    This bypasses `Sqlite`, which would turn on the -wal file. A backup must be a single file.
    """
    sql, args = statement
    with translating_errors():
        async with closing(await connect(file)) as connection:
            await connection.execute_fetchall(dialect(sql), args)
