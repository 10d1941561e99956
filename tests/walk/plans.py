"""Finds queries that read a whole table of games, and so grow slower with every game played."""

import contextlib
import re
import sqlite3

from storage.drivers.sqlite import database, writer
from storage.drivers.sqlite.connection import dialect

OPEN_GAMES_ONLY = "matches_open|matches_lapsing"
WHOLE_TABLE = rf"SCAN (m|matches|boards|moves|tallies)\b(?!.*({OPEN_GAMES_ONLY}))"
WHOLE_SERVER = r"matches_by_server \(server_id=\?\)"


def record_queries(monkeypatch):
    """Returns a set, which from now on gains each query with arguments that SQLite is given."""
    queries = set()

    def recording(sql):
        if "$1" in sql:
            queries.add(sql)
        return dialect(sql)

    for module in (database, writer):
        monkeypatch.setattr(module, "dialect", recording)
    return queries


def without_an_index(queries, file):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        for sql in queries:
            arguments = [None] * max(map(int, re.findall(r"\$(\d+)", sql)))
            plan = connection.execute(f"EXPLAIN QUERY PLAN {dialect(sql)}", arguments)
            if any(re.search(f"{WHOLE_TABLE}|{WHOLE_SERVER}", step) for *_, step in plan):
                yield sql
