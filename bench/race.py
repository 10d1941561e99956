"""Times a crowd's guesses in one race, beside their guesses in solo games at the same pace."""

import argparse
import asyncio
import itertools
import sys
from collections.abc import Sequence
from random import Random

from bench.databases import empty_database
from bench.playing import running, wait_ms
from codebreaker.rules import DEFAULT_RULES
from tests.loopback import Discord, Message, Reply, User, until
from tests.process.crowd import score_of
from tests.process.stage import button, query

ROUNDS = 2
SHORTEST_GAP_SECONDS = 1.5
"""The scoreboard is drawn every 2 seconds, and one edit may take longer to arrive than the next."""
THINKS_FOR = (1, 5)
"""Seconds. Real people take ten times as long."""


def codes_ending_in(secret: str, count: int, chance: Random) -> list[str]:
    """Make the guesses of a game that is won in `count`."""
    codes = [secret]
    while len(codes) < count:
        code = DEFAULT_RULES.draw(chance)
        if code not in codes:
            codes.insert(0, code)
    return codes


class Evening:
    def __init__(self, discord: Discord, url: str, people: int) -> None:
        self.discord = discord
        self._url = url
        self.channel = discord.channel(discord.guild())
        self.people = [discord.user(f"_*{n:03}*_".ljust(32, "~")) for n in range(people)]
        """With the longest names that Discord allows, all of whose marks need escaping."""
        self.failures = 0

    @property
    def public(self) -> list[Message]:
        return [message for message in self.channel.messages if not message.only_for]

    async def solo(self) -> list[Reply]:
        started = await asyncio.gather(*(self._slash(p, "start", solo=True) for p in self.people))
        secrets = dict(await query(self._url, "SELECT match_id, secret FROM boards"))
        return await self._crack([secrets[reply.id] for reply in started])

    async def race(self) -> tuple[list[Reply], list[Reply]]:
        """Play a race. Returns the presses of Play, which all come at once, and the guesses."""
        started = await self._slash(self.people[0], "race", rounds=ROUNDS)
        presses = []
        guesses = []
        played = None
        in_order = "SELECT secret FROM boards WHERE match_id = $1 ORDER BY side"
        for (secret,) in await query(self._url, in_order, started.id):
            await until(lambda old=played: self._offers("Play") not in (None, old), seconds=90)
            played = self._offers("Play")
            play = button([played], "Play")
            joins = await asyncio.gather(*(self.discord.click(p, *play) for p in self.people))
            self.failures += sum(not button(join.messages, "Guess") for join in joins)
            presses += joins
            guesses += await self._crack([secret] * len(self.people))
        await until(lambda: self._offers("Play again"), seconds=90)
        return presses, guesses

    def _offers(self, label: str) -> Message | None:
        newest = self.public[-1]
        return newest if button([newest], label) else None

    async def _crack(self, secrets: Sequence[str]) -> list[Reply]:
        replies = []

        async def crack(number: int, person: User) -> None:
            pace = Random(number)
            for code in codes_ending_in(secrets[number], pace.randint(5, 9), Random(-number)):
                await asyncio.sleep(pace.uniform(*THINKS_FOR))
                reply = await self._slash(person, "guess", code=code)
                replies.append(reply)
                self.failures += not (score_of(code, reply) and reply.messages[0].only_for)

        await asyncio.gather(*itertools.starmap(crack, enumerate(self.people)))
        return replies

    async def _slash(self, person: User, command: str, **options: object) -> Reply:
        return await self.discord.slash(person, self.channel, command, **options)


async def main(people: int, cluster: str | None) -> bool:
    with empty_database(cluster) as url:
        async with Discord() as discord:
            evening = Evening(discord, url, people)
            async with running(discord, url=url) as bot:
                solo = await evening.solo()
                presses, raced = await evening.race()
                solo += await evening.solo()
                memory = bot.memory_mib
        ((counted,),) = await query(url, "SELECT COUNT(*) FROM tallies WHERE name = 'races'")

    for name, replies in (("solo guesses", solo), ("racers' guesses", raced), ("Plays", presses)):
        median = wait_ms(replies)
        slowest = wait_ms(replies, 99)
        print(f"{len(replies):6,} {name:16} median {median:6.1f} ms  p99 {slowest:6.1f} ms")
    ratio = wait_ms(raced) / wait_ms(solo)
    gaps = [b - a for m in evening.public for a, b in itertools.pairwise(m.changed_at)]
    print(f"A racer's guess takes {ratio:.2f} x a solo guess (at most 2)")
    print(f"{counted} of {people} finished; {evening.failures} acts were refused or unanswered")
    print(
        f"The scoreboard: {len(evening.public)} messages, {len(gaps)} changes at least "
        f"{min(gaps):.3f} s apart, and at most {max(len(m.text) for m in evening.public):,} "
        f"characters. Discord refused {len(discord.refusals)} requests. {memory:.0f} MiB"
    )
    is_whole = counted == people and not evening.failures and not discord.refusals
    return is_whole and ratio <= 2 and min(gaps) >= SHORTEST_GAP_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    args = parser.parse_args()
    sys.exit(not asyncio.run(main(args.people, args.postgres)))
