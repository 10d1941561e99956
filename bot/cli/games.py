"""`codebreaker play` and `score`."""

import io
import sys
from random import SystemRandom

import click

from bot.cli.common import LENGTH, RULES, Subcommand, rules_option
from bot.problems import Problem
from codebreaker import estimate, terminal
from codebreaker.reading import read_code
from codebreaker.refusals import Refusal
from codebreaker.rules import PRESETS

LONGEST_LINE = 1_000_000


@click.command(cls=Subcommand)
@rules_option
@click.option("--random", "at_random", is_flag=True, help="Draw the answer rather than ask for it.")
@click.option("--length", type=LENGTH, metavar="N", help="Slots in a code.  [default: the rules']")
def play(rules: str, at_random: bool, length: int | None) -> None:
    """Play one game here. Exits with 0 for a win, and 1 for a loss."""
    if sys.stdin is None or sys.stdout is None:
        raise Problem("The input or the output is closed. Play at a terminal, or through a pipe.")
    if not sys.stdin.isatty():
        sys.stdin = _BoundedLines(sys.stdin.buffer, sys.stdin.encoding, errors="replace")
    chosen = PRESETS[rules].customised(length)
    secret = chosen.draw(SystemRandom()) if at_random else None
    sys.exit(0 if terminal.play(chosen, secret) else 1)


class _BoundedLines(io.TextIOWrapper):
    """A stream that refuses an endless line, which input() would read until memory ran out."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]  # as the base does
        line = super().readline(LONGEST_LINE)
        if len(line) == LONGEST_LINE:
            raise Problem(f"A line of the input is over {LONGEST_LINE:,} characters long.")
        return line


@click.command(cls=Subcommand)
@click.argument("guess")
@click.argument("secret")
@click.option("--rules", type=RULES, help="Without it, any two codes of one length will do.")
def score(guess: str, secret: str, rules: str | None) -> None:
    """Print the feedback that GUESS gets against SECRET."""
    try:
        if rules is None:
            click.echo(estimate(guess, secret))
        else:
            preset = PRESETS[rules]
            feedback = estimate(read_code(guess, preset), read_code(secret, preset))
            click.echo(terminal.describe(feedback, preset.notation))
    except Refusal as refusal:
        raise Problem(terminal.explain(refusal)) from None
    except ValueError as error:
        raise Problem(str(error)) from None
