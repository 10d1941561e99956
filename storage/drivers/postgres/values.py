"""Rows and arguments that behave as they do in SQLite."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import psycopg

from storage.database import Row


class NamedRow(tuple[Any, ...]):
    """Reads like a sqlite3.Row."""

    positions: ClassVar[dict[str, int]]

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self.positions[key] if isinstance(key, str) else key)

    def keys(self) -> list[str]:
        return list(self.positions)


@functools.cache
def _row_class(*names: bytes) -> type[NamedRow]:
    positions = {name.decode(): n for n, name in enumerate(names)}
    return type("Row", (NamedRow,), {"positions": positions})


def named_rows(cursor: psycopg.AsyncCursor[Row]) -> Callable[[Sequence[Any]], Row]:
    result = cursor.pgresult
    return _row_class(*map(result.fname, range(result.nfields))) if result else tuple


def untyped(args: Sequence[object]) -> list[str | None]:
    """As text, an argument takes its type from where it stands in the SQL."""
    return [a if a is None else str(int(a) if isinstance(a, bool) else a) for a in args]
