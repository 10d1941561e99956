"""The real bot and a real database, in process, with people who type at it through the stand-in."""

import asyncio
import contextlib
import importlib
import re
from datetime import timedelta
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.webhook import async_ as webhooks
from yarl import URL

from bot.client import EXTENSIONS, Codebreaker
from codebreaker.chance import Chance
from cogs.answering import TimedCog, sent
from storage.drivers.sqlite import connection, files
from storage.schema import open_database
from storage.store import Store
from tests.clocks import StoppedClock
from tests.loopback import Discord, Message, talk, until
from tests.loopback.waiting import PATIENCE
from tests.loopback.world import snowflake


class LoadedDice(Chance):
    """Draws the secrets that a test asks for, and is otherwise merely seeded."""

    def __init__(self, next_secret=None):
        super().__init__(Random(1))
        self.next_secret = next_secret
        self.caller_starts = True

    def secret(self, rules):
        return self.next_secret or super().secret(rules)

    def secret_of_the_day(self, rules, key, day):
        return self.secret(rules)

    def playing_order(self, boards):
        return boards if self.caller_starts else boards[::-1]


class Bot(Codebreaker):
    async def load_extension(self, name):
        """Import it once for all tests. discord.py would run the module again for each."""
        if self.chat.loads_afresh:
            await super().load_extension(name)
        else:
            await importlib.import_module(name).setup(self)

    async def register_commands(self):
        """Working out the menu is slow, so the stand-in is given the one from an earlier test."""
        self.chat.discord.commands = MENUS.get(key := self.chat.menu_key(), {}).copy()
        if key not in MENUS:
            await super().register_commands()
            await until(lambda: self.chat.discord.commands)
            MENUS[key] = self.chat.discord.commands.copy()


MENUS = {}
NO_WAIT_FOR_THE_DISK = f"{connection._SET_UP}; PRAGMA synchronous=OFF"
"""The tests in process/ are the ones about what reaches the disk."""
_EVENT = re.compile(r"discord.py: |CommandTree|discord-ui-\w+-dispatch")
"""The names that discord.py gives to the tasks that answer events."""


