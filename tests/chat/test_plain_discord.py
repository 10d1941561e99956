"""Ordinary discord.py works beside our own handlers, and every extension reloads."""

import asyncio
import sys

import pytest
from discord import app_commands

from bot.client import EXTENSIONS
from tests.chat.harness import headline, refused
from tests.loopback import until

pytestmark = pytest.mark.sqlite_only


@pytest.fixture(autouse=True)
async def plain(chat):
    await chat.load("tests.chat.plain_cog")


@pytest.mark.parametrize("label", ["Unnamed", "Named", "Like ours"])
async def test_a_command_and_a_view_with_a_slow_callback(player, label):
    hello = await player.types("/hello")
    assert (hello.text, hello.private) == ("Hello", False)
    assert (await player.presses(label, hello)).text == "Done, slowly"


@pytest.mark.parametrize("named", [False, True])
async def test_a_modal(chat, player, named):
    form = await player.types("/feedback", named=named)
    assert (await chat.handle(chat.discord.submit(form, "all the fish"))).text.endswith("the fish")


@pytest.mark.parametrize("after", ["nothing", "answering", "deferring"])
async def test_a_command_that_raises(chat, player, caplog, after):
    reply = await player.types("/broken", after=after)
    assert "Something went wrong" in reply.messages[-1].text
    assert reply.messages[-1].only_for is player.user
    assert [each.text for each in chat.public()] == ["So far, so good"] * (after == "answering")
    assert caplog.text.count("raise ZeroDivisionError") == 1


async def test_a_check_that_fails_says_which(player, manager, caplog):
    assert (await manager.types("/guarded")).text == "Welcome"
    for who, why in ((player, "can't use that command"), (manager, "too many commands")):
        reply = await who.types("/guarded")
        assert reply.private
        assert why in reply.text
    assert "Traceback" not in caplog.text


@pytest.fixture
async def real_extensions(chat, monkeypatch):
    """Load them as discord.py does. The old modules are put back for later tests to patch."""
    for name in EXTENSIONS:
        monkeypatch.setitem(sys.modules, name, sys.modules[name])
    chat.loads_afresh = True
    await chat.restart()


def left_running(bot):
    coroutines = (task.get_coro().__qualname__ for task in asyncio.all_tasks())
    return {
        "tasks": sorted(name for name in coroutines if name.startswith(("TimedCog", "Loop"))),
        "listeners": {name: len(each) for name, each in bot.extra_events.items() if each},
        "commands": sorted(command.name for command in bot.tree.get_commands()),
        "routes": sum(len(getattr(cog, "routes", ())) for cog in bot.cogs.values()),
    }


async def test_unloading_leaves_nothing_behind(chat, player, real_extensions):
    await player.types("/race")
    for name in list(chat.bot.extensions):
        await chat.bot.unload_extension(name)
    await until(lambda: not left_running(chat.bot)["tasks"])
    assert not any(left_running(chat.bot).values())
    assert chat.bot.tree.on_error.__func__ is app_commands.CommandTree.on_error


async def test_reloading_doubles_nothing_and_games_go_on(chat, player, friend, real_extensions):
    board = await player.starts("1234")
    await friend.types("/duel", opponent=player, at=chat.other_channel)
    await friend.types("/race", minutes=1, at=chat.abroad)
    before = left_running(chat.bot)
    assert all(before.values())
    for name in EXTENSIONS * 2:
        await chat.bot.reload_extension(name)
    await chat.elapse()
    assert left_running(chat.bot) == before

    assert headline(await player.fills_in("Guess", board, "1243")) == "1243 → 2A2B"
    assert (await player.writes("hello")).count("your open games") == 1
    assert refused(await player.presses_id("gone:1", board), "don't know that button")
    await chat.elapse(minutes=6)
    assert sum("race is over" in message.text for message in chat.public(chat.abroad)) == 1
    assert "now a slow duel" in chat.public(chat.other_channel)[-1].text
