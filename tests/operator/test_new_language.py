"""A language is data and no code. This adds one to a copy of the source, and plays in it."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.operator.browser import Chat, chromium, demo
from tests.source import SOURCE, copy_folders

pytestmark = pytest.mark.slow

CHANGES = {
    "name.ftl": {"language-ja = 日本語": "language-ru = Русский"},
    "commands.ftl": {"= スタート": "= старт", "= 予想": "= ход"},
    "games.ftl": {"ヒット{ $pseudo_hits }ブロー": " бык { $pseudo_hits } коров", "}H{": "}Б{"},
    "demo.ftl": {"ヒット&ブローで遊ぼう": "Быки и коровы"},
}
TYPED = """
[letters]
own = "а-я"
[places]
"Europe/Moscow" = "Питер"
"""


@pytest.fixture
def source(tmp_path):
    copy_folders(SOURCE, tmp_path)
    locales = tmp_path / "cogs/i18n/locales"
    folder = shutil.copytree(locales / "ja", locales / "ru", dirs_exist_ok=True)
    for name, changes in CHANGES.items():
        text = (folder / name).read_text("utf-8")
        for old, new in changes.items():
            text = text.replace(old, new)
        (folder / name).write_text(text, "utf-8")
    (folder / "typed.toml").write_text(TYPED, "utf-8")
    (tmp_path / "codebreaker/spellings/ru.toml").write_text('R = "красный"\nB = "синий"', "utf-8")
    for stray in (locales / ".DS_Store", folder / ".DS_Store", folder / "._games.ftl"):
        stray.write_bytes(b"\0\xff")
    return tmp_path


@pytest.mark.needs("chromium")
def test_a_new_folder_is_played_in_the_demo(source):
    with demo("--language", "ru", PYTHONPATH=str(source)) as running, chromium() as browser:
        chat = Chat.open(browser, running.url)
        assert "Быки и коровы" in chat.last
        chat.type("/старт pegs")
        board = chat.type("/ход красный синий Синий красный")
        assert re.search(r"\d бык \d коров.*RBBR \dБ\dB", board, re.DOTALL)
        assert "Русский" in chat.type("/settings language:ru")
        assert "Europe/Moscow" in chat.type("/settings timezone:Питер")
        assert "Asia/Kolkata" in chat.type("/settings timezone:Индия")


def test_a_new_folder_claims_dms_in_its_letters(source):
    program = "from cogs.i18n.languages import written_in; print(written_in('привет'))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=source).strip() == b"ru"
