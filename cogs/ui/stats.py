"""What leaderboards and statistics look like."""

from collections.abc import Mapping
from math import ceil

import discord

from codebreaker.board import Player
from codebreaker.rating import FIRST_RATING, SETTLED_AFTER_DUELS
from codebreaker.results import Period, Ranking
from cogs.i18n.words import Words
from cogs.ui.markup import bold_name, label, lines, short_name
from cogs.ui.reply import BLUE, GOLD, MEDALS
from storage.records import HeadToHead, Leaderboard, Page, Podium, Standing, Stats

BAR_WIDTH = 12
TITLES_SHOWN = 6


def draw_leaderboard(
    board: Leaderboard, period: Period, page: Page, reader: Player, words: Words
) -> discord.Embed:
    def row(standing: Standing) -> str:
        return _row(board, period, standing, bold_name(standing.player, words), words)

    if not page.standings:
        body = words(f"empty-{board.ranking}" if period is Period.ALL else "empty-period")
    elif page.own in page.standings:
        body = lines(*map(row, page.standings))
    else:
        own = row(page.own) if page.own else words("not-listed", player=bold_name(reader, words))
        body = lines(*map(row, page.standings), "⋯", own)
    title = label(words, f"ranking-{board.ranking}", f"period-{period}")
    rules = words(f"rules-{board.detail}") if board.detail else None
    embed = discord.Embed(title=f"🏆 {title}", description=body, colour=GOLD)
    return embed.set_footer(text=lines(rules, words(f"how-{board.ranking}", period=period)))


def draw_overview(podiums: Mapping[Leaderboard, Podium], words: Words) -> discord.Embed:
    embed = discord.Embed(title=f"🏆 {words('overview')}", colour=GOLD)
    for board, (standings, more) in podiums.items():
        rows = (
            _row(board, Period.ALL, each, f"**{short_name(each.player, words, 14)}**", words)
            for each in standings
        )
        name = board_name(board.ranking, board.detail, words)
        embed.add_field(name=name, value=lines(*rows, f"+{more}" if more else None), inline=False)
    embed.description = None if podiums else words("empty-wins")
    return embed


def board_name(ranking: Ranking, detail: str, words: Words) -> str:
    """Write a leaderboard's name. `detail` is the name of its rules, or "" if it has none."""
    name = words(f"ranking-{ranking}")
    return f"{name} · {words(f'rules-{detail}')}" if detail else name


def score_line(one: Player, other: Player, score: HeadToHead, words: Words) -> str | None:
    """Write two players' score in duels against each other. Return None if there were no duels."""
    names = {"one": short_name(one, words, 20), "other": short_name(other, words, 20)}
    return words("head-to-head", **names, **score._asdict()) if any(score) else None


def draw_stats(
    player: Player, stats: Stats, skill: str | None, rivalry: str | None, words: Words
) -> discord.Embed:
    """Draw a player's statistics. A row is left out until it has something in it."""
    solved = sum(stats.solved_in.values())
    guesses = sum(turns * games for turns, games in stats.solved_in.items())
    races = stats.races
    secrets = stats.secrets
    cracks = stats.secrets_cracked
    games = stats.games
    wins = stats.wins.times + stats.wins.total
    duels = stats.rating.times
    rating = _rating(stats.rating.total, stats.rating.times)
    rows = lines(
        words("stats-games", games=games) if games else None,
        words("stats-wins", wins=wins, ranked=stats.wins.times) if wins else None,
        words("stats-average", average=f"{guesses / solved:.2f}") if solved else None,
        skill,
        words("stats-streak", **stats.streak._asdict()) if stats.streak.best else None,
        words("stats-secrets", secrets=secrets.times, held=secrets.total)
        if secrets.times
        else None,
        words("stats-secrets-cracked", average=f"{cracks.total / cracks.times:.2f}")
        if cracks.times and secrets.times
        else None,
        words("stats-daily", solved=stats.daily.times) if stats.daily.times else None,
        words("stats-daily-streak", **stats.daily_streak._asdict())
        if stats.daily_streak.best
        else None,
        words("stats-rating", rating=rating, duels=duels) if duels else None,
        rivalry,
        words("stats-races", races=races.times, won=races.total, podiums=stats.race.total)
        if races.times
        else None,
        words("stats-puzzles", **stats.puzzles._asdict()) if stats.puzzles.solved else None,
        words("stats-trophies", trophies=stats.trophies) if stats.trophies else None,
    )
    body = lines(
        words("stats-heading", player=bold_name(player, words)),
        rows or words("stats-empty"),
        words("stats-unranked") if stats.unranked else None,
    )
    embed = discord.Embed(description=body, colour=BLUE)
    if stats.titles:
        titles = [
            f"👑 {title.month} {board_name(title.ranking, title.detail, words)}"
            for title in stats.titles
        ]
        name = words("stats-titles", titles=len(titles))
        embed.add_field(name=name, value=lines(*titles[:TITLES_SHOWN]), inline=False)
    if solved:
        embed.add_field(name=words("stats-spread"), value=_bars(stats.solved_in))
    if 0 < duels < SETTLED_AFTER_DUELS:
        embed.set_footer(text=words("provisional"))
    return embed


def _row(board: Leaderboard, period: Period, standing: Standing, name: str, words: Words) -> str:
    score = _score(board.ranking, period, standing, words)
    return f"`{standing.rank:02}` {name} · {score} {MEDALS.get(standing.rank, '')}".rstrip()


def _score(ranking: Ranking, period: Period, standing: Standing, words: Words) -> str:
    """Write the figures that follow a player's name on a leaderboard."""
    times = standing.times
    total = standing.total
    match ranking:
        case Ranking.WINS:
            return words("score-wins", ranked=times, others=total)
        case Ranking.RATING:
            rating = _rating(total, times) if period is Period.ALL else f"{total:+}"
            return words("score-rating", rating=rating, duels=times)
        case Ranking.AVERAGE:
            score = f"{-standing.score:.2f}"
            average = f"{total / times:.2f}"
            return words("score-average", score=score, average=average, times=times)
        case Ranking.DAILY | Ranking.CHALLENGES:
            return words(f"score-{ranking}", average=f"{total / times:.2f}", times=times)
        case Ranking.RACE:
            return words("score-race", won=times, podiums=total)


def _rating(gained: int, duels: int) -> str:
    """Write a rating, with "?" after it while it rests on too few duels."""
    return f"{FIRST_RATING + gained}{'?' if duels < SETTLED_AFTER_DUELS else ''}"


def _bars(solved_in: dict[int, int]) -> str:
    """Draw a bar for each number of guesses, to show how many games were solved in that many."""
    most = max(solved_in.values())
    rows = []
    for turns in range(min(solved_in), max(solved_in) + 1):
        games = solved_in.get(turns, 0)
        rows.append(f"`{turns:02}` {'█' * ceil(BAR_WIDTH * games / most)} {games}")
    return lines(*rows)
