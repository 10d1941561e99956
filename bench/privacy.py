"""What an export, an erasure and a purge cost the bot's memory, and other people's guesses.

Those guesses come one at a time, about 50 a second, from other servers. Their 99th percentile is
shown against the usual one, and like the worst wait, against the usual median.
"""

import argparse
import asyncio
import contextlib
import gc
import gzip
import itertools
import statistics
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from random import Random

from bench.databases import empty_database
from bench.history import PLAYERS, Game, game_among, write
from bench.playing import running, seats, unanswered
from codebreaker.board import Player
from storage.database import Database
from storage.schema import TABLES, connect, sqlite_path
from tests.loopback import BotProcess, Discord, Reply
from tests.process.stage import button, change

PERSON = Player(876543210987654321, "Long-time regular")
BIG_SERVER = 765432109876543210
RIVALS = [Player(2 * 10**17 + n, f"Rival {n}") for n in range(30)]
USUAL_SECONDS, PAUSE_SECONDS, LONGEST_SECONDS = 10, 0.015, 600
HEADINGS = f"""{"":56}99th percentile           worst
{"":24}time   memory  count   median      wait  /usual's /median     wait /median"""


class Others:
    def __init__(self, discord: Discord) -> None:
        self._discord, self._chance = discord, Random(1)
        self._seats = itertools.cycle(seats(discord, 200))
        self._usual: list[float] = []

    async def play(self, bot: BotProcess, work: Awaitable[object]) -> tuple[list[float], float]:
        """Until `work` is done: each guess's wait in ms, and the most memory that was added."""
        task, replies = asyncio.ensure_future(work), []
        before = most = bot.memory_mib
        while not task.done():
            seat, codes = next(self._seats), self._chance.sample(range(1, 7), 6)
            await self._discord.slash(*seat, "start")
            for code in (f"{first}789" for first in codes):
                await asyncio.sleep(PAUSE_SECONDS)
                replies.append(await self._discord.slash(*seat, "guess", code=code))
                most = max(most, bot.memory_mib)
                if "4A0B" in replies[-1].text:
                    break
            ending = await self._discord.slash(*seat, "giveup")
            if button(ending.messages, "Cancel") and (sure := button(ending.messages, "Give up")):
                await self._discord.click(seat[0], *sure)
        await task
        assert not unanswered(replies)
        return [1000 * (reply.acknowledged_after or 3) for reply in replies], most - before

    async def measure(self, name: str, bot: BotProcess, work: Awaitable[object]) -> None:
        """The first to be measured is the usual."""
        began = time.monotonic()
        waits, growth = await self.play(bot, work)
        usual = self._usual = self._usual or waits
        median, late, worst = statistics.median(usual), _p99(waits), max(waits)
        print(
            f"{name:22} {time.monotonic() - began:4.0f} s {growth:+4.0f} MiB {len(waits):6,} "
            f"{statistics.median(waits):5.1f} ms {late:6.1f} ms {late / _p99(usual):4.1f} x "
            f"{late / median:5.1f} x {worst:6.1f} ms {worst / median:5.1f} x",
            flush=True,
        )


def _p99(waits: list[float]) -> float:
    return statistics.quantiles(waits, n=100, method="inclusive")[98]


