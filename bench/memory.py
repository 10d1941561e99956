"""Resident memory as games are played, and for each server that the bot is in. Needs Linux."""

import asyncio
import gc
import itertools
from collections.abc import Sequence
from pathlib import Path
from random import Random

from bench.playing import BOT, FLOOR, Seat, guess_at_all, running, seats, tell_all, unanswered
from codebreaker.rules import LENGTHS, PRESETS, Rules
from tests.loopback import Discord
from tests.process.stage import button

CHANNELS, AT_ONCE = 1000, 50
MARKS = (10_000, 100_000, 200_000, 300_000)
SERVERS, CHANNELS_EACH = 2500, 30


async def while_playing(command: Sequence[str], marks: Sequence[int]) -> list[float]:
    """Each round brings new players, so whatever is kept for a person would show as growth."""
    sizes, guesses, chance = [], 0, Random(1)
    async with Discord() as discord:
        tables = seats(discord, CHANNELS)
        async with running(discord, command) as bot:
            for mark in marks:
                while guesses < mark:
                    tables = [(discord.user(user.name), channel) for user, channel in tables]
                    await tell_all(discord, tables, "start", AT_ONCE)
                    replies = await guess_at_all(discord, tables, AT_ONCE, chance)
                    assert not unanswered(replies)
                    guesses += len(replies)
                    if command == BOT:
                        await tell_all(discord, tables, "giveup", AT_ONCE)
                sizes.append(bot.memory_mib)
                print(f"  {sizes[-1]:.1f} MiB after {guesses:,} guesses", flush=True)
            if command == BOT:
                await use_the_engine(discord, tables)
                status = Path(f"/proc/{bot.process.pid}/status").read_text()  # noqa: ASYNC240
                peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
                print(f"  {peak:.1f} MiB at the peak, with the engine in use")
    return sizes


async def use_the_engine(discord: Discord, tables: Sequence[Seat]) -> None:
    """Hints, reviews with their charts, and puzzles, in every preset and at every length."""
    chance, turns = Random(1), asyncio.Semaphore(4)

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


async def when_idle(servers: int) -> float:
    async with Discord() as discord:
        for guild in [discord.guild() for _ in range(servers)]:
            channels = [discord.channel(guild) for _ in range(CHANNELS_EACH)]
        async with running(discord) as bot:
            while not (await discord.slash(discord.user("last"), channels[0], "help")).text:
                pass  # events come in order, so an answer means that every server has been read
            return bot.memory_mib


async def main() -> None:
    gc.disable()  # the stand-in keeps every message, and a pause to walk them would delay answers
    print("floor")
    (floor,) = await while_playing(FLOOR, MARKS[:1])
    print("bot")
    *_, early, late = await while_playing(BOT, MARKS)
    print(
        f"The last third adds {late / early - 1:+.1%}. At the end: {late / floor:.2f} x the floor"
    )
    each = (await when_idle(SERVERS) - await when_idle(1)) / (SERVERS - 1)
    print(f"Each server of {CHANNELS_EACH} channels: {1024 * each:.1f} KiB")


if __name__ == "__main__":
    asyncio.run(main())
