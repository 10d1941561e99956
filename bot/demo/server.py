"""One simulated server, with a channel, three players and the bot."""

import asyncio
import contextlib
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

import click
import discord
import simcord

from bot.client import Codebreaker
from bot.demo import private_simcord
from bot.demo.player import DemoPlayer, SkippingClock
from bot.demo.relay import Relay
from bot.problems import Problem
from cogs.answering import TimedCog
from cogs.i18n.languages import nearest
from cogs.i18n.words import Words, words_for
from storage.schema import open_database
from storage.store import Store

TICK_SECONDS = 0.2


class DemoBot(Codebreaker):
    def may_read_messages(self) -> bool:
        """Return True. simcord delivers messages' text, though no flag of its says so."""
        return True

    async def setup_hook(self) -> None:
        """Set the bot up, but cancel the timers' tasks, which simcord would wait for forever.

        `serve` fires the timers instead.
        """
        await super().setup_hook()
        self.timed = [cog for cog in self.cogs.values() if isinstance(cog, TimedCog)]
        for cog in self.timed:
            cog.timer.cancel()

    async def fire_timers(self) -> bool:
        """Fire the timers that are due, and say whether there were any."""
        due = [cog for cog in self.timed if cog.due_at <= self.clock.now()]
        for cog in due:
            await cog.fire()
        while self.jobs.running:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return bool(due)


async def serve(language: str, port: int) -> None:
    """Serve the page until cancelled."""
    words = words_for(language)
    clock = SkippingClock()
    locale = next(each.value for each in discord.Locale if nearest(each.value) == language)
    async with contextlib.AsyncExitStack() as opened:
        folder = opened.enter_context(TemporaryDirectory(prefix="codebreaker-"))
        database = await open_database(f"sqlite:///{folder}/demo.db")
        opened.push_async_callback(database.close)
        store = Store(database, ZoneInfo("UTC"))
        bot = DemoBot(store, shard_count=1, clock=clock, plain_guesses=True)
        await bot.store.dailies.keep_key("demo")
        simulation = simcord.run(bot, check_errors=False, settle_timeout=60)
        env = await opened.enter_async_context(simulation)
        private_simcord.keep_time(env, clock)
        private_simcord.set_language(env, locale)
        private_simcord.reuse_markdown_parsers()
        channel, players = await _create_server(env, words, locale, clock)
        relay = Relay(env, channel, players, words)
        await relay.register(bot, discord.Object(players[0].guild.id))

        preview = private_simcord.LivePreview(env, channel, players, locale, port, relay.deliver)
        try:
            await opened.enter_async_context(preview)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise Problem(f"Port {port} cannot be opened. Try another, or no --port.") from None
        click.echo(f"Open this address in a browser:\n\n    {preview.url}\n")
        click.echo("Ctrl-C ends the demo.")
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with preview.lock:
                private_simcord.keep_time(env, clock)
                with env.time_context():  # so that interaction webhooks reach simcord
                    has_fired = await bot.fire_timers()
                if has_fired:
                    await preview.refresh()


async def _create_server(
    env: simcord.Env, words: Words, locale: str, clock: SkippingClock
) -> tuple[simcord.ChannelHandle, list[DemoPlayer]]:
    bot_user = private_simcord.set_bot_name(env, "Codebreaker")
    users = [env.create_user(words("demo-player", number=number)) for number in (1, 2, 3)]
    guild = env.create_guild("Demo", owner=users[0], preferred_locale=locale)
    channel = guild.create_text_channel("codebreaker", topic=words("demo-topic"))
    members = [guild.add_member(user) for user in users]
    guide = guild.add_member(env.create_user(words("demo-guide"), bot=True))
    bot = simcord.MemberActor(env, guild, bot_user)
    mentions: dict[str, object] = {f"@{member.name}": member for member in (*members, bot)}
    mentions["#codebreaker"] = channel
    await guide.send(channel, words("demo-welcome"))
    return channel, [DemoPlayer(env, member, mentions, guide, words, clock) for member in members]
