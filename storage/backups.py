"""Backups: SQLite files that get their name only once they are whole."""

import contextlib
import os
import re
import shutil
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from datetime import UTC, datetime
from pathlib import Path

from storage.database import Chunk, Database
from storage.drivers.files import create
from storage.drivers.sqlite import Sqlite
from storage.schema import TABLES, open_database

_DATED = r"codebreaker-\d{4}-\d\d-\d\d-\d{6}-\d{3}\.db"
_ABANDONED_SECONDS = 24 * 3600


def dated_name(now: datetime) -> str:
    """In UTC and to the millisecond, so that names sort by age."""
    return f"codebreaker-{now.astimezone(UTC):%Y-%m-%d-%H%M%S}-{now.microsecond // 1000:03}.db"


async def back_up(
    source: Database, file: Path, progress: Callable[[int], object] = lambda rows: None
) -> None:
    """Raises FileExistsError rather than replace a file."""
    file.parent.mkdir(parents=True, exist_ok=True)
    beside = file.parent.absolute()
    with tempfile.TemporaryDirectory(".part", f"{file.name}.", beside) as folder:
        draft = Path(folder, "draft.db")
        create(draft)
        if isinstance(source, Sqlite):
            await source.save_as(draft)
        else:
            await _copy_in_parts(source, draft, progress)
        _publish(draft, file)


def remove_old(newest: Path, keep: int, in_use: Path | None) -> list[Path]:
    """Of the dated backups beside `newest`, keep it and the latest others, `keep` in all."""
    files = sorted(newest.parent.iterdir(), reverse=True)
    spared = {newest.resolve(), in_use and in_use.resolve()}
    others = [f for f in files if re.fullmatch(_DATED, f.name) and f.resolve() not in spared]
    for file in others[keep - 1 :]:
        file.unlink(missing_ok=True)
    for draft in (f for f in files if re.fullmatch(rf"{_DATED}\.\w+\.part", f.name)):
        with contextlib.suppress(FileNotFoundError):  # another backup has just finished
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(draft)  # left by kill -9 or a power cut
    return others[keep - 1 :]


async def _copy_in_parts(source: Database, draft: Path, progress: Callable[[int], object]) -> None:
    """As one transaction, it would all be on the disk twice: in the -wal file too."""

    async def alone(chunk: Chunk) -> AsyncIterator[Chunk]:
        yield chunk

    target = await open_database(f"sqlite:///{draft}")
    async with contextlib.aclosing(source.dump(TABLES)) as chunks:
        try:
            async for chunk in chunks:
                await target.load(alone(chunk))
                progress(len(chunk.rows))
            await target.empty_log()  # a checkpoint that fails says so here, but not in close()
        finally:
            await target.close()


def _publish(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    file.touch(mode=0o600, exist_ok=False)  # of two backups at once, one gets the name
    draft.replace(file)
