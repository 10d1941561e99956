"""`codebreaker backup`, `restore` and `copy`."""

import os
from pathlib import Path

import click

from bot.cli.common import Command, run_to_the_end
from bot.problems import Problem


@click.command(cls=Command)
@click.argument("file", type=click.Path(readable=False))
@click.option(
    "--keep",
    type=click.IntRange(min=1),
    metavar="N",
    help="Take FILE for a folder, and keep only the newest N dated backups there.",
)
def backup(file: str, keep: int | None) -> None:
    """Save the database as a new SQLite FILE, even during play.

    If FILE is a folder, the backup goes in it, named by the date and time.
    """
    from bot import copying
    from bot.settings import Settings
    from storage import backups

    url, path = Settings.load().database_url, Path(file).expanduser()
    if keep and path.is_file():
        raise Problem(f"{file} is a file, and --keep needs a folder.")
    if keep or path.is_dir() or file.endswith(("/", os.sep)):
        path /= backups.dated_name()
    if path.exists():
        raise Problem(f"{path} exists already. Give the backup a new name.")
    run_to_the_end(copying.back_up(url, path, keep))


@click.command(cls=Command)
@click.argument("file", type=click.Path(readable=False))
def restore(file: str) -> None:
    """Put the backup FILE in the SQLite database's place.

    Stop the bot first. The present files are set aside under a dated name.
    """
    from bot import copying
    from bot.settings import Settings

    url, path = Settings.load().database_url, Path(file).expanduser()
    if not path.is_file():
        raise Problem(f"There is no backup file at {path.absolute()}.")
    run_to_the_end(copying.restore(url, path))


@click.command(cls=Command)
@click.argument("url")
def copy(url: str) -> None:
    """Copy all data into the empty database at URL.

    URL is postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///FILE. Stop the bot first, or
    moves made during the copy are left behind.
    """
    from bot import copying
    from bot.settings import Settings
    from bot.sqlite_names import check_sqlite_name

    check_sqlite_name(url)
    run_to_the_end(copying.copy(Settings.load().database_url, url))
    click.echo("Copied. Set DATABASE_URL to that URL, and start the bot.")
    click.echo("If the bot was running, any moves made since the copy began are not in it.")
