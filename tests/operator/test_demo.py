"""A newcomer plays the demo in a browser, at a phone's width."""

import re

import pytest
from playwright.sync_api import expect

from codebreaker import Feedback, engine
from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue
from cogs.i18n.words import Words
from tests.operator.browser import Chat, chromium, demo

pytestmark = pytest.mark.needs("chromium")


@pytest.fixture
def chat(request):
    with demo(*getattr(request, "param", [])) as running, chromium() as browser:
        yield Chat.open(browser, running.url)
        assert running.interrupt() == (0, "")


def set_secret(chat, code):
    chat.press("Set secret")
    return chat.fill_form(code)


def crack(chat):
    clues = []
    while not clues or clues[-1].feedback.hits < 4:
        guess = engine.hint(PRESETS["1a2b"], clues).guess
        chat.type(f"/guess {guess}")
        answer = re.search(rf"{guess} → (\d)A(\d)B", chat.wait_for(f"{guess} → "))
        clues.append(Clue(guess, Feedback(*map(int, answer.groups()))))
    return len(clues)


def test_a_whole_game_and_its_review(chat):
    assert "Type /challenge" in chat.last
    assert "10 guesses left" in chat.pick("/start")
    assert "Only you can see this" in chat.type("/guess 124")
    crack(chat)
    assert "Play again" in chat.last

    assert "Skill" in chat.press("Review")
    chat.press("Details")
    chat.messages.last.locator("img[src^='blob:']:not([class*=avatar])").wait_for()
    assert "Player 1 · 1 ranked" in chat.type("/leaderboard")


def test_a_challenge_between_two_players(chat):
    chat.type("/challenge @Player 2")
    set_secret(chat, "1234")
    chat.wait_for("1234")
    chat.view_as("Player 2")
    assert "1234" not in "".join(chat.messages.all_inner_texts())

    assert "5678 → 0A0B" in chat.type("/guess 5678")
    chat.press("Guess")
    assert "1243 → 2A2B" in chat.fill_form("1243")
    assert "Player 2 cracked" in chat.type("/guess 1234")
    assert "Player 2 · " in chat.type("/leaderboard")


def test_a_secret_is_set_by_a_private_dm_and_cracked_by_just_typing(chat):
    assert "Reply here with your secret" in chat.type("/challenge")
    assert "is repeated" in chat.type("/dm 4421")
    assert "The secret is set" in chat.type("/dm 4821")
    assert "Your secret is 4821" in chat.wait_for("Your DM")
    chat.view_as("Player 2")
    seen = "".join(chat.messages.all_inner_texts()[1:])
    assert not re.search("4421|4821|DM from", seen)
    assert "1243 → 0A3B" in chat.type("1243")
    assert "took that for chat" in chat.type("is it 4812?")
    assert "Player 2 cracked" in chat.type("4821")

    assert "No game is waiting" in chat.type("/dm " + "hello " * 332)
    assert "No game is waiting" in chat.pick("/dm")


def test_skipped_days_end_separate_boards_and_slow_duels(chat):
    chat.type("/challenge boards:separate")
    chat.type("/dm 4821")
    chat.type("/duel @Player 2 pace:slow rules:baseball")
    chat.type("/dm 123")
    chat.view_as("Player 2")
    assert "DM from Codebreaker" in chat.press("Accept")
    chat.type("/dm 456")
    assert "up to 31 days" in chat.type("/skip 32d")
    assert "jumped 23 hours 30 minutes" in chat.type("/skip 23h 30m")
    assert "Slow duel with Player 1" in chat.type("/games")
    assert "The code was" not in "".join(chat.messages.all_inner_texts())

    chat.type("/skip 1d 30m")
    chat.wait_for("Still waiting")
    chat.type("/skip 1 day")
    chat.wait_for("The code was 4821")
    assert "The code to crack was 456" in chat.wait_for("Neither guessed")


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

    chat.type("/duel @Codebreaker easy")
    chat.wait_for("and Codebreaker")
    set_secret(chat, "9876")
    assert "1243 → " in chat.type("/guess 1243")


