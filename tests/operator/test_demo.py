"""A newcomer plays the demo in a browser, at a phone's width."""

import re

import pytest

from codebreaker import Feedback, engine
from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue
from tests.operator.browser import CHROMIUM, Chat, chromium, demo

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium on PATH")


@pytest.fixture
def chat(request):
    with demo(*getattr(request, "param", [])) as running, chromium() as browser:
        yield Chat.open(browser, running.url)
        assert running.interrupt() == (0, "")


def set_secret(chat, code):
    chat.press("Set secret")
    return chat.fill_form(code)


def test_a_whole_game_and_its_review(chat):
    assert "Type /start" in chat.last
    assert "10 guesses left" in chat.type("/start")
    assert "Only you can see this" in chat.type("/guess 124")

    clues = []
    while "Play again" not in chat.last:
        guess = engine.hint(PRESETS["1a2b"], clues).guess
        answer = re.search(rf"{guess} → (\d)A(\d)B", chat.type(f"/guess {guess}"))
        clues.append(Clue(guess, Feedback(*map(int, answer.groups()))))
    assert clues[-1].feedback.hits == 4

    chat.press("Review")
    chat.messages.last.locator("img[src^='blob:']:not([class*=avatar])").wait_for()
    assert "Player 1 · 1 ranked" in chat.type("/leaderboard")


def test_a_challenge_between_two_players(chat):
    chat.type("/challenge @Player 2")
    assert "1234" in set_secret(chat, "1234")
    chat.view_as("Player 2")
    assert "1234" not in "".join(chat.messages.all_inner_texts())

    assert "5678 → 0A0B" in chat.type("/guess 5678")
    chat.press("Guess")
    assert "1243 → 2A2B" in chat.fill_form("1243")
    assert "Player 2 cracked" in chat.type("/guess 1234")
    assert "Player 2 · " in chat.type("/leaderboard")


def test_a_duel_between_two_players_and_one_with_the_bot(chat):
    chat.type("/duel @Player 2")
    chat.view_as("Player 2")
    chat.press("Accept")
    set_secret(chat, "5678")
    chat.view_as("Player 1")
    set_secret(chat, "1234")
    first, second = "Player 1", "Player 2"
    if "@Player 2, your turn" in "".join(chat.messages.all_inner_texts()):
        first, second = second, first
    for player in first, second:
        chat.view_as(player)
        chat.type("/guess 5678")
    assert "Player 1 wins the duel" in chat.last

    assert "and Codebreaker" in chat.type("/duel @Codebreaker easy")
    set_secret(chat, "9876")
    assert "1243 → " in chat.type("/guess 1243")


@pytest.mark.parametrize("chat", [["--language", "zh-TW"]], indirect=True)
def test_in_chinese_and_with_slips(chat):
    assert "還可以猜 3 次" in chat.type("/開始 規則：pegs 次數:3")
    assert "01 🔴🟡🟢🔵 RYGB" in chat.type("／猜紅黃綠藍")
    assert "codebreaker.json" in chat.type("/隱私 匯出")
    assert "沒有這個指令" in chat.type("/secert 4321")
    assert "4321" not in "".join(chat.messages.all_inner_texts())
    assert "長度:3–6" in chat.type("/start length:9")
    assert "只看指令" in chat.type("1243")
    chat.view_as("玩家2")
    assert "只有伺服器管理員能用" in chat.type("/settings")
