"""Downtime counts against nobody: each kind of outage, at each kind of deadline."""

import asyncio
import contextlib
import itertools
import math
from datetime import timedelta
from functools import partial

import pytest

from codebreaker.kinds.race import Race
from cogs.answering import TimedCog
from storage.database import StorageError
from tests.chat.harness import labels, refused, rows
from tests.loopback import Fault, until
from tests.loopback.waiting import PATIENCE

pytestmark = pytest.mark.sqlite_only

YEAR, HOUR = timedelta(days=365), timedelta(hours=1)
PODIUM, CLAIMED, RECAP = "race is over", "ran out of time", "daily code of"


@pytest.fixture(autouse=True)
def _timers_outlive_it(chat, caplog):
    yield
    assert not any(c.timer.done() for c in chat.bot.cogs.values() if isinstance(c, TimedCog))
    assert not [r for r in caplog.get_records("call") if "Unexpected failure" in r.getMessage()]


def posts(chat, phrase):
    return [message for message in chat.public() if phrase in message.text]


async def passes(chat, seconds):
    """With a heartbeat soon after the start, as there would be. A timer that spins times out."""
    async with asyncio.timeout(PATIENCE):
        for part in (first := min(20, seconds), seconds - first):
            await chat.elapse(seconds=part)


# Outages. Each begins just after a heartbeat.


@contextlib.contextmanager
def commits_through(chat, wrapper):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("commit", "probe"):
            patch.setattr(chat.database, name, partial(wrapper, getattr(chat.database, name)))
        yield


async def disk_full(commit, *statements):
    raise StorageError("the disk is full.")


@contextlib.contextmanager
def answering_503(chat, **traits):
    chat.discord.faults.append(fault := Fault(status=503, path="/", times=math.inf, **traits))
    yield fault
    chat.discord.faults.remove(fault)


async def asks_in_vain(chat):
    """It is by a failed answer that the bot learns that nobody can play."""
    person, before = chat.discord.user("Passer-by"), len(chat.outcomes)
    asking = asyncio.create_task(chat.discord.slash(person, chat.other_channel, "help"))
    await until(lambda: len(chat.outcomes) > before)
    asking.cancel()
    assert chat.outcomes[-1] == "undelivered"


async def stopped(chat, seconds):
    await chat.stop()
    chat.wait(seconds=seconds)
    await chat.start()


async def killed(chat, seconds):
    with commits_through(chat, disk_full):
        await chat.stop()
    chat.wait(seconds=seconds)
    await chat.start()


async def gateway_down(chat, seconds):
    gateway = chat.discord.gateway
    chat.bot.before_identify_hook = lambda shard_id, initial: asyncio.sleep(0)
    gateway.is_down = True
    gone = asyncio.ensure_future(chat.bot.wait_for("shard_disconnect"))
    await gateway.drop_connections()
    await gone
    await passes(chat, seconds)
    back = [asyncio.ensure_future(chat.bot.wait_for(f"shard_{e}")) for e in ("ready", "resumed")]
    gateway.is_down = False
    await until(lambda: any(each.done() for each in back))
    for each in back:
        each.cancel()


async def unwritable(chat, seconds):
    with commits_through(chat, disk_full):
        await passes(chat, seconds)


async def discord_503(chat, seconds):
    with answering_503(chat):
        await asks_in_vain(chat)
        await passes(chat, seconds)


async def frozen(chat, seconds):
    chat.freeze(seconds=seconds)


async def clock_set(by, chat, seconds):
    """No time passes: the clock only says so."""
    chat.clock.time += by


async def clock_wrong(by, chat, seconds):
    chat.clock.time += by
    await chat.elapse()
    chat.clock.time -= by


async def restarted_with_the_clock_wrong(by, chat, seconds):
    await chat.stop()
    chat.clock.time += by
    await chat.start()
    await chat.elapse()
    chat.clock.time -= by


OUTAGES = {
    "stopped": stopped,
    "killed": killed,
    "gateway down": gateway_down,
    "unwritable": unwritable,
    "503": discord_503,
    "frozen": frozen,
    "clock set forward": partial(clock_set, HOUR),
    "clock set back": partial(clock_set, -HOUR),
    "a year ahead and put right": partial(clock_wrong, YEAR),
    "a year behind and put right": partial(clock_wrong, -YEAR),
    "started a year behind": partial(restarted_with_the_clock_wrong, -YEAR),
}


@pytest.fixture(params=OUTAGES)
def outage(request, chat):
    async def outage(minutes=12):
        await chat.elapse()
        await OUTAGES[request.param](chat, 60 * minutes)

    return outage


# Games, up to where a deadline is running


async def duel_on_friends_turn(player, friend):
    await player.duels(friend)
    return await player.guesses("1243")


async def race(chat, *racers, rounds=2):
    """Every secret is 1234, and a round has five minutes."""
    chat.dice.next_secret = "1234"
    await racers[0].types("/race", rounds=rounds, minutes=5)
    for racer in racers:
        await racer.presses("Play", chat.public()[-1])


