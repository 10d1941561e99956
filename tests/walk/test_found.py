"""Faults that the walk and the benchmarks have found, each as the shortest story that shows it."""

import pytest

from tests.chat.harness import Person, labels, private, refused, rows
from tests.walk.people import Member

pytestmark = pytest.mark.sqlite_only


@pytest.mark.parametrize("command", ["/challenge", "/duel"])
async def test_a_game_called_off_from_another_server_shows_no_name_from_there(
    chat, player, command
):
    abroad = Person(chat, Member(**vars(player.user), nick="Traveller"))
    opened = await player.types(command)
    shown = await abroad.types("/help", at=chat.abroad)
    done = await abroad.presses_id(f"confirm_give_up:{opened.id}", shown)
    assert private(done, "Done")
    assert chat.public()[-1].text.startswith("**Player** ")


async def test_a_clock_set_back_gives_no_racer_a_negative_time(chat, player):
    chat.dice.next_secret = "1234"
    await player.presses("Play", await player.types("/race", rounds=1))
    chat.wait(seconds=-20)
    await player.types("/guess 1234")
    await chat.elapse(minutes=5)
    assert rows(chat.public()[-1]) == ["01 Player · 10 · 0:00"]


async def test_a_clock_set_back_keeps_no_game_just_ended(chat, player, friend):
    await player.wins(solo=True)
    await friend.starts("1234")
    chat.wait(hours=-8)
    assert rows(await player.types("/guess 1243")) == ["01 1243 2A2B"]


async def test_another_channels_board_leaves_no_puzzle_current(chat, player, friend):
    await player.types("/duel", opponent=friend, at=chat.other_channel)
    await player.types("/puzzle")
    assert "Accept" in labels(await player.types("/start", solo=True))
    assert labels(await player.types("/guess 1243")) == ["Your puzzle", "Cancel"]


async def test_a_second_challenge_on_separate_boards_in_one_channel_is_refused(chat, player):
    await player.types("/challenge", boards="separate")
    await player.types("/secret 1234")
    again = await player.types("/challenge", boards="separate")
    assert refused(again, "already have a challenge on separate boards")


async def test_a_slow_duel_has_the_buttons_for_its_first_secret(chat, player, friend):
    await player.presses("Pick for me", await player.types("/duel", opponent=friend, pace="slow"))
    assert labels(chat.public()[-1]) == ["Accept", "Decline"]
