"""How to play."""

import discord
from discord import app_commands

from codebreaker.rules import DEFAULT_RULES
from codebreaker.scoring import score
from cogs import markup
from cogs.boards import BLUE
from cogs.feature import Feature, answers
from cogs.posts import Action, Post, buttons
from cogs.translator import summary
from cogs.visits import Visit

_SECRET, _GUESSES = "1234", ("5678", "1567", "1243", "1234")


class Guide(Feature):
    @app_commands.command()
    @answers(public=False)
    async def help(self, visit: Visit) -> None:
        """Learn the rules in a minute, and see every command"""
        words = visit.words
        example = (
            f"`{guess}` {markup.compact(score(guess, _SECRET), DEFAULT_RULES.notation)} "
            + words(f"help-example-{turn}")
            for turn, guess in enumerate(_GUESSES, 1)
        )
        commands = (
            f"- {summary(command, words)}"
            for command in self.host.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        )
        rules = markup.lines(words("help-rules", secret=_SECRET), *example, words("help-others"))
        embeds = [
            discord.Embed(title=words(title), description=text, colour=BLUE)
            for title, text in (("help-title", rules), ("help-commands", markup.lines(*commands)))
        ]
        await visit.whisper(Post(embeds=embeds, buttons=buttons(words, Action.START)))
