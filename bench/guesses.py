"""Measures the CPU for a guess, as a multiple of the floor's: a bot with no rules or storage."""

import argparse
import asyncio
import contextlib
import gc
import random
import statistics
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bench.databases import empty_database
from bench.playing import (
    BOT,
    FLOOR,
    Seat,
    bot_in,
    guess_at_all,
    running,
    seats,
    tell_all,
    unanswered,
)
from tests.loopback import BotProcess, Discord

CHANNELS_PER_TURN = 125


class Entry(NamedTuple):
    """A bot to measure. With no PostgreSQL cluster, it runs on SQLite."""

    name: str
    command: Sequence[str]
    cluster: str | None = None


class Contender:
    """A running bot, and what its guesses have cost so far."""

    def __init__(self, discord: Discord, bot: BotProcess, tables: Sequence[Seat]) -> None:
        self._discord = discord
        self._bot = bot
        self._tables = tables
        self.guesses = 0
        self.unanswered = 0
        self.requests = 0
        self.seconds = 0.0
        self.cpu_seconds = 0.0

    @property
    def cpu_ms(self) -> float:
        """The CPU time for one guess."""
        return 1000 * self.cpu_seconds / self.guesses

    async def take_turn(self, first_table: int, at_once: int) -> None:
        tables = self._tables[first_table : first_table + CHANNELS_PER_TURN]
        cpu_before = self._bot.cpu_seconds
        requests_before = self._discord.requests
        began = time.monotonic()
        replies = await guess_at_all(self._discord, tables, at_once, random.Random(first_table))
        self.seconds += time.monotonic() - began
        await self._discord.fall_silent(0.05)  # for the last edits that fold old boards
        self.cpu_seconds += self._bot.cpu_seconds - cpu_before
        self.requests += self._discord.requests - requests_before
        self.guesses += len(replies)
        self.unanswered += unanswered(replies)


async def play_round(entries: Sequence[Entry], channels: int, at_once: int) -> list[Contender]:
    """Start every bot afresh. They take short turns, in random order, to share the noise."""
    async with contextlib.AsyncExitStack() as stack:
        contenders = []
        for entry in entries:
            discord = await stack.enter_async_context(Discord())
            tables = seats(discord, channels)
            url = stack.enter_context(empty_database(entry.cluster))
            bot = await stack.enter_async_context(running(discord, entry.command, url))
            await tell_all(discord, tables, "start", at_once)
            contenders.append(Contender(discord, bot, tables))
        for first_table in range(0, channels, CHANNELS_PER_TURN):
            for contender in random.sample(contenders, len(contenders)):
                await contender.take_turn(first_table, at_once)
        return contenders


def report(name: str, rounds: Sequence[Contender], floors: Sequence[Contender]) -> None:
    """Print the medians of one bot's rounds, and the range of its multiples of the floor."""
    multiples = [own.cpu_ms / floor.cpu_ms for own, floor in zip(rounds, floors, strict=True)]
    cpu_ms = statistics.median(each.cpu_ms for each in rounds)
    requests = statistics.median(each.requests / each.guesses for each in rounds)
    pace = statistics.median(each.guesses / each.seconds for each in rounds)
    print(
        f"{name:20} {statistics.median(multiples):.2f} x the floor "
        f"({min(multiples):.2f} to {max(multiples):.2f})  "
        f"{cpu_ms:.2f} ms CPU and {requests:.2f} requests a guess  {pace:5.0f} guesses/s  "
        f"{sum(each.unanswered for each in rounds)} unanswered"
    )


def entries_for(beside: Path | None, cluster: str | None) -> list[Entry]:
    """List the floor, and then each checkout on each database."""
    checkouts: dict[str, Sequence[str]] = {"this": BOT}
    if beside:
        checkouts["beside"] = bot_in(beside)
    entries = [Entry("floor", FLOOR)]
    for name, command in checkouts.items():
        entries.append(Entry(f"{name}, SQLite", command))
        if cluster:
            entries.append(Entry(f"{name}, PostgreSQL", command, cluster))
    return entries


async def main(args: argparse.Namespace) -> bool:
    gc.disable()  # a pause in the stand-in would delay answers
    entries = entries_for(args.beside, args.postgres)
    rounds = []
    for number in range(1, args.rounds + 1):
        rounds.append(await play_round(entries, args.channels, args.at_once))
        gc.collect()
        times = ", ".join(f"{contender.cpu_ms:.2f}" for contender in rounds[-1])
        print(f"Round {number}: {times} ms", flush=True)
    by_entry = list(zip(*rounds, strict=True))
    for entry, own_rounds in zip(entries, by_entry, strict=True):
        report(entry.name, own_rounds, floors=by_entry[0])
    return not any(contender.unanswered for each in rounds for contender in each)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--channels", type=int, default=500, help="each plays one game a round")
    parser.add_argument("--at-once", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--beside", type=Path, metavar="PATH", help="another checkout to measure")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster to measure as well")
    sys.exit(not asyncio.run(main(parser.parse_args())))
