"""The database fails. The player is told in private, loses no turn, and can soon play on."""

import psutil
import pytest

from storage.schema import sqlite_path
from tests.conftest import execute
from tests.loopback import until
from tests.process.cluster import Cluster
from tests.process.locks import guess_until_deferred, locked
from tests.process.stage import feedback, staged

pytestmark = pytest.mark.slow


async def assert_turned_away(stage):
    reply = await stage.guess("1234")
    await until(lambda: reply.private)
    assert "try again" in reply.text.lower()
    assert "4A0B" not in reply.text


async def assert_plays_on(stage):
    assert feedback(await stage.guess("1234")) == "4A0B"
    assert await stage.moves() == [(1, "1234")]
    assert "Friend" in (await stage.discord.slash(stage.setter, stage.channel, "leaderboard")).text
    assert (await stage.get("/healthz"))[0] == 200


@pytest.fixture
async def cluster(cluster_url):
    async with Cluster() as cluster:
        yield cluster


async def test_a_lock_is_waited_out_and_given_up_on_if_it_lasts(stage):
    await stage.open_game()
    async with locked(stage.url):
        await assert_turned_away(stage)
        waiting = await guess_until_deferred(stage, "1234")
    reply = await waiting
    await until(lambda: feedback(reply))  # a private "thinking" message may come first
    assert feedback(reply) == "4A0B"
    assert await stage.moves() == [(1, "1234")]
    assert stage.discord.refusals == []


@pytest.mark.needs("Linux")
@pytest.mark.parametrize("room", [0, 5000], ids=["full", "full in the middle of a commit"])
async def test_a_full_disk(sqlite_stage, room):
    stage = sqlite_stage
    await stage.open_game()
    process = psutil.Process(stage.bot.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    written = sqlite_path(f"{stage.url}-wal").stat().st_size
    process.rlimit(psutil.RLIMIT_FSIZE, (written + room, usual[1]))
    await assert_turned_away(stage)
    assert await stage.get("/healthz") == (503, "database: down\n")
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    await assert_plays_on(stage)


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_postgres_restarts(tmp_path, cluster, mode):
    async with staged(tmp_path, cluster.url) as stage:
        await stage.open_game()
        await cluster.stop(mode)
        await assert_turned_away(stage)
        assert await stage.get("/healthz") == (503, "database: down\n")
        assert (await stage.get("/metrics"))[0] == 200
        await cluster.start()
        await assert_plays_on(stage)


async def test_postgres_stops_answering(tmp_path, cluster):
    async with staged(tmp_path, cluster.url) as stage:
        await stage.open_game()
        with cluster.frozen():
            assert await stage.get("/healthz") == (503, "database: down\n")
            await assert_turned_away(stage)
        await assert_plays_on(stage)


async def test_postgres_turns_read_only(tmp_path, cluster):
    async def set_read_only(value):
        """The server signals each session in turn, and then starts new ones with the value."""
        execute(cluster.url, f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        execute(cluster.url, "SELECT pg_reload_conf()")
        await until(lambda: execute(cluster.url, "SHOW transaction_read_only") == [(value,)])

    async with staged(tmp_path, cluster.url) as stage:
        await stage.open_game()
        await set_read_only("on")
        await assert_turned_away(stage)
        assert await stage.get("/healthz") == (503, "database: down\n")
        await set_read_only("off")
        await assert_plays_on(stage)


async def test_a_restart_of_postgres_between_guesses_goes_unnoticed(tmp_path, cluster):
    async with staged(tmp_path, cluster.url) as stage:
        await stage.open_game()
        await cluster.stop("fast")
        await cluster.start()
        await assert_plays_on(stage)


async def test_sigterm_while_postgres_is_not_answering(tmp_path, cluster):
    async with staged(tmp_path, cluster.url) as stage:
        await stage.open_game()
        with cluster.frozen():
            stuck = await guess_until_deferred(stage, "1234")
            assert await stage.bot.stop() == 0
        stuck.cancel()
        assert await stage.moves() == []
