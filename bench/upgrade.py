"""Upgrade a million games from format 5, with a kill -9 in the middle."""

import argparse
import asyncio
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from bench import history
from bench.playing import BOT, LAST_RELEASE, checkout
from bot.connecting.retrying import keep_trying
from storage.database import Away
from storage.schema import connect, sqlite_path
from tests.loopback import BotProcess, Discord, until

FILL = """
import asyncio, sys, bench.history
asyncio.run(bench.history.fill(sys.argv[1], *map(int, sys.argv[2:]), in_format_5=True))
"""
SUMS = {
    "players": "id % 1009",
    "servers": "id % 1009",
    "members": "player_id % 1009 + LENGTH(name)",
    "matches": "id % 1009 + winner_id % 1013 + rated + LENGTH(kind || ending || day)",
    "boards": "match_id % 1009 + CAST(secret AS INTEGER) + COALESCE(rating_change, 0)",
    "moves": "match_id % 1009 + turn * CAST(code AS INTEGER) + 5 * hits + pseudo_hits",
    "tallies WHERE name NOT IN ('secrets', 'secrets_cracked', 'challenges')": (
        "player_id % 1009 + 7 * times + total + LENGTH(period || name || detail)"
    ),
}
# Every challenge in the history is cracked, and is its winner's only one that day.
CHALLENGES = """
    SELECT COUNT(DISTINCT id), COUNT(*) FROM matches JOIN moves ON match_id = id
    WHERE kind = 'challenge'
"""
COUNTED = [
    f"SELECT SUM(times), SUM(total) FROM tallies WHERE name = '{name}' AND period LIKE '{period}'"
    for name, period in [
        ("secrets_cracked", "all"),
        *(("challenges", period) for period in ("all", "____-__", "____-W__")),
    ]
]
GAMES_PER_SECOND_BEFORE_KILL = 200_000


async def contents(url: str) -> list[tuple[int, ...]]:
    """The format, and for each table its rows and a checksum."""
    queries = [f"SELECT COUNT(*), SUM({terms}) FROM {table}" for table, terms in SUMS.items()]
    return await numbers(url, "SELECT MAX(number) FROM migrations", *queries)


async def numbers(url: str, *queries: str) -> list[tuple[int, ...]]:
    database = await connect(url)
    try:
        found = [await database.report(sql) for sql in queries]
        return [tuple(map(int, rows[0])) for rows in found]
    finally:
        await database.close()


async def main(url: str, games: int, is_written: bool, folder: Path) -> bool:
    async with Discord() as discord:
        channel = discord.channel(discord.guild())
        if not is_written:
            with checkout(LAST_RELEASE) as old:
                shutil.copy(history.__file__, Path(old, "bench"))
                fill = [sys.executable, "-c", FILL, url, str(games), str(channel.guild.id)]
                await asyncio.to_thread(subprocess.run, fill, cwd=old, check=True)
        before = await contents(url)
        print(f"Format {before[0][0]}: {before[4][0]:,} games, {before[6][0]:,} moves", flush=True)

        bot = BotProcess(discord, BOT, folder, {"DATABASE_URL": url})
        await bot.spawn()
        await until(lambda: "Upgrading" in bot.log, seconds=600)
        await asyncio.sleep(before[4][0] / GAMES_PER_SECOND_BEFORE_KILL)
        await bot.stop(signal.SIGKILL)
        # PostgreSQL keeps its locks until the statement that was under way has finished.
        is_unharmed = await keep_trying("read", partial(contents, url), (Away,)) == before
        print(f"Killed at: {bot.log.splitlines()[-1]}\nAs it was before: {is_unharmed}", flush=True)

        bot, began = BotProcess(discord, BOT, folder, {"DATABASE_URL": url}), time.monotonic()
        await bot.spawn()
        try:
            await until(lambda: discord.gateway.sessions, seconds=1800)
            print(f"{bot.log}Connected after {time.monotonic() - began:.0f} s")
            await until(lambda: discord.commands and discord.gateway.sessions[0].ready)
            board = await discord.slash(discord.user("Reader"), channel, "leaderboard")
        finally:
            await bot.stop()
        after = await contents(url)
        is_whole = after[0] > before[0] and after[1:] == before[1:] and "🥇" in board.text
        print(f"Format {after[0][0]}, with every row and checksum as before: {is_whole}")
        played, *counted = await numbers(url, CHALLENGES, *COUNTED)
        is_counted = all(each == played for each in counted)
        print(f"{played[0]:,} past challenges, each counted once: {is_counted}")
        if path := sqlite_path(url):
            print(f"{path.stat().st_size / 2**20:,.0f} MiB")
    return is_unharmed and is_whole and is_counted


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--database", help="the URL of an empty database (default: SQLite)")
    parser.add_argument("--written", action="store_true", help="it has the games already")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        url = args.database or f"sqlite:///{scratch}/games.db"
        sys.exit(not asyncio.run(main(url, args.games, args.written, Path(scratch))))
