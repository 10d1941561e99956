"""How to play."""

import discord
from discord import app_commands

from codebreaker.rules import Rules
from codebreaker.scoring import score
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, handler
from cogs.handling.context import Context
from cogs.i18n.translator import summary
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.buttons import Action, buttons
from cogs.ui.reply import BLUE, Reply


def _example(rules: Rules, words: Words) -> str:
    """A short game under the rules that Start opens."""
    secret, spare = rules.symbols[: rules.length], rules.symbols[rules.length :]
    others = secret[0] * rules.length if rules.repeats else spare
    guesses = (
        secret[0] + others[: rules.length - 1],
        secret[1:] + secret[0],
        secret[:-2] + secret[:-3:-1],
        secret,
    )
    legend = words(f"legend-{rules.notation}").split("\n")
    return markup.lines(
        words("help-rules", guesses=rules.max_guesses, shape=markup.shape(rules, words)),
        *(f"- {line}" for line in legend),
        words("help-secret", secret=markup.boxed(secret)),
        *(
            f"`{guess}` {markup.compact(score(guess, secret), rules.notation)} "
            + words(f"help-example-{turn}", first=secret[0], one=secret[-1], other=secret[-2])
            for turn, guess in enumerate(guesses, 1)
        ),
        words("help-others"),
    )


class Help(Cog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def help(self, interaction: discord.Interaction) -> None:
        """Learn the rules in a minute, and see every command"""
        ctx = Context.of(interaction)
        words = ctx.words
        commands = (
            f"- {summary(command, words)}"
            for command in self.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        )
        rules = _example(ctx.games.settings.rules, words)
        embeds = [
            discord.Embed(title=words(title), description=text, colour=BLUE)
            for title, text in (("help-title", rules), ("help-commands", markup.lines(*commands)))
        ]
        await ctx.send(Reply(embeds=embeds, buttons=buttons(words, Action.START)), ephemeral=True)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Help(bot))
