"""Upgrades a million games from storage format 8, with a kill -9 part of the way through."""

import argparse
import asyncio
import re
import signal
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from bench.databases import empty_database
from bench.history import PLAYERS, fill
from bench.playing import BOT, unanswered
from bot.connecting.retrying import keep_trying
from storage.database import Away, closing
from storage.schema import connect, is_postgres, sqlite_path
from tests.loopback import BotProcess, Channel, Discord, until

GAMES_PER_SECOND_BEFORE_KILL = 200_000
LONGEST_SECONDS = 1800

Figures = dict[str, list[tuple[object, ...]]]
"""The rows that some queries gave, under each query's name."""


def _checksum(table: str, terms: str) -> str:
    return f"SELECT COUNT(*), SUM({terms}) FROM {table}"


KEPT = {
    "players": _checksum("players", "id % 1009"),
    "servers": _checksum("servers", "id % 1009"),
    "members": _checksum("members", "player_id % 1009 + LENGTH(name)"),
    "matches": _checksum(
        "matches",
        """id % 1009 + COALESCE(winner_id % 1013 + LENGTH(ending || day), 0) + rated
            + CAST(touched_at AS BIGINT) % 1019 + LENGTH(REPLACE(kind, 'race_', 'own_'))""",
    ),
    "boards": _checksum(
        "boards", "match_id % 1009 + CAST(secret AS INTEGER) + COALESCE(rating_change, 0)"
    ),
    "moves": _checksum(
        "moves", "match_id % 1009 + turn * CAST(code AS INTEGER) + 5 * hits + pseudo_hits"
    ),
    "seats": _checksum("seats", "match_id % 1009 + place_id % 1013"),
    "tallies": _checksum(
        "tallies WHERE name <> 'games'",
        "player_id % 1009 + 7 * times + CASE name WHEN 'wins' THEN 0 ELSE total END",
    ),
}
"""Checksums that an upgrade must leave alone."""

CONVERTED = {
    "each person's part in a game": (
        """SELECT SUM(CASE WHEN kind IN ('duel', 'challenge') THEN 2 ELSE 1 END) FROM matches
            WHERE parent_id IS NULL""",
        "SELECT COUNT(*) FROM parts",
    ),
    "recent cracks": (
        """SELECT COUNT(*) FROM matches
            WHERE kind = 'challenge' AND touched_at > (SELECT at - 4 * 86400 FROM heartbeats)""",
        "SELECT COUNT(crack_guesses) FROM parts",
    ),
    "dailies": (
        "SELECT COUNT(*) FROM matches WHERE kind = 'daily'",
        "SELECT COUNT(*) FROM matches WHERE code_date = day",
    ),
    "racers' boards": (
        "SELECT COUNT(*) FROM matches WHERE kind = 'race_board'",
        "SELECT COUNT(*) FROM matches WHERE kind = 'own_board' AND seconds > 0",
    ),
    "games in /stats": (
        "SELECT SUM(times) FROM tallies WHERE name IN ('games', 'races')",
        "SELECT SUM(times) FROM tallies WHERE name = 'games'",
    ),
    "unranked wins": (
        "SELECT SUM(total) FROM tallies WHERE name IN ('wins', 'races')",
        "SELECT SUM(total) FROM tallies WHERE name = 'wins'",
    ),
    "open games": (
        "SELECT COUNT(*) FROM seats",
        "SELECT COUNT(*) FROM outbox WHERE due_at IS NULL",
    ),
    "players' current games": (
        "SELECT COUNT(*) FROM last_played JOIN seats USING (match_id)",
        "SELECT COUNT(*) FROM screens",
    ),
}
"""Pairs of queries that must agree: one before the upgrade, and one after it."""

FORMAT = {"format": "SELECT MAX(number) FROM migrations"}
BEFORE = FORMAT | KEPT | {name: before for name, (before, _) in CONVERTED.items()}
AFTER = FORMAT | KEPT | {name: after for name, (_, after) in CONVERTED.items()}