async def when(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(LONGEST_SECONDS):
        while not condition():  # noqa: ASYNC110 - it is another process
            await asyncio.sleep(0.2)


async def export(asking: Awaitable[Reply]) -> Reply:
    reply = await asking
    await when(lambda: "This is all" in reply.text)
    return reply


def count_games(reply: Reply) -> int:
    files = [file for message in reply.messages for file in message.files.items()]
    texts = (gzip.decompress(data) if name.endswith(".gz") else data for name, data in files)
    return sum(text.count(b'"kind"') for text in texts)


async def traces(url: str, number: int, name: str) -> list[str]:
    """The tables and SQLite files that hold this id or name."""
    found = []
    async with _opened(url) as database:
        for table in TABLES:
            for row in await database.report(f"SELECT * FROM {table} LIMIT 1"):
                columns = row.keys()
                tests = [f"{c} = {number}" for c in columns if c == "id" or c.endswith("_id")]
                tests += [f"name = '{name}'"] * ("name" in columns)
                where = " OR ".join(tests) or "FALSE"
                if await database.report(f"SELECT 1 FROM {table} WHERE {where} LIMIT 1"):
                    found.append(table)
    if path := sqlite_path(url):
        for file in path.parent.glob(f"{path.name}*"):
            data = file.read_bytes()
            if copies := data.count(number.to_bytes(8)) + data.count(name.encode()):
                found.append(f"{file.name} ({copies} times)")
    return found


async def scrubbed(url: str) -> None:
    """With nobody playing, since a large SQLite file is rewritten only then."""
    began = time.monotonic()
    async with _opened(url) as database, asyncio.timeout(LONGEST_SECONDS):
        while await database.report("SELECT 1 FROM scrubs"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    print(f"  its files were cleared {time.monotonic() - began:.0f} s after play stopped")


async def main(url: str, games: int, members: int) -> bool:
    async with Discord() as discord:
        others, channel, chance = Others(discord), discord.channel(discord.guild()), Random(1)
        assert channel.guild
        home, crowd, began = channel.guild.id, PLAYERS[:members], time.monotonic()
        history = [Game(home, PERSON, chance.choice(RIVALS)) for _ in range(games)]
        history += [game_among(crowd, BIG_SERVER, chance) for _ in range(3 * members)]
        chance.shuffle(history)
        await write(url, {home: [PERSON, *RIVALS], BIG_SERVER: crowd}, history)
        print(f"{len(history):,} games written in {time.monotonic() - began:.0f} s")
        person = discord.user(PERSON.name, id=PERSON.id)
        rivals = [discord.user(rival.name, id=rival.id) for rival in RIVALS]
        gc.disable()  # the stand-in's pauses would count as the bot's

        async with running(discord, url=url) as bot:
            await others.play(bot, asyncio.sleep(3))
            print(HEADINGS)
            await others.measure("Usual", bot, asyncio.sleep(USUAL_SECONDS))
            own = asyncio.create_task(export(discord.slash(person, channel, "privacy export")))
            await others.measure(f"Export of {games:,}", bot, own)
            exported, parts = count_games(own.result()), len(own.result().messages)
            many = (export(discord.slash(rival, channel, "privacy export")) for rival in rivals)
            await others.measure(f"{len(rivals)} exports at once", bot, asyncio.gather(*many))

            question = (await discord.slash(person, channel, "privacy delete")).messages[0]

            async def erase() -> None:
                await discord.click(person, question, question.buttons[0])
                await when(lambda: "Finished erasing" in bot.log)
                await asyncio.sleep(1)  # for SQLite's log to be emptied

            await others.measure("Erasure", bot, erase())
            await scrubbed(url)
            left = await traces(url, PERSON.id, PERSON.name)
            await bot.stop()

        await change(url, ("UPDATE servers SET left_at = 0 WHERE id = $1", [BIG_SERVER]))
        async with running(discord, url=url) as bot:
            await others.play(bot, asyncio.sleep(1.5))  # the sweep begins after 2 seconds
            purged = when(lambda: "Deleted the data" in bot.log)
            await others.measure(f"Purge of {members:,}", bot, purged)
            await scrubbed(url)
            left_of_server = await traces(url, BIG_SERVER, crowd[-1].name)
    print(f"Exported {exported:,} games in {parts} file(s)")
    print(f"The person is in: {left or 'nothing'}. The server is in: {left_of_server or 'nothing'}")
    return exported == games and not left and not left_of_server


@contextlib.asynccontextmanager
async def _opened(url: str) -> AsyncIterator[Database]:
    database = await connect(url)
    try:
        yield database
    finally:
        await database.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200_000, help="the person's")
    parser.add_argument("--members", type=int, default=10_000, help="each has three games")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    args = parser.parse_args()
    with empty_database(args.postgres) as database_url:
        sys.exit(not asyncio.run(main(database_url, args.games, args.members)))
