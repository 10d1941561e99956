"""Making, pruning and restoring backups. A copy gets its name only once it is proved sound."""

import contextlib
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path

from storage.database import Chunk, Database, StorageError, closing
from storage.drivers.sqlite import files
from storage.drivers.sqlite.connection import connect, translating_errors
from storage.drivers.sqlite.database import Sqlite
from storage.removals import KEPT_AFTER_REMOVAL
from storage.rows import PRIVATE_KINDS
from storage.schema import TABLES, open_database, require_our_tables

_DATED = r"codebreaker-\d{4}-\d\d-\d\d-\d{6}-\d{3}\.db"
_ABANDONED_SECONDS = 24 * 3600
_RUNNING = "the bot is running, or another program has the database open. Stop it first."

# Games that the old backup has, and the newer one lacks. An erasure since then has deleted its
# person's own games, and a purge its server's, oldest first. Those are not lost.
_LOST_GAME = f"""
    SELECT 1 FROM main.matches AS was WHERE id NOT IN (SELECT id FROM newer.matches) AND NOT (
        (server_id = 0 OR kind IN {PRIVATE_KINDS}) AND (
            EXISTS (SELECT id FROM newer.players WHERE id < 0 EXCEPT SELECT id FROM main.players)
            OR starter_id IN (SELECT player_id FROM main.members WHERE name = '')
        ) AND NOT EXISTS (
            SELECT 1 FROM newer.matches WHERE starter_id = was.starter_id AND id < was.id
        )
        OR touched_at < $1 AND NOT EXISTS (
            SELECT 1 FROM newer.matches WHERE server_id = was.server_id AND id < was.id
        ) AND EXISTS (SELECT 1 FROM main.matches JOIN newer.matches USING (id))
    )
    UNION ALL
    SELECT 1 FROM main.moves AS was LEFT JOIN newer.moves AS now USING (match_id, side, turn)
    WHERE now.code IS NOT was.code AND match_id IN (SELECT id FROM newer.matches)
    LIMIT 1
"""


def timestamp() -> str:
    """Format the time for a file's name: in UTC and to the millisecond, so that names sort."""
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}"[:-3]


async def back_up(source: Database, file: Path, progress: Callable[[int], object]) -> int:
    """Save `source`, and return how many games that is. Never replaces a file."""
    async with sound_copy(source, file, progress) as (draft, games):
        file.touch(mode=0o600, exist_ok=False)  # noqa: ASYNC240 - of two at once, one gets the name
        draft.replace(file)
    files.sync(file.parent)
    return games


@contextlib.asynccontextmanager
async def sound_copy(
    source: Database, beside: Path, progress: Callable[[int], object] = lambda rows: None
) -> AsyncIterator[tuple[Path, int]]:
    """Check `source`, copy it to a temporary file, and check that. Gives the file and its games."""
    await source.check(thorough=True)
    beside.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".part", f"{beside.name}.", beside.parent.resolve()) as folder:
        draft = Path(folder, "draft.db")
        files.create(draft)
        if isinstance(source, Sqlite):
            await source.save_as(draft)
        else:
            await _copy_in_parts(source, draft, progress)
        files.sync(draft)
        async with closing(await Sqlite.open(draft)) as copy:
            await copy.check(thorough=True)
            ((games,),) = await copy.report("SELECT COUNT(*) FROM matches")
        yield draft, games


def dated_backups(newest: Path, in_use: Path | None) -> list[Path]:
    """List the other dated backups in the folder of `newest`, the latest first."""
    spared = {newest.resolve(), in_use and in_use.resolve()}
    found = (file for file in newest.parent.iterdir() if re.fullmatch(_DATED, file.name))
    return sorted((file for file in found if file.resolve() not in spared), reverse=True)


async def has_lost_games(old: Path, newer: Path) -> bool:
    """Say whether an old backup has games or moves that a newer one lacks. May raise Damaged."""
    async with closing(await Sqlite.open(old)) as backup:
        await backup.check()
        if "matches" not in await backup.tables():
            return False
        await backup.report("ATTACH $1 AS newer", str(newer))
        purgeable_before = time.time() - KEPT_AFTER_REMOVAL.total_seconds()
        return bool(await backup.report(_LOST_GAME, purgeable_before))


def remove_abandoned_drafts(folder: Path) -> None:
    """Clear away what a `kill -9` or a power cut has left of earlier backups."""
    for draft in (f for f in folder.iterdir() if re.fullmatch(rf"{_DATED}\.\w+\.part", f.name)):
        with contextlib.suppress(FileNotFoundError):  # another backup has just finished
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(draft)


@contextlib.contextmanager
def keeping_others_out(path: Path) -> Iterator[None]:
    """Lock a database's files, which fails if any process has it open, even a damaged one."""
    with contextlib.ExitStack() as locks:
        for file in filter(Path.is_file, files.files_of(path)):
            try:
                if sys.platform == "win32":
                    file.rename(file)  # which Windows refuses for an open file
                else:
                    os.lockf(locks.enter_context(file.open("r+b")).fileno(), os.F_TLOCK, 0)
            except (BlockingIOError, PermissionError):
                raise StorageError(_RUNNING) from None
        yield


async def restore(file: Path, path: Path) -> tuple[int, list[Path]]:
    """Put the backup `file` at `path`. Returns how many games it has, and the files set aside."""
    async with closing(await Sqlite.open(file)) as backup:
        await require_our_tables(backup)
        async with sound_copy(backup, beside=path) as (draft, games):
            return games, _swap(draft, path)


def _swap(draft: Path, path: Path) -> list[Path]:
    """Put `draft` beside the database, rename the old files, and give it the database's name.

    The bot refuses to start while it waits there, so a swap that is cut short is never played on.
    """
    dated = Path(f"{path}.{timestamp()}{files.RESTORING}")
    waiting = files.unfinished_restore(path) or dated  # a second try keeps the old files together
    aside = waiting.with_suffix(".replaced")
    if sys.platform != "win32" and os.geteuid() == 0:  # root may restore for the bot's user
        owner = (path if path.exists() else path.parent).stat()
        os.chown(draft, owner.st_uid, owner.st_gid)
    draft.replace(waiting)
    files.sync(path.parent)
    for old, new in zip(files.files_of(path), files.files_of(aside), strict=True):
        if old.exists():
            old.rename(new if not new.exists() else f"{new}.{timestamp()}")
    files.sync(path.parent)
    waiting.rename(path)
    files.sync(path.parent)
    return [file for file in files.files_of(aside) if file.exists()]


async def _copy_in_parts(source: Database, draft: Path, progress: Callable[[int], object]) -> None:
    """Copy one chunk per commit. A single commit would need twice the disk, for the -wal."""

    async def alone(chunk: Chunk) -> AsyncIterator[Chunk]:
        yield chunk

    async with (
        closing(await open_database(f"sqlite:///{draft}")) as target,
        contextlib.aclosing(source.dump(TABLES)) as chunks,
    ):
        async for chunk in chunks:
            await target.load(alone(chunk))
            progress(len(chunk.rows))
    with translating_errors():
        async with closing(await connect(draft)) as connection:
            await connection.execute_fetchall("PRAGMA journal_mode=DELETE")
