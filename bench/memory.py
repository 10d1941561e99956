"""Resident memory as games are played, and for each server that the bot is in."""

import asyncio
from collections.abc import Sequence
from random import Random

from bench.playing import BOT, FLOOR, guess_at_all, running, seats, tell_all, unanswered
from tests.loopback import Discord

CHANNELS, AT_ONCE = 1000, 50
MARKS = (10_000, 100_000)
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
                print(f"  {sizes[-1]:.1f} MiB after {guesses:,} guesses")
    return sizes


async def when_idle(servers: int) -> float:
    async with Discord() as discord:
        for guild in [discord.guild() for _ in range(servers)]:
            channels = [discord.channel(guild) for _ in range(CHANNELS_EACH)]
        async with running(discord) as bot:
            while not (await discord.slash(discord.user("last"), channels[0], "help")).text:
                pass  # events come in order, so an answer means that every server has been read
            return bot.memory_mib


async def main() -> None:
    print("floor")
    (floor,) = await while_playing(FLOOR, MARKS[:1])
    print("bot")
    early, late = await while_playing(BOT, MARKS)
    print(f"Growth: {late / early - 1:+.1%}. At the end: {late / floor:.2f} x the floor")
    each = (await when_idle(SERVERS) - await when_idle(1)) / (SERVERS - 1)
    print(f"Each server of {CHANNELS_EACH} channels: {1024 * each:.1f} KiB")


if __name__ == "__main__":
    asyncio.run(main())
