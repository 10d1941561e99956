"""Dated backups, and backups that meet each other or a signal."""

import asyncio
import os
import signal
import subprocess

import pytest

from storage.schema import open_database
from tests.loopback import until
from tests.operator.terminal import COMMAND, codebreaker, environment
from tests.process.stage import query
from tests.source import ROOT

pytestmark = pytest.mark.slow

MANY_PLAYERS = """
    INSERT INTO players (id, language)
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 40000)
    SELECT id, $1 FROM n
"""


@pytest.fixture
async def url(database_url):
    await (await open_database(database_url)).close()
    return database_url


@pytest.fixture
async def big_url(url):
    database = await open_database(url)
    await database.migrate([(MANY_PLAYERS, ["x" * 1000])], lambda step: None)
    await database.close()
    return url


async def start_backup(folder, url, *arguments):
    return await asyncio.create_subprocess_exec(
        COMMAND,
        "backup",
        *arguments,
        cwd=folder,
        env=environment(DATABASE_URL=url),
        stderr=subprocess.PIPE,
    )


def test_dated_backups_keep_the_newest_and_touch_nothing_else(tmp_path, url):
    folder = tmp_path / "backups"
    saved = [codebreaker(tmp_path, "backup", "backups/", DATABASE_URL=url).stdout]
    others = {folder / name for name in ("monday.db", "codebreaker-2020-01-01.db", "notes.part")}
    for other in others:
        other.touch()
    abandoned = folder / "codebreaker-2020-01-01-000000-000.db.abc.part"
    abandoned.mkdir()
    os.utime(abandoned, (0, 0))
    for _ in range(2):
        saved.append(
            codebreaker(tmp_path, "backup", "backups", "--keep=2", DATABASE_URL=url).stdout
        )
    files = [tmp_path / said.split()[1].rstrip(".") for said in saved]
    assert set(folder.iterdir()) == others | set(files[1:])
    assert f"Removed backups/{files[0].name}." in saved[2]


async def test_neither_the_new_backup_nor_the_database_in_use_is_removed(tmp_path):
    in_use = tmp_path / "codebreaker-2020-01-01-000000-000.db"
    await (await open_database(f"sqlite:///{in_use}")).close()
    (tmp_path / "codebreaker-2999-01-01-000000-000.db").touch()
    done = codebreaker(tmp_path, "backup", ".", "--keep=1", DATABASE_URL=f"sqlite:///{in_use}")
    assert set(tmp_path.iterdir()) == {in_use, tmp_path / done.stdout.split()[1].rstrip(".")}


def test_a_failed_backup_removes_no_old_one(tmp_path):
    old = tmp_path / "codebreaker-2020-01-01-000000-000.db"
    old.touch()
    (tmp_path / "codebreaker.db").write_text("Dear diary," * 100)
    assert codebreaker(tmp_path, "backup", ".", "--keep=1").returncode == 2
    assert old.exists()


async def test_of_two_backups_to_one_name_one_succeeds(tmp_path, big_url):
    both = [await start_backup(tmp_path, big_url, "backups/a.db") for _ in range(2)]
    said = [(await process.communicate())[1] for process in both]
    assert sorted(process.returncode for process in both) == [0, 2]
    assert b"exists already" in b"".join(said)
    assert [file.name for file in (tmp_path / "backups").iterdir()] == ["a.db"]
    count = "SELECT COUNT(*) FROM players WHERE id > 0"
    assert await query(f"sqlite:///{tmp_path}/backups/a.db", count) == [(40_000,)]


async def test_sigterm_during_a_backup_leaves_nothing(tmp_path, big_url):
    folder = tmp_path / "backups"
    folder.mkdir()
    process = await start_backup(tmp_path, big_url, "backups/a.db")
    await until(lambda: any(folder.iterdir()))
    process.send_signal(signal.SIGTERM)
    assert (await process.communicate())[1].strip() == b"Aborted!"
    assert process.returncode == 1
    assert list(folder.iterdir()) == []


@pytest.mark.needs("systemd-analyze")
def test_systemd_accepts_the_units():
    units = sorted((ROOT / "deploy").glob("codebreaker*"))
    assert [unit.suffix for unit in units] == [".service", ".timer", ".service"]
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert done.returncode == 0
    assert "codebreaker" not in done.stderr
