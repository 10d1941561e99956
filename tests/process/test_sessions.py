"""A bad day at the gateway, or a crash loop, never spends the sessions that keep the token."""

import asyncio
import contextlib
import itertools
import math
import signal

import discord as discord_py
import pytest

from bot.connecting.sessions import seconds_between_sessions
from tests.loopback import Discord, Fault, until
from tests.loopback.gateway import INVALID_SESSION
from tests.operator.forking import ForkedBot, skip_pauses

pytestmark = pytest.mark.slow

RESERVE = 50
WAITING = "gateway sessions are left"


@pytest.fixture
async def discord():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def spawn(discord, tmp_path):
    """Start a bot that may never get online."""
    async with contextlib.AsyncExitStack() as running:

        async def spawn(**settings):
            bot = ForkedBot(discord, tmp_path, settings, skip_pauses)
            await bot.spawn()
            running.push_async_callback(bot.stop, signal.SIGKILL)
            spawned.append(bot)  # a bot's log is named by its id, which must not be reused
            return bot

        spawned = []
        yield spawn


async def assert_plays(discord, channel):
    sessions = discord.gateway.sessions
    await until(lambda: "start" in discord.commands and 0 in sessions and sessions[0].ready)
    assert (await discord.slash(discord.user("Player"), channel, "start")).messages


@pytest.mark.parametrize("shards", [1, 3])
async def test_a_gateway_that_rejects_every_session(discord, spawn, shards):
    gateway = discord.gateway
    gateway.rejects_sessions, gateway.advised_shards = True, shards
    gateway.sessions_left, gateway.reset_after_seconds = RESERVE + 2, 0
    bot = await spawn()
    await until(lambda: bot.log.count(f"Only {RESERVE} of") >= 2)
    assert (gateway.identifies, gateway.sessions_left) == (2, RESERVE)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log


async def test_a_shard_backs_off_and_plays_once_it_is_let_in(discord, spawn):
    channel = discord.channel(discord.guild())
    discord.gateway.rejects_sessions = True
    bot = await spawn()
    await until(lambda: "Shard 0 keeps losing its session" in bot.log)
    discord.gateway.rejects_sessions = False
    await assert_plays(discord, channel)
    assert discord.gateway.identifies == 3


@pytest.mark.parametrize("settings", [{}, {"SHARD_COUNT": "4", "SHARD_IDS": "0,3"}])
async def test_a_crash_loop_stops_at_the_reserve_until_the_next_day(discord, spawn, settings):
    channel, gateway = discord.channel(discord.guild()), discord.gateway
    gateway.sessions_left, gateway.reset_after_seconds = RESERVE + 2, 0
    for started in (1, 2, 3, 3):
        bot = await spawn(**settings)
        await until(lambda: gateway.identifies == started or WAITING in bot.log)  # noqa: B023
        await bot.stop(signal.SIGKILL)
    assert gateway.sessions_left == RESERVE

    gateway.sessions.clear()
    bot = await spawn(**settings)
    await until(lambda: WAITING in bot.log)
    gateway.sessions_left = 1000
    await assert_plays(discord, channel)


@pytest.mark.parametrize("has_had_one", [False, True], ids=["its first", "a new one"])
async def test_a_shard_resumes_while_another_waits_for_a_session(discord, spawn, has_had_one):
    channel, gateway = discord.channel(discord.guild()), discord.gateway
    gateway.sessions_left, gateway.reset_after_seconds = RESERVE + 1 + has_had_one, 0
    bot = await spawn(SHARD_COUNT="2")
    if has_had_one:
        await until(lambda: 1 in gateway.sessions and gateway.sessions[1].ready)
        await gateway.sessions[1].socket.send_json({"op": INVALID_SESSION, "d": False})
    await until(lambda: WAITING in bot.log)

    await gateway.sessions[0].close(4000)
    await until(lambda: any("RESUMED" in frame for frame in gateway.sessions[0].sent))
    await assert_plays(discord, channel)
    assert gateway.sessions_left == RESERVE
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("processes", [1, 16, 400])
def test_a_whole_day_of_processes_that_crash_and_all_ask_at_once(processes):
    left, now, day, starts = 1000, 0, 24 * 3600, []
    while now < day:
        limits = discord_py.SessionStartLimits(
            total=1000, remaining=left, reset_after=1000 * (day - now), max_concurrency=1
        )
        now += max(1, seconds_between_sessions(limits, processes))
        if math.isfinite(now):
            left -= processes
            starts.append(now)
    assert left > 0
    if processes == 1:  # whenever the crash is put right, the bot is soon back
        assert max(b - a for a, b in itertools.pairwise([*starts, day])) < 600


async def test_a_gateway_that_is_down_at_the_start_costs_a_line_for_each_try(discord, spawn):
    channel = discord.channel(discord.guild())
    discord.faults.append(Fault(status=503, path="/gateway/bot"))
    discord.gateway.is_down = True
    bot = await spawn()
    await until(lambda: bot.log.count("Could not reach the gateway (503") == 2)
    discord.gateway.is_down = False
    await assert_plays(discord, channel)

    discord.gateway.is_down = True
    await discord.gateway.drop_connections()
    await until(lambda: "Attempting a reconnect" in bot.log)
    assert await bot.stop() == 0
    assert all(line[:4].isdecimal() for line in bot.log.splitlines())


async def test_an_activitys_entry_point_is_kept(discord, spawn):
    channel = discord.channel(discord.guild())
    launch = {"name": "launch", "description": "Launch", "type": 4, "handler": 2}
    discord.commands["launch"] = launch
    await spawn()
    await assert_plays(discord, channel)
    assert launch.items() <= discord.commands["launch"].items()
    assert discord.commands["guess"]["name_localizations"]["zh-TW"] == "猜"


@pytest.mark.parametrize("status", [503, 400])
async def test_a_failed_sync_is_tried_again_while_the_bot_is_online(discord, spawn, status):
    channel = discord.channel(discord.guild())
    discord.faults.append(fault := Fault(status=status, path="/applications", times=1000))
    bot = await spawn()
    await until(lambda: discord.gateway.sessions)
    assert not discord.commands
    assert f"Could not register the commands ({status}" in bot.log
    fault.times = 0
    await assert_plays(discord, channel)


async def test_a_sync_that_hangs_does_not_keep_the_bot_offline(discord, spawn):
    discord.faults.append(Fault(until=asyncio.Event(), path="/applications"))
    bot = await spawn()
    await until(lambda: discord.gateway.sessions)
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log
