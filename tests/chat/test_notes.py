"""A player's own notes, in the form for a guess."""

import json
import logging

import pytest

from cogs.ui.forms import LONGEST_NOTES
from tests.chat.harness import headline, private, refused
from tests.chat.test_slow_duels import begins

NOTES = "**1** is in; '); DROP TABLE parts; -- @everyone\n<@1> 七不在 %s {x} $1"


async def notes_in_form(person, board):
    form = (await person.presses("Guess", board)).modal
    return form["components"][-1]["component"].get("value")


async def test_they_stay_text_through_a_restart_and_reach_nobody_else(chat, player, friend, caplog):
    with caplog.at_level(logging.DEBUG, "cogs"):
        board = await player.fills_in("Guess", await player.starts("1234"), "5678", notes=NOTES)
        await chat.restart()
        assert await notes_in_form(player, board) == NOTES
        assert await notes_in_form(friend, board) is None
        await friend.guesses("5679")
        theirs = await friend.types("/privacy export")
    assert not any("DROP" in message.text for message in chat.channel.messages)
    assert "DROP" not in caplog.text + str(theirs.messages[0].files)
    export = json.loads(*(await player.types("/privacy export")).messages[0].files.values())
    assert [part["notes"] for part in export["parts"]] == [NOTES]


async def test_a_slip_keeps_them_and_an_empty_field_clears_them(player):
    board = await player.starts("1234", solo=True)
    slip = await player.fills_in("Guess", board, "12", notes=NOTES)
    assert await notes_in_form(player, slip) == NOTES
    board = await player.fills_in("Guess", slip, "5678", notes="")
    assert await notes_in_form(player, board) is None


async def test_the_form_states_their_limit_and_each_form_has_a_new_id(player):
    board = await player.starts("1234")
    first, second = [await player.presses("Guess", board) for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert f"Up to {LONGEST_NOTES} characters" in first.modal["components"][-1]["description"]
    assert first.modal["components"][-1]["component"]["max_length"] == LONGEST_NOTES
    full = await player.fills_in("Guess", board, "1243", notes="字" * LONGEST_NOTES)
    assert headline(full) == "1243 → 2A2B"


@pytest.mark.parametrize("how", ["a crack", "time", "erasing"])
async def test_they_go_with_the_games_end_or_with_erasure(chat, player, friend, how):
    post = await begins(player, friend) if how == "time" else await friend.starts("1234")
    board = await player.presses("Play", post) if how == "time" else post
    await player.fills_in("Guess", board, "5678", notes=NOTES)
    assert "DROP" in await chat.everything()
    if how == "a crack":
        await friend.guesses("1234")
    elif how == "time":
        await chat.elapse(days=3)
    else:
        assert private(await player.erases())
    assert "DROP" not in await chat.everything()


async def test_a_form_sent_after_the_end_stores_none(chat, player, friend):
    form = await player.presses("Guess", await friend.starts("1234"))
    await friend.guesses("1234")
    assert refused(await chat.handle(chat.discord.submit(form, "5678", notes=NOTES)), "ended")
    assert "DROP" not in await chat.everything()


async def test_they_can_be_saved_without_a_guess(player):
    saved = await player.fills_in("Guess", await player.starts("1234"), "", notes=NOTES)
    assert private(saved, "notes are saved")
    assert await notes_in_form(player, saved) == NOTES
    assert "**10** guesses left" in (await player.types("/board")).text
