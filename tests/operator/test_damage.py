"""However a database is damaged, no command makes it worse, and no good backup is removed."""

import asyncio
import contextlib
import shutil
import sqlite3
from random import Random

import pytest

from storage.database import closing
from storage.schema import open_database
from tests.operator.games import bytes_in, play, rows_in
from tests.operator.terminal import codebreaker
from tests.storage.table import ANN, Table

pytestmark = pytest.mark.slow

PAGE = 4096
PAGE_KINDS = {"table leaf": 13, "table interior": 5, "index leaf": 10, "index interior": 2}
NIGHTLY = ("backup", "backups", "--keep", "1")


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    """A folder as a clean stop leaves it and one as a crash does, each with a good backup."""
    root = tmp_path_factory.mktemp("originals")
    for name in ("stopped", "crashed", "other"):
        file = asyncio.run(play(root / name, crash=name != "stopped"))
        if name == "stopped":
            add_every_kind_of_page(file)
            assert codebreaker(root / name, *NIGHTLY).returncode == 0
        else:  # of a copy, since a backup empties the -wal
            copy = shutil.copytree(root / name, root / f"{name} again")
            assert codebreaker(copy, "backup", f"{root / name}/backups/").returncode == 0
    return root


@pytest.fixture
def stopped(originals, tmp_path):
    return shutil.copytree(originals / "stopped", tmp_path / "bot") / "codebreaker.db"


@pytest.fixture
def crashed(originals, tmp_path):
    return shutil.copytree(originals / "crashed", tmp_path / "bot") / "codebreaker.db"


def add_every_kind_of_page(file):
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript("""
            WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 1600)
            INSERT INTO players (id, language) SELECT i, 'zh-TW' FROM n;
            INSERT INTO keys VALUES ('long', hex(zeroblob(6000))), ('gone', hex(zeroblob(6000)));
            DELETE FROM keys WHERE name = 'gone'
        """)


def pages_of_kind(data, kind):
    """Where each begins. An overflow page is full of our long key's zeros."""
    starts = range(PAGE, len(data), PAGE)
    if kind == "header":
        return [0]
    if kind == "overflow":
        return [at for at in starts if data[at + 4 : at + 104] == b"0" * 100]
    if kind == "free list":
        return [(int.from_bytes(data[32:36]) - 1) * PAGE]
    return [at for at in starts if data[at] == PAGE_KINDS[kind] and data[at + 4]]  # with cells


def wal_of(file):
    return file.with_name(f"{file.name}-wal")


def back_up(file):
    """Runs `doctor`, `stats` and `backup`, and returns the backup's rows, or None for exit 2."""
    folder, before = file.parent, bytes_in(file.parent)
    (good,) = (folder / "backups").iterdir()
    for command in (["doctor"], ["stats"], NIGHTLY):
        done = codebreaker(folder, *command)
        assert done.returncode in (0, 2)
        assert "Traceback" not in done.stderr
        assert bytes_in(folder) == before or "Saved" in done.stdout, command
    if done.returncode:
        assert good.exists()
        return None
    (saved,) = (folder / "backups").iterdir()
    return rows_in(saved)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", [*PAGE_KINDS, "header", "overflow", "free list"])
def test_a_byte_of_a_pages_structure(stopped, kind, seed):
    random, data, held = Random(f"{kind} {seed}"), bytearray(stopped.read_bytes()), rows_in(stopped)
    structure = {"header": 108, "overflow": 4}.get(kind, 12)
    data[random.choice(pages_of_kind(data, kind)) + random.randrange(structure)] ^= random.randint(
        1, 255
    )
    stopped.write_bytes(data)
    assert back_up(stopped) in (None, held)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("kind", PAGE_KINDS)
def test_a_byte_among_a_pages_rows(stopped, kind, seed):
    """SQLite has no checksums, so it may not see this. Then one value changes, and no row goes."""
    random, data, held = Random(f"{kind} {seed}"), bytearray(stopped.read_bytes()), rows_in(stopped)
    page = random.choice(pages_of_kind(data, kind))
    first_row = int.from_bytes(data[page + 5 : page + 7])
    data[page + random.randrange(first_row, PAGE)] ^= random.randint(1, 255)
    stopped.write_bytes(data)
    if saved := back_up(stopped):
        assert saved == rows_in(stopped)
        assert [len(rows) for rows in saved.values()] == [len(rows) for rows in held.values()]
        assert sum(len(held[table] - saved[table]) for table in held) <= (kind == "table leaf")


def test_a_table_that_has_lost_count_of_its_games(stopped):
    with contextlib.closing(sqlite3.connect(stopped)) as connection:
        ((page,),) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'matches'")
    data = bytearray(stopped.read_bytes())
    assert data[(page - 1) * PAGE + 4] == 8
    data[(page - 1) * PAGE + 4] = 1
    stopped.write_bytes(data)
    assert back_up(stopped) is None
    assert "corrupt" in codebreaker(stopped.parent, "doctor").stdout


