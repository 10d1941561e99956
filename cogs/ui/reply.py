"""A message before it is sent."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord

from codebreaker.board import Player
from cogs.ui.buttons import Button, view_of

BLUE, ORANGE, GREEN, RED, GOLD = 0x4DA6FF, 0xFF9F2E, 0x3BA55D, 0xED4245, 0xF1C40F
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


class Reply(NamedTuple):
    content: str = ""
    embeds: Sequence[discord.Embed] = ()
    buttons: Sequence[Button] = ()
    file: Attachment | None = None
    ping: Player | None = None
    """The one person whom a mention may notify."""
    headline: str = ""
    """What a board shrinks to, once there is a newer one."""

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's `send` methods."""
        arguments: dict[str, Any] = {"content": self.content, "embeds": self.embeds}
        if self.buttons:
            arguments["view"] = view_of(self.buttons)
        if self.file:
            name, data, alt_text = self.file
            arguments["files"] = [discord.File(BytesIO(data), name, description=alt_text)]
        if self.ping:
            arguments["allowed_mentions"] = discord.AllowedMentions(
                users=[discord.Object(self.ping.id)]
            )
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Arguments for any of discord.py's `edit` methods, replacing all that was there."""
        arguments = self.to_send()
        return {"view": None, "attachments": arguments.pop("files", []), **arguments}
