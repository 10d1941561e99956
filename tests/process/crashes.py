"""Killing the bot at random moments under load, then checking all that it had told people."""

import asyncio
import signal
from random import Random
from typing import NamedTuple

from storage.schema import connect, sqlite_path
from tests.loopback import Discord, until
from tests.operator.forking import ForkedBot
from tests.process.crowd import Crowd
from tests.process.recount import check_leaderboards, check_members, check_turns

TABLES = 16
GUESSES_BY_KIND = """
    SELECT whole.kind, COUNT(*) FROM moves JOIN matches part ON part.id = match_id
    JOIN matches whole ON whole.id = COALESCE(part.parent_id, part.id) GROUP BY whole.kind
"""


class Survived(NamedTuple):
    answered: int
    stored: int
    finished_games: int
    leaderboards: int
    kinds: dict[str, int]
    """How many guesses are stored for each kind of game."""


async def survive_kills(folder, url, kills, seed, most_requests=400):
    chance = Random(seed)
    async with Discord() as discord:
        crowd = Crowd(discord, TABLES, Random(seed))
        bot = ForkedBot(discord, folder, {"DATABASE_URL": url})
        async with crowd.seated():
            for _ in range(kills):
                discord.gateway.sessions_left = 1000  # or the bot would wait for Discord's next day
                async with bot:
                    enough = discord.requests + chance.randint(50, most_requests)
                    crowd.resume()
                    await until(lambda: discord.requests >= enough)  # noqa: B023
                    await bot.stop(signal.SIGKILL)
                await discord.fall_silent(0.02)
                crowd.pause()
                await asyncio.sleep(0.01)
    assert "Traceback" not in bot.log
    return await check_database(url, crowd.answered)


async def check_database(url, answered):
    database = await connect(url)
    try:
        if sqlite_path(url):
            assert (await database.report("PRAGMA integrity_check"))[0][0] == "ok"
            assert not await database.report("PRAGMA foreign_key_check")
        moves = {row["act_id"]: row for row in await database.report("SELECT * FROM moves")}
        for act_id, (code, shown) in answered.items():
            assert act_id in moves, f"a guess was answered, and then lost: {code} {shown}"
            assert moves[act_id]["code"] == code
            assert "{hits}A{pseudo_hits}B".format_map(moves[act_id]) == shown
        await check_turns(database)
        await check_members(database)
        boards = await check_leaderboards(database)
        ((finished,),) = await database.report("SELECT COUNT(ending) FROM matches")
        kinds = dict(map(tuple, await database.report(GUESSES_BY_KIND)))
        return Survived(len(answered), len(moves), finished, len(boards), kinds)
    finally:
        await database.close()
