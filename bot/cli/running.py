"""`codebreaker run` and `doctor`."""

import click

from bot.cli.common import Command, run_to_the_end


@click.command(cls=Command)
def run() -> None:
    """Run the bot, with settings from the environment or .env."""
    from bot.logs import start_logging
    from bot.service import serve
    from bot.settings import Settings
    from bot.stopping import run_until_stopped

    settings = Settings.load()
    token = settings.require_token()
    start_logging(settings.log_level, token=token, database_url=settings.database_url)
    run_until_stopped(serve(settings), exit_within=4.2)


@click.command(cls=Command)
def doctor() -> None:
    """Check the settings, the database, the token and the portal's set-up."""
    from bot.doctor import check_all

    run_to_the_end(check_all())
