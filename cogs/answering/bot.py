"""What every cog needs of the bot: storage, the clock, chance, and the engine."""

import asyncio
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from codebreaker.chance import Chance
from codebreaker.match import Match
from codebreaker.places import Place
from codebreaker.reading import MAX_INPUT
from cogs.answering.clock import Clock
from cogs.answering.jobs import EngineQueue, Jobs
from cogs.answering.limits import RateLimit, RecentIds
from cogs.answering.tidying import Tidier
from cogs.answering.uptime import Uptime
from storage.servers import Shards
from storage.store import Store

Observer = Callable[[int, str, str, float], None]
"""Told each event's id, its handler's name, the outcome and the seconds that it took."""


class GameBot(commands.AutoShardedBot):
    def __init__(
        self, store: Store, clock: Clock, chance: Chance, observe: Observer, **options: Any
    ) -> None:
        super().__init__(command_prefix=commands.when_mentioned, help_command=None, **options)
        self.store, self.clock, self.chance, self.observe = store, clock, chance, observe
        self.jobs, self.rate_limit, self.recent = Jobs(), RateLimit(), RecentIds()
        self.uptime = Uptime(self, store, clock)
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

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """Add the event `on_press`, for a button or a form, so that commands need no listener."""
        super().dispatch(event, *args, **kwargs)
        if event == "interaction" and "custom_id" in args[0].data:
            super().dispatch("press", *args)

    async def on_message(self, message: discord.Message, /) -> None:
        """Sort what people write into `on_direct_message` and `on_channel_message`."""
        if message.author.bot or message.webhook_id or message.is_system():
            return
        if isinstance(message.channel, discord.DMChannel):
            self.dispatch("direct_message", message)
        elif message.guild and len(message.content) <= MAX_INPUT:
            self.dispatch("channel_message", message, message.guild)

    def hears_codes(self, match: Match) -> bool:
        """Say whether a new game can be played by simply typing codes in its channel."""
        is_listening = not match.has_guesses and self.intents.message_content
        return (
            is_listening and match.place.is_server and self.may_post(match.place, match.channel_id)
        )

    def may_post(self, place: Place, channel_id: int, *, if_unknown: bool = True) -> bool:
        """Say whether the cache lets the bot post there. Many refusals earn a ban."""
        server = self.get_guild(place.id)
        has_left = place.is_server and not server and self.own_shards.include(place.id)
        if has_left or not place.has_bot:
            return False
        channel = server.get_channel_or_thread(channel_id) if server else None
        if not (server and server.me and channel):
            return if_unknown
        return allows_posts(channel, channel.permissions_for(server.me))


def allows_posts(channel: object, allowed: discord.Permissions) -> bool:
    in_thread = isinstance(channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return may_send and allowed.embed_links