async def cracked_race(chat, player, rounds):
    """Its first round will end in 30 seconds."""
    await race(chat, player, rounds=rounds)
    await player.types("/guess 1234")


async def paused_race(chat, player):
    await cracked_race(chat, player, rounds=2)
    await chat.elapse(seconds=30)
    assert "The code was `1234`" in chat.public()[-1].text


async def daily_before_midnight(chat, player):
    """The recap is due in five minutes."""
    chat.dice.next_secret = "1234"
    chat.now = chat.now.replace(hour=23, minute=55, second=0)
    await chat.person("Manager", manages_guild=True).types("/settings", channel=chat.channel)
    await player.types("/daily 1234")


# Each outage, at each deadline


@pytest.mark.both_databases
async def test_a_turn_keeps_the_time_that_it_had(chat, outage, player, friend):
    board = await duel_on_friends_turn(player, friend)
    chat.wait(minutes=1)
    await outage(minutes=11)
    assert refused(await player.presses("Claim win", board), "still has time")
    await chat.elapse()
    await passes(chat, 9 * 60 - 1)
    assert refused(await player.presses("Claim win", board), "still has time")
    await chat.elapse(seconds=1)
    assert "**Player** wins the duel" in (await player.presses("Claim win", board)).text
    assert len(posts(chat, CLAIMED)) == 1


async def test_a_duel_ends_once_after_a_day_in_which_it_could_be_played(
    chat, outage, player, friend
):
    await duel_on_friends_turn(player, friend)
    chat.wait(hours=23, minutes=55)
    await outage()
    await chat.elapse()
    await passes(chat, 5 * 60 - 1)
    assert not posts(chat, CLAIMED)
    for seconds in (1, 3600):
        await chat.elapse(seconds=seconds)
        (ending,) = posts(chat, CLAIMED)
    assert "**Player** wins the duel" in ending.text
    assert "(+50" in ending.text
    assert (await friend.starts("1234")).outcome == "ok"


async def test_a_round_keeps_the_time_that_it_had(chat, outage, player, friend):
    await race(chat, player, friend, rounds=1)
    chat.wait(minutes=1)
    await outage()
    await chat.elapse()
    await passes(chat, 4 * 60 - 2)
    assert "Cracked" in (await player.types("/guess 1234")).text
    assert not posts(chat, PODIUM)
    for seconds in (2, 3600):
        await chat.elapse(seconds=seconds)
        (podium,) = posts(chat, PODIUM)
    assert rows(podium)[0].startswith("01 Player · 10 · 4:58")
    assert len(posts(chat, "")) == 2


async def test_a_pause_is_followed_by_a_whole_round(chat, outage, player):
    await paused_race(chat, player)
    chat.wait(seconds=5)
    await outage()
    for seconds in (0, 2, 7):  # a scoreboard changes at most every two seconds
        await chat.elapse(seconds=seconds)
    assert not posts(chat, "round 2 of 2")
    await chat.elapse(seconds=1)
    (scoreboard,) = posts(chat, "round 2 of 2")
    assert "Play" in labels(scoreboard)
    await passes(chat, 5 * 60 - 2)
    assert "Cracked" in (await player.types("/guess 1234")).text
    await passes(chat, 60)
    (podium,) = posts(chat, PODIUM)
    assert rows(podium)[0].startswith("01 Player · 20")


async def test_a_recap_is_posted_once_and_so_is_the_next(chat, outage, player):
    await daily_before_midnight(chat, player)
    await outage()
    await passes(chat, 2 * 3600)
    assert len(posts(chat, f"{RECAP} 2026-06-10")) == 1
    await player.types("/daily 1234")
    await passes(chat, 24 * 3600)
    assert len(posts(chat, f"{RECAP} 2026-06-11")) == 1
    assert len(posts(chat, RECAP)) == 2


# A kill at each step


async def killed_after(chat, steps, seconds):
    """Let `seconds` pass, but nothing leave the bot after so many commits and requests.

    Returns whether that cut it short. The bot is left stopped.
    """
    left = steps

    def may_go_on():
        nonlocal left
        left -= 1
        return left >= 0

    async def commit(real, *statements):
        is_heartbeat = len(statements) == 1 and "heartbeats" in statements[0][0]
        is_alive = left > 0 if is_heartbeat else may_go_on()
        await (real(*statements) if is_alive else disk_full(real))

    with answering_503(chat) as fault, commits_through(chat, commit):
        chat.discord.on_request = lambda *_: setattr(fault, "times", int(not may_go_on()))
        await chat.elapse(seconds=seconds - 1)
        await chat.elapse(seconds=1)
        await chat.stop()
        chat.discord.on_request = None
    return left < 0


async def idle_duel(chat, player):
    await duel_on_friends_turn(player, chat.person("Friend"))
    chat.wait(days=1, seconds=-2)


async def last_round(chat, player):
    await cracked_race(chat, player, rounds=1)
    chat.wait(seconds=27)


async def end_of_a_pause(chat, player):
    await paused_race(chat, player)
    chat.wait(seconds=12)


async def end_of_a_round(chat, player):
    await cracked_race(chat, player, rounds=2)
    chat.wait(seconds=27)


