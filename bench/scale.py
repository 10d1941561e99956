"""Answer times with 1,000,000 finished games, beside those with a tenth of them.

Two bots run side by side and take turns, so that both meet the same noise.
"""

import argparse
import asyncio
import contextlib
import itertools
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from typing import Any

from bench.history import PLAYERS, fill
from bench.playing import Seat, guess_at_all, running, tell_all, unanswered, wait_ms
from codebreaker.results import Period, Ranking
from tests.loopback import Discord, Reply, until

READERS = 10


class BigServer:
    def __init__(self, discord: Discord) -> None:
        self.discord, self.guild, self._chance = discord, discord.guild(), Random(1)
        self._channel = discord.channel(self.guild)
        self._users = [discord.user(player.name, id=player.id) for player in PLAYERS]

    async def ask(self, command: str, **options: Any) -> Reply:
        """As a member picked at random, who is mostly far down any leaderboard."""
        seat = self._chance.randrange(len(self._users))
        if "player" in options:  # the one whom they have duelled
            options["player"] = self._users[seat - 1]
        reply = await self.discord.slash(self._users[seat], self._channel, command, **options)
        assert reply.text
        await until(lambda: "working it out" not in reply.text)  # or grading would slow the next
        return reply

    async def play(self) -> list[Reply]:
        seat: list[Seat] = [(self._chance.choice(self._users), self._channel)]
        await tell_all(self.discord, seat, "start", 1)
        guesses = await guess_at_all(self.discord, seat, 1, self._chance)
        await tell_all(self.discord, seat, "giveup", 1)
        assert not unanswered(guesses)
        return guesses

    async def play_beside_readers(self) -> list[Reply]:
        async def read() -> None:
            while is_playing:
                await self.ask("leaderboard", board=Ranking.WINS)

        is_playing = True
        readers = asyncio.gather(*(read() for _ in range(READERS)))
        guesses = await self.play()
        is_playing = False
        await readers
        return guesses


@contextlib.asynccontextmanager
async def big_server(games: int, cache: Path) -> AsyncIterator[BigServer]:
    async with Discord() as discord:
        server, file = BigServer(discord), cache / f"{games}.db"
        if not file.exists():
            print(f"Writing {games:,} games...", flush=True)
            await fill(f"sqlite:///{file}", games, server.guild.id)
        began = time.monotonic()
        async with running(discord, url=f"sqlite:///{file}"):
            size, seconds = file.stat().st_size / 2**20, time.monotonic() - began
            print(f"{games:,} games: {size:,.0f} MiB, and {seconds:.1f} s to start")
            yield server


def show(name: str, small: list[Reply], large: list[Reply], percentile: int = 50) -> None:
    few, many = wait_ms(small, percentile), wait_ms(large, percentile)
    print(f"{name:42} {few:6.2f} ms {many:6.2f} ms {many / few:5.2f} x")


async def main(games: int, samples: int, cache: Path) -> None:
    async with big_server(games // 10, cache) as small, big_server(games, cache) as large:
        asks: list[tuple[str, dict[str, str]]] = [("games", {}), ("stats", {})]
        asks += [("stats", {"player": "player:"}), ("leaderboard", {})]
        for board, period in itertools.product(Ranking, Period):
            asks.append(("leaderboard", {"board": board, "period": period}))
        for command, options in asks:
            pairs = [
                [await server.ask(command, **options) for server in (small, large)]
                for _ in range(samples)
            ]
            show(" ".join([f"/{command}", *options.values()]), *map(list, zip(*pairs, strict=True)))
        beside = f"/guess beside {READERS} leaderboard readers"
        for name, play in (("/guess", BigServer.play), (beside, BigServer.play_beside_readers)):
            few, many = [], []
            while len(many) < 2 * samples:
                few += await play(small)
                many += await play(large)
            show(name, few, many)
            show("  99th percentile", few, many, 99)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--samples", type=int, default=200, help="of each command")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the databases for reuse")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(args.games, args.samples, args.keep or Path(scratch)))
