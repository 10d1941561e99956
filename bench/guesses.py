"""CPU per guess, beside that of a bot with no rules and no storage."""

import argparse
import asyncio
import contextlib
import statistics
import time
from collections.abc import Sequence
from random import Random

from bench.databases import empty_database
from bench.playing import (
    BOT,
    FLOOR,
    Seat,
    bot_at,
    guess_at_all,
    running,
    seats,
    tell_all,
    unanswered,
    wait_ms,
)
from tests.loopback import BotProcess, Discord, Reply

CHANNELS_PER_TURN = 125


class Contender:
    """A running bot, and the CPU that its guesses have taken so far."""

    def __init__(self, discord: Discord, bot: BotProcess, args: argparse.Namespace) -> None:
        self.discord, self.bot, self.at_once = discord, bot, args.at_once
        self.replies: list[Reply] = []
        self.cpu = self.seconds = self.requests = 0.0

    async def play(self, tables: Sequence[Seat], chance: Random) -> None:
        cpu, requests, began = self.bot.cpu_seconds, self.discord.requests, time.monotonic()
        self.replies += await guess_at_all(self.discord, tables, self.at_once, chance)
        self.seconds += time.monotonic() - began
        await self.discord.fall_silent(0.05)  # for the last of the tidying
        self.cpu += self.bot.cpu_seconds - cpu
        self.requests += self.discord.requests - requests

    def report(self, name: str) -> float:
        guesses, lost = len(self.replies), unanswered(self.replies)
        print(
            f"{name:5} {guesses / self.seconds:5.0f} guesses/s  "
            f"{1000 * self.cpu / guesses:.3f} ms CPU and {self.requests / guesses:.2f} requests"
            f"  p99 {wait_ms(self.replies, 99):3.0f} ms  {self.bot.memory_mib:.0f} MiB  "
            f"{lost} unanswered"
        )
        return float("inf") if lost else 1000 * self.cpu / guesses


async def measure(commands: dict[str, Sequence[str]], args: argparse.Namespace) -> list[float]:
    """The bots take turns, a few channels at a time, so that both meet the same noise."""
    async with contextlib.AsyncExitStack() as stack:
        players = []
        for command in commands.values():
            discord = await stack.enter_async_context(Discord())
            tables = seats(discord, args.channels)
            url = stack.enter_context(empty_database(args.postgres))
            bot = await stack.enter_async_context(running(discord, command, url))
            await tell_all(discord, tables, "start", args.at_once)
            players.append((Contender(discord, bot, args), tables))
        for at in range(0, args.channels, CHANNELS_PER_TURN):
            for contender, tables in players:
                await contender.play(tables[at : at + CHANNELS_PER_TURN], Random(at))
        return [each.report(name) for name, (each, _) in zip(commands, players, strict=True)]


async def main(args: argparse.Namespace) -> None:
    ratios, shares = [], []
    name = args.against or "floor"
    with bot_at(args.against) if args.against else contextlib.nullcontext(FLOOR) as other:
        for _ in range(args.rounds):
            theirs, ours = await measure({name: other, "bot": BOT}, args)
            ratios.append(ours / theirs)
            shares.append(ours - theirs)
    print(
        f"CPU per guess: {statistics.median(ratios):.2f} x {name} "
        f"({min(ratios):.2f} to {max(ratios):.2f}), {statistics.median(shares):.2f} ms more"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--channels", type=int, default=1000)
    parser.add_argument("--at-once", type=int, default=50)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--against", metavar="COMMIT", help="compare with it, not with the floor")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    asyncio.run(main(parser.parse_args()))
