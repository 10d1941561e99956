"""`codebreaker demo`."""

from importlib.util import find_spec

import click

from bot.cli.common import Command
from bot.problems import Problem
from cogs.i18n.languages import LANGUAGES, SOURCE_LANGUAGE


@click.command(cls=Command)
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
    from bot.logs import start_logging
    from bot.stopping import run_until_stopped

    def announce(url: str) -> None:
        click.echo(f"Open this address in a browser, and type /start:\n\n    {url}\n")
        click.echo("Ctrl-C ends the demo.")

    start_logging("WARNING")
    run_until_stopped(serve(language, port, announce), simulated=True)
