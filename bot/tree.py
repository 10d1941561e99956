"""The command tree."""

from typing import Any

import discord
from discord import app_commands


class OwnCommands(app_commands.CommandTree[Any]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Refuse a command that another program registered for one server.

        discord.py would run our global command of that name, with the other one's options.
        """
        data: Any = interaction.data
        if server_id := data.get("guild_id"):
            server, kind = discord.Object(server_id), discord.AppCommandType(data["type"])
            if not self.get_command(data["name"], guild=server, type=kind):
                raise app_commands.CommandNotFound(data["name"], [], kind)
        return True
