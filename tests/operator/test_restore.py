"""`codebreaker restore`."""

import asyncio
import contextlib
import os
import shutil
import signal
import sqlite3
import sys
from functools import partial

import pytest

from tests.operator.forking import run_forked
from tests.operator.games import bytes_in, play, rows_in
from tests.operator.terminal import codebreaker, environment
from tests.process.stage import feedback, query, staged
from tests.release.test_databases import RELEASED

pytestmark = pytest.mark.slow


@pytest.fixture
def crashed(tmp_path):
    return asyncio.run(play(tmp_path / "bot", crash=True))


@pytest.fixture
def backup(tmp_path):
    """Of other games than the database's."""
    asyncio.run(play(tmp_path / "earlier"))
    assert codebreaker(tmp_path / "earlier", "backup", tmp_path / "backup.db").returncode == 0
    return tmp_path / "backup.db"


def restored_rows(file):
    """All that a restore leaves as it is. It marks the open games."""
    return rows_in(file, but=("backups", "matches"))


def set_aside(folder):
    return sorted(folder.glob("*.replaced"))


def test_after_a_crash_it_sets_the_old_files_aside_together(crashed, backup):
    folder, held, before = crashed.parent, rows_in(crashed), bytes_in(crashed.parent)
    saved = backup.read_bytes()
    done = codebreaker(folder, "restore", backup)
    assert (done.returncode, done.stderr) == (0, "")
    assert "with 8 games" in done.stdout
    (old,) = set_aside(folder)
    assert str(old) in done.stdout
    assert (restored_rows(crashed), rows_in(old)) == (restored_rows(backup), held)
    assert set(before.values()) < set(bytes_in(folder).values())
    assert backup.read_bytes() == saved
    assert crashed.stat().st_mode & 0o077 == 0
    assert "sound and up to date" in codebreaker(folder, "doctor").stdout

    undone = restored_rows(old)
    assert codebreaker(folder, "restore", old).returncode == 0, "it can be undone"
    assert restored_rows(crashed) == undone


@pytest.mark.parametrize("damage", [b"", b"Dear diary", None], ids=["empty", "garbage", "missing"])
def test_it_does_not_need_the_present_database(crashed, backup, damage):
    crashed.unlink()
    if damage is not None:
        crashed.write_bytes(damage)
    assert codebreaker(crashed.parent, "restore", backup).returncode == 0
    assert restored_rows(crashed) == restored_rows(backup)


@pytest.mark.parametrize("released", RELEASED, ids=lambda file: file.stem)
def test_an_earlier_releases_backup_is_restored_on_a_new_machine(tmp_path, released):
    file = shutil.copy(released, tmp_path)
    url = f"sqlite:///{tmp_path}/new/games.db"
    assert codebreaker(tmp_path, "restore", file, DATABASE_URL=url).returncode == 0
    assert "sound and up to date" in codebreaker(tmp_path, "doctor", DATABASE_URL=url).stdout
    marks = "SELECT ending IS NULL, COALESCE(restored, 0), rated AND ending IS NULL FROM matches"
    assert set(asyncio.run(query(url, marks))) == {(0, 0, 0), (1, 1, 0)}


def run_sql(file, script):
    with contextlib.closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


UNFIT = {
    "corrupt": lambda file: file.write_bytes(file.read_bytes()[:-4096]),
    "newer release": lambda file: run_sql(file, "INSERT INTO migrations VALUES (999)"),
    "another program": lambda file: run_sql(file, "DROP TABLE migrations"),
    "empty": lambda file: file.write_bytes(b""),
    "no backup file": lambda file: file.unlink(),
}


@pytest.mark.parametrize("why", UNFIT)
def test_an_unfit_backup_is_refused_by_name(crashed, backup, why):
    UNFIT[why](backup)
    before = bytes_in(crashed.parent)
    done = codebreaker(crashed.parent, "restore", backup)
    assert done.returncode == 2
    assert why in done.stderr
    assert str(backup) in done.stderr
    assert bytes_in(crashed.parent) == before


