"""`doctor` finds each of these, and `run` says the same."""

import sys
import uuid
from urllib.parse import urlsplit

import pytest

from storage.schema import open_database
from tests.conftest import execute
from tests.loopback import until
from tests.operator.forking import ForkedBot

pytestmark = pytest.mark.slow


def install_link(*scopes):
    link = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    return {"integration_types_config": {"0": link}}


@pytest.mark.parametrize(
    ("portal", "advice"),
    [
        (install_link("applications.commands"), "add the scope `bot`"),
        ({"integration_types_config": {"1": {}}}, "tick Guild Install"),
        ({"bot_require_code_grant": True}, "Requires OAuth2 Code Grant"),
    ],
)
async def test_a_portal_that_would_not_add_the_bot(operate, discord, tmp_path, portal, advice):
    discord.gateway.portal = portal
    assert advice in (await operate("doctor", DISCORD_TOKEN=discord.token)).stdout
    async with ForkedBot(discord, tmp_path) as bot:
        assert advice in bot.log


async def test_the_readmes_install_link_passes_and_no_session_is_spent(operate, discord):
    discord.gateway.portal = install_link("applications.commands", "bot")
    assert "warning" not in (await operate("doctor", DISCORD_TOKEN=discord.token)).stdout
    assert discord.gateway.identifies == 0


async def test_doctor_says_why_the_bot_would_wait(operate, discord):
    discord.gateway.sessions_left = 12
    done = await operate("doctor", DISCORD_TOKEN=discord.token)
    assert (done.returncode, "Only 12 of" in done.stdout) == (1, True)
    discord.gateway.is_down = True
    done = await operate("doctor", DISCORD_TOKEN=discord.token)
    assert (done.returncode, "cannot be reached (503" in done.stdout) == (1, True)


async def test_doctor_tries_the_metrics_port_and_counts_the_shards(operate, discord, busy_port):
    done = await operate("doctor", DISCORD_TOKEN=discord.token, METRICS_PORT=str(busy_port))
    assert (done.returncode, "METRICS_PORT" in done.stdout) == (1, True)
    discord.gateway.portal["approximate_guild_count"] = 2501
    done = await operate("doctor", DISCORD_TOKEN=discord.token, SHARD_COUNT="1")
    assert (done.returncode, "SHARD_COUNT" in done.stdout) == (2, True)


async def assert_both_refuse(operate, cause, **settings):
    for command in ("doctor", "run"):
        done = await operate(command, **settings)
        assert done.returncode == 2
        assert cause in (done.stdout + done.stderr).splitlines()[-1]
        assert "hush" not in done.stdout + done.stderr


@pytest.mark.parametrize("name", [".env.txt", "env", ".env.example"])
@pytest.mark.parametrize("has_an_empty_one", [False, True])
async def test_a_token_in_the_wrong_file(operate, tmp_path, name, has_an_empty_one):
    (tmp_path / name).write_text("DISCORD_TOKEN=hush\n", "utf-16")
    if has_an_empty_one:
        (tmp_path / ".env").write_text("DISCORD_TOKEN=\n")
    await assert_both_refuse(operate, f"is not set. There is one in {name}, which is not read")


async def test_run_spots_a_misspelt_token(operate, tmp_path):
    (tmp_path / ".env").write_text("TOKEN=hush\n")
    assert "Did you mean DISCORD_TOKEN?" in (await operate("run")).stderr


async def test_the_folders_that_docker_makes_for_missing_files(operate, discord, tmp_path):
    (tmp_path / ".env").mkdir()
    await assert_both_refuse(operate, ".env is a folder")
    (tmp_path / "codebreaker.db").mkdir()
    for command in ("doctor", "run", "stats"):
        done = await operate(command, DISCORD_TOKEN=discord.token)
        assert (done.returncode, "it is a folder" in done.stdout + done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("${POSTGRES_USER}:hush@{host}/postgres", "the variable POSTGRES_USER"),
        ("nobody:${POSTGRES_PASSWORD}@{host}/postgres", "the variable POSTGRES_PASSWORD"),
        ("{user}@{host}/postgres # ours", "a comment"),
        ("{user}@{host}/missing", "does not exist"),
    ],
)
async def test_a_mistaken_postgres_url_is_not_waited_for(
    operate, discord, cluster_url, mistake, cause
):
    user, _, host = urlsplit(cluster_url).netloc.rpartition("@")
    url = "postgresql://" + mistake.replace("{user}", user).replace("{host}", host)
    for command in ("doctor", "run"):
        done = await operate(command, DISCORD_TOKEN=discord.token, DATABASE_URL=url)
        assert (done.returncode, cause in done.stdout + done.stderr) == (2, True)
        assert "hush" not in done.stdout + done.stderr


