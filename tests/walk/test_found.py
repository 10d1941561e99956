"""Faults that the walk has found, each as the shortest story that shows it."""

import pytest

from tests.chat.harness import Person, private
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
