"""Every kind of game, open and finished, played into a database for later releases to open.

To add a release's own: python -m tests.release.story tests/release/databases/VERSION.sqlite
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.chat.harness import MISSES, Chat
from tests.loopback import Channel, Discord

PEOPLE = ("first", "second", "third", "fourth", "leaver", "cheat")
PLACES = ("won", "lost", "challenge", "duel", "engine", "shared", "evil", "solo", "waiting", "late")


def cast(chat):
    """People and channels with the same ids in every run."""
    people = {name: chat.person(name.title(), id=n) for n, name in enumerate(PEOPLE, 101)}
    places = {name: Channel(chat.server, id=n) for n, name in enumerate(PLACES, 201)}
    chat.discord.channels |= {place.id: place for place in places.values()}
    return SimpleNamespace(**people), SimpleNamespace(**places)


async def play(chat):
    who, at = cast(chat)
    first, second, bot = who.first, who.second, chat.discord.bot
    manager = chat.person("Manager", id=100, manages_guild=True)
    await manager.types("/settings", language="en", rules="bulls", timezone="Asia/Taipei")

    await who.cheat.wins(at=at.won)
    await manager.types("/unrank", player=who.cheat)
    for _ in range(5):
        await first.wins("5678", solo=True, at=at.won)
    await first.starts("1234", rules="yinyang", at=at.won)
    await who.leaver.guesses("1122", at=at.won)
    await second.guesses("1234", at=at.won)
    await who.leaver.presses("Delete", await who.leaver.types("/privacy delete"))
    await first.starts("1234", guesses=2, at=at.lost)
    await first.guesses(*MISSES[:2], at=at.lost)
    await first.types("/challenge", opponent=second, at=at.challenge)
    await first.writes("0123")
    await second.guesses("0123", at=at.challenge)
    await first.types("/challenge", opponent=bot, at=at.engine)
    await first.writes("7295")
    await first.duels(second, at=at.duel)
    await first.guesses("1234", at=at.duel)
    await second.guesses("5687", at=at.duel)
    await first.types("/daily 1234")
    await second.types("/daily 1243")

    await first.starts("RYGB", rules="pegs", at=at.shared)
    await first.guesses("RRGG", at=at.shared)
    await first.types("/hint", at=at.shared)
    await first.starts("1234", mode="evil", at=at.evil)
    await first.guesses("5678", at=at.evil)
    await who.cheat.starts("1234", mode="hard", solo=True, at=at.solo)
    await who.cheat.guesses("1243", at=at.solo)
    await first.duels(second, at=at.duel)
    await first.guesses("1243", at=at.duel)
    await manager.types("/duel", opponent=bot, level="easy", at=at.engine)
    await manager.writes("7295")
    await who.third.types("/challenge", at=at.waiting)
    await who.fourth.types("/duel", opponent=who.third, at=at.late)


async def write(file):
    async with Discord() as discord:
        Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = discord.api_url, URL(discord.gateway_url)
        chat = Chat(discord, f"sqlite:///{file}")
        await chat.start()
        await play(chat)
        await chat.stop()
    assert set(chat.outcomes) == {"ok"}
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")


if __name__ == "__main__":
    asyncio.run(write(sys.argv[1]))
