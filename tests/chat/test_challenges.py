"""A secret set by a person: by DM, by command or by form."""

import json
import re

import pytest

from tests.chat.harness import headline, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


async def test_a_secret_sent_by_dm_opens_the_game_for_a_friend(chat, player, friend):
    prompt = await player.types("/challenge")
    assert not prompt.private
    assert labels(prompt) == ["Set secret", "Pick for me", "Give up"]
    assert "Reply here with your secret code" in player.dms.messages[-1].text

    confirmation = await player.writes("１２３４")
    assert f"https://discord.com/channels/{chat.server.id}/{chat.channel.id}" in confirmation
    assert "The secret is set" in chat.public()[-1].text
    assert labels(prompt.original) == []

    answers = [headline(await friend.guesses(code)) for code in ("5678", "1567", "1243", "4321")]
    assert [answer[-4:] for answer in answers] == ["0A0B", "1A0B", "2A2B", "0A4B"]
    assert not any("1234" in re.findall(r"\d+", message.text) for message in chat.public())
    assert headline(await friend.guesses("1234")) == "1234 → 4A0B"
    assert rows(await friend.types("/leaderboard", board="wins")) == [
        "01 Friend · 0 ranked, 1 other 🥇"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "/secret 1234",
        "/secret code:1234",
        "／謎底 答案：1234",
        "`/SECRET 1234`",
        "||1234||",
        "謎底 1234",
        "secret 1234",
    ],
)
async def test_a_pasted_command_in_a_dm_means_the_command(player, friend, text):
    await player.types("/challenge")
    assert "Your secret is `1234`" in await player.writes(text)
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"


async def test_the_secret_command_is_private_and_the_game_opens_in_public(chat, player):
    assert refused(await player.types("/secret 1234"), "No game is waiting")
    await player.types("/challenge")
    reply = await player.types("/secret 1234")
    assert private(reply, "Your secret is `1234`")
    assert "The secret is set" in chat.public()[-1].text
    assert "1234" not in json.dumps([message.text for message in chat.public()])


async def test_a_bad_secret_gets_the_reason_and_another_try(player):
    await player.types("/challenge")
    assert "**1** is repeated" in await player.writes("1123")
    assert "has 3" in await player.writes("123")
    assert "Your challenge for everyone" in await player.writes("")
    assert "Your secret is `1234`" in await player.writes("1234")


async def test_closed_dms_are_told_and_given_the_form(chat, friend):
    shy = chat.person("Shy", accepts_dms=False)
    reply = await shy.types("/challenge")
    notice = reply.messages[-1]
    assert notice.only_for is shy.user
    assert "can't send you a DM" in notice.text
    assert private(await shy.fills_in("Set secret", notice, "1234"), "Your secret is")
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"


async def test_a_challenge_opens_where_the_bot_may_not_post(chat, player, friend):
    await player.types("/challenge", at=chat.muted_channel)
    await chat.restart()
    await player.writes("1234")
    assert "The secret is set" in chat.public(chat.muted_channel)[-1].text
    assert headline(await friend.guesses("1243", at=chat.muted_channel)) == "1243 → 2A2B"


async def test_only_the_named_opponent_guesses_and_is_pinged_once(chat, player, friend, onlooker):
    prompt = await player.types("/challenge", opponent=friend)
    assert refused(await friend.presses("Set secret", prompt), "No game is waiting")
    assert refused(await friend.guesses("1234"), "hasn't begun")
    await player.writes("1234")
    assert refused(await player.guesses("1234"), "You set this secret")
    assert refused(await onlooker.presses("Guess", chat.public()[-1]), "someone else's")
    assert [message.pings for message in chat.public()] == [set(), {friend.id}]
    board = await friend.guesses("5678")
    assert board.messages[0].pings == set()
    assert refused(await onlooker.presses("Give up", board), "Only whoever started")
    assert "The code was `1234`" in (await friend.types("/giveup")).text


async def test_anyone_but_the_setter_may_guess_in_an_open_challenge(player, onlooker):
    await player.types("/challenge")
    await player.writes("1234")
    assert refused(await player.guesses("1234"), "You set this secret")
    assert "in one guess" in (await onlooker.guesses("1234")).text


async def test_nobody_challenges_themselves_another_bot_or_an_empty_dm(chat, player):
    other_bot = chat.person("Another bot", is_bot=True)
    assert refused(await player.types("/challenge", opponent=player), "yourself")
    assert refused(await player.types("/challenge", opponent=other_bot), "Other bots")
    assert refused(await player.types("/challenge", at=player.dms), "in a server")


async def test_play_again_swaps_the_setter(chat, player, friend):
    await player.types("/challenge", opponent=friend)
    await player.writes("1234")
    again = await friend.presses("Play again", await friend.guesses("1234"))
    assert "**Friend** is choosing a secret code for **Player**" in again.text


async def test_a_dm_is_a_guess_if_a_game_runs_there_and_otherwise_gets_help(player):
    await player.starts("5678")
    assert "I played nothing" in await player.writes("1234")
    assert "`/說明`" in await player.chat.person("Stranger").writes("你好")
    await player.starts("1234", at=player.dms)
    assert "5678 → 0A0B" in await player.writes("5678")
    assert "1243 → 2A2B" in await player.writes("/guess 1243")
    assert "4321 → 0A4B" in await player.writes("/猜4321")
    assert "your open games" in await player.writes("/start")


async def test_wins_farmed_with_a_friend_rank_below_one_ranked_win(player, friend, onlooker):
    for _ in range(20):
        await player.types("/challenge")
        await player.writes("1234")
        await friend.guesses("1234")
    await onlooker.wins()
    assert rows(await player.types("/leaderboard", board="wins")) == [
        "01 Onlooker · 1 ranked 🥇",
        "02 Friend · 0 ranked, 20 other 🥈",
    ]


async def test_a_named_challenge_blocks_nobody_and_waits_a_week(chat, player, friend, onlooker):
    await player.types("/challenge", opponent=friend)
    await player.writes("1234")
    chat.wait(minutes=5)
    assert "idle game" not in (await onlooker.starts("5678")).text
    assert headline(await player.guesses("5687")) == "5687 → 2A2B"
    assert refused(await player.types("/challenge", opponent=friend), "already have a challenge")
    assert not (await player.types("/challenge", opponent=onlooker)).private
    await chat.elapse(days=6, hours=23)
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"
    assert not any("1234" in re.findall(r"\d+", message.text) for message in chat.public())
    await chat.elapse(weeks=1)
    assert "left unfinished" in chat.public()[-1].text
    assert "The code was `1234`" in chat.public()[-1].text


async def test_a_secret_can_be_replaced_until_the_first_guess(chat, player, friend):
    await player.types("/challenge", opponent=friend)
    await player.writes("1235")
    assert private(await player.fills_in("Change secret", player.dms.messages[-1], "1236"), "1236")
    assert "`1237`" in await player.writes("/secret 1237")
    assert private(await player.types("/secret 1234"), "`1234`")
    assert len(chat.public()) == 2
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"
    assert refused(await player.types("/secret 5678"), "can't be changed")


async def test_pick_for_me_sets_a_secret_that_only_the_setter_sees(chat, player, friend):
    chat.dice.next_secret = "1234"
    prompt = await player.types("/challenge")
    request = player.dms.messages[-1]
    assert labels(request) == ["Set secret", "Pick for me"]
    assert refused(await friend.presses("Pick for me", prompt), "No game is waiting")
    assert private(await player.presses("Pick for me", prompt), "Your secret is `1234`")
    assert labels(prompt.original) == labels(request) == []
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"
