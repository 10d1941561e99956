"""What every cog needs of the bot: storage, the clock, chance, and the engine."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from enum import StrEnum
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from codebreaker.chance import Chance
from codebreaker.match import Match
from codebreaker.places import Place
from cogs.answering.clock import Clock
from cogs.answering.jobs import EngineQueue, Jobs
from cogs.answering.limits import RateLimit, RecentIds
from cogs.answering.tidying import Tidier
from cogs.answering.uptime import Uptime
from storage.servers import Shards
from storage.store import Store

Observer = Callable[[int, str, str, float], None]
"""Told each event's id, its handler's name, the outcome and the seconds that it took."""


class Timer(StrEnum):
    """The names of the cogs whose timers other code wakes."""

    DEADLINES = "Deadlines"
    DELIVERIES = "Deliveries"
    RECAPS = "Recaps"
    PRIVACY = "Privacy"


class GameBot(commands.AutoShardedBot):
    def __init__(
        self, store: Store, clock: Clock, chance: Chance, observe: Observer, **options: Any
    ) -> None:
        super().__init__(command_prefix=commands.when_mentioned, help_command=None, **options)
        self.store = store
        self.clock = clock
        self.chance = chance
        self.observe = observe
        self.jobs = Jobs()
        self.rate_limit = RateLimit()
        self.recent = RecentIds()
        self.timers: dict[str, Callable[[datetime], None]] = {}
        """How to wake each loaded cog that has a timer, by the cog's name."""
        self.uptime = Uptime(self, store, clock, on_recovery=self._wake_every_timer)
        self.tidier = Tidier(clock, self.jobs)
        self.engine = EngineQueue(self.jobs)
        """Runs the engine's moves and hints, which someone is waiting on to play."""
        self.reviews = EngineQueue(self.jobs)
        """Runs reviews apart, so that no hint or move waits behind them."""
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def own_shards(self) -> Shards:
        return self.uptime.own_shards

    def turn_in(self, channel_id: int) -> asyncio.Lock:
        """Give the lock that keeps the bot's posts in one channel in order."""
        return self._turns.setdefault(channel_id, asyncio.Lock())

    def webhook_for(self, token: str) -> discord.Webhook:
        """Make the webhook through which an interaction's stored token can post."""
        return discord.Webhook.partial(self.application_id or 0, token, client=self)

    def wake(self, timer: Timer, by: datetime | None = None) -> None:
        """Have a cog's timer look for due work at once, or no later than `by`."""
        wake_by = self.timers.get(timer)
        if wake_by:
            wake_by(by or self.clock.now())

    def _wake_every_timer(self) -> None:
        for wake_by in self.timers.values():
            wake_by(self.clock.now())

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing. By default discord.py looks for prefix commands here, and we have none."""

    def hears_codes(self, match: Match) -> bool:
        """Say whether a board with no guess yet can be played by typing codes in its channel."""
        is_listening = not match.board.moves and self.intents.message_content
        if not (is_listening and match.place.is_server):
            return False
        return self.may_post(match.place, match.channel_id)

    def may_post(self, place: Place, channel_id: int, *, if_unknown: bool = True) -> bool:
        """Say whether the bot may post in a channel, going by discord.py's cache.

        It must not simply try, since Discord bans a bot that is refused too often.
        """
        server = self.get_guild(place.id)
        has_left = place.is_server and not server and self.own_shards.include(place.id)
        if has_left or not place.has_bot:
            return False
        channel = server.get_channel_or_thread(channel_id) if server else None
        if not (server and server.me and channel):
            return if_unknown
        return allows_posts(channel, channel.permissions_for(server.me))


def is_from_a_person(message: discord.Message) -> bool:
    return not (message.author.bot or message.webhook_id or message.is_system())


def allows_posts(channel: object, allowed: discord.Permissions) -> bool:
    """Say whether these permissions are enough to post a board in `channel`."""
    in_thread = isinstance(channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return may_send and allowed.embed_links
