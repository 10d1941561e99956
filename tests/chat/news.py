"""A scene for each kind of news, up to the moment before it is told.

The scenes only wait for what they can see, so they also run against a bot in its own process.
"""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tests.chat.harness import labels
from tests.loopback import until


class News(NamedTuple):
    happens: Callable[[], Awaitable[object]]
    phrase: str
    sides: tuple = ()
    """The people who get it by DM if the channel cannot."""


def copies(channel, phrase):
    return [m for m in channel.messages if phrase in m.text and not m.only_for]


async def post_with(chat, label):
    await until(lambda: label in labels(chat.public()[-1]))
    return chat.public()[-1]


async def asked_for_a_secret(person):
    await until(lambda: copies(person.dms, "secret code"))


async def invitation(chat, player, friend):
    await player.types("/duel", opponent=friend, pace="slow")
    await asked_for_a_secret(player)
    return News(lambda: player.writes("5678"), "challenges you to a slow duel", (player,))


async def start(chat, player, friend):
    await player.types("/challenge", opponent=friend)
    await asked_for_a_secret(player)
    return News(lambda: player.writes("5678"), "The secret is set", (player,))


async def reminder(chat, player, friend):
    await (await invitation(chat, player, friend)).happens()
    await friend.presses("Accept", await post_with(chat, "Accept"))
    await asked_for_a_secret(friend)
    await friend.writes("1234")
    await player.presses("Play", await post_with(chat, "Play"))
    await player.types("/guess 1234")
    return News(lambda: chat.elapse(days=2), "⏰", (player, friend))


async def result(chat, player, friend):
    news = await reminder(chat, player, friend)
    await news.happens()
    await until(lambda: copies(chat.channel, news.phrase))
    return News(lambda: chat.elapse(days=1), "wins the duel", (player, friend))


async def next_round(chat, player, friend):
    await player.presses("Play", await player.types("/race", rounds=2, minutes=10))
    await friend.presses("Play", chat.public()[-1])
    await player.types("/guess 9876")
    await chat.elapse(minutes=10)
    await until(lambda: copies(chat.channel, "The next round opens"))
    return News(lambda: chat.elapse(seconds=15), "round 2 of 2")


async def recap(chat, player, friend):
    await chat.person("Manager", manages_guild=True).types("/settings", channel=chat.channel)
    await player.types("/daily 9876")
    return News(lambda: chat.elapse(hours=26), "The daily code of")


SCENES = [invitation, start, reminder, next_round, result, recap]
