"""A demo player, whose typed lines become commands, and a clock that players can move forward."""

import contextlib
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import discord
from simcord import ChannelHandle, Env, MemberActor, OptionError

from bot.demo.lines import commands_by_spelling, in_any_language, read_duration, read_options, take
from bot.demo.private_simcord import registered_commands
from cogs.answering.clock import Clock
from cogs.i18n.words import Words

LONGEST_SKIP = timedelta(days=31)


class SkippingClock(Clock):
    skipped = timedelta()

    def now(self) -> datetime:
        return super().now() + self.skipped

    def monotonic(self) -> float:
        """Return `now` in seconds. simcord replaces the system's clock in only some tasks."""
        return self.now().timestamp()

    def awake(self) -> float:
        """Return `now` in seconds, so that skipped time does not count as an outage."""
        return self.monotonic()


class DemoPlayer(MemberActor):
    def __init__(
        self,
        env: Env,
        member: MemberActor,
        mentions: Mapping[str, object],
        guide: MemberActor,
        words: Words,
        clock: SkippingClock,
    ) -> None:
        super().__init__(env, member.guild, member.user)
        self._commands = commands_by_spelling(registered_commands(env))
        self._mentions = mentions
        self._guide = guide
        self._words = words
        self._clock = clock

    async def send(self, channel: ChannelHandle, content: str = "", **rest: Any) -> discord.Message:
        """Run a line as a command, or post it as chat. Return the message to scroll to."""
        line = content.strip()
        if line.startswith(("/", "／")):
            return await self._run_line(channel, line[1:])
        sent = await super().send(channel, content, **rest)
        newest = self._newest(channel)
        if newest.id != sent.id:  # the bot has answered
            return newest
        return await self._guide.send(channel, self._words("demo-chat"))

    async def _run_line(self, channel: ChannelHandle, line: str) -> discord.Message:
        """Run the demo's own /dm or /skip, or else a command of the bot's. `line` has no slash."""
        dm = take(dict.fromkeys(in_any_language("demo-dm")), line)
        if dm:
            _, text = dm
            options = {self._words("demo-dm-text"): text} if text else {}
            await self.slash(channel, self._words("demo-dm"), **options)
            return self._newest(channel)
        skip = take(dict.fromkeys(in_any_language("demo-skip")), line)
        if skip:
            _, duration = skip
            return await self._guide.send(channel, self._skip(duration or "1"))
        return await self._run_bot_command(channel, line)

    async def _run_bot_command(self, channel: ChannelHandle, line: str) -> discord.Message:
        """Run one of the bot's commands, or have the guide say what is wrong with the line."""
        found = take(self._commands, line)
        if not found:
            names = ", ".join(f"`/{name}`" for name in self.available_commands(channel))
            advice = self._words("demo-unknown-command", commands=names)
            return await self._guide.send(channel, advice)
        command, text = found
        if command.name not in self.available_commands(channel):
            return await self._guide.send(channel, self._words("demo-not-allowed"))
        options = read_options(command, text, self._mentions)
        if options is not None:
            with contextlib.suppress(OptionError):
                await self.slash(channel, command.name, **options)
                return self._newest(channel)
        return await self._guide.send(channel, self._words("demo-usage", usage=command.usage))

    def _newest(self, channel: ChannelHandle) -> discord.Message:
        return channel.history(viewer=self)[-1]

    def _skip(self, text: str) -> str:
        """Move the clock forward by the duration in `text`, and return the guide's answer."""
        duration = read_duration(text)
        if not duration or duration > LONGEST_SKIP:
            return self._words("demo-skip-usage", most=LONGEST_SKIP.days)
        self._clock.skipped += duration
        hours, minutes = divmod(duration.seconds // 60, 60)
        parts = {"days": duration.days, "hours": hours, "minutes": minutes}
        said = [self._words(f"demo-{unit}", count=count) for unit, count in parts.items() if count]
        return self._words("demo-skipped", duration=" ".join(said))
