"""A player in the demo, whose lines become commands, and the clock that they can skip."""

import contextlib
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import discord
from simcord import ChannelHandle, Env, MemberActor, OptionError

from bot.demo.lines import commands_by_spelling, in_any_language, read_options, take
from bot.demo.private_simcord import registered_commands
from cogs.answering.clock import Clock
from cogs.i18n.words import Words


class SkippingClock(Clock):
    skipped = timedelta()

    def now(self) -> datetime:
        return super().now() + self.skipped

    def monotonic(self) -> float:
        """Follow `now`. simcord replaces the system's clock for some tasks and not for others."""
        return self.now().timestamp()


MOST_MINUTES_SKIPPED = 31 * 24 * 60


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
        self._commands, self._mentions = commands_by_spelling(registered_commands(env)), mentions
        self._guide, self._words, self._clock = guide, words, clock

    async def send(self, channel: ChannelHandle, content: str = "", **rest: Any) -> discord.Message:
        """Run a line as a command, or post it as chat. Returns the message to scroll to."""
        line = content.strip()
        if not line.startswith(("/", "／")):
            await super().send(channel, content, **rest)
            return await self._guide.send(channel, self._words("demo-chat"))
        if skip := take(dict.fromkeys(in_any_language("demo-skip")), line[1:]):
            return await self._guide.send(channel, self._skip(skip[1] or "1"))
        if not (found := take(self._commands, line[1:])):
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
                return channel.history(viewer=self)[-1]
        return await self._guide.send(channel, self._words("demo-usage", usage=command.usage))

    def _skip(self, minutes: str) -> str:
        words = self._words
        if not (minutes.isdecimal() and 1 <= int(minutes) <= MOST_MINUTES_SKIPPED):
            return words("demo-usage", usage=f"/{words('demo-skip')} [1–{MOST_MINUTES_SKIPPED}]")
        self._clock.skipped += timedelta(minutes=int(minutes))
        return words("demo-skipped", minutes=int(minutes))
