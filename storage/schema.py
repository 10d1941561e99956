"""Opens a database, and brings it up to date with the numbered files in migrations/."""

import logging
import math
import re
import time
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path

from storage.database import Conflict, Database, Statement, StorageError, closing_on_error
from storage.drivers.sqlite.database import Sqlite
from storage.drivers.sqlite.files import check_writable

log = logging.getLogger(__name__)

TABLES = (
    "players",
    "servers",
    "members",
    "matches",
    "boards",
    "moves",
    "seats",
    "screens",
    "shares",
    "homes",
    "tallies",
    "dailies",
    "scrubs",
    "keys",
    "heartbeats",
    "outages",
    "spent_tries",
    "parts",
    "outbox",
    "tokens",
    "direct_chats",
    "backups",
)
"""Every table. A table comes after the tables that it refers to."""

# A write that changes nothing. It fails on a read-only database, which opens without an error.
PROVE_WRITABLE = ("DELETE FROM migrations WHERE number < 0", ())


def sqlite_path(url: str) -> Path | None:
    """Return the file that a SQLite URL names, or None for any other URL."""
    if not url.startswith("sqlite:///"):
        return None
    path = url.removeprefix("sqlite:///")
    return None if path in ("", ":memory:") else Path(path).expanduser()


def is_postgres(url: str) -> bool:
    return url.startswith(("postgresql://", "postgres://"))


async def connect(url: str) -> Database:
    """Connect to the database at `url`, without checking or changing it."""
    path = sqlite_path(url)
    if path:
        return await Sqlite.open(path)
    if not is_postgres(url):
        raise StorageError("the URL must be sqlite:///FILE or postgresql://USER@HOST/DATABASE.")
    try:
        from storage.drivers.postgres.database import Postgres
    except ImportError:
        raise StorageError('its driver is missing. Run: pip install "psycopg[binary]"') from None
    return await Postgres.open(url)


async def open_database(url: str) -> Database:
    """Connect to a database, and bring its tables up to date."""
    async with closing_on_error(await connect_if_fit(url)) as database:
        await upgrade(database)
    return database


async def connect_if_fit(url: str) -> Database:
    """Connect to a database without changing it.

    Raises StorageError if it is damaged, unwritable, from a newer release, or another program's.
    """
    path = sqlite_path(url)
    if path:
        check_writable(path)
    async with closing_on_error(await connect(url)) as database:
        await database.check()
        await pending_migrations(database)
    return database


async def upgrade(database: Database) -> None:
    """Bring the tables up to date, after which the database can be written to."""
    pending = await pending_migrations(database)
    progress = _step_logger(len(pending)) if await database.tables() else lambda _: None
    try:
        await database.migrate(pending, progress)
    except Conflict:
        if await pending_migrations(database):
            raise StorageError("its data cannot be upgraded, and is left as it was.") from None
        await database.migrate([], progress)  # another process has just done the same
    await database.commit(PROVE_WRITABLE)


def _step_logger(steps: int) -> Callable[[int], None]:
    """Return a callback that logs an upgrade's progress, at most once a second and at the end."""
    logged_at = -math.inf

    def log_step(step: int) -> None:
        nonlocal logged_at
        if step == steps or time.monotonic() - logged_at >= 1:
            log.info("Upgrading the database: step %d of %d", step, steps)
            logged_at = time.monotonic()

    return log_step


async def require_our_tables(database: Database) -> None:
    """Raise StorageError if a database is empty, another program's, or from a newer release."""
    await pending_migrations(database)
    if "migrations" not in await database.tables():
        raise StorageError("it is empty. If the bot has had games, use `codebreaker restore`.")


async def pending_migrations(database: Database) -> list[Statement]:
    """List the statements that would bring a database up to date.

    Raises StorageError if the database is another program's, or from a newer release.
    """
    scripts = {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in (files("storage") / "migrations").iterdir()
        if file.name.endswith(".sql")
    }
    tables = await database.tables()
    version = 0
    if "migrations" in tables:
        ((version,),) = await database.fetch("SELECT COALESCE(MAX(number), 0) FROM migrations")
    elif tables & set(TABLES):
        raise StorageError("it holds another program's tables. Give Codebreaker one of its own.")
    if version > max(scripts):
        raise StorageError(
            f"it is from a newer release (format {version}; this one reads up to {max(scripts)}). "
            "Upgrade Codebreaker, or restore an older backup."
        )
    statements: list[Statement] = []
    for number in sorted(n for n in scripts if n > version):
        statements += [
            ("CREATE TABLE IF NOT EXISTS migrations (number INTEGER PRIMARY KEY)", ()),
            ("INSERT INTO migrations VALUES ($1)", (number,)),
        ]
        for sql in re.split(r";\s*?\n", scripts[number]):
            if sql.strip():
                statements.append((sql, ()))
    return statements