async def midnight(chat, player):
    await daily_before_midnight(chat, player)
    chat.wait(minutes=5, seconds=-2)


@pytest.mark.parametrize(
    ("scene", "news"),
    [
        (idle_duel, CLAIMED),
        (end_of_a_round, "round 2 of 2"),
        (end_of_a_pause, "round 2 of 2"),
        (last_round, PODIUM),
        (midnight, RECAP),
    ],
)
@pytest.mark.both_databases
async def test_a_kill_at_each_step_and_a_start_after_the_nonce_is_forgotten(chat, scene, news):
    for steps in itertools.count():
        player, channel = chat.person("Player"), chat.channel
        await scene(chat, player)
        await chat.elapse()
        was_cut_short = await killed_after(chat, steps, seconds=3)
        following = chat.discord.channel(chat.server)
        chat.wait(minutes=20)
        await chat.start()
        for seconds in (0, 5, 15):
            await chat.elapse(seconds=seconds)
        assert len(posts(chat, news)) == 1, (steps, [m.text for m in channel.messages])
        if "round" in news:
            await chat.elapse(minutes=4)
            assert "Cracked" in (await player.types("/guess 1234")).text
        await passes(chat, 600)
        assert len(posts(chat, PODIUM if "round" in news else news)) == 1, steps
        if not was_cut_short:
            break
        chat.channel = following
    assert steps >= 2


# Single faults


@pytest.mark.parametrize("takes_effect", [False, True], ids=["lost", "posted all the same"])
@pytest.mark.parametrize("seconds", [25, 240])
@pytest.mark.parametrize(("scene", "news"), [(last_round, PODIUM), (idle_duel, CLAIMED)])
async def test_an_ending_that_meets_503_comes_once_and_soon_after(
    chat, player, scene, news, seconds, takes_effect
):
    await scene(chat, player)
    await chat.elapse()
    with answering_503(chat, takes_effect=takes_effect):
        await chat.elapse(seconds=3)
        await passes(chat, seconds)
    for later in (5, 3600):
        await chat.elapse(seconds=later)
        assert len(posts(chat, news)) == 1


async def test_a_round_that_could_not_be_shown_starts_when_it_is(chat, player):
    await end_of_a_pause(chat, player)
    with answering_503(chat):
        await chat.elapse(seconds=3)
        await passes(chat, 600)
    await chat.elapse(seconds=5)
    assert len(posts(chat, "round 2 of 2")) == 1
    await passes(chat, 5 * 60 - 1)
    assert "Cracked" in (await player.types("/guess 1234")).text


async def test_503_is_given_back_however_often_people_try(chat, player, friend):
    board = await duel_on_friends_turn(player, friend)
    await chat.elapse(minutes=9, seconds=58)
    with answering_503(chat):
        for _ in range(8):
            await asks_in_vain(chat)
            chat.wait(seconds=0.5)
    assert refused(await player.presses("Claim win", board), "still has time")


async def test_no_claim_while_writes_fail(chat, player, friend):
    board = await duel_on_friends_turn(player, friend)
    await chat.elapse()
    with commits_through(chat, disk_full):
        await passes(chat, 12 * 60)
        assert refused(await player.presses("Claim win", board), "still has time")
    assert refused(await player.presses("Claim win", board), "still has time")
    assert not (await friend.guesses("5687")).private


async def test_those_who_wait_behind_a_failing_heartbeat_do_not_each_try_again(chat):
    tries = []

    async def locked(commit, *statements):
        tries.append(statements)
        await asyncio.sleep(0)
        raise StorageError("the database is locked.")

    await chat.elapse()
    with commits_through(chat, locked):
        waiting = [chat.bot.uptime.settle(beat=True) for _ in range(5)]
        failures = await asyncio.gather(*waiting, return_exceptions=True)
    assert [type(failure) for failure in failures] == [StorageError] * 5
    assert len(tries) == 1


async def test_a_race_whose_commit_is_never_acknowledged_runs_and_ends(chat, player):
    async def reply_lost(commit, *statements):
        await commit(*statements)
        raise StorageError("the connection was lost.")

    chat.dice.next_secret = "1234"
    await chat.elapse()
    with commits_through(chat, reply_lost):
        assert (await player.types("/race", rounds=1)).private
        assert chat.outcomes.pop() == "error"
    await chat.elapse(seconds=30)
    (scoreboard,) = posts(chat, "round 1 of 1")
    await player.presses("Play", scoreboard)
    await player.types("/guess 1234")
    await passes(chat, 30)
    assert len(posts(chat, PODIUM)) == 1
    assert (await player.starts("1234")).outcome == "ok"


async def test_an_unexpected_exception_in_a_races_update(chat, player, monkeypatch, caplog):
    await last_round(chat, player)
    with monkeypatch.context() as patch:
        patch.setattr(Race, "advance", None)
        await chat.elapse(seconds=3)
    assert "Could not move a game on" in caplog.text
    caplog.clear()
    assert not posts(chat, PODIUM)
    await chat.elapse(seconds=5)
    assert len(posts(chat, PODIUM)) == 1
