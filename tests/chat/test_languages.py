"""Who reads what in which language, and that nothing is missing from any."""

import re

import pytest
from fluent.syntax import ast, parse, visitor

from codebreaker.refusals import Reason
from codebreaker.seats import SeatType
from cogs.i18n.words import LANGUAGES, LOCALES
from cogs.ui.buttons import Action
from tests.chat.harness import labels, private, refused
from tests.loopback.world import walk


class Variables(visitor.Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def messages(language):
    files = (file for file in (LOCALES / language).iterdir() if file.name != "commands.ftl")
    entries = [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    return {e.id.name: Variables(e).names for e in entries if isinstance(e, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_with_the_same_variables(language):
    assert messages(language) == messages("en")


def test_every_refusal_obstacle_and_button_has_words():
    families = {"refusal": Reason, "in-the-way": SeatType, "button": Action}
    wanted = {f"{family}-{name}" for family, names in families.items() for name in names}
    assert wanted <= messages("en").keys()


async def test_the_whole_command_menu_is_translated(chat):
    named = [node for node in walk(list(chat.discord.commands.values())) if "name" in node]
    assert len(named) > 80
    for language in set(LANGUAGES) - {"en"}:
        for node in named:
            assert node["name_localizations"][language], node
            if "description" in node:
                assert len(node["description_localizations"][language]) <= 100
                assert not node["description"].endswith("…"), "cut short"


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
    traveller = chat.person("Traveller", locale="zh-CN")
    await traveller.types("/challenge")
    assert "請直接在這裡回覆" in traveller.dms.messages[-1].text
    assert "重複了" in await traveller.writes("1123")
    traveller.user.locale = "fr"
    await traveller.types("/help")
    assert "is repeated" in await traveller.writes("1123")


async def test_no_english_is_left_in_chinese(chat):
    one, two = (chat.person(name, locale="zh-TW", manages_guild=True) for name in "甲乙")
    await one.wins("5678", "5679", rules="yinyang")
    await two.presses("接受", await one.types("/duel", opponent=two))
    await one.writes("5678")
    await two.writes("1234")
    await one.guesses("1243")
    await two.guesses("5678")
    await one.presses("分享", await one.types("/daily 1234"))
    await one.starts("1234", mode="hard", rules="mastermind")
    await one.guesses("1122", "9999")
    for command in ("hint", "giveup", "review", "stats", "help", "settings", "privacy delete"):
        await one.types(f"/{command}")
    for board in ("wins", "average", "rating", "daily"):
        await one.types("/leaderboard", board=board)
    said = "\n".join(m.text + " ".join(labels(m)) for m in chat.discord.messages.values())
    assert set(re.findall("[A-Za-z]{2,}", re.sub(r"https://\S+", "", said))) <= {"RYGB", "UTC"}


async def test_help_works_an_example_and_lists_every_command(chat, player):
    reply = await player.types("/help")
    assert private(reply, "`/start`", "`/guess 9876`", "`1243` gets `2A2B`")
    assert len(reply.text) < 400
    assert private(await player.presses("Ways to play", reply), "`/race`", "`/daily`")
    assert private(await player.presses("Commands", reply), "`/privacy export`")
    assert all(f"`/{name}" in reply.text for name in chat.discord.commands)
