"""What the bot owes a channel is told once, or by DM, whatever Discord does."""

import math

import pytest

from cogs.answering import routes
from storage.database import StorageError
from tests.chat.harness import headline, labels, private, rows
from tests.chat.news import SCENES, copies, invitation, recap, reminder, result
from tests.loopback import Fault, Message, talk

pytestmark = pytest.mark.sqlite_only

TEMPORARY = {
    "a reset before": {"resets": True, "times": 3},
    "a reset after": {"resets": True, "times": 3, "takes_effect": True},
    "a 500": {"status": 503, "times": 2},
    "a 500 after": {"status": 503, "times": 2, "takes_effect": True},
}
each_kind_of_news = pytest.mark.parametrize("scene", SCENES)


@pytest.fixture(autouse=True)
def _dice(chat):
    chat.dice.next_secret = "1234"


def failing(chat, **traits):
    fault = Fault(method="POST", path="/channels", channel=chat.channel, **traits)
    chat.discord.faults.append(fault)
    return fault


async def retries(chat):
    for seconds in (0, 5, 5, 30):
        await chat.elapse(seconds=seconds)


def writes_unheard(chat, person, text):
    chat.discord.post(Message(person.dms, person.user, {"content": text}))


@pytest.mark.both_databases
@each_kind_of_news
@pytest.mark.parametrize("trouble", TEMPORARY)
async def test_a_temporary_failure_is_tried_again(chat, player, friend, scene, trouble):
    news = await scene(chat, player, friend)
    fault = failing(chat, **TEMPORARY[trouble])
    await news.happens()
    chat.wait(minutes=4)  # Discord has forgotten the nonce
    await retries(chat)
    assert fault.times < TEMPORARY[trouble]["times"]
    assert len(copies(chat.channel, news.phrase)) == 1
    assert not copies(player.dms, news.phrase)


@each_kind_of_news
@pytest.mark.parametrize("trouble", ["a 403", "locked", "deleted", "deleted unseen"])
async def test_a_refusal_is_not_tried_again_and_the_news_is_not_lost(
    chat, player, friend, manager, scene, trouble
):
    news = await scene(chat, player, friend)
    channel, discord = chat.channel, chat.discord
    chat.expected_refusals += ["50013", "160005", "10003", "10008"]
    if trouble == "a 403":
        channel.bot_may_send = False
    elif trouble == "locked":
        channel.is_locked = True
    else:
        await chat.handle(discord.delete_channel(channel, is_heard=trouble == "deleted"))
    await news.happens()
    await retries(chat)
    refusals = len(discord.refusals)
    await retries(chat)
    assert len(discord.refusals) == refusals

    if shown := copies(channel, news.phrase):
        assert (len(shown), trouble) == (1, "a 403"), "through a token"
    elif scene is recap:
        assert (
            "recaps have stopped" in (await manager.types("/settings", at=chat.other_channel)).text
        )
    elif news.sides and (scene in (invitation, reminder, result) or trouble == "locked"):
        assert [len(copies(each.dms, news.phrase)) for each in news.sides] == [1] * len(news.sides)
    elif news.sides:
        assert len(copies(player.dms, "channel is gone")) == 1
    else:
        assert "race" in (await friend.types("/games", at=chat.other_channel)).text
    assert not copies(friend.dms, news.phrase) or friend in news.sides


async def test_a_slow_duel_whose_thread_is_deleted_is_played_out_and_rated(chat, player, friend):
    chat.channel = chat.discord.thread(chat.channel)
    await reminder(chat, player, friend)
    await chat.handle(chat.discord.delete_channel(chat.channel))
    chat.expected_refusals.append("10008")
    await friend.presses("Play", friend.dms.messages[-1])
    await friend.writes("9876")
    await friend.writes("5678")
    await chat.elapse(seconds=2)
    for side in (player, friend):
        assert "**Player** wins" in side.dms.messages[-1].text
        assert "channel is gone" in side.dms.messages[-1].text
    board = await player.types("/leaderboard", board="rating", at=chat.other_channel)
    assert rows(board)[0].startswith("01 Player · 1550")


