"""Every kind of game, open and finished, played into a database for later releases to open.

To add a release's own: python -m tests.release.story tests/release/databases/VERSION.sqlite
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

from tests.chat.harness import MISSES, labels, new_chat
from tests.chat.test_puzzles import answer_to, near_miss
from tests.loopback import Channel, Fault
from tests.loopback.world import GROUP_DM

PEOPLE = ("first", "second", "third", "fourth", "leaver", "cheat")
PLACES = ("won", "lost", "challenge", "duel", "engine", "shared", "evil", "solo", "waiting", "late")
NIGHT_PEOPLE = ("host", "guest", "straggler")
NIGHT_PLACES = ("home", "raced", "racing", "dueled", "open_seat", "puzzles", "asked")
FRIENDS = ("setter", "early", "late")
FRIENDS_PLACES = ("grouped", "slowly", "three", "grouping", "slow", "invited")
PATIENT = ("keeper", "jotter", "absent")
PATIENT_PLACES = ("aside", "turned", "lobby", "mute")


def cast(chat):
    """People and channels with the same ids in every run."""
    people = {name: chat.person(name.title(), id=n) for n, name in enumerate(PEOPLE, 101)}
    places = {name: Channel(chat.server, id=n) for n, name in enumerate(PLACES, 201)}
    chat.discord.channels |= {place.id: place for place in places.values()}
    return SimpleNamespace(**people), SimpleNamespace(**places)


def night_cast(chat):
    """Likewise, for what 2.0.0 added: in another server, and in a group DM."""
    people = {
        name: chat.person(name.title(), id=n, manages_guild=True, has_app=True)
        for n, name in enumerate(NIGHT_PEOPLE, 301)
    }
    places = {name: Channel(chat.other_server, id=n) for n, name in enumerate(NIGHT_PLACES, 401)}
    chat.other_server.channels = [chat.abroad, *places.values()]
    places["group"] = Channel(None, GROUP_DM, is_private_chat=True, id=499)
    chat.discord.channels |= {place.id: place for place in places.values()}
    return SimpleNamespace(**people), SimpleNamespace(**places)


def friends_cast(chat):
    """Likewise, for what 3.0.0 added, in the same server."""
    people = {name: chat.person(name.title(), id=n) for n, name in enumerate(FRIENDS, 501)}
    places = {name: Channel(chat.other_server, id=n) for n, name in enumerate(FRIENDS_PLACES, 601)}
    chat.discord.channels |= {place.id: place for place in places.values()}
    return SimpleNamespace(**people), SimpleNamespace(**places)


def patient_cast(chat):
    """Likewise, for what 4.0.0 added, in the same server."""
    people = {name: chat.person(name.title(), id=n) for n, name in enumerate(PATIENT, 701)}
    places = {name: Channel(chat.other_server, id=n) for n, name in enumerate(PATIENT_PLACES, 801)}
    chat.discord.channels |= {place.id: place for place in places.values()}
    return SimpleNamespace(**people), SimpleNamespace(**places)


async def keep_waiting(chat):
    """An outage, a challenge that has stepped aside, notes, and a duel that has turned slow."""
    who, at = patient_cast(chat)
    await who.keeper.types("/challenge", at=at.aside)
    await who.keeper.writes("4321")
    await who.keeper.types("/duel", opponent=who.absent, at=at.turned)
    chat.freeze(minutes=1)
    await chat.elapse(minutes=6)
    board = await who.jotter.starts("1234", at=at.aside)
    await who.jotter.fills_in("Guess", board, "5678", notes="5 to 8 are out")


async def leave_owed(chat):
    """A race in its lobby, and a post that Discord has yet to take."""
    who, at = patient_cast(chat)
    await who.jotter.presses("Join", await who.keeper.types("/race", starts=60, at=at.lobby))
    await who.absent.types("/challenge", opponent=who.jotter, at=at.mute)
    chat.discord.faults.append(Fault(status=503, path="/channels", channel=at.mute, times=100))
    await who.absent.writes("4321")


async def play_apart(chat):
    """Separate boards and a slow duel that are over, and then the same again, left open."""
    who, at = friends_cast(chat)

    async def plays(person, place, *codes):
        await person.presses("Play", await person.types("/board", at=place))
        for code in codes:
            await person.types(f"/guess {code}", at=place)

    async def invites(guest, place):
        await who.setter.types("/duel", opponent=guest, pace="slow", at=place)
        await who.setter.writes("5678")

    for group, duel, is_to_end in ((at.grouped, at.slowly, True), (at.grouping, at.slow, False)):
        await who.setter.types("/challenge", boards="separate", at=group)
        await who.setter.writes("1234")
        await plays(who.early, group, "1243", "1234")
        await plays(who.late, group, "1243")
        await invites(who.early, duel)
        await who.early.presses("Accept", chat.public(duel)[-1])
        await who.early.writes("1234")
        await plays(who.early, duel, "5687", "5678")
        await plays(who.setter, duel, "1234" if is_to_end else "1243")
        if is_to_end:
            question = await who.setter.presses("End it", chat.public(group)[-1])
            await who.setter.presses(labels(question)[0], question)
            await chat.elapse(seconds=2)
    await invites(who.late, at.invited)
    await who.late.starts("123", rules="baseball", at=at.three)
    await who.late.types("/guess 123", at=at.three)
    await who.late.starts("012", rules="hitblow", at=at.three)
    chat.dice.next_secret = "1234"


async def play_yesterday(chat):
    who, at = night_cast(chat)
    host, guest = who.host, who.guest
    await chat.start()
    chat.dice.next_secret = "1234"
    await host.types("/settings", channel=at.home, at=at.home)
    await host.types("/daily 1234", at=at.home)
    await host.types("/race", rounds=1, at=at.raced)
    await host.guesses("1234", at=at.raced)
    await guest.guesses("5678", "1234", at=at.raced)
    await who.straggler.guesses("5678", at=at.raced)
    await chat.elapse(minutes=3)
    await guest.presses("Accept", await host.types("/duel", at=at.dueled))
    await host.writes("5678")
    await guest.writes("1234")
    await host.guesses("1234", at=at.dueled)
    await guest.guesses("5687", at=at.dueled)
    for pick in (near_miss, answer_to):
        await host.guesses(pick(await host.types("/puzzle", at=at.puzzles)), at=at.puzzles)
    await host.types("/stats", at=at.home)
    await guest.wins(at=at.group)


async def leave_open(chat):
    who, at = night_cast(chat)
    await who.host.types("/race", rounds=2, minutes=10, at=at.racing)
    await who.host.guesses("1234", at=at.racing)
    await who.guest.guesses("1243", at=at.racing)
    await who.guest.types("/duel", at=at.open_seat)
    await who.host.types("/puzzle", level="hard", at=at.puzzles)
    await who.host.types("/challenge", opponent=who.straggler, at=at.asked)
    await who.host.writes("4321")
    await who.host.starts("1234", at=at.group)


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
    await first.presses("Show hint", await first.types("/hint", at=at.shared))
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
    async with new_chat(f"sqlite:///{file}") as chat:
        chat.discord.allow_user_installs()
        today, chat.now = chat.now, chat.now - timedelta(days=1)
        await play_yesterday(chat)
        await chat.elapse(hours=23)
        await keep_waiting(chat)
        await chat.elapse(seconds=(today - chat.now).total_seconds())
        await play_apart(chat)
        await play(chat)
        await leave_open(chat)
        await leave_owed(chat)
        await chat.stop()
    assert set(chat.outcomes) == {"ok"}
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")


if __name__ == "__main__":
    asyncio.run(write(sys.argv[1]))
