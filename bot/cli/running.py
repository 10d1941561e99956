"""`codebreaker run` and `demo`."""

from importlib.util import find_spec

import click

from bot.cli.common import Subcommand
from bot.logs import start_logging
from bot.problems import Problem
from bot.service import serve
from bot.settings import Settings
from bot.stopping import run_until_stopped
from cogs.i18n.languages import LANGUAGES, SOURCE_LANGUAGE

EXIT_SECONDS = 4.2
"""How long after a signal `run` exits at the latest. A normal shutdown takes up to 4 seconds."""


@click.command(cls=Subcommand)
def run() -> None:
    """Run the bot, with settings from the environment or .env."""
    settings = Settings.load()
    start_logging(
        settings.log_level, token=settings.discord_token, database_url=settings.database_url
    )
    run_until_stopped(serve(settings), exit_within=EXIT_SECONDS)


@click.command(cls=Subcommand)
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    default=SOURCE_LANGUAGE,
    help="The players' language.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, any free one.")
def demo(language: str, port: int) -> None:
    """Play the bot in a browser, on a simulated Discord. No token is needed."""
    if not find_spec("simcord"):
        raise Problem('Install the demo extra, as in: pip install ".[demo]"')
    from bot.demo.server import serve

    start_logging("WARNING")
    run_until_stopped(serve(language, port), simulated=True)
