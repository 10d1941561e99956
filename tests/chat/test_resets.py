"""The connection is reset as the bot speaks. Each answer is seen once, or people are told."""

import pytest

from tests.chat.harness import headline, labels, private, rows
from tests.chat.test_concurrency import slow_storage
from tests.loopback import Fault, until

pytestmark = pytest.mark.sqlite_only

__all__ = ["slow_storage"]

RESPONSE, FOLLOW_UP, POST = "/interactions", "/webhooks", "/channels"
EXPECTED_REFUSALS = ("40060", "10015", "10008")  # answered already; not yet; deleted already


@pytest.fixture(params=[False, True], ids=["before", "after"])
def reset(request, chat):
    """Resets the next requests to a route, before they take effect or after."""

    def reset(path, method="POST", times=1):
        fault = Fault(path=path, method=method, times=times, resets=True)
        fault.takes_effect = request.param
        chat.discord.faults.append(fault)

    reset.takes_effect = request.param
    yield reset
    assert not any(fault.times for fault in chat.discord.faults), "a reset never happened"
    refusals = chat.discord.refusals
    refusals[:] = [each for each in refusals if not any(c in each for c in EXPECTED_REFUSALS)]


def seen(channel, text):
    return [message for message in channel.messages if text in message.text]


@pytest.mark.parametrize("times", [1, 2, 3])
async def test_a_response(chat, player, reset, times):
    await player.starts("1234")
    reset(RESPONSE, times=times)
    await player.guesses("1243")
    (answer,) = seen(chat.channel, "1243 → 2A2B")
    assert not answer.only_for
    assert len(rows(await player.guesses("5678"))) == 2
    assert answer.text == "1243 → 2A2B", "it is folded like any other"


async def test_a_private_response_that_never_gets_through(chat, player, reset):
    await player.starts("1234", solo=True)
    reset(RESPONSE, times=3)
    await player.guesses("1243")
    (answer,) = seen(chat.channel, "1243 → 2A2B") + seen(player.dms, "1243 → 2A2B")
    assert answer.only_for is player.user or answer.channel is player.dms


async def test_a_challenge_still_asks_for_its_secret(chat, player, friend, reset):
    reset(RESPONSE)
    await player.types("/challenge")
    assert ["Set secret" in labels(message) for message in chat.public()] == [True]
    assert len(player.dms.messages) == 1
    await player.writes("1234")
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"


async def test_a_response_that_changes_its_message(chat, player, reset):
    board = await player.starts("1234", solo=True)
    form = await player.presses("Guess", board)
    reset(RESPONSE)
    await chat.handle(chat.discord.submit(form, "1243"))
    assert chat.channel.messages == board.messages
    assert rows(board) == ["01 1243 2A2B"]


async def test_a_form(player, reset):
    board = await player.starts("1234")
    reset(RESPONSE)
    assert headline(await player.fills_in("Guess", board, "1243")) == "1243 → 2A2B"
    assert player.dms.messages == []


async def test_a_form_that_never_gets_through(player, reset):
    board = await player.starts("1234")
    reset(RESPONSE, times=3)
    pressed = await player.presses("Guess", board)
    assert bool(pressed.modal) != ("Press the button again" in pressed.text)


@pytest.mark.parametrize("times", [1, 3])
@pytest.mark.parametrize("solo", [False, True])
async def test_a_deferral(chat, player, reset, slow_storage, solo, times):
    await player.starts("1234", solo=solo)
    fetch = chat.database.fetch

    async def after_the_resets(*query):
        chat.clock.dawdle(2.5)
        await until(lambda: not chat.discord.faults[0].times)
        return await fetch(*query)

    slow_storage()
    chat.database.fetch = after_the_resets
    reset(RESPONSE, times=times)
    reply = await player.guesses("1243")
    assert seen(chat.channel, "1243 → 2A2B") == reply.messages
    assert (len(reply.messages), reply.private) == (1, solo)
    assert all(message.text.strip("…") for message in chat.channel.messages)


async def test_the_answer_that_fills_a_deferral(chat, player, reset, slow_storage):
    await player.starts("1234", solo=True)
    slow_storage()
    reset(FOLLOW_UP, "PATCH")
    assert private(await player.guesses("1243"), "1243 → 2A2B")
    assert len(seen(chat.channel, "1243 → 2A2B")) == 1


async def test_a_follow_up(chat, player, reset, slow_storage):
    await player.starts("1234")
    slow_storage()
    reset(FOLLOW_UP)
    reply = await player.guesses("1243")
    assert len(seen(chat.channel, "1243 → 2A2B")) == reset.takes_effect
    assert "`/board` shows the game" in reply.messages[-1].text
    assert rows(await player.types("/board")) == ["01 1243 2A2B"]


@pytest.mark.parametrize("path", ["/users/@me/channels", POST])
async def test_a_dm_that_asks_for_a_secret(player, reset, path):
    reset(path)
    opened = await player.types("/challenge")
    assert (len(player.dms.messages), len(opened.messages)) == (1, 1)


async def test_the_answer_to_a_dm(player, reset):
    await player.starts("1234", at=player.dms)
    reset(POST)
    assert (await player.writes("1243")).count("1243 → 2A2B") == 1


async def test_a_post(chat, player, reset):
    await player.types("/challenge")
    reset(POST)
    await player.writes("1234")
    assert len(seen(chat.channel, "guesses left")) == 1


async def test_a_post_where_only_a_token_can_make_one(chat, player, reset):
    await player.types("/challenge", at=chat.muted_channel)
    reset(FOLLOW_UP)
    await player.writes("1234")
    assert len(seen(chat.muted_channel, "guesses left")) == reset.takes_effect
    assert "`/board` shows the game" in chat.public(chat.muted_channel)[-1].text


async def test_folding_the_board_before(chat, player, reset):
    opened = await player.starts("1234")
    reset(FOLLOW_UP, "PATCH")
    await player.guesses("1243")
    assert labels(opened) == []
