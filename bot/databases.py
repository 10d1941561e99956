"""Opening a database for an operator, who must be told which one failed."""

import contextlib
import os.path
from collections.abc import AsyncIterator, Iterator

from bot.problems import Problem
from storage.database import Database, StorageError
from storage.schema import connect, is_postgres, sqlite_path


def name_of(url: str) -> str:
    """Never the URL itself, which may hold a password."""
    if path := sqlite_path(url):
        return str(path.absolute())
    return "the PostgreSQL database" if is_postgres(url) else "that database"


def is_missing(url: str) -> bool:
    path = sqlite_path(url)
    return path is not None and not os.path.exists(path)  # noqa: PTH110 - Path.exists can raise


@contextlib.contextmanager
def naming_errors(url: str) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise Problem(f"Cannot use {name_of(url)}: {error}") from None


@contextlib.asynccontextmanager
async def open_unchanged(url: str) -> AsyncIterator[Database]:
    """A sound database as it stands: neither created nor migrated."""
    if is_missing(url):
        raise Problem(
            f"There is no database at {name_of(url)}. "
            "Run this in the bot's folder, or set DATABASE_URL."
        )
    with naming_errors(url):
        database = await connect(url)
        try:
            await database.check()
            yield database
        finally:
            await database.close()
