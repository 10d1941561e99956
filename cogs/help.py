"""How to play."""

from discord import app_commands

from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.ui.help import HelpPage, draw_help
from cogs.ui.reply import Action, Reply


class Help(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def help(self, ctx: GameContext) -> None:
        """Learn the rules in a minute, and see every command"""
        await ctx.send(self._page(ctx, HelpPage.START), ephemeral=True)

    @button(Action.HELP, ephemeral=True)
    async def turn_help_page(self, ctx: GameContext, page: str) -> None:
        await ctx.edit_message(self._page(ctx, HelpPage(page)), ephemeral=True)

    def _page(self, ctx: GameContext, page: HelpPage) -> Reply:
        commands = self.bot.tree.walk_commands()
        return draw_help(page, ctx.visit.settings.rules, commands, ctx.words)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Help(bot))
