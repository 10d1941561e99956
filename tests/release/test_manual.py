"""The manual's examples run as they are written."""

import asyncio
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.operator.games import play
from tests.operator.terminal import codebreaker
from tests.source import ROOT, SOURCE, copy_folders

SPRINTS = '''
from discord import app_commands

from codebreaker.kinds.sprint import Sprint
from cogs.answering import GameCog, GameContext, handler
from cogs.play import moves


class Sprints(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def sprint(self, ctx: GameContext) -> None:
        """Crack a code in five guesses"""
        {call}


async def setup(bot):
    await bot.add_cog(Sprints(bot))
'''
PLAYING_THEM = """
async def test_counting(chat, player):
    await chat.load("cogs.counting")
    await player.starts("1234")
    left = await player.types("/left")
    await player.guesses("5678")
    await chat.restart()
    await chat.load("cogs.counting")
    assert "10" in left.text
    assert "9" in (await player.presses("Count again", left)).text


async def test_a_sprint(chat, player):
    await chat.load("cogs.sprints")
    chat.dice.next_secret = "1234"
    assert "Five guesses" in (await player.types("/sprint")).text
    await chat.restart()
    won = await player.guesses("1243", "1234")
    assert "Skill" in (await player.presses("Review", won)).text
    assert "Five guesses" in (await player.presses("Play again", won)).text
"""


def add_to(file, anchor, text):
    before = file.read_text("utf-8")
    assert anchor in before
    file.write_text(before.replace(anchor, text + anchor, 1), "utf-8")


@pytest.mark.slow
def test_the_lessons_in_the_design(tmp_path):
    copy_folders([*SOURCE, "tests"], tmp_path)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    page = (ROOT / "docs/design.md").read_text("utf-8")
    files = re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.DOTALL)
    assert len(files) == page.count("```") / 2
    call = re.search(r"`(await moves.start.*?)`", page)[1]
    files += [
        ("cogs/sprints.py", SPRINTS.format(call=call)),
        ("tests/chat/test_x.py", PLAYING_THEM),
    ]
    for name, text in files:
        (tmp_path / name).write_text(text, "utf-8")
    kinds = tmp_path / "codebreaker/kinds/__init__.py"
    add_to(kinds, "_CLASSES", "from codebreaker.kinds.sprint import Sprint\n")
    add_to(kinds, "Shared,\n", "Sprint, ")
    add_to(tmp_path / "cogs/ui/boards/__init__.py", '"shared":', '"sprint": Renderer, ')

    tests = ["tests/chat/test_openings.py", "tests/chat/test_x.py", "-k", "sqlite"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *tests], cwd=tmp_path, capture_output=True, text=True
    )
    assert "3 passed" in done.stdout, done.stdout


def test_every_file_that_the_design_names_is_there():
    page = (ROOT / "docs/design.md").read_text("utf-8")
    named = set(re.findall(rf"`((?:{'|'.join(SOURCE)}|tests)/[\w/.-]+)`", page))
    assert {name for name in named if not (ROOT / name).exists()} == {
        "codebreaker/spellings/fr.toml"
    }


def test_the_terminal_examples(tmp_path):
    asyncio.run(play(tmp_path))
    pages = "".join((ROOT / page).read_text("utf-8") for page in ("README.md", "docs/operating.md"))
    lines = re.findall(r"(?:^|`)codebreaker ((?:backup|solve|restore) [^`#\n]+)", pages, re.M)
    assert len(lines) >= 4
    for line in (line for line in lines if "FILE" not in line):
        dated = next(tmp_path.glob("backups/*"), "")
        arguments = shlex.split(re.sub(r"backups/codebreaker-\S+", str(dated), line))
        assert codebreaker(tmp_path, *arguments).returncode == 0, line