async def test_a_read_only_postgres(operate, discord, postgres_url):
    await (await open_database(postgres_url)).close()
    url = f"{postgres_url}&default_transaction_read_only=on"
    for command in ("doctor", "run"):
        done = await operate(command, DISCORD_TOKEN=discord.token, DATABASE_URL=url)
        assert (done.returncode, "read-only" in done.stdout + done.stderr) == (2, True)


async def test_a_postgres_that_comes_up_late_is_waited_for(discord, tmp_path, postgres_url):
    name, cluster = f"test_{uuid.uuid4().hex}", urlsplit(postgres_url)
    url = f"postgresql://{name}:hush@{cluster.hostname}:{cluster.port or 5432}/{name}"
    execute(postgres_url, f"CREATE ROLE {name} LOGIN PASSWORD 'hush'")
    execute(postgres_url, f"CREATE DATABASE {name} OWNER {name} ALLOW_CONNECTIONS false")
    bot = ForkedBot(discord, tmp_path, {"DATABASE_URL": url})
    await bot.spawn()
    try:
        await until(lambda: "Could not open the PostgreSQL database" in bot.log)
        execute(postgres_url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        await until(lambda: discord.gateway.sessions)
    finally:
        await bot.stop()
        execute(postgres_url, f"DROP DATABASE {name} WITH (FORCE)")
        execute(postgres_url, f"DROP ROLE {name}")
    assert "hush" not in bot.log


MISTAKEN = {
    "games.db?mode=rwc": "options",
    "file:games.db": "options",
    "games.db # mine": "a comment",
    "${HOME}/games.db": "a variable",
    "$HOME/games.db": "a variable",
    "%APPDATA%/games.db": "a variable",
}


@pytest.mark.parametrize(("name", "cause"), [*MISTAKEN.items(), ("my%20games.db", "percent")])
async def test_a_mistaken_sqlite_url_makes_no_file(operate, tmp_path, name, cause):
    for command in (["doctor"], ["run"], ["restore", "backup.db"]):
        done = await operate(*command, DISCORD_TOKEN="hush", DATABASE_URL=f"sqlite:///{name}")
        assert done.returncode == 2
        assert cause in done.stdout + done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", MISTAKEN)
async def test_a_file_made_under_such_a_name_is_still_used(operate, discord, tmp_path, name):
    await (await open_database(f"sqlite:///{tmp_path}/{name}")).close()
    mistaken = {"DATABASE_URL": f"sqlite:///{name}"}
    async with ForkedBot(discord, tmp_path, mistaken) as bot:
        assert f"Games are kept in {tmp_path}/{name}" in bot.log
        assert "new, empty" not in bot.log


async def test_an_odd_folder_that_exists_is_no_mistake(operate, discord, tmp_path):
    (tmp_path / "c# $work").mkdir()
    url = "sqlite:///c# $work/games.db"
    done = await operate("doctor", DISCORD_TOKEN=discord.token, DATABASE_URL=url)
    assert [line.split()[0] for line in done.stdout.splitlines()] == ["ok"] * 4


@pytest.mark.parametrize("command", ["doctor", "run"])
async def test_an_old_sqlite_is_named(operate, tmp_path, command):
    pretend = "import sqlite3 as s; s.sqlite_version_info, s.sqlite_version = (3, 27, 2), '3.27.2'"
    launch = "import runpy, sys; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    through = [sys.executable, "-c", f"{pretend}; {launch}"]
    done = await operate(command, through=through, DISCORD_TOKEN="hush")
    assert done.returncode == 2
    assert "or later is needed, and this Python has 3.27.2" in done.stdout + done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("state", ["on", "off"])
async def test_doctor_says_whether_user_install_is_on(operate, discord, state):
    if state == "on":
        discord.allow_user_installs()
    done = await operate("doctor", DISCORD_TOKEN=discord.token)
    assert (done.returncode, f"User Install is {state}" in done.stdout) == (0, True)
