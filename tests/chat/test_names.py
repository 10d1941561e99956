"""Whatever people call themselves stays text."""

import itertools
import re

import pytest

from tests.chat.harness import rows

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(
    "name",
    [
        "@everyone **x** [a](b)",
        "_a_",
        "```@everyone",
        "[a](b) [c](https://z.y)",
        "<@1> {$x} '); --",
    ],
)
async def test_a_name_is_shown_as_typed_and_pings_nobody(chat, name):
    who = chat.person(name)
    for reply in (
        await who.wins(),
        await who.types("/leaderboard", board="wins"),
        await who.types("/stats"),
    ):
        assert name in re.sub(r"\\(.)", r"\1", reply.text)
        assert name not in reply.text
        assert reply.messages[0].pings == set()


async def test_a_name_cannot_add_a_line_or_turn_the_board_around(chat, player):
    who = chat.person("a\n# b\u202ec")
    await player.starts("1234")
    await player.guesses("5678")
    assert rows(await who.guesses("1234"))[-1] == "02 1234 4A0B a\\# bc"


async def test_the_longest_names_fit_the_longest_board_and_its_review(chat):
    crowd = [chat.person("*" * 32), chat.person("_" * 32)]
    await crowd[0].starts("KKKKKK", rules="super", length=6, guesses=30)
    codes = ("RRRR" + "".join(pair) for pair in itertools.product("RYGBOP", repeat=2))
    for who, code in zip(crowd * 15, codes, strict=False):
        reply = await who.guesses(code)
    assert len(rows(reply)) == 30
    board = reply.messages[0].body["embeds"][0]["description"]
    assert len(re.findall("`[^`]+`|[🔴🟡🟢🔵🟠🟣⚪⚫]|^-#", board, re.M)) < 180
    assert board.endswith("⚫ `KKKKKK`")
    review = await crowd[0].types("/review")
    assert len(rows(review)) == 30
    details = await crowd[0].presses("Details", review)
    assert len(re.findall(r"skill ≈?\d+", details.text)) == 30


async def test_a_new_name_shows_in_its_own_server_only(chat, player, friend):
    await player.wins()
    await player.wins(at=chat.abroad)
    player.user.name = "Renamed"
    assert "Renamed" in (await player.types("/leaderboard", board="wins")).text
    assert "Player" in (await friend.types("/leaderboard", board="wins", at=chat.abroad)).text


async def test_someone_renamed_in_mid_game_has_one_name(chat, player, friend):
    await player.starts("1234")
    await player.guesses("5678")
    await friend.guesses("5679")
    player.user.name = "Renamed"
    await player.guesses("5687")
    board = await friend.guesses("5689")
    assert [row.split()[-1] for row in rows(board)] == ["Renamed", "Friend"] * 2
