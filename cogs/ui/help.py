"""The pages of /help. They teach the rules that Start opens."""

from collections.abc import Iterable
from enum import StrEnum, auto

import discord
from discord import app_commands

from codebreaker.rules import Rules
from codebreaker.scoring import Code, score
from cogs.i18n.translator import AnyCommand, summary
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.reply import BLUE, Action, Reply, buttons


class HelpPage(StrEnum):
    START = auto()
    RULES = auto()
    GAMES = auto()
    COMMANDS = auto()


def draw_help(page: HelpPage, rules: Rules, commands: Iterable[AnyCommand], words: Words) -> Reply:
    match page:
        case HelpPage.START:
            text = _three_steps(rules, words)
        case HelpPage.RULES:
            text = _example(rules, words)
        case HelpPage.GAMES:
            text = words("help-ways-to-play")
        case HelpPage.COMMANDS:
            runnable = (each for each in commands if isinstance(each, app_commands.Command))
            text = markup.lines(*(f"- {summary(command, words)}" for command in runnable))
    others = [
        button._replace(label=words(f"help-page-{other}"))
        for other in HelpPage
        if other is not page
        for button in buttons(words, Action.HELP, about=other)
    ]
    embed = discord.Embed(title=words(f"help-page-{page}"), description=text, colour=BLUE)
    return Reply(embeds=[embed], buttons=[*buttons(words, Action.START), *others])


def _three_steps(rules: Rules, words: Words) -> str:
    secret = rules.symbols[: rules.length]
    guess = _last_two_swapped(secret)
    return markup.lines(
        words("help-steps", shape=markup.shape(rules, words), example=markup.example(rules)),
        *(f"- {line}" for line in words(f"legend-{rules.notation}").split("\n")),
        "\n"  # or it would be taken for a part of the list
        + words(
            "help-glance",
            secret=f"`{secret}`",
            guess=f"`{guess}`",
            answer=_answer(guess, rules, words),
        ),
    )


def _example(rules: Rules, words: Words) -> str:
    secret, spare = rules.symbols[: rules.length], rules.symbols[rules.length :]
    others = secret[0] * rules.length if rules.repeats else spare
    guesses = (
        secret[0] + others[: rules.length - 1],
        secret[1:] + secret[0],
        _last_two_swapped(secret),
        secret,
    )
    return markup.lines(
        words("help-rules", guesses=rules.max_guesses, shape=markup.shape(rules, words)),
        *(f"- {line}" for line in words(f"legend-{rules.notation}").split("\n")),
        "\n" + words("help-secret", secret=markup.boxed(secret)),
        *(
            f"`{guess}` {_answer(guess, rules, words)} "
            + words(f"help-example-{turn}", first=secret[0], one=secret[-1], other=secret[-2])
            for turn, guess in enumerate(guesses, 1)
        ),
        words("help-others"),
    )


def _answer(guess: Code, rules: Rules, words: Words) -> str:
    return markup.compact(score(guess, rules.symbols[: rules.length]), rules.notation, words)


def _last_two_swapped(code: Code) -> Code:
    return code[:-2] + code[:-3:-1]
