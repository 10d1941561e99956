"""The daily code: one secret, one try, in private."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.chat.harness import MISSES, labels, private, refused, rows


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
    await manager.types("/settings", timezone="Pacific/Kiritimati", at=chat.abroad)
    await player.types("/daily")
    assert private(await player.guesses(*MISSES), "Out of guesses", "The code was `1234`")
    for place in (chat.other_channel, player.dms, chat.abroad):
        assert private(await player.types("/daily 1234", at=place), "had your try")


@pytest.mark.parametrize("hour", [0, 7, 12, 23])
@pytest.mark.parametrize("route", ["dsdsd", "sdsds", "ssddw", "wswsd", "sswwss", "dwwsd"])
async def test_playing_every_day_keeps_the_streak_wherever_it_is(
    chat, player, manager, route, hour
):
    """By DM (on UTC), in a server in Taipei, and in one far to the west."""
    await manager.types("/settings", timezone="Asia/Taipei")
    await manager.types("/settings", timezone="America/Los_Angeles", at=chat.abroad)
    places = {"d": player.dms, "s": chat.channel, "w": chat.abroad}
    for day, place in enumerate(route, 1):
        at_local(chat, "Asia/Taipei", 2026, 7, day, hour, 30)
        reply = await player.types("/daily 1234", at=places[place])
        assert private(reply, "in one guess", f"Streak: {day} ")
        assert "had your try" not in reply.text


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_streak_outlives_a_change_of_the_servers_zone(chat, player, manager, zone):
    for day in range(1, 5):
        at_local(chat, "UTC", 2026, 7, day, 10, 30)
        assert f"Streak: {day} " in (await player.types("/daily 1234")).text
        await manager.types("/settings", timezone=zone)
    assert "Daily streak: **4**" in (await player.types("/stats")).text


async def test_finishing_shows_how_the_others_here_did(chat, player, friend, onlooker):
    await chat.person("Traveller").types("/daily 1234", at=chat.abroad)
    await friend.types("/daily 5678")
    await friend.types("/daily 1234")
    await onlooker.types("/daily 5678")
    assert "others" not in (await player.types("/daily 5678")).text
    won = await player.types("/daily 1234")
    assert "How the others here did\n`02` Friend\n`––` Onlooker" in won.text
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
    assert labels(await player.types("/review")) == []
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
    assert "Streak: 0 (best 2)" in (await player.gives_up()).text


async def test_an_answer_meant_for_last_nights_code_is_not_spent_on_todays(chat, player, friend):
    at_local(chat, "UTC", 2026, 6, 10, 23)
    await player.types("/daily 5678")
    chat.wait(hours=2)
    await friend.starts("9876")
    assert refused(await player.guesses("1234"), "That game ended")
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
