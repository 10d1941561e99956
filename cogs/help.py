"""How to play."""

import discord
from discord import app_commands

from codebreaker.rules import DEFAULT_RULES
from codebreaker.scoring import score
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, handler
from cogs.handling.context import Context
from cogs.i18n.translator import summary
from cogs.ui import markup
from cogs.ui.buttons import Action, buttons
from cogs.ui.reply import BLUE, Reply

_SECRET, _GUESSES = "1234", ("5678", "1567", "1243", "1234")


class Help(Cog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def help(self, interaction: discord.Interaction) -> None:
        """Learn the rules in a minute, and see every command"""
        ctx = Context.of(interaction)
        words = ctx.words
        example = (
            f"`{guess}` {markup.compact(score(guess, _SECRET), DEFAULT_RULES.notation)} "
            + words(f"help-example-{turn}")
            for turn, guess in enumerate(_GUESSES, 1)
        )
        commands = (
            f"- {summary(command, words)}"
            for command in self.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        )
        rules = markup.lines(words("help-rules", secret=_SECRET), *example, words("help-others"))
        embeds = [
            discord.Embed(title=words(title), description=text, colour=BLUE)
            for title, text in (("help-title", rules), ("help-commands", markup.lines(*commands)))
        ]
        await ctx.send(Reply(embeds=embeds, buttons=buttons(words, Action.START)), ephemeral=True)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Help(bot))
