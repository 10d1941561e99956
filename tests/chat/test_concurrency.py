"""Things that happen at once, twice, or late."""

import asyncio
import itertools
from collections import Counter

import pytest

from tests.chat.harness import headline, private, refused, rows
from tests.loopback import Fault, until
from tests.loopback.world import EPHEMERAL

CODES = ["".join(code) for code in itertools.permutations("56789", 4)]


async def test_twenty_people_at_once_get_turns_one_to_ten(chat, player):
    await player.starts("1234")
    crowd = [chat.person(f"Player {n}") for n in range(20)]
    guesses = (who.types(f"/guess {code}") for who, code in zip(crowd, CODES, strict=False))
    replies = await asyncio.gather(*guesses)
    (board,) = (rows(reply) for reply in replies if rows(reply))
    assert {row.split()[1] for row in board} == {headline(r)[:4] for r in replies if not r.private}
    assert [row[:2] for row in board] == [f"{turn:02}" for turn in range(1, 11)]
    assert sum(r.private and "That game ended" in r.text for r in replies) == 10


async def test_two_right_answers_at_once_have_one_winner(player, friend):
    await player.starts("1234")
    replies = await asyncio.gather(player.types("/guess 1234"), friend.types("/guess 1234"))
    won, late = sorted(replies, key=lambda reply: reply.private)
    assert "cracked the code" in won.text
    assert refused(late, "That game ended")
    assert len(rows(await player.types("/leaderboard"))) == 1


async def test_a_guess_that_is_beaten_to_it_does_not_land_on_the_daily(chat, player, friend):
    for who in (player, friend):
        await who.types("/daily")
    await friend.fills_in("Guess", await player.starts("1234"), "5678")
    chat.wait(seconds=10)
    arrived, commit, waited = asyncio.Barrier(2), chat.database.commit, []

    async def together(*statements):
        if not waited:
            await arrived.wait()
            waited.append(statements)
        await commit(*statements)

    chat.database.commit = together
    await asyncio.gather(player.types("/guess 1234"), friend.types("/guess 1234"))
    chat.database.commit = commit
    assert [rows(await who.types("/daily")) for who in (player, friend)] == [[], []]


async def test_two_starts_at_once_open_one_game(player, friend):
    replies = await asyncio.gather(player.types("/start"), friend.types("/start"))
    assert sorted(reply.private for reply in replies) == [False, True]


async def test_an_interaction_delivered_twice_counts_once(chat, player):
    await player.starts("1234")
    reply = await player.guesses("1243")
    await chat.discord.deliver_again(reply)
    assert len(rows(await player.types("/board"))) == 1
    assert len(reply.messages) == 1


async def test_a_replay_after_a_restart_does_not_reach_the_next_game(chat, player):
    reply = await player.wins()
    await player.starts("5678")
    await chat.restart()
    await chat.handle(chat.discord.deliver_again(reply))
    assert rows(await player.types("/board")) == []


async def until_deferred(chat):
    """Take almost the 3 seconds that Discord allows, by when the answer must have been deferred."""
    chat.clock.dawdle(2.5)
    await until(lambda: all(r.acknowledged_after for r in chat.discord.replies.values()))


@pytest.fixture
def slow_storage(chat):
    """From when it is called, each read waits until the answer has been deferred."""
    fetch = chat.database.fetch

    async def slowly(*query):
        await until_deferred(chat)
        return await fetch(*query)

    def slow_down():
        chat.database.fetch = slowly

    return slow_down


async def test_storage_that_outlasts_discords_deadline_is_acknowledged_in_time(chat, player):
    await player.starts("1234")
    commit = chat.database.commit

    async def slowly(*statements):
        await until_deferred(chat)
        await commit(*statements)

    chat.database.commit = slowly
    reply = await player.guesses("1243")
    assert not reply.private
    assert rows(reply) == rows(await player.types("/board")) == ["01 1243 2A2B"]


async def test_a_deferral_that_arrived_despite_a_500_is_filled(chat, player, slow_storage):
    await player.starts("1234")
    slow_storage()
    chat.discord.faults.append(Fault(status=500, takes_effect=True))
    assert rows(await player.guesses("1243")) == ["01 1243 2A2B"]
    assert "40060" in chat.discord.refusals.pop()


async def test_a_late_guess_is_deferred_in_private_until_its_game_is_known(
    chat, player, slow_storage
):
    await player.types("/daily")
    slow_storage()
    flags = []
    chat.discord.on_request = lambda method, path, body: flags.append(body.get("data"))
    await player.guesses("1243")
    assert flags[0]["flags"] == EPHEMERAL


