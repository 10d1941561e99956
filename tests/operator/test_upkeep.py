"""doctor, backup and copy."""

import contextlib
import os
import sqlite3
import uuid
from urllib.parse import urlsplit

import pytest

from storage.schema import open_database
from tests.conftest import execute
from tests.operator.terminal import codebreaker

pytestmark = pytest.mark.slow


@pytest.fixture
async def games(tmp_path):
    """A database where the bot looks by default, with one player in it."""
    file = tmp_path / "codebreaker.db"
    database = await open_database(f"sqlite:///{file}")
    await database.commit(("INSERT INTO players (id, language) VALUES (7, 'zh-TW')", ()))
    await database.close()
    return file


def sql(file, statement):
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def test_doctor_passes_a_new_install_and_creates_nothing(operate, discord, tmp_path):
    done = await operate("doctor", DISCORD_TOKEN=discord.token)
    assert (done.returncode, done.stderr) == (0, "")
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["ok"] * 4
    assert list(tmp_path.iterdir()) == []


async def test_doctor_tells_of_every_problem_at_once(operate, games):
    sql(games, "INSERT INTO migrations VALUES (999)")
    before = games.read_bytes()
    done = await operate("doctor", DISCORD_TOKEN="hush")
    assert done.returncode == 2
    assert "Upgrade Codebreaker" in done.stdout
    assert "Reset Token" in done.stdout
    assert "hush" not in done.stdout + done.stderr
    assert games.read_bytes() == before


async def test_doctor_spots_a_misspelt_name(operate, tmp_path):
    (tmp_path / ".env").write_text("TOKEN=hush\n")
    done = await operate("doctor")
    assert "TOKEN in .env is not a setting. Did you mean DISCORD_TOKEN?" in done.stdout


async def test_doctor_says_when_discord_is_out_of_reach(operate, games, dead_port):
    url = f"http://127.0.0.1:{dead_port}/api"
    done = await operate("doctor", DISCORD_TOKEN="hush", DISCORD_API_URL=url)
    assert done.returncode == 1
    assert "sound and up to date" in done.stdout
    assert "Discord cannot be reached" in done.stdout


@pytest.mark.needs("setpriv")
@pytest.mark.parametrize(("suffix", "mode"), [("", 0o200), ("", 0o400), ("-shm", 0o400)])
async def test_a_file_out_of_this_users_reach_is_named(operate, games, suffix, mode):
    file = games.with_name(games.name + suffix)
    file.touch()
    file.chmod(mode)
    # Root is bound by a file's mode only once it gives up these powers.
    humbled = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    for command in ("run", "doctor"):
        done = await operate(command, through=humbled, DISCORD_TOKEN="hush")
        assert done.returncode == 2
        assert file.name in done.stdout + done.stderr
        assert "owner and mode" in done.stdout + done.stderr
        assert "Traceback" not in done.stderr
    assert set(games.parent.iterdir()) == {games, file}


@pytest.mark.parametrize(("encoding", "advice"), [("LATIN1", "UTF8"), ("UTF8", "owner")])
async def test_doctor_spots_an_unfit_postgres(operate, postgres_url, encoding, advice):
    name, cluster = f"test_{uuid.uuid4().hex}", urlsplit(postgres_url)
    url = f"postgresql://{name}:hush@{cluster.hostname}:{cluster.port or 5432}/{name}"
    execute(postgres_url, f"CREATE ROLE {name} LOGIN PASSWORD 'hush'")
    execute(
        postgres_url, f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING {encoding}"
    )
    try:
        assert advice in (await operate("doctor", DATABASE_URL=url)).stdout
    finally:
        execute(postgres_url, f"DROP DATABASE {name} WITH (FORCE)")
        execute(postgres_url, f"DROP ROLE {name}")


@pytest.mark.parametrize(
    "arguments", [["backup", "new.db"], ["copy", "sqlite:///new.db"], ["stats"]]
)
def test_a_missing_database_is_not_made_up(tmp_path, arguments):
    done = codebreaker(tmp_path, *arguments)
    assert done.returncode == 2
    assert "There is no database" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_backup_is_private_and_never_replaces_a_file(tmp_path, games):
    saved = tmp_path / "backups/monday.db"
    assert codebreaker(tmp_path, "backup", saved).returncode == 0
    assert list(saved.parent.iterdir()) == [saved]
    assert saved.stat().st_mode & 0o077 == 0

    sql(games, "DELETE FROM players WHERE id = 7")
    again = codebreaker(tmp_path, "backup", saved)
    assert again.returncode == 2
    assert "exists already" in again.stderr
    assert sql(saved, "SELECT language FROM players WHERE id = 7") == [("zh-TW",)]


def test_a_backup_that_cannot_be_written_says_so(tmp_path, games):
    done = codebreaker(tmp_path, "backup", games / "inside-a-file.db")
    assert done.returncode == 2
    assert "inside-a-file.db" in done.stderr
    assert "Traceback" not in done.stderr


def test_data_survives_a_copy_and_a_backup_of_the_copy(tmp_path, games, database_url):
    assert codebreaker(tmp_path, "copy", database_url).returncode == 0
    assert codebreaker(tmp_path, "backup", "back.db", DATABASE_URL=database_url).returncode == 0
    assert sql(tmp_path / "back.db", "SELECT language FROM players WHERE id = 7") == [("zh-TW",)]

    again = codebreaker(tmp_path, "copy", database_url)
    assert again.returncode == 2
    assert "not empty" in again.stderr


def test_a_database_that_cannot_be_written_is_still_backed_up(tmp_path, games, postgres_url):
    assert codebreaker(tmp_path, "copy", postgres_url).returncode == 0
    url = f"{postgres_url}&default_transaction_read_only=on"
    for _ in range(2):
        done = codebreaker(tmp_path, "backup", "backups", "--keep=1", DATABASE_URL=url)
        assert (done.returncode, "cannot note it" in done.stderr) == (0, True)
    assert len(list(tmp_path.glob("backups/*"))) == 1


def test_copy_does_not_echo_a_url_that_it_cannot_use(tmp_path, games):
    done = codebreaker(tmp_path, "copy", "mysql://me:hush@db/games")
    assert done.returncode == 2
    assert "postgresql://" in done.stderr
    assert "hush" not in done.stderr
