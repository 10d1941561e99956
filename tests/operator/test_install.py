"""An install is whole: migrations, words and books. CI runs these on the built wheel as well."""

import re
from importlib.metadata import version
from urllib.request import urlopen

import pytest

from tests.loopback import BotProcess
from tests.operator.browser import demo
from tests.operator.terminal import COMMAND, codebreaker

pytestmark = pytest.mark.slow


def test_version(tmp_path):
    assert codebreaker(tmp_path, "--version").stdout.split()[-1] == version("codebreaker")


def test_play(tmp_path):
    assert "Great! You got it!" in codebreaker(tmp_path, "play", typed="1234\n1234\n").stdout


def test_the_books_are_inside(tmp_path):
    assert "5,625 guesses (optimal)" in codebreaker(tmp_path, "strategy", "--rules=pegs").stdout


async def test_run_plays_in_both_languages(discord, tmp_path):
    channel = discord.channel(discord.guild())
    english, chinese = discord.user("Player 1"), discord.user("Player 2", locale="zh-TW")
    async with BotProcess(discord, [COMMAND, "run"], tmp_path) as bot:
        await discord.slash(english, channel, "challenge")
        await discord.answer_dm(english, "1234")
        assert "2A2B" in (await discord.slash(chinese, channel, "guess", code="1243")).text
        assert re.search("[一-龥]", (await discord.slash(chinese, channel, "help")).text)
        assert await bot.stop() == 0
    assert discord.refusals == []


def test_the_demo_serves_its_page_and_ctrl_c_ends_it_cleanly():
    with demo() as running:
        with urlopen(running.url) as page:
            assert b"Viewing as" in page.read()
        assert running.interrupt() == (0, "")


def test_the_demo_says_when_its_port_is_taken(tmp_path, busy_port):
    done = codebreaker(tmp_path, "demo", f"--port={busy_port}")
    assert done.returncode == 2
    assert done.stderr.startswith(f"Error: Port {busy_port} cannot be opened.")
