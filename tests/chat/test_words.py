"""Messages say what is so, and can be read by someone who has just come in."""

import pytest

from tests.chat.harness import headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize(("locale", "wrong"), [("ja", "みんな さん"), ("ko", "모두 님")])
async def test_everyone_has_no_honorific(chat, locale, wrong):
    setter = chat.person("Setter", locale=locale)
    await setter.types("/challenge")
    await setter.writes("1234")
    await chat.person("Guesser", locale=locale).guesses("5678")
    question = await setter.types("/giveup")
    await setter.presses(labels(question)[0], question)
    seen = [m.text + " ".join(labels(m)) for m in chat.channel.messages]
    assert any("1234" in text for text in seen)
    assert not any(wrong in text for text in seen)


@pytest.mark.parametrize(
    ("rules", "codes", "key"),
    [("pegs", ["RRRR", "YYYY"], "✓ hit"), ("yinyang", ["1111", "2222"], "陽")],
)
async def test_a_newcomer_finds_the_key(chat, player, friend, rules, codes, key):
    await player.starts("RYGB" if rules == "pegs" else "1234", rules=rules)
    assert "right place" not in (await player.guesses(*codes)).text
    assert private(await friend.types("/board"), key, "right place")
    assert private(await friend.types("/help"), key, "right place")


@pytest.mark.parametrize("options", [{"length": 6}, {"rules": "rygb", "length": 6}, {"length": 3}])
async def test_help_can_teach_a_custom_game(player, options):
    await player.types("/start", **options)
    page = await player.presses("Rules", await player.types("/help"))
    assert private(page, f"\n{options['length']} ", "cracked!")


async def test_help_links_the_privacy_policy_if_the_portal_has_one(chat, player):
    assert "Privacy" not in (await player.types("/help")).text
    chat.discord.gateway.portal["privacy_policy_url"] = "https://example.org/privacy"
    await chat.restart()
    assert private(await player.types("/help"), "[Privacy policy](https://example.org/privacy)")


@pytest.mark.parametrize("name", ["ليلى", "שרה"])
async def test_a_right_to_left_name_moves_no_figure(chat, name):
    person = chat.person(name)
    assert f"**\u2068{name}\u2069** cracked" in (await person.wins()).text
    assert rows(await person.types("/leaderboard")) == [f"01 \u2068{name}\u2069 · 1 ranked 🥇"]


async def test_a_palette_is_never_too_wide_for_a_phone(player):
    opening = await player.types("/start", rules="super", length=6)
    assert (
        "6 of these colours, repeats allowed:\n🔴R 🟡Y 🟢G 🔵B\n🟠O 🟣P ⚪W ⚫K\n" in opening.text
    )
    assert "5 slots" not in opening.text


async def test_a_duels_prompt_asks_only_whoever_has_no_secret_yet(chat, player, friend):
    await friend.presses("Accept", await player.types("/duel", opponent=friend))
    await player.writes("5678")
    asking = next(line for line in chat.public()[-1].text.split("\n") if "Set secret" in line)
    assert "Friend" in asking
    assert "Player" not in asking


async def test_a_folded_guess_says_which_game_it_was_in(player):
    await player.starts("1234", solo=True)
    first = await player.guesses("5678")
    await player.guesses("5679")
    assert first.text == "5678 → 0A0B · Your solo game"


@pytest.mark.parametrize(
    ("typed", "code", "rules"),
    [("１２４３", "1243", "1A2B (1–9)"), ("124", "124", "Baseball"), ("rygb", "RYGB", "RYGB")],
)
async def test_a_guess_with_no_game_offers_to_start_one(chat, player, typed, code, rules):
    offer = await player.types(f"/guess {typed}")
    assert refused(offer, "no game")
    await player.presses(f"Start with {code}", offer)
    assert code in headline(chat.public()[-1])
    assert rules in chat.public()[-1].text
    assert len(rows(await player.types("/board"))) == 1


async def test_what_is_no_code_starts_nothing(player):
    assert labels(await player.types("/guess 1123")) == ["Start"]


async def test_starting_with_a_guess_leaves_a_newer_game_alone(player, friend):
    offer = await player.types("/guess 1243")
    await friend.starts("1234")
    assert refused(await player.presses("Start with 1243", offer), "already a game")
    assert rows(await player.types("/board")) == []