async def test_a_giveup_from_before_a_game_began_gets_a_true_answer(chat, player):
    gateway, held = chat.discord.gateway, []

    async def hold(*event):
        held.append(event)

    gateway.dispatch = hold
    giving_up = asyncio.create_task(chat.discord.slash(player.user, chat.channel, "giveup"))
    await until(lambda: held)
    del gateway.dispatch
    await player.starts("1234")
    await gateway.dispatch(*held[0])
    assert refused(await chat.handle(giving_up), "a newer one has begun")
    assert headline(await player.guesses("1243")) == "1243 → 2A2B"


async def test_two_unranks_at_once_each_say_what_they_did(player, moderator, manager):
    both = (who.types("/unrank", player=player) for who in (moderator, manager))
    replies = await asyncio.gather(*both)
    assert sorted("is off" in reply.text for reply in replies) == [False, True]


async def test_a_refused_answer_that_may_not_be_posted_whole_comes_by_dm(chat, player):
    review = await player.presses("Review", await player.wins("5678"))
    chat.channel.also_denied, before = 1 << 14, chat.public()  # Embed Links
    chat.discord.faults.append(Fault(status=404))
    await player.presses("Share", review)
    assert player.dms.messages[0].text == review.text
    assert chat.public() == before


async def test_setting_the_clock_back_keeps_nobody_waiting(chat, player):
    for _ in range(61):
        await player.types("/board")
    chat.wait(hours=-8)
    chat.wait(seconds=30)
    assert "How to play" in (await player.types("/help")).text


async def test_a_late_refusal_is_still_private(chat, player, slow_storage):
    opened = await player.starts("1234")
    slow_storage()
    assert refused(await player.guesses("12"), "has 2")
    assert chat.public() == opened.messages


async def test_a_late_daily_guess_is_still_private(chat, player, slow_storage):
    chat.dice.next_secret = "1234"
    await player.types("/daily")
    slow_storage()
    assert private(await player.guesses("1243"), "2A2B")
    assert chat.public() == []


async def test_a_form_that_is_too_late_to_open_says_so(player, slow_storage):
    opened = await player.starts("1234")
    slow_storage()
    assert private(await player.presses("Guess", opened), "Press the button again")


async def test_a_late_duel_move_is_a_new_message_so_that_it_pings(player, friend, slow_storage):
    await player.duels(friend)
    slow_storage()
    reply = await player.guesses("1243")
    assert headline(reply) == "1243 → 2A2B"
    assert reply.original is None
    assert reply.messages[0].pings == {friend.id}


async def test_a_flood_is_slowed_and_slows_nobody_else(chat, player, friend):
    replies = [await player.types("/help") for _ in range(61)]
    assert "How to play" in replies[59].text
    assert refused(replies[60], "too many commands", "<t:")
    assert "How to play" in (await friend.types("/help")).text
    assert await player.writes("hello") == ""
    chat.wait(seconds=30)
    assert "How to play" in (await player.types("/help")).text


async def test_while_closing_new_moves_are_turned_away(chat, player):
    await player.starts("1234")
    await chat.bot.jobs.finish(1)
    assert refused(await player.guesses("1243"), "restarting")
    await chat.restart()
    assert rows(await player.types("/board")) == []


async def test_an_unexpected_failure_is_answered_and_logged(chat, player, caplog):
    await player.starts("1234")

    async def broken(*statements):
        raise ZeroDivisionError

    chat.database.commit = broken
    reply = await player.guesses("1243")
    assert reply.private
    assert "Something went wrong" in reply.text
    assert "ZeroDivisionError" in caplog.text
    assert chat.outcomes.pop() == "error"
    chat.outcomes.append("expected")


async def test_a_flood_is_cut_off_at_60_actions_and_slows_nobody_else(chat, player, friend):
    await friend.starts("1234")
    *flood, meanwhile = await asyncio.gather(
        *(player.types("/board") for _ in range(90)), friend.types("/guess 1243")
    )
    assert Counter(reply.outcome for reply in flood) == {"ok": 60, "refused": 30}
    assert headline(meanwhile) == "1243 → 2A2B"
    chat.wait(seconds=29)
    assert refused(await player.types("/guess 1234"), "too many commands")
    chat.wait(seconds=1)
    assert headline(await player.types("/guess 1234")) == "1234 → 4A0B"
