"""Shows each player's DMs with the bot in the channel, visible to that player alone.

simcord simulates DMs, but serves one page at a time, and that page shows one channel.
"""

from collections.abc import Sequence

import discord
from discord import app_commands
from simcord import ChannelHandle, Env, MemberActor

from cogs.answering import GameBot
from cogs.i18n.words import Words

MOST_SHOWN = 4
LONGEST_MESSAGE = 2000


class Relay:
    """The demo's `/dm` command, which sends a DM to the bot and shows the DMs that come back.

    Only a command's answer can be private, so a new DM is shown by running `/dm` for its reader.
    The newest DM keeps its buttons, though the bot sees them pressed in the channel.
    """

    def __init__(
        self, env: Env, channel: ChannelHandle, players: Sequence[MemberActor], words: Words
    ) -> None:
        self._env = env
        self._channel = channel
        self._words = words
        self._players = {player.id: player for player in players}
        self._last_shown = dict.fromkeys(self._players, 0)
        self._asked: list[tuple[discord.Interaction, str]] = []

    async def register(self, bot: GameBot, server: discord.abc.Snowflake) -> None:
        """Add the command to this server alone, which keeps it out of the bot's `/help`."""
        name = self._words("demo-dm")
        about = self._words("demo-dm-about")

        @bot.tree.command(name=name, description=about, guild=server, auto_locale_strings=False)
        @app_commands.rename(text=self._words("demo-dm-text"))
        @app_commands.describe(text=about)
        async def dm(interaction: discord.Interaction, text: str = "") -> None:
            await interaction.response.defer(ephemeral=True)
            self._asked.append((interaction, text))  # simcord cannot send a DM during a command

        await bot.tree.sync(guild=server)

    async def deliver(self) -> None:
        """Send the DMs that were typed, and show each player those that they have not seen."""
        await self._answer()
        for player in self._players.values():
            if self._unseen(player):
                await player.slash(self._channel, self._words("demo-dm"))
        await self._answer()

    async def _answer(self) -> None:
        """Answer each waiting `/dm`: send its text to the bot, and show the player's latest DMs."""
        while self._asked:
            interaction, text = self._asked.pop(0)
            player = self._players[interaction.user.id]
            if text:
                await player.send_dm(text)
            messages = self._unseen(player) or player.user.dm_channel.history()
            messages = messages[-MOST_SHOWN:]
            self._last_shown[player.id] = max((message.id for message in messages), default=0)
            parts = [self._quote(message) for message in messages]
            if not text:
                parts.append(self._words("demo-dm-how"))
            embeds = [embed for message in messages for embed in message.embeds]
            view = discord.ui.View.from_message(messages[-1]) if messages else discord.ui.View()
            view.stop()  # the bot finds its buttons by their ids
            with self._env.time_context():
                await interaction.edit_original_response(
                    content="\n\n".join(parts)[-LONGEST_MESSAGE:], embeds=embeds, view=view
                )

    def _unseen(self, player: MemberActor) -> list[discord.Message]:
        history = player.user.dm_channel.history()
        return [message for message in history if message.id > self._last_shown[player.id]]

    def _quote(self, message: discord.Message) -> str:
        heading = self._words("demo-dm-from" if message.author.bot else "demo-dm-to")
        return "\n> ".join([f"**{heading}**", *message.content.splitlines()])
