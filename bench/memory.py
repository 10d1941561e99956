"""Measures resident memory as games are played, with the engine, and per server. Needs Linux."""

import argparse
import asyncio
import gc
import itertools
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bench.playing import Seat, guess_at_all, running, seats, tell_all, unanswered
from codebreaker.rules import LENGTHS, PRESETS, Rules
from tests.loopback import BotProcess, Discord
from tests.process.stage import button

AT_ONCE = 50
CHANNELS_PER_SERVER = 30
MOST_GROWTH = 0.02
"""In the last third of the guesses. By then, the bot's bounded caches should be full."""


async def play_everywhere(discord: Discord, tables: Sequence[Seat], chance: Random) -> int:
    """Play one game in each channel, and count the guesses.

    The players are new, so that anything kept for each person would show as growth.
    """
    tables = [(discord.user(user.name), channel) for user, channel in tables]
    await tell_all(discord, tables, "start", AT_ONCE)
    replies = await guess_at_all(discord, tables, AT_ONCE, chance)
    assert not unanswered(replies)
    await tell_all(discord, tables, "giveup", AT_ONCE)
    return len(replies)


async def use_the_engine(discord: Discord, tables: Sequence[Seat]) -> None:
    """Ask for hints, reviews with their charts, and puzzles, in every preset and length."""
    chance = Random(1)
    turns = asyncio.Semaphore(4)

    async def play(seat: Seat, preset: Rules, length: int) -> None:
        rules = preset.customised(length)
        async with turns:
            await discord.slash(*seat, "start", rules=preset.name, length=length, guesses=20)
            for _ in range(6):
                await discord.slash(*seat, "guess", code=rules.draw(chance))
                await discord.slash(*seat, "hint")
            await discord.slash(*seat, "giveup")
            review = await discord.slash(*seat, "review")
            details = await discord.click(seat[0], *button(review.messages, "Details"))
            assert details.messages[0].files
            await discord.slash(*seat, "puzzle", rules=preset.name, level="hard")

    games = zip(tables, itertools.product(PRESETS.values(), LENGTHS), strict=False)
    await asyncio.gather(*(play(seat, *rules) for seat, rules in games))


def peak_mib(bot: BotProcess) -> float:
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


async def growth_in_play(channels: int, games_each: int) -> float:
    """Print the bot's size after each game. Returns the share that the last third added."""
    chance = Random(1)
    guesses = 0
    async with Discord() as discord:
        tables = seats(discord, channels)
        async with running(discord) as bot:
            sizes = [bot.memory_mib]
            print(f"{sizes[0]:.1f} MiB at the start")
            for _ in range(games_each):
                guesses += await play_everywhere(discord, tables, chance)
                sizes.append(bot.memory_mib)
                print(f"{sizes[-1]:.1f} MiB after {guesses:,} guesses", flush=True)
            growth = sizes[-1] / sizes[2 * games_each // 3] - 1
            print(f"The last third adds {growth:+.1%}", flush=True)
            await use_the_engine(discord, tables)
            print(f"{peak_mib(bot):.1f} MiB at the peak, with the engine in use", flush=True)
    return growth


async def mib_when_idle(servers: int) -> float:
    async with Discord() as discord:
        for guild in [discord.guild() for _ in range(servers)]:
            channels = [discord.channel(guild) for _ in range(CHANNELS_PER_SERVER)]
        async with running(discord) as bot:
            while not (await discord.slash(discord.user("last"), channels[0], "help")).text:
                pass  # events come in order, so an answer means that every server has been read
            return bot.memory_mib


async def main(args: argparse.Namespace) -> bool:
    gc.disable()  # the stand-in keeps every message, and a pause to walk them would delay answers
    growth = await growth_in_play(args.channels, args.games)
    added = await mib_when_idle(1 + args.servers) - await mib_when_idle(1)
    print(f"Each server of {CHANNELS_PER_SERVER} channels: {1024 * added / args.servers:.1f} KiB")
    return growth <= MOST_GROWTH


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--channels", type=int, default=1000)
    parser.add_argument("--games", type=int, default=12, help="in each channel")
    parser.add_argument("--servers", type=int, default=2500, help="idle ones")
    sys.exit(not asyncio.run(main(parser.parse_args())))