class Chat:
    def __init__(self, discord, database_url, clock):
        self.discord, self.database_url = discord, database_url
        self.server = discord.guild()
        self.channel, self.other_channel = (discord.channel(self.server) for _ in range(2))
        self.muted_channel = discord.channel(self.server, bot_may_send=False)
        self.other_server = discord.guild()
        self.abroad = discord.channel(self.other_server)
        self.clock = clock
        discord.clock = self.clock.monotonic
        self.dice = LoadedDice()
        self.plain_guesses = False
        self.loads_afresh = False
        self.expected_refusals = []
        """The error codes that a test means the bot to meet."""
        self.outcomes = []
        self.outcome_of = {}
        """By the id of the event."""

    async def start(self):
        self.database = await open_database(self.database_url)
        snowflake.skip_past((await self.database.fetch("SELECT MAX(id) FROM matches"))[0][0] or 0)
        self.bot = Bot(
            Store(self.database, ZoneInfo("UTC")),
            shard_count=1,
            guild_ready_timeout=0.001,
            clock=self.clock,
            chance=self.dice,
            observe=self._observe,
            plain_guesses=self.plain_guesses,
        )
        self.bot.chat = self
        await self.bot.store.dailies.keep_key(self.discord.token)
        await self.bot.login(self.discord.token)
        self._connection = asyncio.create_task(self.bot.connect())
        await until(lambda: self.bot.guilds and not any(g.unavailable for g in self.bot.guilds))
        await self.bot.wait_until_ready()
        await self.bot.uptime.settle()
        await self.settle()

    def _observe(self, event_id, name, outcome, seconds):
        self.outcomes.append(outcome)
        self.outcome_of[event_id] = outcome
        if reply := self.discord.replies.get(event_id):
            reply.outcome = outcome
            reply.is_over.set()

    def menu_key(self):
        return repr(self.discord.gateway.portal)

    async def stop(self):
        """With a last heartbeat, which the time that a test has skipped would have had."""
        with contextlib.suppress(Exception):
            await self.bot.uptime.settle(beat=True)
        await self.bot.close()
        await self._connection
        await self.database.close()

    async def load(self, extension):
        """Add an extension that is not in EXTENSIONS, and register its commands."""
        if extension not in EXTENSIONS:
            await self.bot.load_extension(extension)
        await self.bot.tree.sync()

    async def restart(self):
        await self.stop()
        await self.start()

    async def hear_channels(self):
        """Turn on PLAIN_GUESSES, and Message Content in the portal."""
        self.plain_guesses = True
        self.discord.allow_message_content()
        await self.restart()

    @property
    def now(self):
        return self.clock.time

    @now.setter
    def now(self, moment):
        self.clock.seconds += max(0, (moment - self.now).total_seconds())
        self.clock.time = moment

    def wait(self, **span):
        """With the timers running late, as they may."""
        self.now += timedelta(**span)

    def freeze(self, **span):
        """Let time pass in which the process does not run at all."""
        self.wait(**span)
        self.clock.frozen += timedelta(**span).total_seconds()

    async def elapse(self, **span):
        """Wait, and then let the timers do all that has fallen due."""
        self.wait(**span)
        due = timed = [cog for cog in self.bot.cogs.values() if isinstance(cog, TimedCog)]
        while due:
            for cog in due:
                await self.clock.wake(cog.timer)
            await self.idle()
            due = [cog for cog in timed if cog.due_at <= self.now]

    async def idle(self):
        await asyncio.sleep(0)  # for the listeners of events that have just been dispatched
        await _all_done(lambda: self.bot.jobs.running)

    async def settle(self):
        """Wait until the bot has heard every event so far, and has done all that follows."""
        if not self.bot.is_closed():
            heard = asyncio.ensure_future(
                self.bot.wait_for("socket_event_type", check="SETTLED".__eq__, timeout=PATIENCE)
            )
            await self.discord.gateway.dispatch(None, "SETTLED", {})
            await heard
        await _all_done(lambda: [t for t in asyncio.all_tasks() if _EVENT.match(t.get_name())])
        await self.idle()

    async def everything(self):
        """All that is stored, as text."""
        tables = [f"SELECT * FROM {table}" for table in await self.database.tables()]
        return repr([tuple(row) for sql in tables for row in await self.database.fetch(sql)])

    def person(self, name, **traits):
        return Person(self, self.discord.user(name, **traits))

    def public(self, channel=None):
        return [message for message in (channel or self.channel).messages if not message.only_for]

    async def handle(self, action):
        """Do something in Discord, and wait until the bot has done all that follows from it."""
        result = await action
        await self.settle()
        return result


async def _all_done(find_tasks):
    async with asyncio.timeout(PATIENCE):
        while tasks := find_tasks():
            await asyncio.wait(tasks)


@contextlib.asynccontextmanager
async def new_chat(database_url):
    """Make a chat whose bot has yet to start. Nothing in it waits for real time to pass."""
    clock = StoppedClock()
    no_sleep = SimpleNamespace(**vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(0)})
    async with Discord(now=lambda: clock.time.timestamp()) as discord:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Route, "BASE", discord.api_url)
            patch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(discord.gateway_url))
            patch.setattr(ExponentialBackoff, "delay", lambda self: 0.02)
            patch.setattr(webhooks, "asyncio", no_sleep)
            patch.setattr(sent, "SECONDS_BEFORE_LAST_TRY", 0)
            patch.setattr(connection, "_SET_UP", NO_WAIT_FOR_THE_DISK)
            patch.setattr(files, "ROOM_TO_START", 0)
            yield Chat(discord, database_url, clock)


