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
    bot_at,
    guess_at_all,
    running,
    seats,
    tell_all,
    unanswered,
    wait_ms,
)
from tests.loopback import Discord


async def measure(name: str, command: Sequence[str], args: argparse.Namespace) -> float:
    async with Discord() as discord, contextlib.AsyncExitStack() as stack:
        tables = seats(discord, args.channels)
        url = stack.enter_context(empty_database(args.postgres))
        async with running(discord, command, url) as bot:
            await tell_all(discord, tables, "start", args.at_once)
            cpu, requests, began = bot.cpu_seconds, discord.requests, time.monotonic()
            replies = await guess_at_all(discord, tables, args.at_once, Random(1))
            rate = len(replies) / (time.monotonic() - began)
            await discord.settle(0.1)  # for the last of the tidying
            cpu_ms = 1000 * (bot.cpu_seconds - cpu) / len(replies)
            print(
                f"{name:5} {rate:5.0f} guesses/s  "
                f"{cpu_ms:.3f} ms CPU and {(discord.requests - requests) / len(replies):.2f} "
                f"requests each  p99 {wait_ms(replies, 99):3.0f} ms  {bot.memory_mib:.0f} MiB  "
                f"{unanswered(replies)} unanswered"
            )
    return float("inf") if unanswered(replies) else cpu_ms


async def main(args: argparse.Namespace) -> None:
    ratios, shares = [], []
    name = args.against or "floor"
    with bot_at(args.against) if args.against else contextlib.nullcontext(FLOOR) as other:
        for _ in range(args.rounds):
            theirs = await measure(name, other, args)
            ours = await measure("bot", BOT, args)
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
