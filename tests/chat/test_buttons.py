"""Buttons and forms hold no memory, so they work whenever they are pressed."""

import gc

import pytest
from discord import ui

from cogs.ui.reply import Action
from tests.chat.harness import headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


async def test_the_guess_button_and_its_form_outlive_restarts(chat, player):
    opened = await player.starts("1234")
    await chat.restart()
    form = await player.presses("Guess", opened)
    await chat.restart()
    reply = await chat.handle(chat.discord.submit(form, "1 2 4 3"))
    assert not reply.private
    assert headline(reply) == "1243 → 2A2B"


async def test_a_slip_in_the_form_is_private(player):
    opened = await player.starts("1234")
    slip = await player.fills_in("Guess", opened, "12")
    assert refused(slip, "has 2")
    assert headline(await player.fills_in("Guess", slip, "1243")) == "1243 → 2A2B"


async def test_the_form_shows_the_clues_so_far(player):
    await player.starts("1234")
    form = await player.presses("Guess", await player.guesses("5678", "1243"))
    above = form.modal["components"][0]["content"].split("\n")
    assert above[:3] == ["**The channel\\'s game**", "`01` `5678` `0A0B`", "`02` `1243` `2A2B`"]
    assert above[-1] == "Not tried yet: 9."


async def test_the_give_up_button_asks_first(chat, player):
    opened = await player.starts("1234")
    question = await player.presses("Give up", opened)
    assert private(question, "End the game")
    assert not (await player.guesses("5678")).private
    await player.presses("Give up", question)
    (ended,) = [message for message in chat.public() if "**Player** gave up" in message.text]
    assert labels(question) == []
    assert "The code was `1234`" in ended.text


async def test_nothing_from_an_old_game_acts_on_a_newer_one(chat, player):
    old = await player.starts("1234")
    form = await player.presses("Guess", old)
    question = await player.presses("Give up", old)
    won = await player.guesses("1234")
    await player.starts("5678")
    running = "That game is over. This is the one that is running now"
    assert private(await player.presses_id(f"guess:{old.id}", old), running, "Crack my code")
    assert refused(await player.presses("Give up", question), "That game ended")
    assert private(await chat.handle(chat.discord.submit(form, "5678")), running)
    assert refused(await player.presses("Play again", won), "already a game")
    assert rows(await player.guesses("5687")) == ["01 5687 2A2B"]


async def test_play_again_keeps_the_rules_and_is_for_whoever_presses(chat, player, friend):
    await player.starts("RYG", rules="pegs", length=3, solo=True, mode="hard")
    won = await player.guesses("ryg")
    again = await friend.presses("Play again", won)
    for part in ("Solo: **Friend**", "3 of these colours", "Hard mode"):
        assert part in again.text


async def test_an_unknown_button_is_answered(player):
    opened = await player.starts("1234")
    assert refused(await player.presses_id("from-the-future:1", opened), "don't know that button")


@pytest.mark.parametrize(
    ("commands", "action", "cause"),
    [
        (["/start", "/guess 5678"], Action.REVIEW, "once it is over"),
        (["/daily 1234"], Action.SHARE_REVIEW, "someone else's"),
    ],
    ids=["a running game", "a daily in public"],
)
async def test_a_button_that_was_never_offered_gives_no_secret_away(
    chat, player, commands, action, cause
):
    chat.dice.next_secret = "1234"
    first, *_ = [await player.types(command) for command in commands]
    assert refused(await player.presses_id(f"{action}:{first.id}", first), cause)


async def test_no_view_or_form_stays_in_memory(chat, player):
    def count():
        gc.collect()
        views = (each for each in gc.get_objects() if isinstance(each, ui.View | ui.Modal))
        return sum(not view.is_finished() for view in views)

    before = count()
    await player.presses("Guess", await player.starts("1234"))
    await player.types("/board")
    assert count() <= before
    assert [type(view).__name__ for view in chat.bot.persistent_views] == ["HelpButtons"]


async def test_only_its_player_can_share_a_solo_game(player, friend):
    await player.wins(solo=True)
    shared = await player.presses("Share", await player.types("/board"))
    game_id = shared.source.buttons[0]["custom_id"].partition(":")[2]
    assert refused(await friend.presses_id(f"share_grid:{game_id}", shared), "someone else's")
