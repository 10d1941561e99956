"""Downtime is given back, and each ending is posted once, through a real kill -9."""

import asyncio
import contextlib
import math
import signal
import time

import pytest

from tests.loopback import Discord, Fault, until
from tests.loopback.rest import NONCE_SECONDS
from tests.operator.forking import ForkedBot
from tests.process.stage import button, change, earlier, query, shifted, until_no_game

pytestmark = pytest.mark.slow

CLAIMED, PODIUM = "ran out of time", "race is over"
ELEVEN_MINUTES, TWO_DAYS = 11 * 60, 2 * 24 * 3600


def count(channel, phrase):
    return sum(phrase in message.text for message in channel.messages if not message.only_for)


def down_for(seconds, shard):
    return shifted(seconds), (
        f"UPDATE heartbeats SET at = at - {seconds} WHERE shard = {shard}",
        (),
    )


async def duel_in(discord, channel):
    """Play one guess. Returns a function by which the waiting player presses Claim win."""
    pair = discord.user("Starter"), discord.user("Rival")
    invitation = await discord.slash(pair[0], channel, "duel", opponent=pair[1])
    await discord.click(pair[1], *button(invitation.messages, "Accept"))
    await until(lambda: all(discord.dm_channel(user).messages for user in pair))
    begun = len(channel.messages)
    for user in pair:
        await discord.dm(user, "1234")
    await until(lambda: button(channel.messages[begun:], "Claim win"))
    for user in pair:  # either may be the first to play
        if not (board := await discord.slash(user, channel, "guess", code="5678")).private:
            break
    await until(lambda: button(board.messages, "Claim win"))
    return lambda: discord.click(user, *button(board.messages, "Claim win"))


async def kill_as_it_is_posted(stage, phrase):
    """Discord takes the post, but the bot never hears so. It is back once the nonce is gone."""
    discord = stage.discord
    unheard = Fault(status=503, takes_effect=True, method="POST", path="/channels", times=math.inf)
    discord.faults.append(unheard)
    await stage.crash(*earlier(TWO_DAYS))
    await until(lambda: count(stage.channel, phrase))
    await stage.bot.stop(signal.SIGKILL)
    assert await query(stage.url, "SELECT COUNT(*) FROM matches WHERE live = 1") == [(1,)]
    discord.faults.clear()
    discord.clock = lambda: time.monotonic() + NONCE_SECONDS
    await stage.bot.start()
    await until_no_game(stage.url, "live = 1")


async def test_a_duel_gets_its_time_back_and_ends_once(stage):
    claim = await duel_in(stage.discord, stage.channel)
    await stage.crash(*down_for(ELEVEN_MINUTES, shard=0))
    assert "still has time" in (await claim()).text
    await kill_as_it_is_posted(stage, CLAIMED)
    assert count(stage.channel, CLAIMED) == 1
    assert "Traceback" not in stage.bot.log


async def test_a_round_gets_its_time_back_and_has_one_podium(stage):
    await stage.discord.slash(stage.setter, stage.channel, "race", rounds=1, minutes=5)
    await stage.discord.click(stage.friend, *button(stage.channel.messages, "Play"))
    await stage.discord.click(stage.setter, *button(stage.channel.messages, "Play"))
    ((secret,),) = await query(stage.url, "SELECT DISTINCT secret FROM boards")
    await stage.crash(*down_for(ELEVEN_MINUTES, shard=0))
    assert "Cracked" in (await stage.guess(secret)).text
    await kill_as_it_is_posted(stage, PODIUM)
    assert count(stage.channel, PODIUM) == 1
    assert "Traceback" not in stage.bot.log


async def test_of_two_processes_only_the_one_that_was_down_gives_time_back(tmp_path, postgres_url):
    async with Discord() as discord, contextlib.AsyncExitStack() as running:
        channels = [discord.channel(discord.guild()) for _ in range(2)]
        env = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
        bots = [ForkedBot(discord, tmp_path, env | {"SHARD_IDS": n}) for n in "01"]
        await asyncio.gather(*map(running.enter_async_context, bots))
        claims = [await duel_in(discord, channel) for channel in channels]

        await bots[1].stop(signal.SIGKILL)
        await change(postgres_url, *down_for(ELEVEN_MINUTES, shard=1))
        await bots[1].start()
        assert "still has time" in (await claims[1]()).text
        assert CLAIMED in (await claims[0]()).text

        await duel_in(discord, channels[0])
        for channel in (races := [discord.thread(channel) for channel in channels]):
            await discord.slash(discord.user("Racer"), channel, "race")
        for bot in bots:
            await bot.stop(signal.SIGKILL)
        await change(postgres_url, *earlier(TWO_DAYS))
        await asyncio.gather(*(bot.start() for bot in bots))
        await until_no_game(postgres_url, "ending IS NULL OR live = 1")
        assert [count(channel, CLAIMED) for channel in channels] == [2, 1]
        assert [count(channel, "Nobody guessed") for channel in races] == [1, 1]
        assert not any("Traceback" in bot.log for bot in bots)
