"""The `codebreaker` command. Each subcommand imports what it needs, so none pays for another."""

import io
import sys
from typing import Any

import click

from bot.cli.advice import solve, strategy
from bot.cli.data import backup, copy, restore
from bot.cli.demo import demo
from bot.cli.games import play, score
from bot.cli.running import doctor, run
from bot.cli.stats import stats
from bot.problems import Problem


class Group(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        """One line, not a traceback, for a full disk or an unreadable input."""
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            name = error.filename or "the input or the output"
            Problem(f"Cannot use {name}: {error.strerror or error}.").show()
            sys.stdout = None  # or Python would try to flush it again
            sys.exit(Problem.exit_code)


@click.group(
    cls=Group,
    commands=[run, doctor, demo, play, score, solve, strategy, stats, backup, restore, copy],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="codebreaker")
def main() -> None:
    """1A2B, Bulls and Cows and Mastermind, for Discord and the terminal.

    New here? `codebreaker demo` plays the bot in a browser, with no token.
    """
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # An old console may lack 陽. And click only silences a broken pipe that it sees break.
            stream.reconfigure(errors="replace", line_buffering=True)
