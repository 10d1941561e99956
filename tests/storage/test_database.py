import asyncio
import contextlib
import shutil
import sqlite3
import subprocess

import pytest

from storage.backups import back_up
from storage.batching import LARGEST_BATCH, Batcher
from storage.database import Conflict, StorageError, closing, insert
from storage.drivers.sqlite import database as sqlite
from storage.schema import TABLES, open_database
from storage.transfer import copy
from tests.conftest import connect_directly
from tests.storage.table import Table


async def contents(database):
    tables = {name: await database.report(f"SELECT * FROM {name}") for name in TABLES}
    return {name: {tuple(row) for row in rows} for name, rows in tables.items()}


async def test_a_refused_commit_is_undone_whole_and_spares_its_neighbours(database):
    commits = [
        database.commit(insert("players", id=n), insert("servers", id=0 if n == 4 else n))
        for n in range(1, 10)
    ]
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [n == 4 for n in range(1, 10)]
    players = {row["id"] for row in await database.fetch("SELECT id FROM players")}
    assert players == set(range(10)) - {4}


async def test_sqlite_commits_are_durable(tmp_path):
    """A kill cannot show this, so the writing connection records its own settings."""
    database = await open_database(f"sqlite:///{tmp_path / 'games.db'}")
    settings = "SELECT * FROM pragma_synchronous, pragma_journal_mode, pragma_fullfsync"
    try:
        await database.commit((f"CREATE TABLE seen AS {settings}", ()))
        assert [tuple(row) for row in await database.fetch("SELECT * FROM seen")] == [(2, "wal", 1)]
    finally:
        await database.close()


async def test_several_may_migrate_at_once(database_url):
    databases = await asyncio.gather(*(open_database(database_url) for _ in range(4)))
    counts = [(await each.fetch("SELECT COUNT(*) FROM players"))[0][0] for each in databases]
    for each in databases:
        await each.close()
    assert counts == [1] * 4


async def test_a_database_from_a_newer_release_is_refused(database, database_url):
    await database.commit(insert("migrations", number=999))
    with pytest.raises(StorageError, match="newer release"):
        await open_database(database_url)


async def test_a_backup_holds_every_row(table, tmp_path):
    await table.play_every_kind()
    await back_up(table.database, tmp_path / "backup.db", lambda rows: None)
    restored = await open_database(f"sqlite:///{tmp_path / 'backup.db'}")
    try:
        but_for_its_mark = {"backups": None}
        held = await contents(table.database) | but_for_its_mark
        assert await contents(restored) | but_for_its_mark == held
    finally:
        await restored.close()


async def test_a_copy_holds_every_row_and_needs_an_empty_target(tmp_path, database, database_url):
    source = await open_database(f"sqlite:///{tmp_path / 'source.db'}")
    progress = []
    try:
        await Table(source).play_every_kind()
        await Table(database).store.dailies.keep_key("as a start on the empty target does")
        await copy(source, database_url, progress.append)
        assert await contents(database) == (rows := await contents(source))
        assert sum(progress) == sum(map(len, rows.values()))
        with pytest.raises(StorageError, match="not empty"):
            await copy(source, database_url, progress.append)
    finally:
        await source.close()


async def test_rows_and_arguments_behave_alike(database):
    await database.commit(
        insert("players", id=2**62, language="100% $1"), insert("servers", id=True)
    )
    (row,) = await database.fetch("SELECT id, language FROM players WHERE id > $1 * id - $2", 0, 0)
    assert dict(row) == {"id": 2**62, "language": "100% $1"}
    assert (row[0], row["language"], row[:1]) == (2**62, "100% $1", (2**62,))
    await database.commit(("UPDATE servers SET left_at = $1, rules = $2", (1e9 + 0.1, None)))
    (row,) = await database.fetch("SELECT left_at, rules FROM servers WHERE id = 1")
    assert tuple(row) == (1e9 + 0.1, None)


async def test_a_scrub_changes_no_row(table):
    await table.play_every_kind()
    before = await contents(table.database)
    assert await table.database.rewrite()
    await table.database.empty_log()
    assert await contents(table.database) == before