CUTS = [0, 1, 99, 100, PAGE, 3 * PAGE, -PAGE, -1, *Random(1).sample(range(150_000), 4)]


@pytest.mark.parametrize("length", CUTS)
def test_a_cut(stopped, length):
    stopped.write_bytes(stopped.read_bytes()[:length])
    assert back_up(stopped) is None


@pytest.mark.parametrize("length", CUTS)
def test_a_cut_beside_a_wal(crashed, length):
    held = rows_in(crashed)
    crashed.write_bytes(crashed.read_bytes()[:length])
    assert back_up(crashed) in (None, held)


@pytest.mark.parametrize("length", [None, 0, 31, 5000, -1, *Random(2).sample(range(100_000), 3)])
def test_a_wal_that_is_missing_or_cut(crashed, length):
    """SQLite cannot see this either, but the last backup has the games that are gone."""
    wal = wal_of(crashed)
    if length is None:
        wal.unlink()
    else:
        wal.write_bytes(wal.read_bytes()[:length])
    crashed.with_name("codebreaker.db-shm").unlink()
    assert back_up(crashed) is None


def test_a_crash_is_no_damage(crashed):
    held = rows_in(crashed)
    assert back_up(crashed) == rows_in(crashed) == held
    assert len(held["matches"]) == 8


MISMATCHES = {
    "another database's": lambda file, root: shutil.copy(
        root / "other/codebreaker.db-wal", file.parent
    ),
    "under a backup": lambda file, root: shutil.copy(next(file.parent.glob("backups/*")), file),
    "under an empty file": lambda file, root: file.write_bytes(b""),
    "alone": lambda file, root: file.unlink(),
}


@pytest.mark.parametrize("mismatch", MISMATCHES)
def test_a_wal_that_does_not_belong(crashed, originals, mismatch):
    MISMATCHES[mismatch](crashed, originals)
    assert back_up(crashed) is None
    before = bytes_in(crashed.parent)
    for command in ("doctor", "run"):
        nowhere = "http://127.0.0.1:1"  # the database is refused first
        settings = {"DISCORD_TOKEN": "hush", "DISCORD_API_URL": nowhere} if command == "run" else {}
        done = codebreaker(crashed.parent, command, **settings)
        assert done.returncode == 2
        assert "codebreaker.db-wal" in done.stdout + done.stderr
    assert bytes_in(crashed.parent) == before


async def test_a_refused_token_leaves_a_crashed_database_as_it_was(crashed, operate):
    before = bytes_in(crashed.parent)
    done = await operate("run", DISCORD_TOKEN="hush", DATABASE_URL=f"sqlite:///{crashed}")
    assert "refused DISCORD_TOKEN" in done.stderr
    assert bytes_in(crashed.parent) == before


@pytest.mark.parametrize("played_since", [False, True])
async def test_a_new_database_does_not_displace_the_old_ones_backup(stopped, played_since):
    stopped.unlink()
    async with closing(await open_database(f"sqlite:///{stopped}")) as database:
        if played_since:
            await Table(database).win(ANN)
    (good,) = stopped.parent.glob("backups/*")
    done = codebreaker(stopped.parent, *NIGHTLY)
    assert done.returncode == 2
    assert "The database lacks games" in done.stderr
    assert good.name in done.stderr
    assert ("is empty" in done.stderr) != played_since
    assert good.exists()


def test_a_damaged_backup_does_not_count_as_one_of_those_kept(stopped):
    (good,) = stopped.parent.glob("backups/*")
    damaged = good.with_name("codebreaker-2999-01-01-000000-000.db")
    damaged.write_bytes(good.read_bytes()[:9000])
    done = codebreaker(stopped.parent, "backup", "backups", "--keep=2")
    assert (done.returncode, good.exists(), damaged.exists()) == (0, True, True)
    assert f"{damaged.name} is damaged" in done.stderr


def test_nor_does_one_whose_index_disagrees_with_its_table(stopped):
    assert codebreaker(stopped.parent, "backup", "backups/").returncode == 0
    sound, damaged = sorted(stopped.parent.glob("backups/*.db"))
    with contextlib.closing(sqlite3.connect(damaged)) as connection:
        connection.executescript("""
            PRAGMA writable_schema = ON;
            UPDATE sqlite_master SET sql = replace(sql, '(player_id)', '(name)')
            WHERE name = 'members_by_player'
        """)
    done = codebreaker(stopped.parent, "backup", "backups", "--keep", "2")
    assert f"{damaged.name} is damaged" in done.stderr
    assert sound.exists()


def test_later_backups_still_take_turns_while_one_is_kept(crashed):
    wal_of(crashed).unlink()
    for _ in range(3):
        assert codebreaker(crashed.parent, *NIGHTLY).returncode == 2
    assert len(list(crashed.parent.glob("backups/*"))) == 2
