"""Lines typed into the demo, read against the bot's real commands."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.client import Codebreaker
from bot.demo.lines import commands_by_spelling, read_duration, read_options, take
from cogs.i18n.words import Words
from storage.store import Store

MENTIONS = {"@Player 1": 1, "@Player 2": 2, "@Codebreaker": 0, "#codebreaker": 9}


@pytest.fixture
async def read():
    async with Codebreaker(Store(None, ZoneInfo("UTC")), shard_count=2, shard_ids=[1]) as bot:
        await bot.setup_hook()
        tree = bot.tree
        specs = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]

    def read(line):
        command, text = take(commands_by_spelling(specs), line)
        return command.name, read_options(command, text, MENTIONS)

    return read


@pytest.mark.parametrize(
    ("line", "name", "options"),
    [
        ("guess 1 2 4 3", "guess", {"code": "1 2 4 3"}),
        ("Guess code: :red_circle: blue", "guess", {"code": ":red_circle: blue"}),
        ("猜１２４３", "guess", {"code": "１２４３"}),
        ("start pegs solo", "start", {"rules": "pegs", "solo": True}),
        ("start guesses:30 rules:1A2B", "start", {"guesses": 30, "rules": "1a2b"}),
        ("開始 陰陽密碼 困難", "start", {"rules": "yinyang", "mode": "hard"}),
        ("スタート カラー ソロ:はい", "start", {"rules": "pegs", "solo": True}),
        ("시작 색깔야구 하드", "start", {"rules": "pegs", "mode": "hard"}),
        ("设置答案 1234", "secret", {"code": "1234"}),
        ("challenge @player2 bulls", "challenge", {"opponent": 2, "rules": "bulls"}),
        ("duel Codebreaker perfect", "duel", {"opponent": 0, "level": "perfect"}),
        ("leaderboard week", "leaderboard", {"period": "week"}),
        ("privacy  export", "privacy export", {}),
        ("settings timezone:UTC rules:pegs", "settings", {"timezone": "UTC", "rules": "pegs"}),
        ("settings channel:#codebreaker", "settings", {"channel": 9}),
        ("settings #codebreaker", "settings", {"channel": 9}),
        ("duel pegs", "duel", {"rules": "pegs"}),
        ("race 2 1 pegs", "race", {"rounds": 2, "minutes": 1, "rules": "pegs"}),
        ("challenge boards:separate", "challenge", {"boards": "separate"}),
        ("出題 各猜各的", "challenge", {"boards": "separate"}),
        ("duel @Player 2 pace:slow", "duel", {"opponent": 2, "pace": "slow"}),
        ("대결 @Player 2 느긋하게", "duel", {"opponent": 2, "pace": "slow"}),
        ("start rules:baseball", "start", {"rules": "baseball"}),
        ("games", "games", {}),
        ("start length:35", "start", None),
        ("duel @Nobody", "duel", None),
    ],
)
def test_a_line_becomes_a_command(read, line, name, options):
    assert read(line) == (name, options)


@pytest.mark.parametrize("language", ["zh-CN", "ja", "ko"])
def test_help_shows_how_to_play_three_digits_with_zero(read, language):
    text = Words(language)("help-glance", secret="", guess="", answer="")
    assert read(text.split("`/")[1].rstrip("`")) == ("start", {"rules": "hitblow"})


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("90", 90),
        ("2H", 120),
        ("1 day 6 hours", 1800),
        ("３天", 4320),
        ("1時間30分", 90),
        ("1일", 1440),
    ],
)
def test_a_time_is_read_in_any_language(text, minutes):
    assert read_duration(text) == timedelta(minutes=minutes)


@pytest.mark.parametrize("text", ["soon", "-5", "1.5h", "2 weeks", "9" * 20 + "d"])
def test_what_is_no_time_is_refused(text):
    assert read_duration(text) is None
