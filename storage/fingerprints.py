"""Lets a database tell whether it has ever had all the moves in a backup.

A backup's fingerprint is a hash of its games and moves. The database notes the fingerprint just
after the backup is taken. A restore, or a lost -wal, takes a database back to an earlier moment,
and so removes every later note. A database that has the note has therefore had all those moves. If
it lacks some of them now, they were deleted on purpose, by an erasure or a purge.
"""

import contextlib
import hashlib
from collections.abc import Iterable

from storage.database import Database, Statement, StorageError
from storage.drivers.sqlite.database import Sqlite

_GAMES_AND_MOVES = (
    "SELECT id || ' ' FROM matches ORDER BY id",
    """SELECT match_id || ':' || side || ':' || turn || ':' || code || ' ' FROM moves
    ORDER BY match_id, side, turn""",
)
_NOTE = "INSERT INTO backups (fingerprint) VALUES ($1) ON CONFLICT DO NOTHING"
_MARK = "INSERT INTO backups VALUES ($1, 1) ON CONFLICT (fingerprint) DO UPDATE SET is_own = 1"


async def fingerprint_of(backup: Sqlite) -> str:
    """Hash the games and moves of a backup, which may be from any release."""
    digest = hashlib.sha256()
    for sql in _GAMES_AND_MOVES:
        async for rows in backup.stream(sql):
            digest.update("".join(str(row[0]) for row in rows).encode())
    return digest.hexdigest()


async def own_fingerprint(database: Database) -> str | None:
    """Return the fingerprint with which a backup is marked, or None if it has no mark.

    A backup is marked once its database has noted it. Putting the backup into use removes the mark.
    """
    return min(await _select(database, "is_own = 1"), default=None)


def marking_as_backup(fingerprint: str) -> Statement:
    """Return the statement that marks a database as the backup with this fingerprint."""
    return _MARK, [fingerprint]


async def noted_in(database: Database) -> set[str]:
    """List the fingerprints of the backups whose moves `database` has had."""
    return await _select(database, "TRUE")


async def note(database: Database, fingerprints: Iterable[str]) -> None:
    """Record that `database` has had all the moves of the backups with these fingerprints."""
    new = set(fingerprints) - await noted_in(database)
    if not new:
        return
    if "backups" not in await database.tables():
        raise StorageError("it is from an older release, until the bot next starts on it.")
    await database.migrate([], lambda step: None)  # an empty migration opens it for writing
    await database.commit(*((_NOTE, [fingerprint]) for fingerprint in sorted(new)))
    # Move the note into the main file. Otherwise a lost -wal could remove the note although no
    # move was lost. If this fails, the bot empties the -wal at the next pause in play.
    with contextlib.suppress(StorageError):
        await database.empty_log()


async def _select(database: Database, condition: str) -> set[str]:
    if "backups" not in await database.tables():
        return set()
    rows = await database.report(f"SELECT fingerprint FROM backups WHERE {condition}")
    return {fingerprint for (fingerprint,) in rows}
