"""The source keeps the shape that makes it easy to learn from."""

import ast
import subprocess
import sys
from collections import Counter

import discord
from discord.ext import commands, tasks

from tests.source import ROOT, SOURCE, copy_folders

MODULES = [f for top in SOURCE for f in ROOT.glob(f"{top}/**/*.py")]


def test_no_class_shares_its_name_with_another_or_with_one_of_discord_py():
    nodes = (node for file in MODULES for node in ast.parse(file.read_text("utf-8")).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    theirs = (discord, discord.abc, discord.app_commands, discord.ui, commands, tasks)
    assert len(names) > 100
    assert [n for n in names if names[n] > 1 or any(hasattr(m, n) for m in theirs)] == []


def test_the_core_copied_out_alone_reads_every_spelling(tmp_path):
    copy_folders(["codebreaker"], tmp_path)
    codes = ["一二四三", "いちによんさん", "일이사삼", "one two four three", "壹贰肆叁"]
    program = f"from codebreaker import estimate; print(*(estimate(c, 1234) for c in {codes!a}))"
    said = subprocess.check_output([sys.executable, "-S", "-c", program], cwd=tmp_path, text=True)
    assert said.split() == ["2A2B"] * len(codes)


def test_one_module_shows_a_board_in_an_answer():
    def users_of(*names):
        texts = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in MODULES}
        return {path for path, text in texts.items() if any(name in text for name in names)}

    showing, unasked = "cogs/play/showing.py", {"cogs/answering/news.py"}
    assert users_of("await draw(") == {showing, *unasked, "cogs/games.py"}, (
        "which shares an old one"
    )
