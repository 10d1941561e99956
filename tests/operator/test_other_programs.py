"""Other programs on the same token: a second copy of the bot, and commands that one left behind."""

import asyncio

import pytest

from tests.loopback import Fault, until
from tests.operator.forking import ForkedBot

pytestmark = pytest.mark.slow

NUMBER = {"name": "code", "description": "A number", "type": 4, "required": True}
LEFT_OVER = [
    {"name": "guess", "description": "Guess", "type": 1, "options": [NUMBER]},
    {"name": "newgame", "description": "Start", "type": 1},
]


@pytest.mark.parametrize("answer", ["a message", "a form"])
async def test_a_second_copy_that_answers_first_is_warned_of(discord, tmp_path, answer):
    channel, player = discord.channel(discord.guild()), discord.user("Player 1")
    async with ForkedBot(discord, tmp_path) as bot:
        board = (await discord.slash(player, channel, "start")).messages[0]
        discord.faults.append(held := Fault(until=asyncio.Event()))
        acting = asyncio.create_task(
            discord.click(player, board, board.buttons[0])
            if answer == "a form"
            else discord.slash(player, channel, "guess", code="1243")
        )
        await until(lambda: not held.times)
        *_, reply = discord.replies.values()
        reply.acknowledged_after = 0  # by the other copy
        reply.mark_answered()
        held.until.set()
        await acting
        await until(lambda: "second copy" in bot.log)
    assert "40060" in discord.refusals.pop()


async def test_commands_left_in_one_server_are_named_and_can_be_removed(discord, operate, tmp_path):
    channel, player = discord.channel(guild := discord.guild()), discord.user("Player 1")
    discord.register_for(guild.id, LEFT_OVER)
    async with ForkedBot(discord, tmp_path) as bot:
        for name, values in (("guess", {"code": 1243}), ("newgame", {})):
            reply = await discord.slash(player, channel, name, **values)
            assert reply.private
            assert "left over" in reply.text
        await until(lambda: "WARNING" in bot.log)
        done = await operate("unregister", str(guild.id), DISCORD_TOKEN=discord.token)
        assert (done.returncode, "/guess, /newgame" in done.stdout) == (0, True)
        await discord.slash(player, channel, "start")
        assert "1243" in (await discord.slash(player, channel, "guess", code="1243")).text
    (warning,) = [line for line in bot.log.splitlines() if " INFO " not in line]
    assert "/guess, /newgame" in warning
    assert f"codebreaker unregister {guild.id}" in warning
    assert discord.refusals == []


async def test_unregister_names_a_server_that_lacks_the_bot(discord, operate):
    done = await operate("unregister", "12345", DISCORD_TOKEN=discord.token)
    assert (done.returncode, "not in the server 12345" in done.stderr) == (2, True)
