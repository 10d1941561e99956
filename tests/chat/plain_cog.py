"""An extension as discord.py's own examples would write it, with nothing of ours."""

import asyncio

import discord
from discord import app_commands, ui
from discord.ext import commands


async def others_have_had_their_turn():
    """Wait for our own listeners, which must leave this interaction alone."""
    while ours := [task for task in asyncio.all_tasks() if "discord.py: " in task.get_name()]:
        await asyncio.wait(ours)


class Slow(ui.View):
    async def answer(self, interaction):
        await others_have_had_their_turn()
        await interaction.response.send_message("Done, slowly")

    @ui.button(label="Unnamed")
    async def unnamed(self, interaction, _):
        await self.answer(interaction)

    @ui.button(label="Named", custom_id="persistent_view:green")
    async def named(self, interaction, _):
        await self.answer(interaction)

    @ui.button(label="Like ours", custom_id="cancel")
    async def like_ours(self, interaction, _):
        await self.answer(interaction)


class Feedback(ui.Modal, title="Feedback"):
    text = ui.Label(text="What do you think?", component=ui.TextInput())

    async def on_submit(self, interaction):
        await others_have_had_their_turn()
        await interaction.response.send_message(f"Thanks for {self.text.component.value}")


class Plain(commands.Cog):
    @app_commands.command()
    async def hello(self, interaction: discord.Interaction):
        await interaction.response.send_message("Hello", view=Slow())

    @app_commands.command()
    async def feedback(self, interaction: discord.Interaction, named: bool):
        form = Feedback(custom_id="feedback:1") if named else Feedback()
        await interaction.response.send_modal(form)

    @app_commands.command()
    async def broken(self, interaction: discord.Interaction, after: str):
        if after == "answering":
            await interaction.response.send_message("So far, so good")
        if after == "deferring":
            await interaction.response.defer()
        raise ZeroDivisionError

    @app_commands.command()
    @app_commands.checks.has_permissions(manage_guild=True)
    @app_commands.checks.cooldown(1, 60)
    async def guarded(self, interaction: discord.Interaction):
        await interaction.response.send_message("Welcome")


async def setup(bot):
    await bot.add_cog(Plain())
