"""Who reads what in which language, and that nothing is missing from any."""

import re
import tomllib
from importlib.resources import files

import pytest
from fluent.syntax import ast, parse, visitor

from codebreaker.refusals import Reason
from codebreaker.seats import SeatType
from cogs.i18n.languages import LANGUAGES, LOCALES, nearest
from cogs.i18n.words import Words
from cogs.ui.reply import Action
from tests.chat.harness import headline, labels, private, refused, rows
from tests.loopback.world import walk

pytestmark = pytest.mark.sqlite_only

TRANSLATED = sorted(set(LANGUAGES) - {"en"})


class Variables(visitor.Visitor):
    def __init__(self, message, others):
        self.names, self.others = set(), others
        self.visit(message)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(self.others[node.id.name])

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def spellings(language):
    return tomllib.loads((files("codebreaker") / f"spellings/{language}.toml").read_text("utf-8"))


GRAMMAR = {"clause", "count", "digit", "unit"}
"""Variables that only pick a form of a word, which not every language has."""


def messages(language):
    files = (f for f in (LOCALES / language).glob("*.ftl") if f.stem not in ("commands", "name"))
    entries = [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = {e.id.name: e for e in entries if isinstance(e, ast.Message)}
    return {
        name: Variables(message, found).names
        - (GRAMMAR if name.startswith(("fact", "reason-")) else set())
        for name, message in found.items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_with_the_same_variables(language):
    missing = sorted(messages("en").keys() - messages(language).keys())
    assert not missing, f"{language} lacks: {', '.join(missing)}"
    assert messages(language) == messages("en")
    assert Words(language).find(f"language-{language}")
    assert spellings(language).keys() >= set("0123456789RYGBOPWK")


def test_no_word_spells_two_symbols():
    spelt = {
        (word, symbol)
        for language in LANGUAGES
        for symbol, words in spellings(language).items()
        for word in words.split()
    }
    assert len(dict(spelt)) == len(spelt)


@pytest.mark.parametrize(
    ("locale", "language"),
    [("en-GB", "en"), ("zh-CN", "zh-CN"), ("zh-TW", "zh-TW"), ("ja", "ja"), ("xx", "en")],
)
def test_a_discord_locale_finds_its_folder(locale, language):
    assert nearest(locale) == language


def test_every_refusal_obstacle_and_button_has_words():
    families = {"refusal": Reason, "in-the-way": SeatType, "button": Action}
    wanted = {f"{family}-{name}" for family, names in families.items() for name in names}
    wanted -= {"in-the-way-board", "in-the-way-notice"}  # these keep nobody out
    wanted -= {"button-ranking", "button-start_with"}  # these are named for what they open
    assert wanted <= messages("en").keys()


async def test_the_whole_command_menu_is_translated(chat):
    named = [node for node in walk(list(chat.discord.commands.values())) if "name" in node]
    assert len(named) > 80
    for language in TRANSLATED:
        parts = ("name", "description")
        lacking = {
            n["name"]
            for n in named
            for p in parts
            if p in n and language not in n.get(f"{p}_localizations", ())
        }
        assert not lacking, f"add command-, option- or about- messages to {language}/commands.ftl"
        for node in named:
            name = node["name_localizations"][language]
            assert 1 <= len(name) <= 100
            if "description" in node:
                assert re.fullmatch(r"[-\w]{1,32}", name)
                assert name == name.lower()
                assert 1 <= len(node["description_localizations"][language]) <= 100
                assert not node["description"].endswith("…"), "cut short"


async def test_no_name_means_two_things_in_one_list_of_the_menu(chat):
    commands = list(chat.discord.commands.values())
    inner = [node.get(part) or [] for node in walk(commands) for part in ("options", "choices")]
    for siblings in (commands, *inner):
        names = [
            n for each in siblings for n in {each["name"], *each["name_localizations"].values()}
        ]
        assert len(names) == len(set(names)), names


@pytest.mark.parametrize("language", TRANSLATED)
def test_messages_name_only_commands_that_exist_in_their_language(language):
    text = "".join(file.read_text("utf-8") for file in (LOCALES / language).glob("*.ftl"))
    commands = re.findall(r"^(?:command-\w+|demo-skip|demo-dm) = (.+)", text, re.MULTILINE)
    assert set(re.findall(r"`/(\w+)", text)) - {"start", "guess", "daily"} <= set(commands)


async def test_private_answers_follow_the_reader_and_public_ones_the_starter(chat, friend):
    taiwanese = chat.person("玩家", locale="zh-TW")
    opened = await taiwanese.starts("1234")
    assert "`/猜 9876`" in opened.text
    assert labels(opened) == ["猜猜看", "放棄"]
    assert "還可以猜" in (await friend.guesses("5678")).text
    assert refused(await friend.guesses("56"), "has 2")
    assert refused(await taiwanese.guesses("56"), "你輸入了 2 個")
    assert "Nobody has" in (await friend.types("/leaderboard")).text


async def test_the_servers_language_rules_in_public_only(chat, manager, player):
    await manager.types("/settings", language="zh-TW")
    assert "正在出題" in (await player.types("/challenge")).text
    assert "Your secret is" in await player.writes("1234")
    assert "題目出好了" in chat.public()[-1].text


async def test_dms_follow_the_language_last_seen(chat):
    traveller = chat.person("Traveller", locale="zh-TW")
    await traveller.types("/challenge")
    assert "請直接在這裡回覆" in traveller.dms.messages[-1].text
    assert "重複了" in await traveller.writes("1123")
    traveller.user.locale = "fr"
    await traveller.types("/help")
    assert "is repeated" in await traveller.writes("1123")


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("こんにちは", "ゲームはありません"),
        ("遊び方", "ゲームはありません"),
        ("赤青黄緑", "ゲームはありません"),
        ("안녕하세요", "게임은 없어요"),
        ("怎么玩", "没有游戏"),
        ("怎麼玩", "沒有遊戲"),
        ("привет", "No game is waiting"),
    ],
)
async def test_a_strangers_dm_is_answered_by_its_letters(player, text, answer):
    assert answer in await player.writes(text)


