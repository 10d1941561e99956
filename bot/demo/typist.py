"""A player in the demo, whose lines become commands."""

import contextlib
from collections.abc import Mapping
from typing import Any

import discord
from simcord import ChannelHandle, Env, MemberActor, OptionError

from bot.demo.lines import commands_by_spelling, read_options, take
from bot.demo.scripts import Script


class Typist(MemberActor):
    def __init__(
        self,
        env: Env,
        member: MemberActor,
        people: Mapping[str, MemberActor],
        guide: MemberActor,
        script: Script,
    ) -> None:
        super().__init__(env, member.guild, member.user)
        self._commands = commands_by_spelling(list(env.backend.commands[None].values()))
        self._people, self._guide, self._script = people, guide, script

    async def send(self, channel: ChannelHandle, content: str = "", **rest: Any) -> discord.Message:
        """Returns the message for the page to scroll to. A command is never posted as chat."""
        line = content.strip()
        if not line.startswith(("/", "／")):
            await super().send(channel, content, **rest)
            return await self._guide.send(channel, self._script.chat)
        if not (found := take(self._commands, line[1:])):
            names = ", ".join(f"`/{name}`" for name in self.available_commands(channel))
            advice = self._script.unknown_command.format(commands=names)
            return await self._guide.send(channel, advice)
        command, text = found
        if command.name not in self.available_commands(channel):
            return await self._guide.send(channel, self._script.not_allowed)
        options = read_options(command, text, self._people)
        if options is not None:
            with contextlib.suppress(OptionError):
                await self.slash(channel, command.name, **options)
                return channel.history(viewer=self)[-1]
        return await self._guide.send(channel, self._script.usage.format(usage=command.usage))
