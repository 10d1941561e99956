"""`codebreaker backup` and `copy`."""

from pathlib import Path

import click

from bot.cli.common import Command
from bot.problems import Problem


@click.command(cls=Command)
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


@click.command(cls=Command)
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
