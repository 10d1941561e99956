"""The daily code: one secret, one try, in private."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.chat.harness import MISSES, labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


@pytest.fixture(autouse=True)
def todays_secret(chat):
    chat.dice.next_secret = "1234"


def at_local(chat, zone, *moment):
    chat.now = datetime(*moment, tzinfo=ZoneInfo(zone)).astimezone(UTC)


async def test_its_own_command_plays_it_whatever_else_is_on(player, friend):
    await friend.starts("1234")
    await player.guesses("5678")
    assert private(await player.types("/daily 9876"), "**9** guesses left")
    assert len(rows(await friend.types("/board"))) == 1


async def test_everyone_has_the_first_secret_drawn_for_the_date(chat, player, friend):
    assert private(await player.types("/daily 1243"), "1243 → 2A2B")
    chat.dice.next_secret = "5678"
    await chat.restart()
    assert private(await friend.types("/daily 1243", at=chat.abroad), "1243 → 2A2B")
    chat.wait(days=1)
    await friend.types("/daily")
    assert private(await friend.types("/daily 1243"), "1243 → 0A0B")


async def test_it_goes_on_elsewhere_by_its_button_and_counts_where_it_is_solved(chat, player):
    await player.types("/daily 5678", at=player.dms)
    pointer = await player.guesses("1243")
    assert refused(pointer, "in your DM with me")
    assert private(await player.fills_in("Guess", pointer, "1243"), "1243 → 2A2B")
    won = await player.guesses("1234")
    assert private(won, "in 3 guesses")
    assert chat.public() == []
    await player.presses("Share", won)
    assert rows(await player.types("/leaderboard", board="daily")) == [
        "01 Player · 1 day, average 3.00 🥇"
    ]


async def test_nobody_gets_a_second_try_by_moving(chat, player, manager):
    await manager.types("/settings", timezone="Asia/Taipei", at=chat.abroad)
    await player.types("/daily")
    assert private(await player.guesses(*MISSES), "Out of guesses", "The code was `1234`")
    for place in (chat.other_channel, player.dms, chat.abroad):
        assert private(await player.types("/daily 1234", at=place), "had your try")


async def test_erasing_buys_no_second_try(chat, player, manager):
    await manager.types("/settings", channel=chat.other_channel)
    await player.types("/daily")
    assert private(await player.gives_up(), "The code was `1234`")
    await player.erases()
    for place in (chat.channel, chat.abroad, player.dms):
        assert refused(await player.types("/daily 1234", at=place), "no second one")
    assert rows(await manager.types("/leaderboard", board="daily")) == []
    await chat.elapse(days=1)
    assert chat.public(chat.other_channel) == []
    assert private(await player.types("/daily 1234"), "in one guess", "Streak: 1 ")


@pytest.mark.both_databases
async def test_all_that_is_kept_of_an_erased_try_is_a_hash_for_two_days(chat, player):
    await player.types("/daily 1234")
    await player.erases()
    ((kept,),) = await chat.database.fetch("SELECT hash FROM spent_tries")
    assert str(player.id) not in await chat.everything()
    await chat.elapse(days=1)
    assert kept in await chat.everything()
    await chat.elapse(hours=23)
    assert kept not in await chat.everything()


async def test_after_a_change_of_zone_everyone_has_the_servers_code(chat, player, friend, manager):
    at_local(chat, "Asia/Taipei", 2026, 6, 11, 7, 30)
    assert private(await player.types("/daily 1234"), "2026-06-10")
    await manager.types("/settings", timezone="Asia/Taipei", channel=chat.other_channel)
    for streak, (day, code) in enumerate([(12, "5678"), (13, "4321")], 2):
        at_local(chat, "Asia/Taipei", 2026, 6, day, 7, 30)
        chat.dice.next_secret = code
        await friend.types(f"/daily {code}")
        won = await player.types(f"/daily {code}")
        assert private(won, f"2026-06-{day}", "in one guess", f"Streak: {streak} ")
        await chat.elapse(hours=17)
        assert "**2** of 2 cracked it" in chat.public(chat.other_channel)[-1].text


@pytest.mark.parametrize(
    ("before", "after", "dates"),
    [
        ("UTC", "Pacific/Kiritimati", ["07-01", "07-03", "07-04"]),
        ("Pacific/Pago_Pago", "Pacific/Kiritimati", ["06-30", "07-03", "07-04"]),
        ("UTC", "Pacific/Pago_Pago", ["07-01", "07-01", "07-02"]),
    ],
)
async def test_a_streak_outlives_a_change_of_zone(chat, player, manager, before, after, dates):
    await manager.types("/settings", timezone=before)
    for day, date in enumerate(dates, 1):
        at_local(chat, "UTC", 2026, 7, day, 10, 30)
        streak = len(set(dates[:day]))
        assert private(await player.types("/daily 1234"), f"2026-{date}", f"Streak: {streak} ")
        await manager.types("/settings", timezone=after)
    assert f"Daily streak: **{streak}**" in (await player.types("/stats")).text


@pytest.mark.parametrize(("zone", "hours"), [("Asia/Taipei", 4.9), ("America/Los_Angeles", 15)])
async def test_a_change_of_zone_cuts_no_open_daily_short(chat, player, manager, zone, hours):
    await player.types("/daily 5678")
    await manager.types("/settings", timezone=zone)
    chat.wait(hours=hours)  # past midnight in one of the two zones
    assert "`––` Player" not in (await manager.types("/daily 1234")).text
    assert private(await player.types("/daily 1234"), "2026-06-10", "in 2 guesses")


async def test_one_that_has_lapsed_is_over_where_its_date_goes_on(chat, player, manager):
    await manager.types("/settings", timezone="Asia/Taipei")
    await player.types("/daily 5678")
    chat.wait(hours=6)
    board = await player.types("/daily", at=chat.abroad)
    assert private(board, "2026-06-10", "The code was `1234`")
    assert private(await player.types("/daily 1234", at=chat.abroad), "had your try")


async def test_in_a_dm_it_is_that_of_the_last_server_and_counts_there(chat, player, manager):
    await manager.types("/settings", timezone="Asia/Taipei", channel=chat.other_channel)
    await player.types("/daily 1234")
    await chat.elapse(hours=5)
    opening = await player.types("/daily", at=player.dms)
    assert all(part in opening.text for part in ("2026-06-11", "counts in the server"))
    assert "Streak: 2 " in await player.writes("1234")
    assert private(await player.types("/daily 1234"), "had your try")
    await chat.elapse(days=1)
    assert "2026-06-11\n**1** of 1 cracked it" in chat.public(chat.other_channel)[-1].text
    assert rows(await player.types("/leaderboard", board="daily")) == [
        "01 Player · 2 days, average 1.00 🥇"
    ]


@pytest.mark.both_databases
async def test_one_cracked_in_a_dm_counts_in_the_first_server_that_day(chat, player, manager):
    await manager.types("/settings", channel=chat.other_channel)
    await player.types("/daily 1234", at=player.dms)
    for place, standings in [(chat.channel, 1), (chat.abroad, 0), (chat.channel, 1)]:
        assert private(await player.types("/daily", at=place), "in one guess")
        board = await player.types("/leaderboard", board="daily", at=place)
        assert rows(board) == ["01 Player · 1 day, average 1.00 🥇"] * standings
    await chat.elapse(days=1)
    assert "1 guess**: Player" in chat.public(chat.other_channel)[-1].text


async def test_one_opened_while_the_clock_was_a_year_ahead_lapses(chat, player):
    await player.types("/daily 1234")
    chat.clock.time += timedelta(days=365)
    assert private(await player.types("/daily 5678"), "2027-06-10")
    chat.clock.time -= timedelta(days=364)
    assert private(await player.types("/daily"), "2026-06-11", "**10** guesses left")
    assert private(await player.types("/daily 1234"), "in one guess", "Streak: 2 ")


async def test_a_zone_set_while_the_clock_was_ahead_does_not_hold_the_date(chat, player, manager):
    chat.clock.time += timedelta(days=365)
    await manager.types("/settings", channel=chat.other_channel)
    await manager.types("/settings", timezone="Asia/Taipei")
    chat.clock.time -= timedelta(days=365)
    await chat.elapse()
    assert private(await player.types("/daily 1234"), "2026-06-10")
    await chat.elapse(days=1)
    assert "2026-06-10" in chat.public(chat.other_channel)[-1].text


async def test_finishing_shows_how_the_others_here_did(chat, player, friend, onlooker):
    await chat.person("Traveller").types("/daily 1234", at=chat.abroad)
    await friend.types("/daily 5678")
    await friend.types("/daily 1234")
    await onlooker.types("/daily 5678")
    assert "others" not in (await player.types("/daily 5678")).text
    won = await player.types("/daily 1234")
    assert (
        "How the others here did\n**✅ 2 guesses**: Friend\n**✏️ Still guessing**: Onlooker"
        in won.text
    )
    assert "Traveller" not in won.text


async def test_one_that_was_never_guessed_at_is_no_loss(chat, player):
    await player.types("/daily")
    for _ in range(4):
        await player.wins()
    chat.wait(days=1)
    await player.types("/daily")
    assert "Winning streak: **4**" in (await player.types("/stats")).text


async def test_the_shared_grid_shows_no_digits(chat, player):
    await player.types("/daily")
    won = await player.guesses("5678", "1567", "1243", "1234")
    assert labels(won) == ["Share", "Review"]
    grid = await player.presses("Share", won)
    assert not grid.private
    assert "**4/10**\n⬛⬛⬛⬛\n🟩⬛⬛⬛\n🟩🟩🟨🟨\n🟩🟩🟩🟩" in grid.text
    assert re.findall(r"\d{4}", grid.text) == ["2026"]
    assert refused(await player.presses("Share", won), "already been shared")
    assert chat.public() == grid.messages


async def test_nothing_else_gives_it_away(chat, player, friend):
    await player.types("/daily")
    assert refused(await player.types("/hint"), "no hints")
    won = await player.guesses("1234")
    assert labels(await player.types("/review")) == ["Details"]
    assert refused(await friend.types("/review"), "no guesses to review")
    assert refused(await friend.types("/board"), "no game here")
    for label in ("Review", "Share"):
        assert refused(await friend.presses(label, won), "someone else's")
    await friend.types("/daily")
    assert private(await friend.gives_up(), "The code was `1234`")
    assert chat.public() == []


async def test_one_finished_after_midnight_counts_for_the_day_it_began(chat, player, manager):
    await manager.types("/settings", timezone="Asia/Taipei")
    at_local(chat, "Asia/Taipei", 2026, 6, 14, 23, 59)  # a Sunday
    await player.types("/daily")
    chat.wait(minutes=2)
    assert private(await player.types("/guess 1234"), "2026-06-14", "Today's code is waiting")
    assert "Nobody" in (await player.types("/leaderboard", board="daily", period="week")).text
    chat.dice.next_secret = "5678"
    assert private(await player.types("/daily 5678"), "2026-06-15", "Streak: 2")


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        ("Asia/Taipei", [(2026, 6, 10, 23, 59), (2026, 6, 11, 0, 1), (2026, 6, 12, 23, 59)]),
        ("America/New_York", [(2027, 3, 13, 23, 59), (2027, 3, 14, 23, 59), (2027, 3, 15, 0, 0)]),
        ("America/New_York", [(2026, 10, 31, 0, 0), (2026, 11, 1, 0, 0), (2026, 11, 2, 23, 59)]),
        ("Asia/Taipei", [(2026, 12, 30, 8, 0), (2026, 12, 31, 23, 59), (2027, 1, 1, 0, 0)]),
    ],
)
async def test_streaks_follow_the_servers_calendar(chat, player, manager, zone, moments):
    await manager.types("/settings", timezone=zone)
    for streak, moment in enumerate(moments, 1):
        at_local(chat, zone, *moment)
        reply = await player.types("/daily 1234")
        assert f"Streak: {streak} (best {streak})" in reply.text
        turns_at = datetime.fromtimestamp(
            int(re.search(r"<t:(\d+):R>", reply.text)[1]), ZoneInfo(zone)
        )
        assert (turns_at.date() - datetime(*moment).date()).days == 1  # noqa: DTZ001
        assert f"{turns_at:%H:%M}" == "00:00"


async def test_a_missed_or_failed_day_ends_the_streak(chat, player):
    for days, streak in [(0, "1 (best 1)"), (1, "2 (best 2)"), (2, "1 (best 2)")]:
        chat.wait(days=days)
        assert f"Streak: {streak}" in (await player.types("/daily 1234")).text
    chat.wait(days=1)
    assert "Daily streak: **1**" in (await player.types("/stats")).text
    await player.types("/daily")
    assert "No streak just now (best 2)" in (await player.gives_up()).text


async def test_an_answer_meant_for_last_nights_code_is_not_spent_on_todays(chat, player, friend):
    at_local(chat, "UTC", 2026, 6, 10, 23)
    await player.types("/daily 5678")
    chat.wait(hours=2, seconds=-10)
    await friend.starts("9876")
    assert refused(await player.guesses("1234"), "That game ended")
    await chat.elapse()
    chat.dice.next_secret = "4321"
    board = await player.types("/daily 1234")
    assert private(board, "Its code was `1234`", "wasn't played", "**10** guesses left")
    assert rows(await player.types("/daily 1243")) == ["01 1243 0A4B"]
    assert rows(await friend.types("/board")) == []


async def test_a_failed_day_is_not_on_the_board(player):
    await player.types("/daily 5678")
    await player.gives_up()
    assert "Nobody" in (await player.types("/leaderboard", board="daily")).text


async def test_the_board_ranks_by_days_then_guesses_in_this_server(chat, player, friend, onlooker):
    await onlooker.types("/daily 1234")
    await chat.person("Traveller").types("/daily 1234", at=chat.abroad)
    for _ in range(2):
        await player.types("/daily 5678")
        await player.types("/daily 1234")
        await friend.types("/daily 1234")
        chat.wait(days=1)
    assert rows(await player.types("/leaderboard", board="daily")) == [
        "01 Friend · 2 days, average 1.00 🥇",
        "02 Player · 2 days, average 2.00 🥈",
        "03 Onlooker · 1 day, average 1.00 🥉",
    ]
