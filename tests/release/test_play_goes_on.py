"""Streaks, open dailies and races go on after an upgrade, and nobody gains or loses a try.

In 2.0.0's database it is 2026-06-10 12:04 UTC. In a server in Taipei, First has cracked that day's
code and Second has guessed once. In a server on UTC, Host cracked the code of the day before.
"""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.chat.harness import private, refused, rows
from tests.release.story import cast, friends_cast, night_cast
from tests.release.test_databases import RELEASED

pytestmark = pytest.mark.sqlite_only

FIRST, SECOND = 101, 102
STOPPED_AT = datetime(2026, 6, 10, 12, 4, tzinfo=UTC)


@pytest.fixture
def upgrade(chat, tmp_path):
    async def start_on(*changes, release="2.0.0"):
        """Start the bot on a copy of a release's database, changed while in its own format."""
        file = shutil.copy(RELEASED[0].with_stem(release), tmp_path)
        with closing(sqlite3.connect(file)) as database, database:
            for sql in changes:
                assert database.execute(sql).rowcount
        await chat.stop()
        chat.database_url = f"sqlite:///{file}"
        chat.now, chat.dice.next_secret = STOPPED_AT, "1234"
        chat.expected_refusals.append("10003")  # the stand-in lacks their DMs
        await chat.start()

    return start_on


def own_calendar(player_id, zone, day):
    """2.0 kept a player in the zone where their streak began, and stored it with each daily."""
    theirs = f"kind = 'daily' AND starter_id = {player_id}"
    return f"UPDATE matches SET timezone = '{zone}', day = '{day}' WHERE {theirs}"


async def sweep(chat):
    await chat.bot.get_cog("Cleanup").sweep()


@pytest.mark.parametrize("release", ["1.0.0", "2.0.0"])
async def test_a_finished_daily_is_spent_and_an_open_one_goes_on(chat, upgrade, release):
    who, _ = cast(chat)
    await upgrade(release=release)
    chat.dice.next_secret = "5678"
    for place in (chat.channel, chat.abroad, who.first.dms):
        assert "had your try" in (await who.first.types("/daily 1234", at=place)).text
    assert rows(await who.second.types("/daily")) == ["01 1243 2A2B"]
    assert private(await who.second.types("/daily 1234"), "in 2 guesses")
    assert private(await who.third.types("/daily 1234"), "in one guess")
    chat.wait(days=1)
    for player in (who.first, who.second):
        assert private(await player.types("/daily 5678"), "2026-06-11", "Streak: 2 ")


async def test_a_streak_goes_on_in_a_dm_and_the_next_recap_is_posted(chat, upgrade):
    cast(chat)  # for the channels of the games that lapse meanwhile
    who, at = night_cast(chat)
    await upgrade()
    assert "Streak: 2 " in (await who.host.types("/daily 1234", at=who.host.dms)).text
    await chat.elapse(hours=12)
    (recap,) = chat.public(at.home)
    assert all(part in recap.text for part in ("2026-06-10", "**2** days", "1 guess**: Host"))


async def test_erasing_gives_no_second_try_at_a_daily_from_before(chat, upgrade):
    who, _ = cast(chat)
    await upgrade()
    await who.first.erases()
    assert refused(await who.first.types("/daily 1234"), "no second one")


async def test_someone_a_day_behind_joins_the_server_with_their_streak(chat, upgrade):
    who, _ = cast(chat)
    await upgrade(own_calendar(FIRST, "UTC", "2026-06-10"))
    chat.now = datetime(2026, 6, 11, 23, 30, tzinfo=UTC)
    assert "Daily streak: **1**" in (await who.first.types("/stats")).text
    assert private(await who.first.types("/daily 1234"), "2026-06-12", "Streak: 2 ")
    assert "had your try" in (await who.first.types("/daily 1234", at=who.first.dms)).text


async def test_someone_a_day_behind_has_the_rest_of_their_day_to_finish(chat, upgrade):
    who, _ = cast(chat)
    await upgrade(own_calendar(SECOND, "UTC", "2026-06-10"))
    chat.now = datetime(2026, 6, 10, 23, 30, tzinfo=UTC)
    won = await who.second.types("/daily 1234")
    assert private(won, "2026-06-10", "in 2 guesses", "Today's code is waiting")
    assert private(await who.second.types("/daily 1234"), "2026-06-11", "Streak: 2 ")


@pytest.mark.parametrize(("name", "player_id"), [("first", FIRST), ("second", SECOND)])
async def test_someone_a_day_ahead_has_one_try_at_each_date(chat, upgrade, name, player_id):
    player = getattr(cast(chat)[0], name)
    await upgrade(
        own_calendar(player_id, "Pacific/Kiritimati", "2026-06-11"),
        "INSERT INTO dailies VALUES ('2026-06-11', '1234')",
    )
    if player_id == SECOND:
        assert private(await player.types("/daily 1234"), "2026-06-11", "in 2 guesses")
    assert private(await player.types("/daily 1234"), "2026-06-10", "in one guess")
    chat.wait(days=1)
    assert private(await player.types("/daily 1234"), "2026-06-11", "had your try", "Streak: 2 ")
    chat.wait(days=1)
    assert private(await player.types("/daily 1234"), "2026-06-12", "Streak: 3 ")


