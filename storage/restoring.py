"""Restores a backup: prepares a copy of it for play, and swaps that copy for the database."""

import contextlib
import os
import sys
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from storage import fingerprints, usage
from storage.backups import draft_of, timestamp
from storage.database import Database, StorageError, closing
from storage.drivers.sqlite import files
from storage.drivers.sqlite.database import Sqlite
from storage.drivers.sqlite.locks import keeping_others_out
from storage.matches import COUNT_OPEN
from storage.schema import open_database, require_our_tables
from storage.store import Store

_REOPEN = """
    UPDATE matches SET restored = 1, rated = 0, version = version + 1
    WHERE ending IS NULL AND EXISTS (SELECT 1 FROM backups WHERE is_own = 1)
"""


class Prepared(NamedTuple):
    """A copy of a backup that is ready to be played on, in a temporary folder."""

    file: Path
    games: int
    reopened: int
    """How many games were open in the backup."""
    erased_again: int | None
    """How many people have erased their data since the backup. None if that is not known."""


async def reopen_games(database: Database) -> int | None:
    """Remove a database's mark as a backup, and return how many open games it has.

    Those games may have ended since and shown their secrets, so they are marked as restored. If the
    database is not a marked backup, do nothing and return None.
    """
    if not await fingerprints.own_fingerprint(database):
        return None
    ((games,),) = await database.report(COUNT_OPEN)
    await database.commit(
        (_REOPEN, ()),
        ("UPDATE outbox SET may_be_there = 1", ()),  # it has probably been sent since the backup
        ("UPDATE backups SET is_own = 0", ()),
    )
    return int(games)


@contextlib.asynccontextmanager
async def prepared(backup_file: Path, path: Path) -> AsyncIterator[Prepared]:
    """Copy a backup of any release, and make it ready to replace the SQLite database at `path`."""
    async with closing(await Sqlite.open(backup_file)) as backup:
        await require_our_tables(backup)
        async with draft_of(backup, beside=path) as draft:
            async with closing(await open_database(f"sqlite:///{draft.file}")) as database:
                await database.commit(fingerprints.marking_as_backup(draft.fingerprint))
                reopened = await reopen_games(database) or 0
                games = (await usage.in_all(database)).games
                erased = await _erased_since(database, draft.fingerprint, path)
                erasures = Store(database, ZoneInfo("UTC")).erasures
                for player_id in erased or ():  # the bot finishes these erasures when it starts
                    await erasures.begin(Player(player_id), datetime.now(UTC))
                await database.empty_log()
            erased_again = None if erased is None else len(erased)
            yield Prepared(draft.file, games, reopened, erased_again)


async def _erased_since(backup: Database, fingerprint: str, path: Path) -> set[int] | None:
    """Return the ids of the people in `backup` who have erased their data since.

    The answer comes from the database at `path`. Return None if that database cannot tell, because
    it is missing or damaged, or has no note of the backup.
    """
    if not path.is_file():  # noqa: ASYNC240
        return None
    try:
        async with closing(await Sqlite.open(path)) as present:
            if fingerprint not in await fingerprints.noted_in(present):
                return None
            await present.check(thorough=True)
            present_players = await _players(present)
    except StorageError:
        return None
    backup_players = await _players(backup)
    gone = {player_id for player_id, _ in backup_players - present_players if player_id > 0}
    # Each erasure leaves a nameless player. With too few of those, rows were deleted by mistake.
    nameless = {player_id for player_id, _ in present_players - backup_players if player_id < 0}
    return gone if len(gone) <= len(nameless) else None


async def _players(database: Database) -> set[tuple[int, int | None]]:
    """Return each player's id with the random stamp that their row got when it was made.

    Those who are being erased are left out.
    """
    rows = await database.report("SELECT id, stamp FROM players WHERE alias = 0")
    return {(player_id, stamp) for player_id, stamp in rows}


def swap(new_file: Path, path: Path) -> list[Path]:
    """Move `new_file` to `path`, set the old files aside, and return their new names.

    The new file first waits beside the old ones, under a name that stops the bot from starting. So
    nobody can play on a swap that was cut short.
    """
    with keeping_others_out(path):
        dated = Path(f"{path}.{timestamp()}{files.RESTORING}")
        waiting = files.unfinished_restore(path) or dated  # a second try keeps old files together
        set_aside = files.files_of(waiting.with_suffix(".replaced"))
        if sys.platform != "win32" and os.geteuid() == 0:  # root may restore for the bot's user
            owner = (path if path.exists() else path.parent).stat()
            os.chown(new_file, owner.st_uid, owner.st_gid)
        new_file.replace(waiting)
        files.sync(path.parent)
        for old, new in zip(files.files_of(path), set_aside, strict=True):
            if old.exists():
                old.rename(f"{new}.{timestamp()}" if new.exists() else new)
        files.sync(path.parent)
        waiting.rename(path)
        files.sync(path.parent)
    return [file for file in set_aside if file.exists()]
