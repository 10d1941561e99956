"""The pages of /help. They teach the game that is on here, or else the usual rules."""

from enum import StrEnum, auto
from typing import Any, Self

import discord
from discord import app_commands, ui

from codebreaker.rules import PRESETS, Rules
from cogs.answering import GameBot, GameCog, GameContext, handler
from cogs.i18n.words import Words
from cogs.play import finding
from cogs.ui import markup
from cogs.ui.help_pages import write_first_steps, write_rules, write_strategy
from cogs.ui.reply import BLUE, Action, ButtonSpec, Reply, buttons


class HelpPage(StrEnum):
    START = auto()
    RULES = auto()
    STRATEGY = auto()
    GAMES = auto()
    COMMANDS = auto()


class HelpButtons(ui.View):
    """The buttons that turn the pages, as a plain discord.py view that outlives a restart.

    That takes no timeout, a fixed id for each button, and `bot.add_view`. discord.py then calls
    this one view for a press on any message, however old, that has a button with one of its ids.
    """

    def __init__(self, cog: "Help") -> None:
        super().__init__(timeout=None)
        self.cog = cog

    @ui.button(custom_id="help:start")
    async def start(self, press: discord.Interaction, _: ui.Button[Self]) -> None:
        await self.cog.turn_to(press, page=HelpPage.START)

    @ui.button(custom_id="help:rules")
    async def rules(self, press: discord.Interaction, _: ui.Button[Self]) -> None:
        await self.cog.turn_to(press, page=HelpPage.RULES)

    @ui.button(custom_id="help:strategy")
    async def strategy(self, press: discord.Interaction, _: ui.Button[Self]) -> None:
        await self.cog.turn_to(press, page=HelpPage.STRATEGY)

    @ui.button(custom_id="help:games")
    async def games(self, press: discord.Interaction, _: ui.Button[Self]) -> None:
        await self.cog.turn_to(press, page=HelpPage.GAMES)

    @ui.button(custom_id="help:commands")
    async def commands(self, press: discord.Interaction, _: ui.Button[Self]) -> None:
        await self.cog.turn_to(press, page=HelpPage.COMMANDS)


class Help(GameCog):
    async def cog_load(self) -> None:
        self._buttons = HelpButtons(self)
        self.bot.add_view(self._buttons)

    async def cog_unload(self) -> None:
        self._buttons.stop()

    @app_commands.command()
    @handler(ephemeral=True)
    async def help(self, ctx: GameContext) -> None:
        """Learn the rules in a minute, and see every command"""
        await ctx.send(await self._page(ctx, HelpPage.START), ephemeral=True)

    @handler(ephemeral=True)
    async def turn_to(self, ctx: GameContext, page: HelpPage) -> None:
        """Put another page of the help in the message that was pressed."""
        await ctx.edit_message(await self._page(ctx, page), ephemeral=True)

    async def _page(self, ctx: GameContext, page: HelpPage) -> Reply:
        words = ctx.words
        text = await self._text(ctx, page)
        policy = self.bot.application and self.bot.application.privacy_policy_url
        if policy:
            text += "\n\n" + words("help-privacy", link=policy)
        embed = discord.Embed(title=words(f"help-page-{page}"), description=text, colour=BLUE)
        others = [
            ButtonSpec(words(f"help-page-{other}"), discord.ButtonStyle.secondary, f"help:{other}")
            for other in HelpPage
            if other is not page
        ]
        return Reply(embeds=[embed], buttons=[*buttons(words, Action.START), *others])

    async def _text(self, ctx: GameContext, page: HelpPage) -> str:
        words = ctx.words
        rules = await _rules_here(ctx)
        match page:
            case HelpPage.START:
                return write_first_steps(rules, words)
            case HelpPage.RULES:
                return write_rules(rules, words)
            case HelpPage.STRATEGY:
                return await self.bot.engine.run(ctx.user.id, lambda: write_strategy(rules, words))
            case HelpPage.GAMES:
                return words("help-ways-to-play")
            case HelpPage.COMMANDS:
                commands = self.bot.tree.walk_commands()
                runnable = (each for each in commands if isinstance(each, app_commands.Command))
                return markup.lines(*(_summary(command, words) for command in runnable))


async def _rules_here(ctx: GameContext) -> Rules:
    """Give the rules of this person's game here, or else the usual ones."""
    screen = ctx.visit.visitor.screen
    current_id = screen and screen.last.match_id
    games = await finding.here(ctx)
    if not games:
        return ctx.visit.settings.rules
    rules = max(games, key=lambda game: (game.id == current_id, game.id)).rules
    if rules.max_guesses == 1:  # as in a puzzle, which is no game to teach the limit by
        return rules.customised(max_guesses=PRESETS[rules.name].max_guesses)
    return rules


def _summary(command: app_commands.Command[Any, ..., Any], words: Words) -> str:
    names = (words.find(f"command-{name}") or name for name in command.qualified_name.split())
    return f"- `/{' '.join(names)}` {words.find(f'about-{command.name}') or command.description}"


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Help(bot))
