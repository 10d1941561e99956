"""What a busy hour leaves in a channel.

Eight people play the channel's game, two play solo and two duel. The hour is sped up, and people
peek at the secret, so that each game has a planned length.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from random import Random
from typing import NamedTuple

from bench.databases import empty_database
from bench.playing import running
from bench.scripted import boards_of, codes_ending_in
from tests.loopback import Discord, Message, Reply, User
from tests.process.stage import button, query

HOUR = 3600
SPEED = 30  # any faster, and a solo player would meet the flood limit


class Left(NamedTuple):
    guesses: int
    messages: int
    lines: int
    with_guess: int
    """Public messages with a Guess button."""
    is_one_for_each_game: bool


class HourIsOver(Exception):
    pass


class Table:
    """The people at one game after another, with their own dice and their own place in the hour."""

    def __init__(self, hour: "Hour", people: int, seed: str) -> None:
        self._hour, self._discord, self._chance = hour, hour.discord, Random(seed)
        self._people = [hour.discord.user(f"{seed} {n + 1}") for n in range(people)]
        self._second = 0.0

    async def play_shared(self) -> None:
        while True:
            await self._think(10)
            person = self._chance.choice(self._people)
            started = await self._slash(person, "start")
            for code in await self._script(started):
                person = self._chance.choice([p for p in self._people if p is not person])
                await self._guess(person, code, seconds=10)

    async def play_solo(self) -> None:
        (person,) = self._people
        while True:
            await self._think(25)
            for code in await self._script(await self._slash(person, "start", solo=True)):
                await self._guess(person, code, seconds=25)

    async def play_duel(self) -> None:
        host, guest = self._people
        while True:
            await self._think(60)
            invitation = await self._slash(host, "duel", opponent=guest)
            await self._discord.click(guest, *button(invitation.messages, "Accept"))
            for person in self._people:
                await self._slash(person, "secret", code="1234")
            boards = await boards_of(self._hour.url, invitation.id)
            first, second = (self._discord.users[guesser] for guesser, _ in boards)
            spare, *misses, secret = codes_ending_in(
                "1234", self._chance.randint(6, 9), self._chance
            )
            for codes in (*zip(misses, misses, strict=True), (secret, spare)):
                await self._guess(first, codes[0], seconds=25)
                await self._guess(second, codes[1], seconds=25)

    async def _script(self, started: Reply) -> list[str]:
        ((_, secret),) = await boards_of(self._hour.url, started.id)
        return codes_ending_in(secret, self._chance.randint(5, 9), Random(self._chance.random()))

    async def _guess(self, person: User, code: str, seconds: float) -> None:
        await self._think(seconds)
        reply = await self._slash(person, "guess", code=code)
        if button(reply.messages, "Cancel"):  # at this speed, the last game has only just ended
            (question,) = reply.messages
            await self._discord.click(person, *button([question], "The channel's game"))
        self._hour.guesses += 1

    async def _slash(self, person: User, command: str, **options: object) -> Reply:
        return await self._discord.slash(person, self._hour.channel, command, **options)

    async def _think(self, seconds: float) -> None:
        self._second += seconds * self._chance.uniform(0.5, 1.5)
        if self._second >= HOUR:
            raise HourIsOver
        await asyncio.sleep(self._hour.began + self._second / SPEED - time.monotonic())


class Hour:
    def __init__(self, discord: Discord, url: str) -> None:
        self.discord, self.url, self.guesses = discord, url, 0
        self.channel = discord.channel(discord.guild())

    async def play(self, seed: int) -> Left:
        self.began = time.monotonic()
        endings = await asyncio.gather(
            Table(self, 8, f"Player {seed}").play_shared(),
            Table(self, 1, f"Solo A{seed}").play_solo(),
            Table(self, 1, f"Solo B{seed}").play_solo(),
            Table(self, 2, f"Rival {seed}").play_duel(),
            return_exceptions=True,
        )
        assert all(isinstance(ending, HourIsOver) for ending in endings), endings
        await self.discord.fall_silent(1)
        assert await query(self.url, "SELECT COUNT(*) FROM moves") == [(self.guesses,)]
        assert not self.discord.refusals, self.discord.refusals

        public = [message for message in self.channel.messages if not message.only_for]
        open_games = await query(self.url, "SELECT id FROM matches WHERE ending IS NULL")
        offered = Counter(game for m in self.channel.messages for game in games_offered(m))
        return Left(
            self.guesses,
            len(public),
            sum(bool(line) for message in public for line in message.text.split("\n")),
            sum(bool(games_offered(message)) for message in public),
            offered == Counter(game for (game,) in open_games),
        )


def games_offered(message: Message) -> list[int]:
    """The games that it has a Guess button for."""
    ids = (each["custom_id"].split(":") for each in message.buttons)
    return [int(argument) for action, argument in ids if action == "guess"]


async def replay(seed: int) -> Left:
    with empty_database(None) as url:
        async with Discord() as discord:
            hour = Hour(discord, url)
            async with running(discord, url=url):
                return await hour.play(seed)


async def main(seed: int) -> bool:
    left = await replay(seed)
    print(f"{left.guesses} guesses left {left.messages} public messages and {left.lines:,} lines")
    print(f"{left.with_guess} of those messages have Guess")
    print(f"One message with Guess for each open game, private too: {left.is_one_for_each_game}")
    return left.is_one_for_each_game


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(not asyncio.run(main(parser.parse_args().seed)))
