"""Decides which old backups may be removed. A backup stays if it may hold a lost move."""

import contextlib
import re
import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from storage import fingerprints
from storage.database import Database, StorageError, closing
from storage.drivers.sqlite.database import Sqlite

_DATED_NAME = r"codebreaker-\d{4}-\d\d-\d\d-\d{6}-\d{3}\.db"
_ABANDONED_SECONDS = 24 * 3600

_LIST_ALL = (
    "CREATE TEMP TABLE unmatched_games AS SELECT id FROM matches",
    "CREATE TEMP TABLE unmatched_moves AS SELECT match_id, side, turn, code FROM moves",
)
_STRIKE_OUT = (
    "DELETE FROM unmatched_games WHERE id IN (SELECT id FROM other.matches)",
    """DELETE FROM unmatched_moves AS ours WHERE code = (
        SELECT code FROM other.moves
        WHERE match_id = ours.match_id AND side = ours.side AND turn = ours.turn
    )""",
)
_ANY_LEFT = "SELECT 1 FROM unmatched_games UNION ALL SELECT 1 FROM unmatched_moves LIMIT 1"


@dataclass
class OldBackups:
    """Old backups, sorted by what they hold."""

    removable: list[Path] = field(default_factory=list)
    """Backups whose moves the database has all had, the latest first."""
    with_lost_moves: list[Path] = field(default_factory=list)
    """Backups with moves that the database lost when it went back to an earlier moment."""
    in_doubt: list[Path] = field(default_factory=list)
    """Backups that were never noted, and have moves that the database lacks.

    Those moves may have been lost, or erased on purpose. Release 3.0 noted no backups.
    """
    unreadable: dict[Path, StorageError] = field(default_factory=dict)


def dated_backups(folder: Path, other_than: Sequence[Path | None]) -> list[Path]:
    """List the backups in `folder` that are named by their date, the latest first."""
    left_out = {file.resolve() for file in other_than if file}
    found = (file for file in folder.iterdir() if re.fullmatch(_DATED_NAME, file.name))
    return sorted((file for file in found if file.resolve() not in left_out), reverse=True)


async def sort_out(old_files: Sequence[Path], newest: Path, database: Database) -> OldBackups:
    """Sort old backups by whether they hold moves that `database` has lost.

    `newest` is a backup of `database` that has just been made.
    """
    old = OldBackups()
    noted = await fingerprints.noted_in(database)
    witnesses = [newest]  # backups whose moves the database is known to have had
    unknown = {}
    for file in old_files:
        try:
            async with closing(await Sqlite.open(file)) as backup:
                await backup.check(thorough=True)
                if "matches" not in await backup.tables():
                    old.removable.append(file)
                    continue
                mark = await fingerprints.own_fingerprint(backup)
                fingerprint = mark or await fingerprints.fingerprint_of(backup)
        except StorageError as error:
            old.unreadable[file] = error
            continue
        if fingerprint in noted:
            old.removable.append(file)
            witnesses.append(file)
        else:
            unknown[file] = (fingerprint, mark is not None)

    for file, (fingerprint, was_noted) in unknown.items():
        try:
            has_more = await _has_moves_beyond(file, witnesses)
        except StorageError as error:
            old.unreadable[file] = error
            continue
        if not has_more:
            old.removable.append(file)
            with contextlib.suppress(StorageError):  # the next run compares the file again
                await fingerprints.note(database, [fingerprint])
        elif was_noted:
            old.with_lost_moves.append(file)
        else:
            old.in_doubt.append(file)
    old.removable.sort(reverse=True)
    return old


async def _has_moves_beyond(file: Path, others: Sequence[Path]) -> bool:
    """Say whether the backup `file` has a game or a move that is in none of the `others`."""
    async with closing(await Sqlite.open(file)) as backup:
        for sql in _LIST_ALL:
            await backup.report(sql)
        for other in others:
            await backup.report("ATTACH $1 AS other", str(other))
            for sql in _STRIKE_OUT:
                await backup.report(sql)
            await backup.report("DETACH other")
            if not await backup.report(_ANY_LEFT):
                return False
    return True


def remove_abandoned_drafts(folder: Path) -> None:
    """Delete the drafts, over a day old, that a `kill -9` or a power cut has left in `folder`."""
    for draft in folder.iterdir():
        if re.fullmatch(rf"{_DATED_NAME}\.\w+\.part", draft.name):
            with contextlib.suppress(FileNotFoundError):  # another backup has just finished
                if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(draft)
