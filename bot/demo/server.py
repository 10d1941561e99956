"""One simulated server, with a channel, three players and the bot."""

import asyncio
import contextlib
from collections.abc import Callable
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import discord
import simcord

from bot.client import Codebreaker
from bot.demo.clock import SkippingClock
from bot.demo.player import Player
from bot.demo.private_simcord import (
    LivePreview,
    keep_time,
    registered_commands,
    set_bot_name,
    set_language,
)
from bot.problems import Problem
from cogs.i18n.languages import nearest
from cogs.i18n.words import Words
from storage.schema import open_database
from storage.store import Store

TICK_SECONDS = 0.2


class DemoBot(Codebreaker):
    async def on_ready(self) -> None:
        """simcord would wait for ever for the timers' tasks to finish, so `serve` fires them."""

    async def fire_timers(self) -> bool:
        """Whether any was due."""
        due = [timer for timer in self.timers.values() if timer.due_at <= self.clock.now()]
        for timer in due:
            await timer.fire()
        while not self.runner.is_idle:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return bool(due)


async def serve(language: str, port: int, announce: Callable[[str], None]) -> None:
    """Serve the page until cancelled."""
    words, clock = Words(language), SkippingClock()
    locale = next(each.value for each in discord.Locale if nearest(each.value) == language)
    async with contextlib.AsyncExitStack() as opened:
        folder = opened.enter_context(TemporaryDirectory(prefix="codebreaker-"))
        database = await open_database(f"sqlite:///{folder}/demo.db")
        opened.push_async_callback(database.close)
        bot = DemoBot(Store(database, ZoneInfo("UTC")), shard_count=1, clock=clock)
        await bot.store.dailies.keep_key("demo")
        simulation = simcord.run(bot, check_errors=False, settle_timeout=60)
        env = await opened.enter_async_context(simulation)
        keep_time(env, clock)
        set_language(env, locale)
        channel, players = await _create_server(env, words, locale, clock)

        preview = LivePreview(env, channel, players, locale, port)
        try:
            await opened.enter_async_context(preview)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise Problem(f"Port {port} cannot be opened. Try another, or no --port.") from None
        announce(preview.url)
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with preview.lock:
                keep_time(env, clock)
                with env.time_context():  # sends what goes through tokens to simcord
                    has_fired = await bot.fire_timers()
                if has_fired:
                    await preview.refresh()


async def _create_server(
    env: simcord.Env, words: Words, locale: str, clock: SkippingClock
) -> tuple[simcord.ChannelHandle, list[Player]]:
    bot_user = set_bot_name(env, "Codebreaker")
    users = [env.create_user(words("demo-player", number=number)) for number in (1, 2, 3)]
    guild = env.create_guild("Demo", owner=users[0], preferred_locale=locale)
    channel = guild.create_text_channel("codebreaker", topic=words("demo-topic"))
    members = [guild.add_member(user) for user in users]
    guide = guild.add_member(env.create_user(words("demo-guide"), bot=True))
    bot = simcord.MemberActor(env, guild, bot_user)
    names = {f"@{member.name}": member for member in (*members, bot)} | {"#codebreaker": channel}
    await guide.send(channel, words("demo-welcome"))
    commands = registered_commands(env)
    return channel, [
        Player(env, member, commands, names, guide, words, clock) for member in members
    ]
