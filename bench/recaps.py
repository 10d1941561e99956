"""Many servers reach the same midnight, and each is owed a recap, while people go on guessing.

On PostgreSQL each of the four shards is a process. On SQLite, one process has them all.
"""

import argparse
import asyncio
import bisect
import contextlib
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

from bench.databases import empty_database
from bench.playing import BOT, wait_ms
from bench.scripted import codes_ending_in
from storage.database import Chunk
from storage.schema import open_database
from tests.loopback import BotProcess, Channel, Discord, Reply, until
from tests.process.crowd import score_of

SHARDS = 4
PLAYERS_IN_EACH = 3
GUESSERS = 20
"""Each makes about a guess a second."""
GLOBAL_LIMIT = 50
COLUMNS = {
    "servers": "id timezone",
    "players": "id",
    "members": "server_id player_id name",
    "matches": "id version kind server_id channel_id starter_id language rules length max_guesses "
    "mode touched_at day ending winner_id",
    "boards": "match_id side guesser_id secret",
    "moves": "match_id side turn player_id code hits pseudo_hits",
    "tallies": "server_id player_id period name detail times total",
    "homes": "server_id channel_id language due_at day",
}


async def fill(url: str, homes: Sequence[Channel], seconds_left: float) -> tuple[date, float]:
    """Returns the day that is owed a recap, and when the recaps fall due.

    The real clock cannot be moved, so they are in the zone where a day has just begun.
    """
    zones = (ZoneInfo(f"Etc/GMT{offset:+}") for offset in range(-12, 12))
    zone = min(zones, key=lambda zone: datetime.now(zone).hour)
    today = datetime.now(zone).date()
    day, last_month = today - timedelta(days=1), f"{today - timedelta(days=today.day):%Y-%m}"
    rows: dict[str, list[tuple[object, ...]]] = {table: [] for table in COLUMNS}
    for number, home in enumerate(homes):
        server = home.guild.id
        rows["servers"].append((server, zone.key))
        rows["homes"].append((server, home.id, "en", 0.0, str(day - timedelta(days=1))))
        for player in range(1 + number * PLAYERS_IN_EACH, 1 + (number + 1) * PLAYERS_IN_EACH):
            rules = ("en", "1a2b", 4, 10, "normal")
            ending = (time.time() - 86400, str(day), "played_out", player)
            rows["players"].append((player,))
            rows["members"].append((server, player, f"Player {player}"))
            rows["matches"].append((player, 2, "daily", server, home.id, player, *rules, *ending))
            rows["boards"].append((player, 0, player, "1234"))
            rows["moves"].append((player, 0, 1, player, "1243", 2, 2))
            rows["moves"].append((player, 0, 2, player, "1234", 4, 0))
            rows["tallies"].append((server, player, last_month, "daily", "", 1 + player % 9, 20))

    async def chunks() -> AsyncIterator[Chunk]:
        for table, columns in COLUMNS.items():
            yield Chunk(table, columns.split(), rows[table])

    database = await open_database(url)
    try:
        await database.load(chunks())
        midnight = float(round(time.time() + seconds_left))
        await database.commit(("UPDATE homes SET due_at = $1", (midnight,)))
    finally:
        await database.close()
    return day, midnight


