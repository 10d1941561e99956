import asyncio
import contextlib

from tests.loopback import Discord, until
from tests.operator.forking import ForkedBot
from tests.process.stage import feedback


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
        assert any(m.buttons[0]["label"] == "Guess" for m in channels[1].messages if m.buttons)
        assert await bots[0].stop() == 0
        assert feedback(await discord.slash(friend, channels[1], "guess", code="1234")) == "4A0B"

        await bots[0].start()
        boards = [await discord.slash(setter, channel, "leaderboard") for channel in channels]
        assert ["Friend" in board.text for board in boards] == [False, True]
        assert discord.refusals == []
        assert not any("Traceback" in bot.log for bot in bots)
