"""The command tree."""

from typing import Any

import discord
from discord import app_commands


class OwnCommands(app_commands.CommandTree[Any]):
    """A command tree that runs only the commands which this bot has registered."""

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Raise CommandNotFound for a command that another program registered for one server.

        discord.py would run our global command of the same name, with the other command's options.
        """
        data: Any = interaction.data
        if data.get("guild_id"):
            server = discord.Object(data["guild_id"])
            kind = discord.AppCommandType(data["type"])
            if not self.get_command(data["name"], guild=server, type=kind):
                raise app_commands.CommandNotFound(data["name"], [], kind)
        return True
