"""Opens a database for a terminal command, with errors that say which database failed."""

import contextlib
import os.path
import re
from collections.abc import AsyncIterator, Iterator
from functools import partial

from bot.connecting.retrying import wait_at_start
from bot.problems import Problem, Unreachable
from bot.settings import comment_or_variable_in
from storage.database import Away, Database, StorageError, closing
from storage.drivers.sqlite.files import check_before_opening
from storage.schema import connect, connect_if_fit, is_postgres, sqlite_path

_MISTAKES = {
    r"\?|^file:": "options, and a SQLite URL takes none. Write only the path",
    r"\s#|\.\w+#[^/]*$": "a comment, which Docker and systemd pass on. Give it a line of its own",
    r"\$[{(A-Za-z_]|%[A-Za-z_]+%": "a variable, which is not expanded. Write the path out",
    r"%[0-9A-F]{2}": "a percent-escape, which is not decoded. Write the character itself",
}


def check_sqlite_name(url: str) -> None:
    """Raise Problem if a SQLite file is missing, and its name looks like a mistake."""
    path = sqlite_path(url)
    if not path or os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        return
    if url.endswith(("/", os.sep)):
        raise Problem("The SQLite URL ends in a folder. Add a file's name, such as codebreaker.db.")
    written = path.name if os.path.isdir(path.parent) else str(path)  # noqa: PTH112
    for pattern, mistake in _MISTAKES.items():
        if re.search(pattern, written):
            raise Problem(f"The SQLite URL has {mistake}.")


def name_of(url: str) -> str:
    """Name a database for a message, without its URL, which may hold a password."""
    path = sqlite_path(url)
    if path:
        return str(path.absolute())
    return "the PostgreSQL database" if is_postgres(url) else "that database"


def describe_reopened(games: int) -> str:
    """Return a sentence about the games that were open in a restored backup."""
    if not games:
        return "No game was open in it."
    return (
        f"{games:,} {'game was' if games == 1 else 'games were'} open in it, and can be played "
        "out, but unrated and unranked, since secrets may have been shown."
    )


def is_missing(url: str) -> bool:
    """Say whether `url` names a SQLite file that does not exist.

    Raises Problem if a -wal or an unfinished restore shows that the file has been lost.
    """
    path = sqlite_path(url)
    if not path or os.path.exists(path):  # noqa: PTH110 - Path.exists can raise
        return False
    with naming_errors(url):
        check_before_opening(path)
    return True


@contextlib.contextmanager
def naming_errors(url: str, if_away: type[Problem] = Problem) -> Iterator[None]:
    """Turn a StorageError into a Problem that names the database at `url`.

    `if_away` is what to raise instead for a database that may be back later.
    """
    try:
        yield
    except StorageError as error:
        message = f"Cannot use {name_of(url)}: {error}"
        mistake = comment_or_variable_in(url) if is_postgres(url) else None
        if mistake:
            # This is said only after a failure, since a real password may look like a mistake.
            message = f"The URL {mistake} {message}"
        if isinstance(error, Away):
            raise if_away(message) from None
        raise Problem(message) from None


async def connect_when_up(url: str) -> Database:
    """Connect to the database, waiting a few minutes if it does not answer.

    There is no wait if the URL looks mistaken.
    """
    with naming_errors(url, if_away=Unreachable):
        outages = () if comment_or_variable_in(url) else (Away,)
        return await wait_at_start(f"open {name_of(url)}", partial(connect_if_fit, url), outages)


@contextlib.asynccontextmanager
async def open_unchanged(url: str) -> AsyncIterator[Database]:
    """Open a database as it stands, without creating or migrating it."""
    check_sqlite_name(url)
    if is_missing(url):
        raise Problem(
            f"There is no database at {name_of(url)}. "
            "Run this in the bot's folder, or set DATABASE_URL."
        )
    with naming_errors(url):
        async with closing(await connect(url)) as database:
            yield database
