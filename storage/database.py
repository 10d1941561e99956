"""The interface that both databases offer to the rest of storage.

SQL is written once for both, with $1, $2 and so on for its arguments.
"""

import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

Row = Any
"""A row of a result, readable by position and by column name."""
Statement = tuple[str, Sequence[object]]
"""A piece of SQL and its arguments."""

Progress = Callable[[int], object]
"""A callback that is given a count as long work goes on."""


class StorageError(Exception):
    """The database cannot be used just now. The text is fit for an operator and for a log."""


class Away(StorageError):
    """The database does not answer. Its set-up looks right, so trying again later may work."""


class Damaged(StorageError):
    """A SQLite file is corrupt. `diagnosis` is the message without the advice to restore."""

    def __init__(self, sign: str) -> None:
        self.diagnosis = f"the file is corrupt ({sign})"
        super().__init__(f"{self.diagnosis}. Use `codebreaker restore` on a backup.")


class Conflict(Exception):
    """A constraint refused a commit, because someone else got there first. Read and try again."""

    match_id: int | None = None
    """The game that the commit was about, if the commit was a player's move."""


class Chunk(NamedTuple):
    """Some rows of one table, on their way from one database to another."""

    table: str
    columns: Sequence[str]
    rows: Sequence[Row]

    @property
    def sql(self) -> str:
        """The SQL that inserts one of these rows, and skips a row that is already there."""
        sql, _ = insert(self.table, **dict.fromkeys(self.columns))
        return f"{sql} ON CONFLICT DO NOTHING"


class Database(Protocol):
    """A SQLite or PostgreSQL database. Its errors are StorageError and Conflict."""

    async def fetch(self, sql: str, *args: object) -> Sequence[Row]:
        """Run a quick query, such as a look-up by key, and return its rows."""

    async def report(self, sql: str, *args: object) -> Sequence[Row]:
        """Run a query that may be slow. It has its own connections, so no game waits for it."""

    async def commit(self, *statements: Statement) -> None:
        """Apply all the statements or none, and return once they are on disk."""

    async def probe(self, *statements: Statement) -> None:
        """Commit housekeeping, such as a heartbeat, without counting it as play.

        SQLite tidies its files when play pauses, and skips these commits during a `rewrite`.
        """
        await self.commit(*statements)

    async def rewrite(self, *, is_urgent: bool = False) -> bool:
        """Rebuild SQLite's file, so that no deleted data is left in it.

        Return False if that must wait, because people are playing or the disk has too little room.
        If it `is_urgent`, their moves wait for it instead.
        """
        return True

    async def empty_log(self) -> None:
        """Empty SQLite's -wal file. Raises StorageError if a reader blocks that for a minute."""

    async def tables(self) -> set[str]: ...

    async def check(self, *, thorough: bool = False) -> None:
        """Raise StorageError if the database is damaged, or set up in a way that we cannot use.

        With `thorough`, SQLite also compares its indexes with its tables.
        """

    async def migrate(self, statements: Sequence[Statement], progress: Progress) -> None:
        """Commit a change to the schema, and open the database for writing.

        `progress` is given each statement's number, from 1. Other processes wait their turn.
        """

    def dump(self, tables: Sequence[str]) -> AsyncGenerator[Chunk]:
        """Read every stored value in `tables`, as of one moment."""

    async def load(self, chunks: AsyncIterator[Chunk]) -> None:
        """Insert a dump, all or nothing, skipping rows that are there already."""

    async def close(self) -> None: ...


class StorePart:
    """A part of the store, with the SQL of one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def _value(self, sql: str, *args: object) -> Any:
        """Run a query for one column, and return the first value, or None if there is no row."""
        found = await self._database.fetch(sql, *args)
        return found[0][0] if found else None


class Closable(Protocol):
    async def close(self) -> None: ...


C = TypeVar("C", bound=Closable)


@contextlib.asynccontextmanager
async def closing(database: C) -> AsyncIterator[C]:
    """Close a database or a connection when the block ends."""
    try:
        yield database
    finally:
        await database.close()


@contextlib.asynccontextmanager
async def closing_on_error(database: C) -> AsyncIterator[C]:
    """Close a database or a connection if the block raises, and otherwise leave it open."""
    try:
        yield database
    except BaseException:
        await database.close()
        raise


def only_if(condition: str, value: str) -> str:
    """Return SQL that gives `value` if `condition` holds, and NULL otherwise.

    Assigned to a NOT NULL column, it makes the whole commit a Conflict unless `condition` holds.
    """
    return f"CASE WHEN {condition} THEN {value} END"


def insert(table: str, /, **values: object) -> Statement:
    """Return a statement that inserts one row. The names must never come from a user."""
    places = ", ".join(f"${n}" for n in range(1, len(values) + 1))
    return f"INSERT INTO {table} ({', '.join(values)}) VALUES ({places})", list(values.values())