class Night:
    def __init__(self, discord: Discord, servers: int) -> None:
        self._discord = discord
        self.homes = [discord.channel(discord.guild()) for _ in range(servers)]
        self.limited: list[float] = []
        """When each request came that counts towards Discord's global limit."""
        self.posts: list[float] = []
        self.guesses: list[Reply] = []
        self.unanswered = 0
        discord.on_request = self._count

    async def keep_guessing(self, chance: Random) -> None:
        while True:
            seat = self._discord.user("Player"), chance.choice(self.homes)
            await self._discord.slash(*seat, "start", solo=True)
            for code in codes_ending_in("1234", 6, chance):
                await asyncio.sleep(chance.uniform(0.5, 1.5))
                self.guesses.append(reply := await self._discord.slash(*seat, "guess", code=code))
                self.unanswered += not (shown := score_of(code, reply))
                if shown == "4A0B":
                    break

    @property
    def busiest_second(self) -> int:
        """Wherever a second is taken to begin."""
        times = self.limited
        return max(bisect.bisect_left(times, at + 1) - n for n, at in enumerate(times))

    def _count(self, method: str, path: str, body: object) -> None:
        if not path.startswith(("/interactions", "/webhooks")):
            self.limited.append(time.monotonic())
        if method == "POST" and path.startswith("/channels"):
            self.posts.append(time.monotonic())


async def main(args: argparse.Namespace) -> bool:
    async with Discord() as discord, contextlib.AsyncExitStack() as stack:
        discord.openapi = None
        url = stack.enter_context(empty_database(args.postgres))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        night = Night(discord, args.servers)
        day, midnight = await fill(url, night.homes, args.before)
        env = {"DATABASE_URL": url, "SHARD_COUNT": str(SHARDS)}
        shares = [{"SHARD_IDS": str(n)} for n in range(SHARDS)] if args.postgres else [{}]
        bots = [BotProcess(discord, BOT, folder, env | share) for share in shares]
        await asyncio.gather(*map(stack.enter_async_context, bots))
        await asyncio.sleep(5)  # to read their servers
        assert time.time() < midnight - 10, "the bot was slow to start: raise --before"

        guessers = [asyncio.create_task(night.keep_guessing(Random(n))) for n in range(GUESSERS)]
        await asyncio.sleep(midnight - time.time())
        began, cpu = time.monotonic(), sum(bot.cpu_seconds for bot in bots)
        with contextlib.suppress(TimeoutError):
            await until(lambda: len(night.posts) >= args.servers, seconds=60 + args.servers / 10)
        ended, cpu = time.monotonic(), sum(bot.cpu_seconds for bot in bots) - cpu
        await asyncio.sleep(10)  # for any that would be sent twice
        for guesser in guessers:
            guesser.cancel()
        memory = ", ".join(f"{bot.memory_mib:.0f}" for bot in bots)
        errors = sum(bot.log.count("Traceback") for bot in bots)

    recaps = Counter(
        sum(not m.is_answer and str(day) in m.text for m in home.messages) for home in night.homes
    )
    meanwhile = [reply for reply in night.guesses if began <= reply.sent_at <= ended]
    usual = [reply for reply in night.guesses if not began <= reply.sent_at <= ended]
    ratio = wait_ms(meanwhile) / wait_ms(usual)
    print(
        f"{recaps[1]:,} of {args.servers:,} servers got one recap and {recaps[0]:,} none, from "
        f"{len(night.posts):,} requests in {ended - began:.0f} s and {cpu:.0f} s of CPU"
    )
    print(f"The busiest second: {night.busiest_second} requests (under {GLOBAL_LIMIT})")
    for name, replies in (("usually", usual), ("meanwhile", meanwhile)):
        median, slowest = wait_ms(replies), wait_ms(replies, 99)
        print(f"{len(replies):6,} guesses {name:10} median {median:5.1f} ms  p99 {slowest:5.1f} ms")
    print(f"The median guess took {ratio:.2f} x its usual time (at most 2)")
    print(f"{night.unanswered} unanswered, {len(discord.refusals)} refused, {errors} errors")
    print(f"Memory of each process: {memory} MiB")
    is_once = recaps[1] == len(night.posts) == args.servers
    is_clean = not (night.unanswered or discord.refusals or errors)
    return is_once and is_clean and night.busiest_second < GLOBAL_LIMIT and ratio <= 2


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=10_000)
    parser.add_argument("--before", type=float, default=45, help="seconds from start to midnight")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    sys.exit(not asyncio.run(main(parser.parse_args())))
