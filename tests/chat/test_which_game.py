"""A move lands where the player meant, or nowhere. `core/test_which_game.py` has the table."""

import asyncio
import re

import pytest

from tests.chat.harness import headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only

COMMANDS = ("/board", "/hint", "/giveup", "/guess 1243")


@pytest.mark.parametrize("command", COMMANDS)
async def test_a_game_in_another_channel_or_server_is_never_touched(chat, player, friend, command):
    await player.duels(friend)
    await player.starts("1234")
    for at in (chat.other_channel, chat.abroad):
        before = await chat.everything()
        reply = await player.types(command, at=at)
        assert refused(reply)
        assert "Friend" not in reply.text
        assert await chat.everything() == before


@pytest.mark.parametrize("command", COMMANDS)
async def test_someone_called_on_since_they_last_played_is_asked_once(player, friend, command):
    await player.starts("1567", solo=True)
    await friend.types("/challenge", opponent=player)
    await friend.writes("1234")
    question = await player.types(command)
    assert labels(question) == ["For you, from Friend", "Your solo game", "Cancel"]
    await player.presses("For you, from Friend", question)
    if command != "/giveup":
        assert headline(await player.guesses("1324")) == "1324 → 2A2B"


async def test_their_turn_in_a_duel_calls_on_them(chat, player, friend, onlooker):
    await player.duels(friend)
    turn = await player.guesses("9876")
    await player.fills_in("Guess", await onlooker.starts("1567"), "9876")
    assert headline(await player.guesses("9875")) == "9875 → 0A2B"
    await friend.fills_in("Guess", turn, "9876")
    question = await player.guesses("一二四三")
    assert labels(question) == ["The channel's game", "Duel with Friend", "Cancel"]
    await chat.restart()
    assert headline(await player.presses("Duel with Friend", question)) == "1243 → 2A2B"
    assert labels(question.original) == []


@pytest.mark.parametrize("seconds", [0, 119])
async def test_a_late_guess_never_spends_a_daily_turn(chat, player, friend, seconds):
    await player.types("/daily")
    await friend.starts("1234")
    await player.fills_in("Guess", chat.public()[-1], "5678")
    await friend.guesses("1234")
    chat.wait(seconds=seconds)
    assert labels(await player.types("/guess 1243")) == ["The daily code", "Cancel"]
    assert rows(await player.types("/daily")) == []


async def test_the_days_answer_sent_twice_stays_private(chat, player, friend):
    await friend.starts("5678")
    chat.dice.next_secret = "1234"
    await player.types("/daily")
    for _ in range(2):
        assert (await player.types("/guess 1234")).private
    assert not any("1234" in re.findall(r"\d+", message.text) for message in chat.public())


async def test_every_question_can_be_cancelled_and_expires(chat, player, friend):
    await player.starts("1234")
    await friend.guesses("5678")
    for command, label in (("/giveup", "Give up"), ("/privacy delete", "Delete")):
        cancelled, expired = await player.types(command), await player.types(command)
        assert private(await player.presses("Cancel", cancelled), "Nothing has changed")
        chat.wait(minutes=5)
        assert refused(await player.presses(label, expired), "expired")
        assert labels(cancelled) == labels(expired) == []
    assert rows(await player.guesses("1243"))[-1] == "02 1243 2A2B Player"


async def test_giving_up_asks_only_when_something_would_be_lost(player):
    await player.starts("1234")
    await player.guesses("5678")
    assert "gave up" in (await player.types("/giveup")).text
    await player.wins()
    await player.starts("1234")
    assert "gave up" in (await player.types("/giveup")).text
    await player.starts("1234")
    await player.guesses("5678")
    assert labels(await player.types("/giveup")) == ["Give up", "Cancel"]


async def test_a_question_in_a_dm_says_here(player):
    question = await player.presses("Give up", await player.starts("1234", at=player.dms))
    assert "End the game here?" in question.text
    assert "<#" not in question.text


async def test_an_ending_from_another_channel_is_announced_in_the_games_own(chat, player, friend):
    await player.duels(friend)
    await player.guesses("1243")
    in_the_way = await player.starts("1234", solo=True, at=chat.other_channel)
    await player.presses("Give up", await player.presses("Give up", in_the_way))
    assert "**Player** gave up" in chat.public()[-1].text
    assert chat.public(chat.other_channel) == []


async def test_a_racer_with_a_duel_goes_on_to_the_next_round(chat, player, friend):
    await player.duels(friend)
    chat.dice.next_secret = "1567"
    await player.presses("Play", await friend.types("/race", rounds=2))
    await player.guesses("1567")
    await chat.elapse(seconds=30)
    await chat.elapse(seconds=15)
    assert private(await player.guesses("1243"), "1243 → 1A0B", "round 2")


async def test_a_double_tap_on_a_choice_leaves_the_board_in_sight(chat, player, friend):
    await player.starts("1567", solo=True)
    await friend.types("/challenge", opponent=player)
    await friend.writes("1234")
    question = await player.guesses("1243")
    choice = question.messages[0].buttons[1]["custom_id"]
    await asyncio.gather(*(player.presses_id(choice, question) for _ in range(2)))
    await player.presses_id(choice, question)
    assert [rows(m) for m in chat.channel.messages if rows(m)] == [["01 1243 1A0B"]]


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize(("minutes", "is_asked"), [(1, True), (11, False)])
async def test_a_dm_just_after_a_guess_at_the_daily_is_asked_about(
    chat, player, friend, has_begun, minutes, is_asked
):
    await friend.types("/challenge", opponent=player)
    await friend.writes("1234")
    if has_begun:
        await player.guesses("5678")
    await player.types("/daily 5679")
    chat.wait(minutes=minutes)
    answer = await player.writes("1243")
    assert ("Which game" in answer, "2A2B" in answer) == (is_asked, not is_asked)
