"""`doctor` finds each of these, and `run` says the same."""

import sys

import pytest

from storage.schema import open_database
from tests.operator.forking import ForkedBot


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
    assert "Only 12 of" in (await operate("doctor", DISCORD_TOKEN=discord.token)).stdout
    discord.gateway.is_down = True
    assert "out of reach (503" in (await operate("doctor", DISCORD_TOKEN=discord.token)).stdout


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
    for command in ("doctor", "run"):
        done = await operate(command, DISCORD_TOKEN="hush", DATABASE_URL=f"sqlite:///{name}")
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
