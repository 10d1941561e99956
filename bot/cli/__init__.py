"""The `codebreaker` command. Each subcommand imports what it needs, so none pays for another."""

import io
import sys

import click

from bot.cli.advice import solve, strategy
from bot.cli.data import backup, copy
from bot.cli.demo import demo
from bot.cli.games import play, score
from bot.cli.running import doctor, run
from bot.cli.stats import stats


@click.group(
    commands=[run, doctor, demo, play, score, solve, strategy, stats, backup, copy],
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
