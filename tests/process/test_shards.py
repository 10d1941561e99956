import asyncio
import contextlib

import pytest

from tests.loopback import Discord, until
from tests.operator.forking import ForkedBot
from tests.process.stage import button, change, earlier, feedback, query, staged, until_no_game

pytestmark = pytest.mark.slow


async def test_two_processes_share_one_postgres(tmp_path, postgres_url):
    async with Discord() as discord, contextlib.AsyncExitStack() as running:
        channels = [discord.channel(discord.guild()) for _ in range(2)]
        setter, friend = discord.user("Setter"), discord.user("Friend")
        env = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2"}
        bots = [ForkedBot(discord, tmp_path, env | {"SHARD_IDS": n}) for n in "01"]
        async with asyncio.TaskGroup() as starting:
            for bot in bots:
                starting.create_task(running.enter_async_context(bot))
        assert [discord.gateway.shard_of(channel.guild) for channel in channels] == [0, 1]

        await discord.slash(setter, channels[1], "challenge")
        await until(lambda: discord.dm_channel(setter).messages)
        assert (await discord.slash(friend, channels[1], "guess", code="1243")).private
        assert await discord.dm(setter, "1234")
        await until(lambda: button(channels[1].messages, "Guess"))
        assert await bots[0].stop() == 0
        assert feedback(await discord.slash(friend, channels[1], "guess", code="1234")) == "4A0B"

        await bots[0].start()
        boards = [await discord.slash(setter, channel, "leaderboard") for channel in channels]
        assert ["Friend" in board.text for board in boards] == [False, True]
        assert discord.refusals == []
        assert not any("Traceback" in bot.log for bot in bots)


async def test_two_processes_end_one_persons_slow_duels_at_once(tmp_path, postgres_url):
    """Both run the one shard, as when a new process starts before the old one has stopped."""
    async with staged(tmp_path, postgres_url) as stage:
        discord, channel, setter = stage.discord, stage.channel, stage.setter

        def newest(label):
            return button([m for m in channel.messages if not m.only_for][-1:], label)

        for guest in (stage.friend, discord.user("Other")):
            await discord.slash(setter, channel, "duel", opponent=guest, pace="slow")
            await discord.slash(setter, channel, "secret", code="5678")
            await until(lambda: newest("Accept"))
            await discord.click(guest, *newest("Accept"))
            await discord.slash(guest, channel, "secret", code="1234")
            await until(lambda: newest("Play"))
            await discord.click(setter, *newest("Play"))
            assert "4A0B" in (await discord.slash(setter, channel, "guess", code="1234")).text
        await stage.bot.stop()
        await change(postgres_url, *earlier(4 * 24 * 3600))

        bots = [ForkedBot(discord, tmp_path, {"DATABASE_URL": postgres_url}) for _ in range(2)]
        async with contextlib.AsyncExitStack() as running:
            await asyncio.gather(*map(running.enter_async_context, bots))
            await until_no_game(postgres_url, "ending IS NULL")
        assert not any("Traceback" in bot.log for bot in bots)
    sql = "SELECT rating, rating_change FROM boards WHERE guesser_id = $1 AND rating IS NOT NULL"
    (first, gain), (second, next_gain) = sorted(await query(postgres_url, sql, setter.id))
    assert (first - gain, second - next_gain) == (1500, first)
    assert second > first > 1500
