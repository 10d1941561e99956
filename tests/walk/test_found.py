"""Faults that the walk has found, each as the shortest story that shows it."""

import pytest

from tests.chat.harness import Person, private, rows
from tests.walk.people import Member


@pytest.mark.parametrize("command", ["/challenge", "/duel"])
async def test_a_game_called_off_from_another_server_shows_no_name_from_there(
    chat, player, command
):
    abroad = Person(chat, Member(**vars(player.user), nick="Traveller"))
    await player.types(command)
    in_the_way = await abroad.types(command, at=chat.abroad)
    done = await abroad.presses("Give up", await abroad.presses("Give up", in_the_way))
    assert private(done, "Done")
    assert chat.public()[-1].text.startswith("**Player** ")


async def test_a_clock_set_back_gives_no_racer_a_negative_time(chat, player):
    chat.dice.next_secret = "1234"
    await player.presses("Play", await player.types("/race", rounds=1))
    chat.wait(seconds=-20)
    await player.types("/guess 1234")
    await chat.elapse(minutes=5)
    assert rows(chat.public()[-1]) == ["01 Player · 10 · 0:00"]