def test_postgres_takes_an_earlier_releases_backup_only_while_it_is_empty(tmp_path, postgres_url):
    file = shutil.copy(RELEASED[0], tmp_path)
    assert codebreaker(tmp_path, "restore", file, DATABASE_URL=postgres_url).returncode == 0
    again = codebreaker(tmp_path, "restore", file, DATABASE_URL=postgres_url)
    assert (again.returncode, "not empty" in again.stderr) == (2, True)


@pytest.mark.needs("root", "setpriv")
def test_a_backup_that_belongs_to_someone_else_says_whose_it_is(crashed, backup):
    os.chown(backup, 10001, 10001)
    humbled = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
    done = codebreaker(crashed.parent, "restore", backup, through=humbled)
    assert done.returncode == 2
    assert f"user 0 may not read {backup}, which belongs to" in done.stderr
    assert "user 10001" in done.stderr


@pytest.mark.needs("root")
def test_root_restores_for_the_bots_user(crashed, backup):
    os.chown(crashed, 10001, 10001)
    assert codebreaker(crashed.parent, "restore", backup).returncode == 0
    assert crashed.stat().st_uid == 10001


def kill_before_change(number):
    """In the child: `kill -9` just before it makes, renames or removes its nth file."""
    changes = iter(range(number, -1, -1))

    def count(event, _):
        if event in ("os.rename", "os.mkdir", "os.rmdir", "os.chown") and not next(changes):
            os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count)


def test_it_is_safe_to_kill_at_every_step(crashed, backup, tmp_path):
    held, outcomes = rows_in(crashed), []
    for step in range(30):
        folder = shutil.copytree(crashed.parent, tmp_path / f"step {step}")
        file, kill = folder / crashed.name, partial(kill_before_change, step)
        if not run_forked(["restore", backup], folder, environment(), kill).returncode:
            break
        if "restore was cut short" in codebreaker(folder, "doctor").stdout:
            outcomes.append("refused")
        else:
            outcomes.append("old" if rows_in(file) == held else "new")
            assert rows_in(file) == held or restored_rows(file) == restored_rows(backup)
        assert codebreaker(folder, "restore", backup).returncode == 0
        assert restored_rows(file) == restored_rows(backup)
        assert rows_in(set_aside(folder)[0]) == held
    assert list(dict.fromkeys(outcomes)) == ["old", "refused", "new"]


async def test_a_running_bot_is_refused_and_a_restored_one_has_the_same_daily(tmp_path):
    url, secrets = f"sqlite:///{tmp_path}/games.db", []
    operate = partial(asyncio.to_thread, codebreaker, tmp_path, DATABASE_URL=url)
    async with staged(tmp_path, url) as stage:
        assert "new, empty database" in stage.bot.log
        await stage.open_game()
        assert (await operate("backup", "backup.db")).returncode == 0
        for _ in range(2):
            await stage.discord.slash(stage.setter, stage.channel, "daily")
            secrets += await query(url, "SELECT secret FROM dailies")
            refused = await operate("restore", "backup.db")
            assert refused.returncode == 2
            assert "the bot is running" in refused.stderr
            assert feedback(await stage.guess("1243")) == "2A2B"
            await stage.bot.stop(signal.SIGKILL)
            assert (await operate("restore", "backup.db")).returncode == 0
            assert await query(url, "SELECT secret FROM dailies") == []
            await stage.bot.start()
        assert stage.bot.log.count("new, empty database") == 1
    assert secrets == secrets[:1] * 2


@pytest.mark.needs("Linux")
async def test_a_bot_whose_files_are_gone_is_still_running(tmp_path, backup):
    url = f"sqlite:///{tmp_path}/games.db"
    operate = partial(asyncio.to_thread, codebreaker, tmp_path, "restore", backup)
    async with staged(tmp_path, url) as stage:
        for file in tmp_path.glob("games.db*"):
            file.unlink()
        refused = await operate(DATABASE_URL=url)
        assert (refused.returncode, "the bot is running" in refused.stderr) == (2, True)
        assert (await operate(DATABASE_URL="sqlite:///trial.db")).returncode == 0
        await stage.bot.stop(signal.SIGKILL)
        assert (await operate(DATABASE_URL=url)).returncode == 0
