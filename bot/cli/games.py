"""`codebreaker play` and `score`."""

import sys
from random import SystemRandom

import click

from bot.cli.common import RULES, Command, rules_option
from bot.problems import Problem
from codebreaker import estimate, terminal
from codebreaker.reading import read_code
from codebreaker.refusals import Refusal
from codebreaker.rules import PRESETS


@click.command(cls=Command)
@rules_option
@click.option("--random", "at_random", is_flag=True, help="Draw the answer rather than ask for it.")
def play(rules: str, at_random: bool) -> None:
    """Play one game here. Exits with 0 for a win, and 1 for a loss."""
    secret = PRESETS[rules].draw(SystemRandom()) if at_random else None
    sys.exit(0 if terminal.play(PRESETS[rules], secret) else 1)


@click.command(cls=Command)
@click.argument("guess")
@click.argument("secret")
@click.option("--rules", type=RULES, help="Without it, any two codes of one length will do.")
def score(guess: str, secret: str, rules: str | None) -> None:
    """Print the feedback that GUESS gets against SECRET."""
    try:
        if rules is None:
            click.echo(estimate(guess, secret))
        else:
            feedback = estimate(read_code(guess, PRESETS[rules]), read_code(secret, PRESETS[rules]))
            click.echo(terminal.describe(feedback, PRESETS[rules].notation))
    except Refusal as refusal:
        raise Problem(terminal.explain(refusal)) from None
    except ValueError as error:
        raise Problem(str(error)) from None
