"""How long guesses wait while 20 people ask at once for reviews of ten-guess `super` games."""

import asyncio
import time
from random import Random

from bench.playing import Seat, guess_at_all, running, seats, tell_all, unanswered, wait_ms
from tests.loopback import Discord, Reply, until
from tests.process.reviews import is_review, play_super

REVIEWERS, AT_ONCE = 20, 5


async def play_a_little(discord: Discord, tables: list[Seat], chance: Random) -> list[Reply]:
    tables = [(discord.user(user.name), channel) for user, channel in tables]
    await tell_all(discord, tables, "start", AT_ONCE)
    replies = await guess_at_all(discord, tables, AT_ONCE, chance)
    await tell_all(discord, tables, "giveup", AT_ONCE)
    await asyncio.sleep(0.1)
    return replies


def show(name: str, guesses: list[Reply]) -> None:
    print(
        f"{name:15} {len(guesses):5} guesses  median {wait_ms(guesses):5.1f} ms  "
        f"p99 {wait_ms(guesses, 99):5.1f} ms  {unanswered(guesses)} unanswered"
    )


async def main() -> None:
    chance = Random(1)
    async with Discord() as discord:
        reviewers, others = seats(discord, REVIEWERS), seats(discord, AT_ONCE)
        async with running(discord) as bot:
            for seat in reviewers:
                await play_super(discord, *seat, chance, guesses=10)
            show(
                "quiet",
                [r for _ in range(20) for r in await play_a_little(discord, others, chance)],
            )

            began, sent, guesses = time.monotonic(), len(discord.replies), []
            asking = asyncio.gather(*(discord.slash(*seat, "review") for seat in reviewers))
            await until(lambda: len(discord.replies) >= sent + REVIEWERS)
            reviews = list(discord.replies.values())[sent:]
            while not all(reply.answered.is_set() for reply in reviews):
                guesses += await play_a_little(discord, others, chance)
            await asking
            show("during reviews", guesses)
            done = sum(map(is_review, reviews))
            print(
                f"{done} reviews in {time.monotonic() - began:.1f} s, {REVIEWERS - done} people "
                f"told to try again, {bot.memory_mib:.0f} MiB"
            )


if __name__ == "__main__":
    asyncio.run(main())