class Person:
    def __init__(self, chat, user):
        self.chat, self.user, self.id = chat, user, user.id

    @property
    def dms(self):
        return self.chat.discord.dm_channel(self.user)

    async def types(self, line, *, at=None, **options):
        """Such as "/guess 1243", "/privacy export" or "/start" with rules="pegs"."""
        command, _, rest = line.removeprefix("/").partition(" ")
        if command == "privacy":
            command = line.removeprefix("/")
        elif rest:
            options["code"] = rest
        options = {k: v.user if isinstance(v, Person) else v for k, v in options.items()}
        channel = at or self.chat.channel
        return await self.chat.handle(
            self.chat.discord.slash(self.user, channel, command, **options)
        )

    async def starts(self, secret, **options):
        self.chat.dice.next_secret = secret
        return await self.types("/start", **options)

    async def guesses(self, *codes, at=None):
        """Makes each guess, unhurriedly, and returns the answer to the last."""
        for code in codes:
            self.chat.wait(seconds=10)
            reply = await self.types(f"/guess {code}", at=at)
        return reply

    async def wins(self, *misses, at=None, **options):
        await self.starts("1234", at=at, **options)
        return await self.guesses(*misses, "1234", at=at)

    async def presses(self, label, on):
        message = on if isinstance(on, Message) else on.messages[-1]
        (button,) = (button for button in message.buttons if button["label"] == label)
        return await self.chat.handle(self.chat.discord.click(self.user, message, button))

    async def presses_id(self, custom_id, on):
        """Whether or not the message has such a button."""
        click = self.chat.discord.click(self.user, on.messages[0], {"custom_id": custom_id})
        return await self.chat.handle(click)

    async def fills_in(self, label, on, text, **others):
        opened = await self.presses(label, on)
        return await self.chat.handle(self.chat.discord.submit(opened, text, **others))

    async def gives_up(self, at=None):
        """Confirming it, if they are asked."""
        reply = await self.types("/giveup", at=at)
        return (
            await self.presses(labels(reply)[0], reply)
            if labels(reply)[1:] == ["Cancel"]
            else reply
        )

    async def erases(self):
        return await self.presses("Delete", await self.types("/privacy delete"))

    async def writes(self, text):
        """Sends the bot a plain DM, and returns all that it writes back."""
        discord = self.chat.discord
        message = discord.post(Message(self.dms, self.user, {"content": text}))
        await self.chat.handle(discord.announce_dm(message))
        return "\n".join(m.text for m in self.dms.messages[self.dms.messages.index(message) + 1 :])

    async def says(self, text, at=None, **extra):
        """Sends an ordinary message in a channel, and returns the bot's messages after it."""
        discord, channel = self.chat.discord, at or self.chat.channel
        self.chat.wait(seconds=10)
        message = discord.post(Message(channel, self.user, {"content": text}))
        await self.chat.handle(talk.announce(discord, message, **extra))
        return channel.messages[channel.messages.index(message) + 1 :]

    async def duels(self, rival, own_secret="5678", their_secret="1234", **options):
        """Sets a duel up, to the point where this person is to guess. Returns its first board."""
        await rival.presses("Accept", await self.types("/duel", opponent=rival, **options))
        await self.writes(own_secret)
        await rival.writes(their_secret)
        return self.chat.public(options.get("at"))[-1]


MISSES = ["5678", "5679", "5687", "5689", "5697", "5698", "5768", "5769", "5786", "5789"]
"""Each scores 0A0B against 1234."""


def rows(shown):
    """A board's lines, or a leaderboard's, without their markup."""
    return [
        re.sub(r"[`*]", "", line) for line in shown.text.split("\n") if re.match(r"`\d\d`", line)
    ]


def headline(shown):
    message = shown if isinstance(shown, Message) else shown.messages[-1]
    return message.text.split("\n")[0].lstrip("# ")


def labels(shown):
    message = shown if isinstance(shown, Message) else shown.messages[-1]
    return [button["label"] for button in message.buttons]


def private(reply, *phrases):
    """Whether it was done, with an answer in private that says all of `phrases`."""
    return _says(reply, phrases, "ok")


def refused(reply, *phrases):
    """Whether it was refused, with an answer in private that says all of `phrases`."""
    return _says(reply, phrases, "refused")


def _says(reply, phrases, outcome):
    assert reply.private, reply.text
    assert all(phrase in reply.text for phrase in phrases), reply.text
    assert reply.outcome == outcome, reply.text
    return True