async def test_separate_boards_outlive_their_channel(chat, player, friend):
    await player.types("/challenge", boards="separate")
    await player.writes("1234")
    await friend.presses("Play", chat.public()[-1])
    await chat.handle(chat.discord.delete_channel(chat.channel))
    chat.expected_refusals.append("10008")
    await friend.types("/board", at=friend.dms)
    assert "cracked the code" in await friend.writes("1234")
    await chat.elapse(days=3)
    assert "**1** of 1 cracked it" in player.dms.messages[-1].text


async def test_between_friends_each_form_brings_a_token(chat):
    chat.discord.allow_user_installs()
    await chat.restart()
    chat.channel = chat.discord.private_chat(is_group=False)
    host, guest = (chat.person(name, has_app=True) for name in ("Host", "Guest"))
    await host.fills_in(
        "Set secret", await host.types("/duel", opponent=guest, pace="slow"), "5678"
    )
    accepted = await guest.presses("Accept", chat.public()[-1])
    await chat.elapse(minutes=20)
    await guest.fills_in("Set secret", accepted, "1234")
    post = chat.public()[-1]
    assert labels(post) == ["Play"]
    await chat.elapse(hours=5)
    await host.fills_in("Guess", await host.presses("Play", post), "1234")
    await guest.fills_in("Guess", await guest.presses("Play", post), "5678")
    await chat.restart()
    await chat.elapse(seconds=2)
    assert len(copies(chat.channel, "is a draw")) == 1
    assert host.dms.messages == guest.dms.messages == []


async def test_a_command_that_held_a_code_carries_no_post(chat, player, friend):
    chat.channel = chat.muted_channel
    await player.types("/challenge")
    await chat.elapse(seconds=1)
    await chat.database.commit(("DELETE FROM tokens", ()))
    await player.types("/secret 1234")
    assert not copies(chat.channel, "The secret is set")
    await friend.types("/help")
    (post,) = copies(chat.channel, "The secret is set")
    assert post.command == "help"


async def test_in_a_thread_that_is_not_cached_the_interaction_says_what_is_allowed(chat, player):
    chat.channel = chat.discord.thread(chat.channel)
    chat.channel.bot_may_send = False
    assert "can't post here" in (await player.types("/challenge", boards="separate")).text
    await player.writes("1234")
    assert labels(chat.public()[-1]) == ["Play", "End it"]


@pytest.mark.both_databases
async def test_a_secret_sent_during_a_restart_is_taken_once(chat, player, friend):
    await player.types("/challenge")
    await chat.stop()
    for text in ("9876", "1234"):
        writes_unheard(chat, player, text)
    for _ in range(2):
        await chat.start()
        await chat.elapse()
        await chat.stop()
    await chat.start()
    assert len(copies(player.dms, "Your secret is `1234`")) == 1
    assert player.dms.messages[-1] in copies(player.dms, "Your secret is")
    assert headline(await friend.guesses("1243")) == "1243 → 2A2B"


@pytest.mark.parametrize(("hours_idle", "answers"), [(23, 1), (25, 0)])
async def test_a_guess_sent_during_a_restart_is_played_if_they_played_there_that_day(
    chat, player, hours_idle, answers
):
    await player.starts("1234", at=player.dms)
    await player.writes("5678")
    await chat.elapse(hours=hours_idle)
    await chat.stop()
    writes_unheard(chat, player, "1234")
    chat.wait(days=2)
    await chat.start()
    await chat.elapse()
    assert len(copies(player.dms, "cracked the code")) == answers


async def test_a_dm_that_was_refused_is_not_answered_again(chat, player):
    await player.types("/challenge")
    await player.writes("1123")
    said = len(player.dms.messages)
    await chat.restart()
    await chat.elapse()
    assert len(player.dms.messages) == said


