"""With PLAIN_GUESSES on: the CPU that chat costs, and ten people who type codes at once."""

import argparse
import asyncio
import statistics
import time
from collections.abc import Sequence

from bench.playing import BOT, FLOOR, running
from tests.chat.harness import MISSES
from tests.loopback import Channel, Discord, Message, talk, until

HEARING = ("env", "PLAIN_GUESSES=on")
CHAT = (
    "lol",
    "see you at 12:30",
    "今天晚上要玩嗎？",
    "https://example.org/1243",
    "ㅋㅋㅋ",
    "a long story " * 40,
)


def with_message_content() -> Discord:
    discord = Discord()
    discord.allow_message_content()
    return discord


async def say(discord: Discord, channel: Channel, text: str) -> None:
    await talk.announce(discord, Message(channel, discord.user("someone"), {"content": text}))


async def cpu_per_message(command: Sequence[str], messages: int) -> float:
    async with with_message_content() as discord:
        channel, player = discord.channel(discord.guild()), discord.user("player")
        async with running(discord, (*HEARING, *command)) as bot:
            await discord.slash(player, channel, "start")
            before = bot.cpu_seconds
            for number in range(messages):
                await say(discord, channel, CHAT[number % len(CHAT)])
                if number % 500 == 499:  # events come in order, so an answer means all are read
                    await discord.slash(discord.user("asker"), channel, "guess", code="0")
            return 1e6 * (bot.cpu_seconds - before) / messages


async def ten_at_once() -> None:
    async with with_message_content() as discord:
        channel, discord.pace = discord.channel(discord.guild()), talk.Pace()
        async with running(discord, (*HEARING, *BOT)):
            await discord.slash(discord.user("player"), channel, "start", guesses=30)
            began = time.monotonic()
            for code in MISSES:
                await say(discord, channel, code)
            await until(lambda: len(channel.messages) > len(MISSES), 60)
            answers = [message.text.lstrip("# ")[:4] for message in channel.messages[1:]]
            print(
                f"Ten at once: answered in {time.monotonic() - began:.1f} s, "
                f"in order: {answers == MISSES}, refused by Discord: {len(discord.refusals)}"
            )


async def main(args: argparse.Namespace) -> None:
    ratios = []
    for _ in range(args.rounds):
        floor, bot = [await cpu_per_message(each, args.messages) for each in (FLOOR, BOT)]
        print(f"floor {floor:.0f} µs, bot {bot:.0f} µs")
        ratios.append(bot / floor)
    print(
        f"CPU per message: {statistics.median(ratios):.2f} x the floor "
        f"({min(ratios):.2f} to {max(ratios):.2f})"
    )
    await ten_at_once()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=30_000)
    parser.add_argument("--rounds", type=int, default=5)
    asyncio.run(main(parser.parse_args()))
