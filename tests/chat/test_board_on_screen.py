"""A guess goes to the board that its player last saw, or they are asked."""

import pytest

from tests.chat.harness import headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only

DAILY, SOLO, SHARED = "The daily code", "Your solo game", "The channel's game"


async def opens_daily(chat, player):
    """Its secret gives 1243 the answer 0A4B."""
    chat.dice.next_secret = "4312"
    return await player.types("/daily")


async def test_a_game_that_someone_else_began_is_offered_beside_the_daily(chat, player, friend):
    await opens_daily(chat, player)
    await friend.presses("Play again", await player.wins())
    assert labels(await player.guesses("1243")) == [SHARED, DAILY, "Cancel"]
    assert rows(await player.types("/daily")) == []


async def test_a_refusal_that_shows_a_board_makes_it_current(chat, player):
    await player.starts("1234", solo=True)
    await opens_daily(chat, player)
    assert refused(await player.starts("5678", solo=True), "already have")
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_a_puzzle_left_for_days_is_asked_about_beside_a_new_game(chat, player, friend):
    await player.types("/puzzle")
    await chat.elapse(days=3)
    await friend.starts("1234")
    question = await player.guesses("1243")
    assert len(labels(question)) == 3
    assert headline(await player.presses(SHARED, question)) == "1243 → 2A2B"


async def test_a_question_offers_every_game(chat, player, friend):
    await player.starts("1234", solo=True)
    await opens_daily(chat, player)
    await friend.types("/challenge", opponent=player)
    await friend.writes("5678")
    assert labels(await player.guesses("1243")) == ["For you, from Friend", DAILY, SOLO, "Cancel"]


async def test_a_cancelled_question_changes_nothing(chat, player):
    daily = await opens_daily(chat, player)
    await player.starts("1234", solo=True)
    await player.presses("Cancel", await player.presses("Give up", daily))
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_a_guess_as_the_race_ends_is_no_turn_in_a_duel(chat, player, friend):
    await player.duels(friend)
    await player.presses("Play", await friend.types("/race", rounds=1, minutes=1))
    await chat.elapse(seconds=40)
    await player.guesses("9876")
    await chat.elapse(seconds=10)
    question = await player.types("/guess 1243")
    assert refused(question, "That game ended")
    assert labels(question) == ["Duel with Friend", "Cancel"]


@pytest.mark.parametrize("seconds", [0, 60])
async def test_a_winning_guess_sent_again_spends_no_daily_turn(chat, player, seconds):
    await opens_daily(chat, player)
    await player.wins(solo=True)
    chat.wait(seconds=seconds)
    assert labels(await player.types("/guess 1234")) == [DAILY, "Cancel"]


async def test_guess_on_a_finished_board_leads_to_the_game_that_it_shows(chat, player):
    old = await player.starts("5678", solo=True)
    await player.guesses("5678")
    await player.starts("1234", solo=True)
    await opens_daily(chat, player)
    shown = await player.presses_id(f"guess:{old.id}", old)
    assert "Solo" in shown.text
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_opening_a_games_form_makes_it_their_game(player, friend):
    shared = await friend.starts("1567")
    await player.starts("1234", solo=True)
    await player.presses("Guess", shared)
    assert headline(await player.guesses("1243")) == "1243 → 1A0B"


async def test_a_secret_typed_as_a_guess_is_not_posted(chat, player, friend):
    await friend.starts("1234")
    await player.types("/challenge", opponent=friend)
    question = await player.guesses("4821")
    assert labels(question) == ["Make it my secret", SHARED, "Cancel"]
    await player.presses("Make it my secret", question)
    assert not any("4821" in message.text for message in chat.public())
    assert headline(await friend.fills_in("Guess", chat.public()[-1], "4821")) == "4821 → 4A0B"


async def test_a_slip_names_its_game_and_offers_one_that_it_fits(chat, player, friend):
    await friend.starts("RYGB", rules="rygb")
    await opens_daily(chat, player)
    slip = await player.guesses("RYGB")
    assert refused(slip, DAILY)
    assert "cracked" in (await player.presses(SHARED, slip)).text


async def test_someone_elses_game_is_named(player, friend, onlooker):
    await onlooker.wins(solo=True)
    onlooker.chat.wait(minutes=2)
    await player.types("/challenge", opponent=friend)
    await player.writes("1234")
    assert refused(await onlooker.guesses("1243"), "is for **Friend**")


async def test_someone_with_one_game_is_never_asked(chat, player):
    await opens_daily(chat, player)
    chat.wait(hours=3)
    assert private(await player.guesses("1243"), "0A4B")


async def test_a_hint_leads_the_next_guess_to_its_game(player, friend):
    shared = await friend.starts("1234", guesses=5)
    await player.starts("1567", solo=True)
    await player.presses_id(f"choose_hint:{shared.id}", shared)
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_a_daily_that_has_lapsed_can_be_seen(chat, player):
    await opens_daily(chat, player)
    await player.guesses("1243")
    await chat.elapse(days=1)
    assert refused(await player.guesses("4312"), "That game ended", "/board")
    for _ in range(2):
        assert private(await player.types("/board"), "left unfinished", "`1243`", "`4312`")


async def test_a_daily_goes_on_after_an_outage_over_midnight(chat, player):
    chat.wait(hours=11, minutes=50)
    await opens_daily(chat, player)
    await chat.stop()
    chat.wait(hours=3)
    await chat.start()
    assert private(await player.guesses("4312"), "cracked", "Streak: 1")
