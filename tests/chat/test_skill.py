"""Skill in /stats: its level, how often a guess broke a row, its trend, and its chart."""

import re
from random import Random

import pytest

from cogs.ui.skill import trend
from storage import skills
from tests.chat.harness import MISSES

pytestmark = pytest.mark.sqlite_only


def chart_in(stats):
    (message,) = stats.messages
    assert message.files["skill.png"].startswith(b"\x89PNG")
    weeks = re.findall(r"(\d\d-\d\d): (\d+)", message.body["attachments"][0]["description"])
    return {monday: int(skill) for monday, skill in weeks}


@pytest.mark.both_databases
async def test_stats_agrees_with_the_review_on_skill_and_broken_rows(player):
    await player.wins("5678", "1243", "1259")
    review = await player.types("/review")
    skill = re.search(r"Skill (\d+)", review.text)[1]
    assert (await player.presses("Details", review)).text.count("It broke row") == 1
    stats = await player.types("/stats")
    assert f"**{skill}** (in 1 game)" in stats.text
    assert "contradicted an earlier row: **1** of 4" in stats.text
    assert "trend" not in stats.text
    assert not stats.messages[0].files


@pytest.mark.both_databases
async def test_a_player_who_improves_is_charted_by_week_and_called_rising(chat, player):
    for misses in (3, 1, 0):
        for _ in range(4):
            await player.wins(*MISSES[:misses])
        chat.wait(days=7)
    stats = await player.types("/stats")
    assert "📈 Rising over 12 games" in stats.text
    weeks = chart_in(stats)
    assert len(weeks) == 3
    assert list(weeks.values()) == [*sorted(set(weeks.values()) - {100}), 100]
    assert chart_in(await player.types("/stats")) == weeks


async def test_only_the_last_games_of_the_last_weeks_are_graded(chat, player, monkeypatch):
    monkeypatch.setattr(skills, "MOST_WEEKS", 2)
    monkeypatch.setattr(skills, "MOST_GAMES_A_WEEK", 1)
    for _ in range(3):
        await player.wins(*MISSES[:2])
        await player.wins()
        chat.wait(days=7)
    assert list(chart_in(await player.types("/stats")).values()) == [100, 100]
    graded = await chat.database.fetch("SELECT 1 FROM moves WHERE skill IS NOT NULL")
    assert len(graded) == 2


async def test_a_game_graded_before_broken_rows_were_counted_is_graded_again(chat, player):
    await player.wins("5678", "1243", "1259")
    await chat.database.commit(("UPDATE moves SET skill = 1", ()))
    assert "an earlier row: **1** of 4" in (await player.types("/stats")).text


@pytest.mark.parametrize(
    ("each_game", "direction"),
    [
        ([50, 60, 70, 80, 90], None),
        ([100] * 10, "level"),
        ([40, *[100] * 10], "level"),
        (range(80, 92), "up"),
        (range(92, 80, -1), "down"),
        ([83] * 10 + [88] * 10 + [97] * 10 + [94] * 10, "up"),
    ],
)
def test_a_trend_is_over_all_the_games(each_game, direction):
    assert trend(list(each_game)) == direction


@pytest.mark.parametrize(("rise", "least", "most"), [(0, 0, 0.05), (11, 0.6, 1)])
def test_noise_is_seldom_called_a_trend_and_a_real_rise_usually_is(rise, least, most):
    chance = Random(0)
    months = ([chance.gauss(83 + rise * game / 39, 7) for game in range(40)] for _ in range(400))
    called = [trend(month) for month in months]
    assert least <= 1 - called.count("level") / len(called) <= most
    assert not rise or "down" not in called


async def test_a_costly_contradiction_counts_even_if_the_best_guess_was_a_probe(player):
    await player.starts("3685")
    await player.guesses("1234", "1243", "2134", "3685")
    assert "an earlier row: **2** of 4" in (await player.types("/stats")).text
