"""How long guesses wait while 20 people ask at once for reviews: python -m bench.reviews

Quiet and busy spells take turns, so that a noisy machine weighs on both alike. Exits 1 if the
median guess takes over three times as long beside the reviews, or anyone goes unanswered.
"""

import argparse
import asyncio
import sys
import time
from random import Random

from bench.playing import Seat, guess_at_all, running, seats, tell_all, unanswered, wait_ms
from tests.loopback import Discord, Reply, until
from tests.process.reviews import is_review, play_aimlessly

REVIEWERS = 20
AT_ONCE = 5
MOST_TIMES_SLOWER = 3


async def play_a_little(discord: Discord, tables: list[Seat], chance: Random) -> list[Reply]:
    """Start a game at each table, make one guess and give up. Returns the guesses' replies."""
    tables = [(discord.user(user.name), channel) for user, channel in tables]
    await tell_all(discord, tables, "start", AT_ONCE)
    replies = await guess_at_all(discord, tables, AT_ONCE, chance)
    await tell_all(discord, tables, "giveup", AT_ONCE)
    await asyncio.sleep(0.05)
    return replies


async def measure(discord: Discord, rules: str, spells: int, chance: Random) -> bool:
    """Time guesses with and without reviews beside them, and say whether they held up."""
    others = seats(discord, AT_ONCE)
    quiet = []
    busy = []
    reviewed = 0
    seconds = 0.0
    for _ in range(spells):
        reviewers = seats(discord, REVIEWERS)
        for seat in reviewers:
            await play_aimlessly(discord, *seat, chance, rules, guesses=9)
        for _ in range(8):
            quiet += await play_a_little(discord, others, chance)

        began = time.monotonic()
        sent = len(discord.replies)
        asking = asyncio.gather(*(discord.slash(*seat, "review") for seat in reviewers))
        await until(lambda sent=sent: len(discord.replies) >= sent + REVIEWERS)
        reviews = list(discord.replies.values())[sent:]
        while True:
            guesses = await play_a_little(discord, others, chance)
            if all(review.answered.is_set() for review in reviews):
                break  # some of these guesses came after the last review
            busy += guesses
        reviewed += sum(map(is_review, await asking))
        seconds += time.monotonic() - began

    ratio = wait_ms(busy) / wait_ms(quiet)
    lost = unanswered([*quiet, *busy])
    print(f"{rules}: {reviewed} reviews in {seconds:.1f} s, {lost} guesses unanswered")
    for name, guesses in (("quiet", quiet), ("beside reviews", busy)):
        waits = "  ".join(f"p{p} {wait_ms(guesses, p):5.1f} ms" for p in (50, 95, 99))
        print(f"  {name:15} {len(guesses):5} guesses  {waits}")
    print(f"  the median is {ratio:.2f} times as long (at most {MOST_TIMES_SLOWER})")
    return ratio <= MOST_TIMES_SLOWER and not lost and reviewed == spells * REVIEWERS


async def main(presets: list[str], spells: int) -> int:
    chance = Random(1)
    async with Discord() as discord, running(discord) as bot:
        held = [await measure(discord, rules, spells, chance) for rules in presets]
        print(f"the bot ends at {bot.memory_mib:.0f} MiB")
    return not all(held)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("presets", nargs="*", default=["1a2b", "bulls", "pegs", "super"])
    parser.add_argument("--spells", type=int, default=5)
    arguments = parser.parse_args()
    sys.exit(asyncio.run(main(arguments.presets, arguments.spells)))
