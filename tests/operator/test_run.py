"""How `codebreaker run` starts, refuses to start, and what it logs."""

import asyncio
import logging
import signal

import pytest

from bot.logs import RedactingFormatter
from tests.loopback import BotProcess, Fault, until
from tests.operator.terminal import COMMAND

pytestmark = pytest.mark.slow


def assert_one_message(done, cause):
    *logged, message = done.stderr.splitlines()
    assert done.returncode == 2
    assert message.startswith("Error: ")
    assert cause in message
    assert all(" INFO " in line for line in logged)
    assert "hush" not in done.stdout + done.stderr


async def test_no_token(operate, tmp_path):
    assert_one_message(await operate("run"), "DISCORD_TOKEN is not set")
    assert not (tmp_path / "codebreaker.db").exists()


async def test_a_refused_token_from_a_powershell_env_file(operate, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=hush.hush\nLOG_LEVEL=debug\n", "utf-16")
    assert_one_message(await operate("run"), "Discord refused DISCORD_TOKEN")


async def test_a_bad_setting(operate):
    assert_one_message(await operate("run", DISCORD_TOKEN="hush", TIMEZONE="Mars"), "TIMEZONE")


@pytest.mark.parametrize("password", ["hush", "hush/hush", "hush#hush?", "a@hush", "1/a?hush=1@"])
async def test_a_database_that_is_down_is_named_without_its_password(operate, dead_port, password):
    url = f"postgresql://me:{password}@127.0.0.1:{dead_port}/games"
    assert_one_message(await operate("stats", DATABASE_URL=url), "PostgreSQL")


@pytest.mark.parametrize("arguments", [["run", "hush"], ["copy", "sqlite:///a", "me:hush@db"]])
async def test_a_surplus_argument_is_not_quoted(operate, arguments):
    done = await operate(*arguments)
    assert done.returncode == 2
    assert "Too many arguments" in done.stderr
    assert "hush" not in done.stderr


async def test_a_metrics_port_in_use(operate, busy_port):
    done = await operate("run", DISCORD_TOKEN="hush", METRICS_PORT=str(busy_port))
    assert_one_message(done, "METRICS_PORT")


async def test_a_debug_log_holds_no_secret_and_ctrl_c_exits_0(discord, tmp_path):
    channel, setter = discord.channel(discord.guild()), discord.user("Player 1")
    async with BotProcess(discord, [COMMAND, "run"], tmp_path, {"LOG_LEVEL": "DEBUG"}) as bot:
        await discord.slash(setter, channel, "challenge", rules="pegs", length=6)
        assert (await discord.slash(setter, channel, "secret", code="PORGYB")).private
        assert await bot.stop(signal.SIGINT) == 0
    assert "oauth2/authorize" in bot.log
    for unwanted in ("PORGYB", discord.token, "WARNING", "Traceback"):
        assert unwanted not in bot.log


async def test_too_few_shards_is_a_setting_to_put_right(discord, tmp_path):
    async with BotProcess(discord, [COMMAND, "run"], tmp_path) as bot:
        await discord.gateway.sessions[0].close(4011)
        await until(lambda: bot.process.returncode is not None)
    assert bot.process.returncode == 2
    assert "Discord refused SHARD_COUNT" in bot.log.splitlines()[-1]


async def test_a_stop_while_logging_in_exits_0(discord, tmp_path):
    discord.faults.append(Fault(until=asyncio.Event(), path="/users/@me"))
    bot = BotProcess(discord, [COMMAND, "run"], tmp_path)
    await bot.spawn()
    await until(lambda: "logging in" in bot.log)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log


async def test_a_game_loads_nothing_heavy(discord, tmp_path):
    channel, player = discord.channel(discord.guild()), discord.user("Player 1")
    settings = {"PYTHONPROFILEIMPORTTIME": "1"}
    async with BotProcess(discord, [COMMAND, "run"], tmp_path, settings) as bot:
        await discord.slash(player, channel, "start")
        assert "1243" in (await discord.slash(player, channel, "guess", code="1243")).text
    loaded = {line.rpartition("|")[2].strip() for line in bot.log.splitlines()}
    assert "sqlite3" in loaded
    assert not loaded & {"numpy", "PIL", "tqdm", "prometheus_client", "psycopg", "simcord"}


def test_tracebacks_are_redacted():
    error = OSError("/interactions/12/aW50.ZX-J/callback /webhooks/34/aW50_ZXJ?wait=1 with hush")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    assert RedactingFormatter(["hush", ""]).format(record).splitlines()[-1] == (
        "OSError: /interactions/12/[hidden]/callback /webhooks/34/[hidden]?wait=1 with [hidden]"
    )
