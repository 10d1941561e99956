"""The `codebreaker` command. Each subcommand imports what it needs, so none pays for another."""

import io
import json
import sys
from importlib.util import find_spec
from pathlib import Path
from random import SystemRandom

import click

from bot import advice
from bot.problems import Problem
from codebreaker import estimate, terminal
from codebreaker.reading import read_code
from codebreaker.refusals import Refusal
from codebreaker.rules import DEFAULT_RULES, PRESETS

RULES = click.Choice(list(PRESETS), case_sensitive=False)
rules_option = click.option(
    "--rules", type=RULES, default=DEFAULT_RULES.name, show_default=True, help="The rule set."
)


class Command(click.Command):
    """Click would quote a surplus argument, which could be a token or hold a password."""

    allow_extra_args = True

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if super().parse_args(ctx, args):
            ctx.fail("Too many arguments. Settings, such as the token, go in .env.")
        return []


class Group(click.Group):
    command_class = Command


@click.group(cls=Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="codebreaker")
def main() -> None:
    """1A2B, Bulls and Cows and Mastermind, for Discord and the terminal.

    New here? `codebreaker demo` plays the bot in a browser, with no token.
    """
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            # An old console may lack 陽. And click only silences a broken pipe that it sees break.
            stream.reconfigure(errors="replace", line_buffering=True)


@main.command()
def run() -> None:
    """Run the bot, with settings from the environment or .env."""
    from bot.logs import start_logging
    from bot.service import serve
    from bot.settings import Settings
    from bot.stopping import run_until_stopped

    settings = Settings.load()
    token = settings.require_token()
    start_logging(settings.log_level, token=token, database_url=settings.database_url)
    run_until_stopped(serve(settings))


@main.command()
@click.option(
    "--language",
    type=click.Choice(["en", "zh-TW"], case_sensitive=False),
    default="en",
    help="The players' language.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
def demo(language: str, port: int) -> None:
    """Play the bot in a browser, on a simulated Discord. No token is needed."""
    if not find_spec("simcord"):
        raise Problem('Install the demo extra, as in: pip install ".[demo]"')
    from bot.demo.stage import perform
    from bot.logs import start_logging
    from bot.stopping import run_until_stopped

    def announce(url: str) -> None:
        click.echo(f"Open this address in a browser, and type /start:\n\n    {url}\n")
        click.echo("Ctrl-C ends the demo.")

    start_logging("WARNING")
    run_until_stopped(perform(language, port, announce), simulated=True)


@main.command()
@rules_option
@click.option("--random", "at_random", is_flag=True, help="Draw the answer rather than ask for it.")
def play(rules: str, at_random: bool) -> None:
    """Play one game here. Exits with 0 for a win, and 1 for a loss."""
    secret = PRESETS[rules].draw(SystemRandom()) if at_random else None
    sys.exit(0 if terminal.play(PRESETS[rules], secret) else 1)


@main.command()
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


@main.command()
@rules_option
@click.argument("clues", nargs=-1)
def solve(rules: str, clues: tuple[str, ...]) -> None:
    """Suggest the next guess for a game played elsewhere.

    Each clue is a guess and its answer: codebreaker solve 1234=1A2B 5678=0A1B
    """
    known = [advice.read_clue(clue, PRESETS[rules]) for clue in clues]
    try:
        click.echo("\n".join(advice.next_guess(PRESETS[rules], known)))
    except Refusal as refusal:
        raise Problem(terminal.explain(refusal)) from None


@main.command()
@rules_option
@click.option("--json", "as_json", is_flag=True, help="Print the whole tree of guesses instead.")
def strategy(rules: str, as_json: bool) -> None:
    """Count the engine's guesses over every secret."""
    from codebreaker import engine

    plan = engine.strategy(PRESETS[rules])
    lines = [json.dumps(plan.tree)] if as_json else advice.summary(PRESETS[rules], plan)
    click.echo("\n".join(lines))


@main.command()
def doctor() -> None:
    """Check the settings, the database and the token."""
    import asyncio

    from bot.doctor import examine

    sys.exit(0 if asyncio.run(examine()) else Problem.exit_code)


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Save the database as a new SQLite FILE, even during play."""
    import asyncio

    from bot import copying
    from bot.settings import Settings

    if file.exists():
        raise Problem(f"{file} exists already. Give the backup a new name.")
    asyncio.run(copying.back_up(Settings.load().database_url, file.expanduser()))
    click.echo(f"Saved {file}.")


@main.command()
@click.argument("url")
def copy(url: str) -> None:
    """Copy all data into the empty database at URL.

    URL is postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///FILE. Stop the bot first, or
    moves made during the copy are left behind.
    """
    import asyncio

    from bot import copying
    from bot.settings import Settings

    asyncio.run(copying.copy(Settings.load().database_url, url))
    click.echo("Copied. Set DATABASE_URL to that URL, and start the bot.")