@pytest.mark.parametrize(
    ("language", "typed", "answer", "row", "miss"),
    [
        ("zh-CN", "幺三二五", "1A2B", "1A2B", "0A0B"),
        ("ja", "いちさんにご", "1ヒット2ブロー", "1H2B", "0ヒット0ブロー"),
        ("ko", "일삼이오", "1S 2B", "1S 2B", "아웃"),
    ],
)
async def test_feedback_is_written_as_players_know_it(chat, language, typed, answer, row, miss):
    player = chat.person("Player", locale=language)
    await player.starts("1234")
    reply = await player.guesses(typed)
    assert (headline(reply), rows(reply)) == (f"1325 → {answer}", [f"01 1325 {row}"])
    assert headline(await player.guesses("5678")) == f"5678 → {miss}"
    await player.starts("1234", at=player.dms)
    guess, code = Words(language)("command-guess"), Words(language)("option-code")
    assert f"1325 → {answer}" in await player.writes(f"/{guess} {code}:1325")


async def test_each_language_goes_by_its_own_name(chat, manager):
    japanese = chat.person("管理者", locale="ja", manages_guild=True)
    assert private(await japanese.types("/settings", language="ko"), "言語：**한국어**")
    assert "다 같이" in (await manager.types("/start")).text


@pytest.mark.parametrize("language", ["zh-CN", "zh-TW", "ja", "ko"])
async def test_no_english_is_left(chat, language):
    words = Words(language)
    one, two = (chat.person(name, locale=language, manages_guild=True) for name in "甲乙")
    await one.wins("5678", "5679", rules="yinyang")
    await two.presses(words("button-accept"), await one.types("/duel", opponent=two))
    await one.writes("5678")
    await two.writes("1234")
    await one.guesses("1243")
    await two.guesses("5678")
    await one.presses(words("button-share_grid"), await one.types("/daily 1234"))
    await one.starts("1234", mode="hard", rules="mastermind")
    await one.guesses("1122", "9999")
    for command in (
        "hint",
        "giveup",
        "review",
        "stats",
        "help",
        "puzzle",
        "settings",
        "privacy delete",
    ):
        await one.types(f"/{command}")
    for board in ("wins", "average", "rating", "daily"):
        await one.types("/leaderboard", board=board)
    said = "\n".join(m.text + " ".join(labels(m)) for m in chat.discord.messages.values())
    assert set(re.findall("[A-Za-z]{2,}", re.sub(r"https://\S+", "", said))) <= {
        "RYGB",
        "UTC",
        "DM",
        "daily",  # beside the translated command, which other people's apps lack
    }


async def test_help_works_an_example_and_lists_every_command(chat, player):
    reply = await player.types("/help")
    assert private(reply, "`/start`", "`/guess 9876`", "`1243` gets `2A2B`")
    assert len(reply.text) < 400
    assert private(await player.presses("Ways to play", reply), "`/race`", "`/daily`")
    assert private(await player.presses("Commands", reply), "`/privacy export`")
    assert all(f"`/{name}" in reply.text for name in chat.discord.commands)
