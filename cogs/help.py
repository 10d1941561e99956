"""How to play."""

import discord
from discord import app_commands

from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.ui.buttons import Action
from cogs.ui.help import Page, draw_help
from cogs.ui.reply import Reply


class Help(Cog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def help(self, interaction: discord.Interaction) -> None:
        """Learn the rules in a minute, and see every command"""
        ctx = Context.of(interaction)
        await ctx.send(self._page(ctx, Page.START), ephemeral=True)

    @button(Action.HELP, ephemeral=True)
    async def turn_help_page(self, ctx: Context, page: str) -> None:
        await ctx.edit_message(self._page(ctx, Page(page)))

    def _page(self, ctx: Context, page: Page) -> Reply:
        commands = self.bot.tree.walk_commands()
        return draw_help(page, ctx.games.settings.rules, commands, ctx.words)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Help(bot))
