"""The pages of /help. They teach the game that is on here, or else the usual rules."""

from enum import StrEnum, auto
from typing import Any

import discord
from discord import app_commands

from codebreaker.rules import Rules
from codebreaker.scoring import Code, score
from cogs.answering import GameBot, GameCog, GameContext, button, handler
from cogs.i18n.words import Words
from cogs.play import finding
from cogs.ui import markup
from cogs.ui.reply import BLUE, Action, Reply, buttons


class HelpPage(StrEnum):
    START = auto()
    RULES = auto()
    GAMES = auto()
    COMMANDS = auto()


class Help(GameCog):
    @app_commands.command()
    @handler(ephemeral=True)
    async def help(self, ctx: GameContext) -> None:
        """Learn the rules in a minute, and see every command"""
        await ctx.send(await self._page(ctx, HelpPage.START), ephemeral=True)

    @button(Action.HELP, ephemeral=True)
    async def turn_help_page(self, ctx: GameContext, page: str) -> None:
        await ctx.edit_message(await self._page(ctx, HelpPage(page)), ephemeral=True)

    async def _page(self, ctx: GameContext, page: HelpPage) -> Reply:
        screen, words = ctx.visit.visitor.screen, ctx.words
        current_id = screen and screen.match_id
        games = sorted(await finding.here(ctx), key=lambda game: (game.id == current_id, game.id))
        rules = games[-1].rules if games else ctx.visit.settings.rules
        match page:
            case HelpPage.START:
                text = _three_steps(rules, words)
            case HelpPage.RULES:
                text = _example(rules, words)
            case HelpPage.GAMES:
                text = words("help-ways-to-play")
            case HelpPage.COMMANDS:
                commands = self.bot.tree.walk_commands()
                runnable = (each for each in commands if isinstance(each, app_commands.Command))
                text = markup.lines(*(_summary(command, words) for command in runnable))
        others = [
            button._replace(label=words(f"help-page-{other}"))
            for other in HelpPage
            if other is not page
            for button in buttons(words, Action.HELP, about=other)
        ]
        if policy := self.bot.application and self.bot.application.privacy_policy_url:
            text += "\n\n" + words("help-privacy", link=policy)
        embed = discord.Embed(title=words(f"help-page-{page}"), description=text, colour=BLUE)
        return Reply(embeds=[embed], buttons=[*buttons(words, Action.START), *others])


def _summary(command: app_commands.Command[Any, ..., Any], words: Words) -> str:
    names = (words.find(f"command-{name}") or name for name in command.qualified_name.split())
    return f"- `/{' '.join(names)}` {words.find(f'about-{command.name}') or command.description}"


def _three_steps(rules: Rules, words: Words) -> str:
    secret = _secret(rules)
    guess = _last_two_swapped(secret)
    answer = markup.compact(score(guess, secret), rules.notation, words)
    glance = words("help-glance", secret=f"`{secret}`", guess=f"`{guess}`", answer=answer)
    return markup.lines(
        words("help-steps", shape=markup.shape(rules, words), example=markup.example(rules)),
        *(f"- {line}" for line in words(f"legend-{rules.notation}").split("\n")),
        "\n" + glance,  # without the empty line, it would be taken for a part of the list
    )


def _example(rules: Rules, words: Words) -> str:
    secret = _secret(rules)
    others = secret[0] * rules.length if rules.repeats else rules.symbols[len(secret) :]
    guesses = (
        secret[0] + others[: len(secret) - 1],
        secret[1:] + secret[0],
        _last_two_swapped(secret),
        secret,
    )
    return markup.lines(
        words("help-rules", guesses=rules.max_guesses, shape=markup.shape(rules, words)),
        *(f"- {line}" for line in words(f"legend-{rules.notation}").split("\n")),
        "\n" + words("help-secret", secret=markup.boxed(secret)),
        *(
            f"`{guess}` {markup.compact(score(guess, secret), rules.notation, words)} "
            + words(f"help-example-{turn}", first=secret[0], one=secret[-1], other=secret[-2])
            for turn, guess in enumerate(guesses, 1)
        ),
        words("help-others"),
    )


def _secret(rules: Rules) -> Code:
    """Make an example's secret. Where the game's own length would need repeats, it has four."""
    symbols_needed = rules.length if rules.repeats else 2 * rules.length - 1
    return rules.symbols[: rules.length if symbols_needed <= len(rules.symbols) else 4]


def _last_two_swapped(code: Code) -> Code:
    return code[:-2] + code[-1] + code[-2]


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Help(bot))
