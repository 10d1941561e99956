"""Times a regular's commands in one database, and in another with ten times the games.

The regular has played a tenth of each. Two bots take turns, so that both meet the same noise.
"""

import argparse
import asyncio
import contextlib
import gc
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from random import Random

from bench.databases import empty_database
from bench.history import PLAYERS, fill
from bench.playing import guess_at_all, running, unanswered, wait_ms
from codebreaker.board import Player
from cogs.answering.limits import EVENTS_PER_WINDOW
from tests.loopback import Discord, Reply, until
from tests.process.stage import button

REGULAR = Player(2 * 10**17, "Regular")
SAMPLES = EVENTS_PER_WINDOW // 3 - 1
"""Each takes three of the regular's events, and a warm-up comes first. More would be refused."""
LIMITED = ("/games", "/games, Older")
MOST_TIMES_AS_LONG = 2


class BigServer:
    """A server of 10,000 players, and the answers that its commands have had."""

    def __init__(self, discord: Discord) -> None:
        self.guild = discord.guild()
        self.replies: dict[str, list[Reply]] = defaultdict(list)
        self._discord = discord
        self._channel = discord.channel(self.guild)
        self._regular = discord.user(REGULAR.name, id=REGULAR.id)
        self._chance = Random(1)

    async def read_inbox(self) -> None:
        first_page = await self._discord.slash(self._regular, self._channel, "games")
        older = await self._discord.click(self._regular, *button(first_page.messages, "Older"))
        assert button(older.messages, "Older"), older.text
        self.replies["/games"].append(first_page)
        self.replies["/games, Older"].append(older)

    async def read_stats(self) -> None:
        """Ask for /stats. Its grades and any chart are waited for, or they would slow the next."""
        stats = await self._discord.slash(self._regular, self._channel, "stats")
        await until(lambda: "working it out" not in stats.text)
        await self._discord.fall_silent(0.2)
        self.replies["/stats"].append(stats)

    async def read_and_play(self) -> None:
        """Read the leaderboards and play a game, as any other member."""
        discord = self._discord
        player = self._chance.choice(PLAYERS)
        seat = discord.user(player.name, id=player.id), self._channel
        self.replies["/leaderboard"].append(await discord.slash(*seat, "leaderboard"))
        wins = await discord.slash(*seat, "leaderboard", board="wins")
        self.replies["/leaderboard wins"].append(wins)
        await discord.slash(*seat, "start", solo=True)
        guesses = await guess_at_all(discord, [seat], 1, self._chance)
        assert not unanswered(guesses)
        self.replies["/guess"] += guesses
        await discord.slash(*seat, "giveup")


@contextlib.asynccontextmanager
async def big_server(games: int, cluster: str | None) -> AsyncIterator[BigServer]:
    with empty_database(cluster) as url:
        async with Discord() as discord:
            server = BigServer(discord)
            print(f"Writing {games:,} games, {games // 10:,} of them the regular's", flush=True)
            await fill(url, games, server.guild.id, regular=REGULAR)
            async with running(discord, url=url):
                yield server


async def main(games: int, cluster: str | None) -> bool:
    async with big_server(games // 10, cluster) as small, big_server(games, cluster) as large:
        gc.disable()  # a pause in the stand-in would count as the bot's
        for ask in (BigServer.read_inbox, BigServer.read_stats, BigServer.read_and_play):
            for _ in range(1 + SAMPLES):
                await ask(small)
                await ask(large)
    print(f"{'Median':18} {'a tenth':>10} {'all':>10}")
    ratios = {}
    for name in large.replies:
        few = wait_ms(small.replies[name][1:])
        many = wait_ms(large.replies[name][1:])
        ratios[name] = many / few
        print(f"{name:18} {few:7.1f} ms {many:7.1f} ms {ratios[name]:5.2f} x")
    is_flat = all(ratios[name] <= MOST_TIMES_AS_LONG for name in LIMITED)
    print(f"/games takes at most {MOST_TIMES_AS_LONG} times as long: {is_flat}")
    return is_flat


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="in the larger database")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway cluster (default: SQLite)")
    args = parser.parse_args()
    sys.exit(not asyncio.run(main(args.games, args.postgres)))
