"""Killing the bot at random moments under load, then checking all that it had told people."""

import asyncio
import signal
from functools import partial
from random import Random
from typing import NamedTuple

from bot import service
from bot.client import Codebreaker
from storage.database import closing
from storage.schema import connect, sqlite_path
from tests.loopback.waiting import PATIENCE
from tests.operator.forking import ForkedBot
from tests.process.crowd import Crowd
from tests.process.news import OWED_CHANNELS, Readers, WatchedDiscord, check_news
from tests.process.recount import check_leaderboards, check_members, check_turns
from tests.process.stage import query, until_none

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
    news: dict[str, int] | None = None
    """How much news of each sort was shown, each piece exactly once."""


async def survive_kills(folder, url, kills, seed, requests=(200, 500), long_races=0, kinds=()):
    """Play through many kills. Each bot lives for a random number of `requests` in that range.

    The last one also lives until each of `kinds` has had a guess, however the timing has gone.
    """
    chance = Random(seed)
    async with WatchedDiscord() as discord:
        readers = Readers()
        crowd = Crowd(discord, TABLES, Random(seed), readers, long_races)
        bot = ForkedBot(discord, folder, {"DATABASE_URL": url}, _get_ready_soon)
        async with crowd.seated():
            for kill in range(1, kills + 1):
                discord.gateway.sessions_left = 1000  # or the bot would wait for Discord's next day
                async with bot:
                    crowd.resume()
                    await _play_for(chance.randint(*requests), discord, readers, url)
                    while kill == kills and await _lacks_a_guess(url, kinds):
                        await _play_for(100, discord, readers, url)
                    await bot.stop(signal.SIGKILL)
                await discord.fall_silent(0.02)
                crowd.pause()
                await asyncio.sleep(0.01)
        await _drain_outbox(bot, url)
    assert "Traceback" not in bot.log
    survived = await check_database(url, crowd.answered)
    async with closing(await connect(url)) as database:
        return survived._replace(news=await check_news(database, discord))


def _get_ready_soon():
    """Cut discord.py's wait of two seconds for more servers, which holds up the bot's timers."""
    service.Codebreaker = partial(Codebreaker, guild_ready_timeout=0.02)


async def _play_for(requests, discord, readers, url):
    """Let the bot make some requests. Our connection then closes, so SQLite must recover alone."""
    enough = discord.requests + requests
    async with closing(await connect(url)) as database, asyncio.timeout(PATIENCE):
        while discord.requests < enough:
            await readers.release(database)
            await asyncio.sleep(0.005)


async def _lacks_a_guess(url, kinds):
    played = dict(await query(url, GUESSES_BY_KIND))
    return not played.keys() >= set(kinds)


async def _drain_outbox(bot, url):
    """Run the bot with nobody playing, until it has stopped with nothing owed."""
    while await query(url, OWED_CHANNELS):
        async with bot:
            await until_none(url, "outbox WHERE due_at IS NOT NULL")
            await bot.stop()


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
