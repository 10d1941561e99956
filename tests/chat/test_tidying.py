"""A game shows one board, and tidying away the others never harms it."""

import asyncio

import pytest

from cogs.answering import tidying
from tests.chat.harness import MISSES, headline, labels, private, rows
from tests.loopback import Fault, until

pytestmark = pytest.mark.sqlite_only


def with_guess(messages):
    return [message for message in messages if "Guess" in labels(message)]


async def test_a_nine_guess_challenge_reads_like_a_score_sheet(chat, player, friend):
    await player.types("/challenge", opponent=friend, at=chat.muted_channel)
    await player.writes("1234")
    for code in [*MISSES[:7], "1243"]:
        newest = await friend.guesses(code, at=chat.muted_channel)
        assert with_guess(chat.public(chat.muted_channel)) == newest.messages
    await friend.guesses("1234", at=chat.muted_channel)
    *earlier, last = chat.public(chat.muted_channel)
    folded = [f"{c} → 0A0B" for c in MISSES[:7]] + ["1243 → 2A2B"]
    assert [m.text for m in earlier[2:]] == [f"{each} · Friend vs Player" for each in folded]
    assert not any(message.buttons for message in earlier)
    assert len(rows(last)) == 9
    assert sum(len(message.text.split("\n")) for message in (*earlier, last)) <= 30


async def test_boards_in_a_dm_fold_too(player):
    await player.starts("1234", at=player.dms)
    for code in MISSES[:3]:
        await player.writes(code)
    assert with_guess(player.dms.messages) == player.dms.messages[-1:]


async def test_a_private_board_played_by_its_button_changes_in_place(chat, player):
    board = await player.starts("1234", solo=True)
    for code in MISSES[:3]:
        chat.wait(minutes=20)
        assert private(await player.fills_in("Guess", board, code))
    assert chat.channel.messages == board.messages
    assert len(rows(board)) == 3
    newer = await player.guesses("1243")
    assert with_guess(chat.channel.messages) == newer.messages


async def test_an_expired_token_is_not_tried(chat, player):
    await player.starts("1234")
    chat.wait(minutes=15)
    before = chat.discord.requests
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"
    assert chat.discord.requests == before + 1


async def test_a_deleted_board_does_no_harm(chat, player):
    chat.discord.delete_message((await player.starts("1234")).original)
    newest = await player.guesses("5678", "1243")
    assert with_guess(chat.public()) == newest.messages
    assert "10008" in chat.discord.refusals.pop()


@pytest.mark.parametrize("status", [429, 500, 403])
async def test_no_guess_waits_for_tidying_that_goes_wrong(chat, player, status):
    opened, release = await player.starts("1234"), asyncio.Event()
    chat.discord.faults.append(Fault(status=status, path="/webhooks", until=release))
    for code in MISSES[:3]:
        newest = await chat.discord.slash(player.user, chat.channel, "guess", code=code)
    assert len(rows(newest)) == 3
    release.set()
    await chat.idle()
    stale = opened.messages if status == 403 else []
    assert with_guess(chat.public()) == stale + newest.messages


async def test_a_restart_forgets_what_there_was_to_tidy(chat, player):
    old = await player.starts("1234")
    await chat.restart()
    await player.guesses("5678")
    newest = await player.fills_in("Guess", old, "1243")
    assert with_guess(chat.public()) == old.messages + newest.messages


@pytest.mark.parametrize("second", ["1243", "1234"], ids=["in play", "the ending"])
async def test_of_answers_that_arrive_out_of_order_the_newest_stays(chat, player, friend, second):
    await player.starts("1234")
    slow = Fault(until=asyncio.Event())
    chat.discord.faults.append(slow)
    first = asyncio.create_task(chat.discord.slash(player.user, chat.channel, "guess", code="5678"))
    await until(lambda: not slow.times)
    newest = await chat.discord.slash(friend.user, chat.channel, "guess", code=second)
    slow.until.set()
    older = await first
    await chat.idle()
    assert chat.public()[-1] is older.original
    assert older.text == "5678 → 0A0B"
    assert len(rows(newest)) == 2
    assert [message for message in chat.public() if message.buttons] == newest.messages


@pytest.mark.parametrize("solo", [False, True])
async def test_a_press_on_a_board_just_as_it_folds(chat, player, solo):
    discord, old = chat.discord, await player.starts("1234", solo=solo)
    folding = Fault(path="/webhooks", until=asyncio.Event())
    discord.faults.append(folding)
    await discord.slash(player.user, chat.channel, "guess", code="5678")
    await until(lambda: not folding.times)
    form = await discord.click(player.user, old.original, old.original.buttons[0])
    newest = await discord.submit(form, "1243")
    folding.until.set()
    await chat.idle()
    assert len(rows(newest)) == 2
    assert with_guess(chat.channel.messages) == newest.messages


async def test_its_memory_is_bounded(chat, monkeypatch):
    monkeypatch.setattr(tidying, "MESSAGES_REMEMBERED", 3)
    people = [chat.person(f"Player {n}") for n in range(4)]
    boards = [await who.starts("1234", solo=True) for who in people]
    for who in reversed(people):
        await who.guesses("5678")
    assert [bool(labels(board)) for board in boards] == [True, False, False, False]


async def test_under_load_it_is_dropped(chat, player, monkeypatch):
    monkeypatch.setattr(tidying, "MOST_AT_ONCE", 1)
    await player.starts("1234")
    stuck = Fault(path="/webhooks", until=asyncio.Event(), times=5)
    chat.discord.faults.append(stuck)
    for code in MISSES[:4]:
        newest = await chat.discord.slash(player.user, chat.channel, "guess", code=code)
    assert stuck.times == 4
    stuck.until.set()
    await chat.idle()
    assert len(rows(newest)) == 4
