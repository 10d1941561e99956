"""The pages of /help, whose buttons are a plain discord.py view."""

import re

import pytest

from codebreaker.rules import PRESETS
from codebreaker.scoring import score
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import ENGLISH, words_for
from cogs.ui.help_pages import write_first_steps, write_rules, write_strategy
from tests.chat.harness import labels, private

pytestmark = pytest.mark.sqlite_only

PAGES = ["How to play", "Rules", "Strategy", "Ways to play", "Commands"]


async def test_every_page_leads_to_every_other_long_after_a_restart(chat, player):
    shown = await player.types("/help")
    assert shown.messages[0].buttons[1]["custom_id"] == "help:rules"
    await chat.restart()
    await chat.elapse(days=2)
    for page in reversed(PAGES):
        assert private(await player.presses(page, shown))
        assert shown.messages[0].body["embeds"][0]["title"] == page
        assert labels(shown) == ["Start", *(other for other in PAGES if other != page)]
    assert len(chat.bot.persistent_views) == 1


async def test_strategy_says_how_to_open_and_shows_each_technique(player):
    page = await player.presses("Strategy", await player.types("/help"))
    assert private(page, "I would open with `1234`", "`/puzzle`")
    techniques = re.findall(r"### (.+)\n.+\n(?:> .+\n)+?> \*\*So ", page.text)
    assert techniques == ["Count", "Hits", "Last place", "Compare", "Suppose"]


@pytest.mark.parametrize(
    ("options", "code"), [({"length": 6}, r"\d{6}"), ({"rules": "rygb", "length": 5}, "[RYGB]{5}")]
)
async def test_every_example_is_of_the_game_that_is_on(player, options, code):
    await player.types("/start", **options)
    shown = await player.types("/help")
    texts = [shown.text]
    for page in ("Rules", "Strategy"):
        texts.append((await player.presses(page, shown)).text.partition("Other rules use")[0])
    for text in texts:
        examples = re.findall(r"`(?:/guess )?([\dRYGBOPWK]{3,})`", re.sub(r"`\dA\dB`", "", text))
        assert len(examples) >= 3
        assert all(re.fullmatch(code, example) for example in examples), text


async def test_an_open_puzzle_does_not_make_the_rules_one_guess(player):
    await player.types("/puzzle", rules="pegs")
    assert private(await player.presses("Rules", await player.types("/help")), "10 guesses", "🟣")


@pytest.mark.parametrize("length", [3, 4, 5, 6])
@pytest.mark.parametrize("name", ["1a2b", "bulls", "mastermind", "rygb", "pegs", "super"])
def test_the_examples_are_legal_codes_and_their_remarks_are_true(name, length):
    rules = PRESETS[name].customised(length)
    text = write_rules(rules, ENGLISH)
    *guesses, secret = re.findall(r"^`(\w+)` `", text, re.M)
    hits = length - 1 if "only the last is wrong" in text else 1
    answers = [(hits, 0), (0, length), (length - 2, 2)]
    assert [score(guess, secret) for guess in guesses] == answers
    assert all(rules.repeats or len(set(guess)) == length for guess in guesses)
    assert f"`{secret}`, then `{guesses[2]}`" in write_first_steps(rules, ENGLISH)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_strategy_is_within_what_discord_draws(language):
    text = write_strategy(PRESETS["rygb"].customised(6), words_for(language))
    elements = re.findall(r"`[^`]+`|\*\*.+?\*\*|[\u2600-\u2bff\U0001f000-\U0001faff]", text)
    assert len(elements) <= 200
    assert len(text) <= 3900