SQLITE_SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name"
POSTGRES_SCHEMA = """
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = current_schema
    UNION SELECT tablename, indexname FROM pg_indexes WHERE schemaname = current_schema
    ORDER BY 1, 2
"""


async def read(url: str, queries: dict[str, str]) -> Figures:
    figures = {}
    async with closing(await connect(url)) as database:
        for name, sql in queries.items():
            figures[name] = [tuple(row) for row in await database.report(sql)]
    return figures


def differences(before: Figures, after: Figures) -> list[str]:
    return [name for name in after if after[name] != before[name]]


async def kill_part_way(bot: BotProcess, games: int) -> bool:
    """Start an upgrade and kill it. Returns whether that came before its last step."""
    await bot.spawn()
    try:
        await until(lambda: "Upgrading" in bot.log, LONGEST_SECONDS)
        await asyncio.sleep(games / GAMES_PER_SECOND_BEFORE_KILL)
    finally:
        await bot.stop(signal.SIGKILL)
    step, steps = re.findall(r"step (\d+) of (\d+)", bot.log)[-1]
    print(f"Killed at step {step} of {steps}, or soon after", flush=True)
    return bool(step != steps)


async def upgrade(bot: BotProcess, discord: Discord) -> None:
    """Start the bot, and wait until it takes commands."""
    began = time.monotonic()
    sessions = discord.gateway.sessions
    await bot.spawn()
    await until(lambda: sessions or bot.process.returncode is not None, LONGEST_SECONDS)
    print(bot.log, end="")
    if not sessions:
        sys.exit("The bot did not start.")
    await until(lambda: discord.commands and sessions[0].ready)
    print(f"Upgraded and online in {time.monotonic() - began:.0f} s", flush=True)


async def can_play(discord: Discord, channel: Channel) -> bool:
    """Check that a regular sees their past, and can guess in a game that was left open."""
    regular = discord.user(PLAYERS[0].name, id=PLAYERS[0].id)
    leaderboard = await discord.slash(regular, channel, "leaderboard")
    games = await discord.slash(regular, channel, "games")
    guess = await discord.slash(regular, channel, "guess", code="9876")
    return "🥇" in leaderboard.text and "A\\." in games.text and not unanswered([guess])


async def main(url: str, games: int, folder: Path) -> bool:
    async with Discord() as discord:
        server = discord.guild()
        server.channels.append(Channel(server, id=2 * server.id))  # as the history numbers them
        channel = server.channels[0]
        discord.channels[channel.id] = channel
        env = {"DATABASE_URL": url}
        began = time.monotonic()
        await fill(url, games, server.id, in_format_8=True)
        everything = BEFORE | {"schema": POSTGRES_SCHEMA if is_postgres(url) else SQLITE_SCHEMA}
        before = await read(url, everything)
        print(
            f"Format {before['format'][0][0]}: {games:,} games and {before['moves'][0][0]:,} "
            f"moves, written in {time.monotonic() - began:.0f} s",
            flush=True,
        )

        doomed = BotProcess(discord, BOT, folder, env)
        was_cut_short = await kill_part_way(doomed, games)
        # PostgreSQL keeps its locks until the statement that was under way has finished.
        after_kill = await keep_trying("read", partial(read, url, everything), (Away,))
        changed = differences(before, after_kill)
        print(f"Changed by the killed upgrade: {', '.join(changed) or 'nothing'}", flush=True)

        bot = BotProcess(discord, BOT, folder, env)
        try:
            await upgrade(bot, discord)
            after = await read(url, AFTER)
            is_playable = await can_play(discord, channel)
        finally:
            await bot.stop()
    ((new_format,),) = after.pop("format")
    wrong = differences(before, after)
    print(f"Format {new_format}. Lost or wrongly converted: {', '.join(wrong) or 'nothing'}")
    print(f"/leaderboard, /games and a guess in an open game work: {is_playable}")
    path = sqlite_path(url)
    if path:
        print(f"The file has {path.stat().st_size / 2**20:,.0f} MiB")
    return was_cut_short and is_playable and not (changed or wrong)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, empty_database(args.postgres) as url:
        sys.exit(not asyncio.run(main(url, args.games, Path(scratch))))
