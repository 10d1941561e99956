"""Opening a database for an operator, who must be told which one failed."""

import contextlib
import os.path
from collections.abc import AsyncIterator, Iterator

import click

from bot.problems import Problem
from bot.sqlite_names import check_sqlite_name
from storage.database import Database, StorageError, closing
from storage.drivers.sqlite.files import check_before_opening
from storage.schema import connect, is_postgres, pending_migrations, sqlite_path


def name_of(url: str) -> str:
    """Never the URL itself, which may hold a password."""
    if path := sqlite_path(url):
        return str(path.absolute())
    return "the PostgreSQL database" if is_postgres(url) else "that database"


def is_missing(url: str) -> bool:
    """Say whether there is no SQLite file. Raises Problem if what is left shows that there was."""
    path = sqlite_path(url)
    if not path or os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        return False
    with naming_errors(url):
        check_before_opening(path)
    return True


@contextlib.contextmanager
def naming_errors(url: str) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise Problem(f"Cannot use {name_of(url)}: {error}") from None


@contextlib.asynccontextmanager
async def open_unchanged(url: str, *, warn: bool = True) -> AsyncIterator[Database]:
    """A database as it stands: neither created nor migrated."""
    for warning in check_sqlite_name(url) if warn else []:
        click.echo(f"Warning: {warning}", err=True)
    if is_missing(url):
        raise Problem(
            f"There is no database at {name_of(url)}. "
            "Run this in the bot's folder, or set DATABASE_URL."
        )
    with naming_errors(url):
        async with closing(await connect(url)) as database:
            yield database


async def require_our_tables(database: Database) -> None:
    """They may be an older release's."""
    await pending_migrations(database)
    if "migrations" not in await database.tables():
        raise StorageError("it is empty. Start the bot on it first.")