@pytest.mark.parametrize("hours_down", [0, 5])
async def test_a_race_goes_on_to_its_podium(chat, upgrade, hours_down):
    who, at = night_cast(chat)
    shift = f"- {hours_down * 3600}"
    await upgrade(
        f"UPDATE matches SET touched_at = touched_at {shift}, started_at = started_at {shift},"
        f" deadline = deadline {shift}, lapses_at = lapses_at {shift}"
    )
    await chat.elapse()
    assert refused(await who.host.guesses("1234", at=at.racing))
    assert private(await who.guest.guesses("1234", at=at.racing), "for **9** points")
    await chat.elapse(seconds=30)
    assert "The code was `1234`" in chat.public(at.racing)[-1].text
    await chat.elapse(seconds=15)
    ((code,),) = await chat.database.fetch(
        """SELECT secret FROM boards JOIN matches ON id = match_id
        WHERE kind = 'race' AND ending IS NULL AND side = 1"""
    )
    await who.host.guesses(code, at=at.racing)
    await who.guest.guesses(code, at=at.racing)
    await chat.elapse(seconds=30)
    assert "🥇 **Host**\n🥈 **Guest**" in chat.public(at.racing)[-1].text
    assert "2 won" in (await who.host.types("/stats", at=at.home)).text


@pytest.mark.parametrize("release", ["1.0.0", "2.0.0"])
@pytest.mark.parametrize("is_removed", [True, False])
async def test_a_server_that_removed_the_bot_before_is_purged(chat, upgrade, release, is_removed):
    if is_removed:
        await chat.handle(chat.discord.remove_bot(chat.server))
    await upgrade(release=release)
    for days in (0, 29, 1):
        assert "Cheat" in await chat.everything()
        chat.wait(days=days)
        await sweep(chat)
    assert ("Cheat" not in await chat.everything()) == is_removed


async def test_a_purge_that_fails_unexpectedly_is_tried_again(chat, player, monkeypatch, caplog):
    async def fail(*_):
        raise RuntimeError("unexpected")

    await player.wins()
    await chat.handle(chat.discord.remove_bot(chat.server))
    chat.wait(days=30)
    with monkeypatch.context() as patch:
        patch.setattr(chat.bot.store.removals, "purge", fail)
        await sweep(chat)  # discord.py ends a loop whose body raises
    assert "Unexpected failure in tidying up" in caplog.text
    assert "'Player'" in await chat.everything()
    await sweep(chat)
    assert "'Player'" not in await chat.everything()


GUEST_OWES_A_SECRET = (
    "DELETE FROM seats"
    " WHERE match_id IN (SELECT id FROM matches WHERE channel_id = 605 AND sealed)",
    "UPDATE boards SET secret = NULL WHERE setter_id = 502"
    " AND match_id IN (SELECT id FROM matches WHERE channel_id = 605)",
)
FOR_EVERYONE_AND_LONG_IDLE = (
    "UPDATE matches SET kind = 'challenge', touched_at = touched_at - 2e6 WHERE channel_id = 206",
    "UPDATE boards SET setter_id = 101"
    " WHERE match_id IN (SELECT id FROM matches WHERE channel_id = 206)",
)


@pytest.mark.parametrize(
    ("channel_id", "minutes", "changes"),
    [
        pytest.param(204, 24 * 60, (), id="a duel's turn"),
        pytest.param(209, 5, (), id="a secret"),
        pytest.param(210, 5, (), id="a named guest"),
        pytest.param(405, 30, (), id="an open seat"),
        pytest.param(407, 7 * 24 * 60, (), id="a friend's guess"),
        pytest.param(604, 24 * 60, (), id="separate boards"),
        pytest.param(605, 3 * 24 * 60, (), id="a slow duel's boards"),
        pytest.param(605, 3 * 24 * 60, GUEST_OWES_A_SECRET, id="a slow guest's secret"),
        pytest.param(606, 3 * 24 * 60, (), id="a slow duel's guest"),
        pytest.param(206, 6 * 24 * 60, FOR_EVERYONE_AND_LONG_IDLE, id="a secret for everyone"),
    ],
)
async def test_an_open_game_keeps_the_time_that_it_was_promised(
    chat, upgrade, channel_id, minutes, changes
):
    cast(chat), night_cast(chat), friends_cast(chat)
    await upgrade(*changes, release="3.0.0")
    await chat.elapse(minutes=minutes - 4.5)  # none had waited more than four
    assert await chat.bot.store.matches.public_in(channel_id)
