"""`baseball` and `hitblow` are presets like any other."""

import re

import pytest

from tests.chat.harness import labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only

THREE = pytest.mark.parametrize("rules", ["baseball", "hitblow"])


@pytest.mark.parametrize(("rules", "name"), [("1a2b", "Baseball"), ("bulls", "Hit and Blow")])
async def test_custom_rules_that_equal_a_preset_are_ranked(player, rules, name):
    assert name in (await player.starts("123", rules=rules, length=3)).text
    await player.guesses("123")
    assert rows(await player.types("/leaderboard")) == ["01 Player · 1 ranked 🥇"]


async def test_a_zero_points_to_the_three_digit_game_that_has_one(player):
    await player.starts("123", rules="baseball")
    assert refused(await player.guesses("012"), "no **0**", "Hit and Blow")


@THREE
@pytest.mark.parametrize("locale", ["en-US", "ja", "ko"])
async def test_every_example_has_three_digits(chat, manager, rules, locale):
    await manager.types("/settings", rules=rules)
    person = chat.person("Player", locale=locale)
    page = await person.types("/help")
    shown = [page.text, (await person.presses(labels(page)[1], page)).text]
    for command, channel in (("start", chat.channel), ("challenge", chat.other_channel)):
        shown.append((await person.types(f"/{command}", at=channel)).text)
    shown += [person.dms.messages[-1].text, (await person.types("/puzzle")).text]
    codes = re.findall(r"(?<![\d:#@])\d{3,6}(?!\d)", "\n".join(shown))
    assert {len(code) for code in codes} == {3}


@THREE
async def test_duels_races_and_reviews(chat, player, friend, rules):
    await player.duels(friend, "567", "123", rules=rules)
    await player.guesses("123")
    assert "Rated" in (await friend.guesses("987")).text
    assert private(await player.types("/review"))
    chat.dice.next_secret = "123"
    await player.types("/race", rules=rules, rounds=1)
    assert private(await player.guesses("123"), "3A0B")
