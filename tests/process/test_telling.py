"""Each kind of news is told once through a real kill -9, also by two processes on PostgreSQL."""

import asyncio
import signal

import pytest

from tests.chat.harness import labels
from tests.chat.news import SCENES, copies, post_with
from tests.loopback import Fault, Message, until
from tests.process.shared_clock import process_chat
from tests.process.stage import until_none

pytestmark = pytest.mark.slow


@pytest.fixture
async def chat(database_kind, database_url, tmp_path):
    processes = 1 if database_kind == "sqlite" else 2
    async with process_chat(database_url, tmp_path, processes) as chat:
        yield chat


async def all_is_told(chat):
    await until_none(chat.database_url, "outbox WHERE due_at IS NOT NULL AND wants_token = 0")


@pytest.mark.parametrize("scene", SCENES)
async def test_a_kill_before_the_post_and_another_after_it(chat, scene):
    news = await scene(chat, chat.person("Player"), chat.person("Friend"))
    await all_is_told(chat)
    fault = Fault(status=503, method="POST", path="/channels", channel=chat.channel, times=10**6)
    chat.discord.faults.append(fault)
    await news.happens()
    await until(lambda: fault.times < 10**6)
    await chat.stop()
    assert not copies(chat.channel, news.phrase)

    fault.takes_effect = True
    fault.until = hears_back = asyncio.Event()
    await chat.start()
    await until(lambda: copies(chat.channel, news.phrase))
    await chat.stop()
    hears_back.set()
    chat.discord.faults.clear()

    chat.wait(minutes=4)  # Discord has forgotten the nonce
    await chat.start()
    await all_is_told(chat)
    assert len(copies(chat.channel, news.phrase)) == 1


@pytest.mark.needs("TEST_POSTGRES_URL")
async def test_two_processes_meet_resets_and_refusals(postgres_url, tmp_path):
    async with process_chat(postgres_url, tmp_path, processes=2) as chat:
        discord, server = chat.discord, chat.channel.guild
        for scene in SCENES:
            for trouble in ("reset before", "reset after", "403", "locked", "deleted"):
                chat.channel = channel = discord.channel(server)
                news = await scene(chat, chat.person("Player"), chat.person("Friend"))
                await all_is_told(chat)
                fault = Fault(method="POST", path="/channels", channel=channel)
                fault.resets = "reset" in trouble
                fault.takes_effect = trouble == "reset after"
                discord.faults.append(fault)
                channel.bot_may_send = trouble != "403"
                channel.is_locked = trouble == "locked"
                if trouble == "deleted":
                    await discord.delete_channel(channel, is_heard=False)
                await news.happens()
                await until(lambda: not fault.times)  # noqa: B023
                await all_is_told(chat)
                shown = len(copies(channel, news.phrase))
                by_dm = [len(copies(each.dms, "telling you here")) for each in news.sides]
                assert shown == 1 if "reset" in trouble else shown <= 1, (scene, trouble)
                assert by_dm == [1 - shown] * len(news.sides), (scene, trouble)


async def test_downtime_is_given_back_and_a_missed_secret_is_taken(chat):
    player, friend = chat.person("Player"), chat.person("Friend")
    await friend.presses("Accept", await player.types("/duel", opponent=friend))
    await player.types("/secret 5678")
    await until(lambda: friend.dms.messages)
    await all_is_told(chat)
    await chat.stop()
    chat.discord.post(Message(friend.dms, friend.user, {"content": "1234"}))
    chat.wait(hours=1)
    await chat.start()
    await post_with(chat, "Claim win")
    board = await player.types("/guess 9876")
    await chat.stop()
    chat.wait(hours=1)
    await chat.start()
    assert "still has time" in (await player.presses("Claim win", board)).text
    chat.wait(minutes=10)
    assert "Play again" in labels(await player.presses("Claim win", board))


@pytest.mark.needs("TEST_POSTGRES_URL")
async def test_of_two_processes_only_the_one_that_was_down_gives_time_back(postgres_url, tmp_path):
    async with process_chat(postgres_url, tmp_path, processes=2) as chat:
        channels = chat.other_channel, chat.channel  # on shards 0 and 1
        for channel in channels:
            await chat.person("Starter").types("/start", at=channel)
        await chat.bots[1].stop(signal.SIGKILL)
        chat.wait(minutes=6)
        await chat.bots[1].start()
        replies = [await chat.person("Newcomer").types("/start", at=each) for each in channels]
        assert [reply.private for reply in replies] == [False, True]
