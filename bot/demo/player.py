"""A player in the demo, whose lines become commands, and the clock that they can skip."""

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
        """Follow `now`. simcord replaces the system's clock for some tasks and not for others."""
        return self.now().timestamp()

    def awake(self) -> float:
        """Count a skip as time in which people could play."""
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
        self._commands, self._mentions = commands_by_spelling(registered_commands(env)), mentions
        self._guide, self._words, self._clock = guide, words, clock

    async def send(self, channel: ChannelHandle, content: str = "", **rest: Any) -> discord.Message:
        """Run a line as a command, or post it as chat. Returns the message to scroll to."""
        line = content.strip()
        if not line.startswith(("/", "／")):
            sent = await super().send(channel, content, **rest)
            if (last := channel.history(viewer=self)[-1]).id != sent.id:
                return last
            return await self._guide.send(channel, self._words("demo-chat"))
        if dm := take(dict.fromkeys(in_any_language("demo-dm")), line[1:]):
            typed = {self._words("demo-dm-text"): dm[1]} if dm[1] else {}
            await self.slash(channel, self._words("demo-dm"), **typed)
            return channel.history(viewer=self)[-1]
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

    def _skip(self, text: str) -> str:
        duration = read_duration(text)
        if not duration or duration > LONGEST_SKIP:
            return self._words("demo-skip-usage", most=LONGEST_SKIP.days)
        self._clock.skipped += duration
        hours, minutes = divmod(duration.seconds // 60, 60)
        parts = {"days": duration.days, "hours": hours, "minutes": minutes}
        said = [self._words(f"demo-{unit}", count=count) for unit, count in parts.items() if count]
        return self._words("demo-skipped", duration=" ".join(said))
