"""Discord misbehaves. Each move is made once or not at all, and play goes on."""

import signal

import pytest

from tests.loopback import Fault, until
from tests.process.stage import button, feedback, until_no_game

pytestmark = pytest.mark.slow


@pytest.fixture
async def stage(sqlite_stage):
    await sqlite_stage.open_game()
    return sqlite_stage


async def test_a_guess_sent_while_the_gateway_is_dropped_is_answered(stage):
    await stage.discord.gateway.drop_connections()
    assert feedback(await stage.guess("5678")) == "0A0B"
    assert feedback(await stage.guess("1243")) == "2A2B"
    assert await stage.moves() == [(1, "5678"), (2, "1243")]


async def test_play_goes_on_in_a_new_session_when_the_old_one_is_forgotten(stage):
    sessions = stage.discord.gateway.sessions
    await sessions.pop(0).close(4000)
    await until(lambda: 0 in sessions and sessions[0].ready)
    assert feedback(await stage.guess("1243")) == "2A2B"


@pytest.mark.parametrize("restarting", [False, True], ids=["at once", "after a restart"])
async def test_replayed_events_change_nothing(stage, restarting):
    discord, channel, friend = stage.discord, stage.channel, stage.friend
    earlier = [await stage.guess("5678"), await stage.guess("1234")]
    earlier += [await discord.slash(friend, channel, name) for name in ("start", "giveup")]
    await stage.open_game()
    await discord.slash(stage.setter, channel, "giveup")
    await discord.slash(friend, channel, "start")
    if restarting:
        await stage.bot.stop(signal.SIGKILL)
        await stage.bot.start()
    said = len(channel.messages)
    for reply in earlier:
        await discord.deliver_again(reply)
    assert len(channel.messages) == said
    assert await stage.moves() == [(1, "5678"), (2, "1234")]
    assert feedback(await stage.guess("9876"))
    assert await stage.bot.stop() == 0  # which finishes all that it has in hand
    assert len(channel.messages) == said + 1
    assert "Traceback" not in stage.bot.log


async def test_a_guess_is_answered_once_through_429_and_500(stage):
    faults = {
        "5678": Fault(status=429, times=2),
        "1567": Fault(status=500),
        "1243": Fault(status=500, takes_effect=True),
    }
    replies = []
    for code, fault in faults.items():
        stage.discord.faults.append(fault)
        replies.append(await stage.guess(code))
    await until(lambda: stage.discord.refusals)  # the retry of the answer that had arrived
    replies.append(await stage.guess("4321"))
    assert await stage.bot.stop() == 0  # which finishes all that it has in hand
    assert [feedback(reply) for reply in replies] == ["0A0B", "1A0B", "2A2B", "0A4B"]
    assert [len(reply.messages) for reply in replies] == [1] * 4
    assert await stage.moves() == list(enumerate([*faults, "4321"], 1))


async def test_an_answer_that_came_too_late_is_posted_in_the_channel(stage):
    stage.discord.faults.append(Fault(is_late=True))
    assert not (await stage.guess("5678")).messages
    await until(lambda: "5678 → 0A0B" in stage.channel.messages[-1].text)
    reply = await stage.guess("1243")
    assert feedback(reply) == "2A2B"
    assert "5678" in reply.text
    assert await stage.moves() == [(1, "5678"), (2, "1243")]


@pytest.mark.parametrize(
    ("may_post", "command", "shown"),
    [(True, "daily", "Daily code"), (False, "start", "Crack my code")],
    ids=["a private one", "where the bot may not post"],
)
async def test_any_other_late_answer_comes_by_dm(sqlite_stage, may_post, command, shown):
    discord, friend = sqlite_stage.discord, sqlite_stage.friend
    channel = discord.channel(sqlite_stage.channel.guild, bot_may_send=may_post)
    discord.faults.append(Fault(is_late=True))
    await discord.slash(friend, channel, command)
    await until(lambda: discord.dm_channel(friend).messages)
    assert shown in discord.dm_channel(friend).messages[0].text
    assert channel.messages == []


async def test_a_deleted_channel_traps_nobody(sqlite_stage):
    stage, discord = sqlite_stage, sqlite_stage.discord
    elsewhere = discord.channel(stage.channel.guild)
    await discord.slash(stage.friend, stage.channel, "start", solo=True)
    await discord.slash(stage.setter, stage.channel, "challenge")
    await until(lambda: discord.dm_channel(stage.setter).messages)
    await discord.delete_channel(stage.channel)

    await until_no_game(stage.url, "ending IS NULL AND kind <> 'solo'")
    assert await discord.dm(stage.setter, "1234")
    await stage.open_game(elsewhere)
    assert feedback(await stage.guess("1234", elsewhere)) == "4A0B"
    pointer = await discord.slash(stage.friend, elsewhere, "start", solo=True)
    form = await discord.click(stage.friend, *button(pointer.messages, "Guess"))
    assert "5678 → " in (await discord.submit(form, "5678")).text
    assert "9876 → " in (await stage.guess("9876", elsewhere)).text
    assert "Traceback" not in stage.bot.log


async def test_a_game_outlives_its_messages(sqlite_stage):
    stage, discord = sqlite_stage, sqlite_stage.discord
    challenge = await discord.slash(stage.setter, stage.channel, "challenge")
    await until(lambda: discord.dm_channel(stage.setter).messages)
    discord.delete_message(challenge.original)
    assert await discord.dm(stage.setter, "1234")

    board = await stage.guess("5678")
    form = await discord.click(stage.friend, *button(board.messages, "Guess"))
    discord.delete_message(board.original)
    assert feedback(await discord.submit(form, "1243")) == "2A2B"
    assert await stage.moves() == [(1, "5678"), (2, "1243")]
    assert "Traceback" not in stage.bot.log
