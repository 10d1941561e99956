"""The daily code: one secret, one try, in private."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.chat.harness import MISSES, headline, labels, private, refused, rows


@pytest.fixture(autouse=True)
def todays_secret(chat):
    chat.dice.next_secret = "1234"


def at_local(chat, zone, *moment):
    chat.now = datetime(*moment, tzinfo=ZoneInfo(zone)).astimezone(UTC)


async def gives_up(player, at=None):
    """Even the command asks first, since the daily may not be the game that was meant."""
    return await player.presses("Give up", await player.types("/giveup", at=at))


async def test_it_says_to_guess_with_its_own_command_which_no_other_game_takes(player, friend):
    await friend.starts("1234")
    assert private(await player.types("/daily"), "Type `/daily 9876`")
    assert private(await player.types("/daily 9876"), "**9** guesses left")
    assert rows(await friend.types("/board")) == []


async def test_everyone_has_the_first_secret_drawn_for_the_date(chat, player, friend):
    assert private(await player.types("/daily 1243"), "1243 → 2A2B")
    chat.dice.next_secret = "5678"
    await chat.restart()
    assert private(await friend.types("/daily 1243", at=chat.abroad), "1243 → 2A2B")
    chat.wait(days=1)
    assert private(await friend.types("/daily 1243"), "1243 → 0A0B")


async def test_it_has_its_own_button_and_takes_a_guess_that_no_game_would(chat, player, friend):
    opened = await player.types("/daily")
    assert private(await player.fills_in("Guess", opened, "5678"), "5678 → 0A0B")
    assert private(await player.guesses("1243", at=chat.abroad), "1243 → 2A2B")
    assert "4321 → 0A4B" in await player.writes("/guess 4321")
    assert chat.public() == chat.public(chat.abroad) == []
    await friend.starts("9876")
    assert not (await player.guesses("1567")).private
    assert len(rows(await player.types("/daily"))) == 3


async def test_nobody_gets_a_second_try_by_moving(chat, player, manager):
    await manager.types("/settings", timezone="Pacific/Kiritimati", at=chat.abroad)
    await player.types("/daily")
    assert private(await player.guesses(*MISSES), "Out of guesses", "The code was `1234`")
    for place in (chat.other_channel, player.dms):
        assert private(await player.types("/daily 1234", at=place), "had your try")
    chat.dice.next_secret = "9876"
    assert private(await player.types("/daily 1234", at=chat.abroad), "2026-06-11", "0A0B")
    await gives_up(player, at=chat.abroad)
    chat.wait(days=1)
    assert private(await player.types("/daily 9876"), "had your try")


async def test_the_shared_grid_shows_no_digits(chat, player):
    await player.types("/daily")
    won = await player.guesses("5678", "1567", "1243", "1234")
    assert labels(won) == ["Share", "Review"]
    grid = await player.presses("Share", won)
    assert not grid.private
    assert "**4/10**\n⬛⬛⬛⬛\n🟩⬛⬛⬛\n🟩🟩🟨🟨\n🟩🟩🟩🟩" in grid.text
    assert re.findall(r"\d{4}", grid.text) == ["2026"]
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
    assert private(await gives_up(friend), "The code was `1234`")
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
    assert "Streak: 0 (best 2)" in (await gives_up(player)).text


async def test_an_old_unfinished_daily_makes_way_for_todays(chat, player):
    await player.types("/daily 5678")
    chat.wait(days=1)
    assert refused(await player.guesses("1234"), "no game here")
    assert headline(await player.types("/daily 1243")).startswith("-# The idle game")
    assert rows(await player.types("/daily")) == ["01 1243 2A2B"]


async def test_a_failed_day_is_not_on_the_board(player):
    await player.types("/daily 5678")
    await gives_up(player)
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
