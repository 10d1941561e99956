"""No query of a walk reads a whole table of games. It would grow slower with every game played."""

import contextlib
import re
import sqlite3

import pytest

from storage.drivers.sqlite import database, writer
from storage.drivers.sqlite.connection import dialect
from tests.walk.walk import walking

OPEN_GAMES_ONLY = "matches_open|matches_lapsing"
WHOLE_TABLE = rf"SCAN (m|matches|boards|moves|tallies)\b(?!.*({OPEN_GAMES_ONLY}))"
WHOLE_SERVER = r"matches_by_server \(server_id=\?\)"


@pytest.mark.slow
async def test_every_query_has_an_index_that_narrows_it(tmp_path, monkeypatch):
    queries = set()
    for module in (database, writer):
        monkeypatch.setattr(module, "dialect", lambda sql: queries.add(sql) or dialect(sql))
    async with walking(f"sqlite:///{tmp_path}/games.db", seed=3) as walk:
        queries.clear()  # the migrations
        await walk.take(acts=400)
    own = {sql for sql in queries if "$1" in sql}
    assert len(own) > 60
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        for sql in own:
            arguments = [None] * max(map(int, re.findall(r"\$(\d+)", sql)), default=0)
            plan = connection.execute(f"EXPLAIN QUERY PLAN {dialect(sql)}", arguments)
            slow = [step for *_, step in plan if re.search(f"{WHOLE_TABLE}|{WHOLE_SERVER}", step)]
            assert not slow, sql