async def test_missed_dms_are_read_a_few_a_second(chat):
    people = [chat.person(f"P{number}") for number in range(6)]
    for person in people:
        await person.starts("1234", at=person.dms)
    await chat.stop()
    for person in people:
        writes_unheard(chat, person, "1243")
    await chat.start()
    pauses, pause = [], chat.clock.pause
    chat.clock.pause = lambda seconds: pauses.append(seconds) or pause(seconds)
    await chat.elapse()
    assert all(copies(person.dms, "2A2B") for person in people)
    assert sum(pauses) >= len(people) / 5


async def test_a_second_response_that_is_called_unknown_is_not_sent_again(chat, player):
    await player.starts("1234", solo=True)
    chat.discord.second_response_code = 10062
    chat.expected_refusals.append("10062")
    chat.discord.faults.append(Fault(status=500, takes_effect=True))
    assert private(await player.guesses("1243"), "2A2B")
    assert player.dms.messages == []


async def test_a_recap_that_is_deleted_before_its_retry_stops_no_later_one(chat, player, friend):
    news = await recap(chat, player, friend)
    failing(chat, status=503, takes_effect=True)
    chat.expected_refusals.append("10008")
    await news.happens()
    chat.discord.delete_message(*copies(chat.channel, news.phrase))
    await retries(chat)
    assert not copies(chat.channel, news.phrase)
    await player.types("/daily")
    await player.types("/daily 1234")
    await chat.elapse(days=1)
    assert len(copies(chat.channel, news.phrase)) == 1


async def test_a_stored_token_goes_through_the_proxy(chat):
    chat.bot.http.proxy = "http://127.0.0.1:1"
    assert chat.bot.webhook_for("token").proxy == "http://127.0.0.1:1"
    chat.bot.http.proxy = None


async def test_a_message_from_a_server_that_is_not_cached_is_no_dm(chat, player):
    await chat.hear_channels()
    await player.types("/challenge")
    unknown = chat.discord.foreign_channel()
    message = chat.discord.post(Message(unknown, player.user, {"content": "1234"}))
    await chat.handle(talk.announce(chat.discord, message))
    assert unknown.messages == [message]
    assert "Set secret" in labels(chat.public()[-1])


async def test_a_slow_duel_says_whose_time_ran_out(chat, player, friend):
    await (await result(chat, player, friend)).happens()
    assert "Time ran out before **Friend** had finished" in chat.public()[-1].text
    assert "before **Player**" not in chat.public()[-1].text


async def test_the_next_round_is_a_tap_away_from_ones_own_board(chat, player):
    await player.presses("Play", await player.types("/race", rounds=2))
    board = await player.guesses("1234")
    assert private(await player.presses("What's next", board), "round 1 of 2")
    await chat.elapse(seconds=30)
    assert "until the round ends" not in board.text
    await chat.elapse(seconds=15)
    assert private(await player.presses("What's next", board), "round 2", "**10** guesses left")


async def test_an_invitation_whose_answer_never_arrives_is_posted(chat, player, friend):
    fault = Fault(status=503, path="/", times=math.inf)
    chat.discord.faults.append(fault)
    await player.types("/duel", opponent=friend)
    await chat.stop()
    fault.times = 0
    await chat.start()
    await retries(chat)
    assert [labels(message) for message in chat.public()] == [["Accept", "Decline"]]


@pytest.mark.parametrize("has_token", [True, False])
async def test_news_that_a_crash_left_in_doubt_is_pointed_to_where_only_a_token_can_post(
    chat, player, friend, monkeypatch, has_token
):
    async def crash(*_):
        raise StorageError("the process ends here")

    chat.channel = chat.muted_channel
    await player.types("/challenge")
    with monkeypatch.context() as patched:
        patched.setattr(routes, "follow_up", crash)
        await player.writes("1234")
    if not has_token:
        await chat.database.commit(("DELETE FROM tokens", ()))
    await chat.restart()
    await retries(chat)
    assert len(copies(chat.channel, "`/board` shows the game")) == has_token
    await friend.types("/help")
    await retries(chat)
    assert len(copies(chat.channel, "`/board` shows the game")) == 1
    assert not copies(chat.channel, "The secret is set")
    assert "guesses left" in (await friend.types("/board")).text