def test_a_race_runs_to_its_podium_while_someone_only_watches(chat):
    watcher = Chat.open(chat.page.context.browser, chat.page.url)
    watcher.view_as("Player 3")
    chat.type("/race rounds:2")
    for player in "Player 2", "Player 1":
        chat.view_as(player)
        chat.press("Play")
    points = 11 - crack(chat)
    watcher.wait_for(re.compile(f"✅.*Player 1 · {points}"))

    chat.type("/skip 3")
    watcher.wait_for("The next round opens")
    chat.type("/skip")
    watcher.wait_for("round 2 of 2")
    chat.type("/skip 3")
    assert "🥇 Player 1" in watcher.wait_for("The race is over")
    assert "→" not in "".join(watcher.messages.all_inner_texts())


SHORT_WINDOW = """
from simcord.preview import _action_plans, _pages, _snapshot

for module in (_action_plans, _pages, _snapshot):
    module.HISTORY_WINDOW_SIZE = 4
    module.HISTORY_STEP = 2
"""


def test_an_answer_shows_after_loading_earlier_messages(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SHORT_WINDOW)
    with demo(PYTHONPATH=str(tmp_path)) as running, chromium() as browser:
        chat = Chat.open(browser, running.url)
        chat.type("/start")
        while not chat.page.get_by_text("Load earlier messages").is_visible():
            chat.type("hello")
        chat.load_earlier()
        assert "1243 → " in chat.type("/guess 1243")
        expect(chat.messages.last).to_be_in_viewport()


def test_the_widest_boards_fit_a_phone(chat):
    other = Chat.open(chat.page.context.browser, chat.page.url)
    other.view_as("Player 2")
    for rules, first, second in [
        ("super", "WWWWW", "KKKKK"),
        ("pegs length:6", "RRRRRR", "PPPPPP"),
        ("yinyang length:6", "000000", "888888"),
    ]:
        chat.type(f"/start {rules} guesses:3")
        chat.type(f"/guess {first}")
        assert first in other.type(f"/guess {second}")
        assert not other.board_wraps(), rules
        chat.type(f"/guess {first[1:]}{second[0]}")
        chat.type("/skip")

    narrow = Chat.open(chat.page.context.browser, chat.page.url, {"width": 260, "height": 780})
    narrow.type("/start super")
    narrow.type("/guess WWWWW")
    assert narrow.board_wraps()


@pytest.mark.parametrize("chat", [["--language", "zh-TW"]], indirect=True)
def test_in_chinese_and_with_slips(chat):
    assert "還可以猜 3 次" in chat.type("/開始 規則：pegs 次數:3")
    assert "01 🔴🟡🟢🔵 RYGB" in chat.type("／猜紅黃綠藍")
    assert "codebreaker.json" in chat.type("/隱私 匯出")
    assert "/猜 答案:…" in chat.type("/猜")
    assert "RYGB" in chat.pick("/盤面")
    advice = chat.type("/secert 4321")
    assert "沒有這個指令" in advice
    assert not re.search("[a-z]{3}", advice[advice.index("沒有") :])
    assert "4321" not in "".join(chat.messages.all_inner_texts())
    assert "長度:3–6" in chat.type("/start length:9")
    assert "當成聊天" in chat.type("你好")
    assert "codebreaker" in chat.type("/設定 #codebreaker")
    chat.view_as("玩家2")
    assert "只有伺服器管理員能用" in chat.type("/settings")


@pytest.mark.parametrize(
    ("chat", "words"),
    [(["--language", language], Words(language)) for language in ("zh-CN", "ja", "ko")],
    indirect=["chat"],
    ids=["zh-CN", "ja", "ko"],
)
def test_the_demo_keeps_to_its_language_and_to_a_phones_width(chat, words):
    start, guess = words("command-start"), words("command-guess")
    assert f"/{guess} {words('option-code')}:…" in chat.type(f"/{guess}")
    advice = chat.type("/nothing").splitlines()[-1]
    assert f"/{start}" in advice
    assert not re.search("[a-z]", advice.replace("/dm", ""))
    assert words("help-page-start") in chat.pick(f"/{words('command-help')}")
    assert words("demo-dm-from") in chat.type(f"/{words('command-challenge')}")
    chat.type(f"/{words('demo-dm')} 4821")
    assert "✅" in chat.wait_for(words("demo-dm-to"))
    assert "⏩" in chat.type(f"/{words('demo-skip')} {words('demo-days', count=1)}")
    chat.type(f"/{start} super 6")
    assert "WWWWWW" in chat.type(f"/{guess} WWWWWW")
    assert not chat.board_wraps()
