"""An export, an erasure or a purge, cut short by a signal."""

import asyncio
import re
import signal

import pytest

from bench.history import Game, write
from codebreaker.board import Player
from tests.loopback import Discord, until
from tests.process.stage import Stage, change, query
from tests.process.stalling import STALLED, stall_long_work
from tests.process.traces import scrubbed, traces

pytestmark = pytest.mark.slow

GAMES = 200
REGULAR, RIVAL = Player(876543210987654321, "Regular"), Player(765432109876543210, "Rival")
SIGNALS = pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=["TERM", "KILL"])


@pytest.fixture
async def stage(tmp_path, database_url):
    async with Discord() as discord:
        stage = Stage(discord, tmp_path, database_url)
        stage.regular = discord.user(REGULAR.name, id=REGULAR.id)
        server = stage.channel.guild.id
        await write(stage.url, {server: [REGULAR, RIVAL]}, [Game(server, REGULAR, RIVAL)] * GAMES)
        stage.bot.prepare = stall_long_work
        async with stage.bot:
            yield stage


async def stop(stage, how):
    await until(lambda: STALLED in stage.bot.log)
    code = await stage.bot.stop(how)
    stage.bot.prepare = None
    assert code == (0 if how == signal.SIGTERM else -how)
    assert "Traceback" not in stage.bot.log


async def test_an_export_gives_way_to_sigterm_and_says_so(stage):
    asking = asyncio.create_task(
        stage.discord.slash(stage.regular, stage.channel, "privacy export")
    )
    await stop(stage, signal.SIGTERM)
    assert "restarting" in (await asking).text


@SIGNALS
async def test_an_erasure_finishes_by_itself(stage, how):
    discord, channel = stage.discord, stage.channel
    assert "Regular" in (await discord.slash(stage.friend, channel, "leaderboard")).text
    question = (await discord.slash(stage.regular, channel, "privacy delete")).messages[0]
    await discord.click(stage.regular, question, question.buttons[0])
    await stop(stage, how)
    assert await query(stage.url, "SELECT 1 FROM matches WHERE starter_id = $1", REGULAR.id)

    await stage.bot.start()
    overview = (await discord.slash(stage.friend, channel, "leaderboard")).text
    assert re.findall(r"\*\*(.+?)\*\*", overview) == ["Rival"]
    await until(lambda: "Finished erasing" in stage.bot.log)
    await scrubbed(stage.url)
    assert await traces(stage.url, REGULAR.id, REGULAR.name) == []
    assert await traces(stage.url, RIVAL.id, RIVAL.name)


@SIGNALS
async def test_a_purge_finishes_by_itself(stage, how):
    server, count = stage.channel.guild, "SELECT COUNT(*) FROM matches WHERE server_id <> 0"
    await stage.bot.stop()
    stage.discord.guilds.remove(server)
    await change(stage.url, ("UPDATE servers SET left_at = 0 WHERE id = $1", [server.id]))
    await stage.bot.start()
    await stop(stage, how)
    assert await query(stage.url, count) not in ([(0,)], [(GAMES,)])

    await stage.bot.start()
    await until(lambda: "Deleted the data" in stage.bot.log)
    await scrubbed(stage.url)
    assert await traces(stage.url, server.id, RIVAL.name) == []
    assert await query(stage.url, "SELECT DISTINCT kind FROM matches") == [("daily",)]
