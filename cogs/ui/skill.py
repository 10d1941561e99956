"""The part of /stats that is about skill: the recent level, the trend, and a chart by week."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from math import sqrt
from statistics import correlation

import discord

from cogs.i18n.words import Words
from cogs.ui.markup import lines
from cogs.ui.reply import BLUE, Reply, Upload
from storage.skills import GameSkill

RECENT_GAMES = 10
FEWEST_GAMES_FOR_A_TREND = 10
CLEAR_TREND = 2.4
"""The least slope that counts as a trend, in standard errors. Chance alone seldom gives more."""


def write_skill(games: Sequence[GameSkill], words: Words) -> str | None:
    """Write the lines of /stats about skill. `games` must come oldest first."""
    if not games:
        return None
    if not all(game.is_graded for game in games):
        return words("stats-skill-pending")
    recent = games[-RECENT_GAMES:]
    broken = sum(game.broken_rows for game in recent)
    guesses = sum(game.guesses for game in recent)
    direction = trend([game.total_skill / game.guesses for game in games])
    return lines(
        words("stats-skill", skill=_mean_skill(recent), games=len(recent)),
        words("stats-broken-rows", broken=broken, guesses=guesses),
        words("stats-trend", direction=direction, games=len(games)) if direction else None,
    )


def trend(skills: Sequence[float]) -> str | None:
    """Say whether `skills` go "up", go "down" or stay "level". Return None if there are too few."""
    if len(skills) < FEWEST_GAMES_FOR_A_TREND:
        return None
    if len(set(skills)) == 1:
        return "level"
    fit = correlation(range(len(skills)), skills)
    if abs(fit) * sqrt(len(skills) - 2) < CLEAR_TREND * sqrt(max(0, 1 - fit**2)):
        return "level"
    return "up" if fit > 0 else "down"


def has_chart(games: Sequence[GameSkill]) -> bool:
    """Say whether the games cover enough weeks for a chart."""
    return len({game.week for game in games}) > 1


def with_chart(stats: discord.Embed, games: Sequence[GameSkill], words: Words) -> Reply:
    """Put a chart of graded games below a player's statistics. This is slow."""
    from cogs.ui.chart import draw_skill_chart  # Pillow is loaded only once someone wants a chart

    by_week: dict[date, int] = {
        week: _mean_skill(list(own)) for week, own in groupby(games, lambda game: game.week)
    }
    figures = ", ".join(f"{week:%m-%d}: {skill}" for week, skill in by_week.items())
    chart = Upload("skill.png", draw_skill_chart(by_week), words("stats-chart-alt", weeks=figures))
    frame = discord.Embed(title=words("stats-chart"), colour=BLUE)
    frame.set_image(url=f"attachment://{chart.name}")
    frame.set_footer(text=words("stats-chart-legend"))
    return Reply(embeds=[stats, frame], file=chart)


def _mean_skill(games: Sequence[GameSkill]) -> int:
    """Return the mean skill of all the games' guesses, rounded down as in a review."""
    return sum(game.total_skill for game in games) // sum(game.guesses for game in games)
