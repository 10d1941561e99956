"""What leaderboards and statistics look like."""

from collections.abc import Sequence
from math import ceil

import discord

from codebreaker.board import Player
from codebreaker.rating import FIRST_RATING, SETTLED_AFTER_DUELS
from codebreaker.results import Period, Ranking
from cogs.i18n.words import Words
from cogs.ui.markup import bold_name, label, lines
from cogs.ui.reply import BLUE, GOLD, MEDALS
from storage.records import RECENT_GAMES, GameSkill, Leaderboard, Page, Standing, Stats

BAR_WIDTH = 12
TITLES_SHOWN = 6


def draw_leaderboard(
    board: Leaderboard, period: Period, page: Page, reader: Player, words: Words
) -> discord.Embed:
    def row(standing: Standing) -> str:
        rank, player = standing.rank, bold_name(standing.player, words)
        score = _score(board.ranking, period, standing, words)
        return f"`{rank:02}` {player} · {score} {MEDALS.get(rank, '')}".rstrip()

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


def board_name(ranking: Ranking, detail: str, words: Words) -> str:
    return words(f"ranking-{ranking}") + (f" · {words(f'rules-{detail}')}" if detail else "")


def draw_stats(
    player: Player, stats: Stats, skills: Sequence[GameSkill], words: Words
) -> discord.Embed:
    heading = words("stats-heading", player=bold_name(player, words))
    if not (stats.games or stats.races.times or stats.daily_streak.best or stats.puzzles.solved):
        return discord.Embed(description=lines(heading, words("stats-empty")), colour=BLUE)
    solved = sum(stats.solved_in.values())
    guesses = sum(turns * games for turns, games in stats.solved_in.items())
    ranked, others = stats.wins.times, stats.wins.total
    duels, rating = stats.rating.times, _rating(stats.rating.total, stats.rating.times)
    body = lines(
        heading,
        words("stats-games", games=stats.games),
        words("stats-wins", wins=ranked + others, ranked=ranked),
        words("stats-average", average=f"{guesses / solved:.2f}") if solved else None,
        _recent_skill(skills, words) if skills else None,
        words("stats-streak", **stats.streak._asdict()),
        words("stats-daily", solved=stats.daily.times, **stats.daily_streak._asdict()),
        words("stats-rating", rating=rating, duels=duels),
        words(
            "stats-races", races=stats.races.times, won=stats.races.total, podiums=stats.race.total
        ),
        words("stats-puzzles", **stats.puzzles._asdict()),
        words("stats-trophies", trophies=stats.trophies) if stats.trophies else None,
        words("stats-unranked") if stats.unranked else None,
    )
    embed = discord.Embed(description=body, colour=BLUE)
    if stats.titles:
        titles = [f"👑 {t.month} {board_name(t.ranking, t.detail, words)}" for t in stats.titles]
        name = words("stats-titles", titles=len(titles))
        embed.add_field(name=name, value=lines(*titles[:TITLES_SHOWN]), inline=False)
    if solved:
        embed.add_field(name=words("stats-spread"), value=_bars(stats.solved_in))
    if 0 < duels < SETTLED_AFTER_DUELS:
        embed.set_footer(text=words("provisional"))
    return embed


def _recent_skill(games: Sequence[GameSkill], words: Words) -> str:
    if any(game.total is None for game in games):
        return words("stats-skill-pending")
    recent, earlier = games[:RECENT_GAMES], games[RECENT_GAMES:]
    now = _mean_skill(recent)
    line = words("stats-skill", skill=now, games=len(recent))
    if not earlier:
        return line
    before = _mean_skill(earlier)
    change = "up" if now > before else "down" if now < before else "same"
    return lines(line, words("stats-skill-before", change=change, skill=before, games=len(earlier)))


def _mean_skill(games: Sequence[GameSkill]) -> int:
    """Average the skill of every guess, rounded down as in a review."""
    return sum(game.total or 0 for game in games) // sum(game.guesses for game in games)


def _score(ranking: Ranking, period: Period, standing: Standing, words: Words) -> str:
    times, total = standing.times, standing.total
    match ranking:
        case Ranking.WINS:
            return words("score-wins", ranked=times, others=total)
        case Ranking.RATING:
            rating = _rating(total, times) if period is Period.ALL else f"{total:+}"
            return words("score-rating", rating=rating, duels=times)
        case Ranking.AVERAGE:
            score, average = f"{-standing.score:.2f}", f"{total / times:.2f}"
            return words("score-average", score=score, average=average, times=times)
        case Ranking.DAILY:
            return words("score-daily", average=f"{total / times:.2f}", times=times)
        case Ranking.RACE:
            return words("score-race", won=times, podiums=total)


def _rating(gained: int, duels: int) -> str:
    return f"{FIRST_RATING + gained}{'?' if duels < SETTLED_AFTER_DUELS else ''}"


def _bars(solved_in: dict[int, int]) -> str:
    most, rows = max(solved_in.values()), []
    for turns in range(min(solved_in), max(solved_in) + 1):
        games = solved_in.get(turns, 0)
        rows.append(f"`{turns:02}` {'█' * ceil(BAR_WIDTH * games / most)} {games}")
    return lines(*rows)