async def test_a_scrub_waits_for_a_reader_and_leaves_deleted_text_in_no_file(tmp_path):
    def files_hold(text):
        """Through another process, since closing a file here would drop SQLite's locks on it."""
        return subprocess.run(["grep", "--quiet", "--recursive", text, tmp_path]).returncode == 0

    database = await open_database(f"sqlite:///{tmp_path / 'games.db'}")
    async with contextlib.AsyncExitStack() as opened:
        opened.push_async_callback(database.close)
        await database.commit(insert("players", id=7, language="forget-me"))
        reader = opened.enter_context(contextlib.closing(sqlite3.connect(tmp_path / "games.db")))
        reader.executescript("BEGIN; SELECT * FROM players")
        await database.commit(("DELETE FROM players WHERE id = 7", ()))

        scrub = asyncio.create_task(database.empty_log())
        for n in range(10, 20):
            await database.commit(insert("players", id=n))
        assert not scrub.done()
        assert files_hold("forget-me")
        reader.rollback()
        await scrub
        assert not files_hold("forget-me")


async def test_a_large_file_is_rewritten_only_while_nobody_plays(tmp_path, monkeypatch):
    database = await open_database(f"sqlite:///{tmp_path / 'games.db'}")
    many = """WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT 300000)
        INSERT INTO players (id, language) SELECT id, hex(randomblob(50)) FROM n"""
    async with contextlib.AsyncExitStack() as opened:
        opened.push_async_callback(database.close)
        await database.commit((many, ()))
        assert not await database.rewrite()

        monkeypatch.setattr(sqlite, "QUIET_SECONDS", 0)
        rewriting = asyncio.create_task(database.rewrite())
        await asyncio.sleep(0)
        await database.commit(insert("players", id=-1))
        assert not await rewriting
        assert await database.rewrite()
        assert (await database.fetch("SELECT COUNT(*) FROM players"))[0][0] == 300_002


async def test_too_little_disk_for_a_rewrite_is_logged_once(tmp_path, monkeypatch, caplog):
    full = shutil.disk_usage(tmp_path)._replace(free=1000)
    async with closing(await open_database(f"sqlite:///{tmp_path / 'games.db'}")) as database:
        with monkeypatch.context() as patched:
            patched.setattr(shutil, "disk_usage", lambda path: full)
            assert [await database.rewrite(), await database.rewrite()] == [False, False]
        assert caplog.text.count("too little disk") == 1
        assert await database.rewrite()


async def test_a_locked_row_holds_up_no_like_commit_on_postgres(postgres_url):
    def renaming(player_id):
        return "UPDATE players SET language = 'ja' WHERE id = $1", (player_id,)

    async with closing(await open_database(postgres_url)) as database:
        await database.commit(insert("players", id=1), insert("players", id=2))
        with connect_directly(postgres_url) as other, other.transaction():
            other.execute("SELECT 1 FROM players WHERE id = 1 FOR UPDATE")
            held = asyncio.create_task(database.commit(renaming(1)))
            await asyncio.create_task(database.commit(renaming(2)))
            assert not held.done()
        await held
        assert len(await database.fetch("SELECT 1 FROM players WHERE language = 'ja'")) == 2


async def test_a_batch_takes_the_jobs_that_keep_arriving_up_to_its_limit():
    batches = []

    async def do(jobs):
        batches.append(len(jobs))
        return jobs

    batcher = Batcher(do)
    assert await batcher.submit("alone") == "alone"
    futures = []
    for job in range(2 * LARGEST_BATCH + 5):
        futures.append(batcher.submit(job))
        await asyncio.sleep(0)
    assert await asyncio.gather(*futures) == list(range(len(futures)))
    assert batches == [1, LARGEST_BATCH, LARGEST_BATCH, 5]


async def test_nothing_is_written_into_a_backup_that_is_copied_over_the_file(tmp_path):
    file = tmp_path / "games.db"
    backup = tmp_path / "backup.db"
    async with closing(await open_database(f"sqlite:///{file}")) as database:
        await database.save_as(backup)
        await database.commit(insert("players", id=1))
        shutil.copy(backup, file)
        with pytest.raises(StorageError, match="replaced"):
            await database.empty_log()
        with pytest.raises(StorageError, match="replaced"):
            await database.commit(insert("players", id=2))
        assert file.read_bytes() == backup.read_bytes()
