"""What the benchmarks share: a bot on the stand-in for Discord, and guesses to send it."""

import asyncio
import contextlib
import re
import statistics
import sys
import tempfile
from collections.abc import AsyncIterator, Iterable, Sequence
from pathlib import Path
from random import Random

from tests.loopback import BotProcess, Channel, Discord, Reply, User


def bot_in(checkout: Path) -> tuple[str, ...]:
    """Give the command that runs a checkout's bot. Its dependencies must be installed here."""
    if not (checkout / "bot" / "__main__.py").is_file():
        sys.exit(f"{checkout} is not a checkout of the bot.")
    return "env", f"PYTHONPATH={checkout.resolve()}", sys.executable, "-m", "bot", "run"


BOT = bot_in(Path(__file__).parents[1])
FLOOR = (sys.executable, str(Path(__file__).with_name("floor.py")))
GUESSES_PER_GAME = 6
Seat = tuple[User, Channel]


@contextlib.asynccontextmanager
async def running(
    discord: Discord, command: Sequence[str] = BOT, url: str | None = None
) -> AsyncIterator[BotProcess]:
    """Run a bot on the stand-in. With no URL, it gets a new SQLite file."""
    discord.openapi = None
    discord.first_response_seconds = 3
    with tempfile.TemporaryDirectory() as folder:
        env = {"DATABASE_URL": url} if url else {}
        async with BotProcess(discord, command, Path(folder), env) as bot:
            yield bot


def seats(discord: Discord, count: int) -> list[Seat]:
    """Make channels with one player each, ten to a server."""
    guilds = [discord.guild() for _ in range(max(1, count // 10))]
    return [
        (discord.user(f"player {n}"), discord.channel(guilds[n % len(guilds)]))
        for n in range(count)
    ]


async def tell_all(discord: Discord, tables: Sequence[Seat], command: str, at_once: int) -> None:
    slots = asyncio.Semaphore(at_once)

    async def tell(seat: Seat) -> None:
        async with slots:
            await discord.slash(*seat, command)

    await asyncio.gather(*map(tell, tables))


async def guess_at_all(
    discord: Discord, tables: Sequence[Seat], at_once: int, chance: Random
) -> list[Reply]:
    replies = []
    slots = asyncio.Semaphore(at_once)

    async def play(seat: Seat) -> None:
        codes: set[str] = set()
        while len(codes) < GUESSES_PER_GAME:
            codes.add("".join(chance.sample("123456789", 4)))
        for code in codes:
            async with slots:
                reply = await discord.slash(*seat, "guess", code=code)
            replies.append(reply)
            if "4A0B" in reply.text:
                return

    await asyncio.gather(*map(play, tables))
    return replies


def unanswered(guesses: Iterable[Reply]) -> int:
    return sum(not re.search(r"\dA\dB", reply.text) for reply in guesses)


def wait_ms(replies: Iterable[Reply], percentile: int = 50) -> float:
    waits = [reply.acknowledged_after or 3 for reply in replies]
    return 1000 * statistics.quantiles(waits, n=100, method="inclusive")[percentile - 1]
