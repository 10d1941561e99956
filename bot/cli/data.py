"""The commands that work on the database: `codebreaker backup`, `restore`, `copy` and `stats`."""

import os
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NoReturn
from zoneinfo import ZoneInfo

import click
from tqdm import tqdm

from bot.cli.common import Subcommand
from bot.database import check_sqlite_name, name_of, naming_errors, open_unchanged
from bot.problems import Problem
from bot.settings import Settings
from bot.stopping import run_to_the_end
from storage import backups, transfer, usage
from storage.database import Damaged, Database, StorageError
from storage.drivers.sqlite.files import check_writable
from storage.schema import is_postgres, require_our_tables, sqlite_path

_RESTORED = """Restored {file} as {path}, with {games}. Start the bot.
Anyone who has erased their data since that backup is in it again.
Move any later backups out of their folder, or `backup --keep` will warn of their moves."""
_LOST = """The database lacks games or moves that these backups have, so they are kept:
{files}
To get those back, stop the bot and `restore` one. Otherwise move them out of the folder."""


@click.command(cls=Subcommand)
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
    url, path = Settings.load().database_url, Path(file).expanduser()
    if keep or path.is_dir() or file.endswith(("/", os.sep)):
        if path.is_file():
            raise Problem(f"{path} is a file, and a dated backup needs a folder.")
        path /= f"codebreaker-{backups.timestamp()}.db"
    if path.exists():
        raise Problem(f"{path} exists already. Give the backup a new name.")
    run_to_the_end(_back_up(url, path))
    if keep:
        run_to_the_end(_remove_old(url, path, keep))


@click.command(cls=Subcommand)
@click.argument("file", type=click.Path(path_type=Path))
def restore(file: Path) -> None:
    """Put the backup FILE in the SQLite database's place.

    Stop the bot first. The present files are set aside under a dated name.
    """
    url, file = Settings.load().database_url, file.expanduser().resolve()
    if not (path := sqlite_path(url)):
        raise Problem(
            "`restore` is for SQLite. For PostgreSQL, create an empty database and `copy` the "
            f"backup into it: DATABASE_URL=sqlite:///{file} codebreaker copy postgresql://..."
        )
    if file == path.resolve():
        raise Problem(f"{file} is the database itself. Name a backup.")
    if file.is_dir() and (dated := backups.dated_backups(file / "-", path)):
        raise Problem(f"{file} is a folder. Name a backup in it: the newest is {dated[0].name}.")
    if not file.is_file():
        raise Problem(f"There is no backup file at {file}.")
    run_to_the_end(_restore(url, file, path.resolve()))


@click.command(cls=Subcommand)
@click.argument("url")
def copy(url: str) -> None:
    """Copy all data into the empty database at URL.

    URL is postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///FILE. Stop the bot first, or
    moves made during the copy are left behind.
    """
    check_sqlite_name(url)
    run_to_the_end(_copy(Settings.load().database_url, url))
    click.echo("Copied. Set DATABASE_URL to that URL, and start the bot.")
    click.echo("If the bot was running, any moves made since the copy began are not in it.")


@click.command(cls=Subcommand)
@click.option(
    "--days", type=click.IntRange(1, 366), default=7, show_default=True, help="Days to list."
)
def stats(days: int) -> None:
    """Count servers, players and games, in all and by day, even during play."""
    settings = Settings.load()
    run_to_the_end(_print_usage(settings.database_url, settings.timezone, days))


async def _back_up(url: str, file: Path) -> None:
    async with open_unchanged(url) as source:
        await require_our_tables(source)
        try:
            with await _progress_bar(source, is_wanted=is_postgres(url)) as bar:
                games = await backups.back_up(source, file, bar.update)
        except StorageError as error:
            raise Problem(f"Cannot save {name_of(url)} as {file}: {error}") from None
        except OSError as error:
            if isinstance(error, FileExistsError) and file.parent.is_dir():
                raise Problem(f"{file} exists already. Give the backup a new name.") from None
            raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {file}.")
    if not games:
        click.echo(f"Warning: {name_of(url)} is empty, so this backup holds no games.", err=True)


async def _remove_old(url: str, newest: Path, keep: int) -> None:
    """Remove the oldest backups, but none that is damaged or has games which the newest lacks."""
    sound, needed = list[Path](), list[Path]()
    for old in backups.dated_backups(newest, sqlite_path(url)):
        with naming_errors(f"sqlite:///{old}"):
            try:
                (needed if await backups.has_lost_games(old, newest) else sound).append(old)
            except Damaged:
                click.echo(f"Warning: {old} is damaged, and is not counted or removed.", err=True)
    for old in sound[keep - 1 :]:
        old.unlink(missing_ok=True)
        click.echo(f"Removed {old}.")
    backups.remove_abandoned_drafts(newest.parent)
    if needed:
        raise Problem(_LOST.format(files="\n".join(f"  {file}" for file in needed)))


async def _restore(url: str, file: Path, path: Path) -> None:
    with naming_errors(url):
        check_writable(path)
        with backups.keeping_others_out(path):
            try:
                games, set_aside = await backups.restore(file, path)
            except StorageError as error:
                why = error.what if isinstance(error, Damaged) else str(error).partition(". ")[0]
                raise Problem(f"Cannot restore {file}: {why}. Nothing has changed.") from None
    for old in set_aside:
        click.echo(f"Set aside {old}.")
    if not set_aside:
        click.echo("Warning: there was no database here. Is this the bot's folder?", err=True)
    click.echo(_RESTORED.format(file=file, path=path, games=f"{games:,} game{'s' * (games != 1)}"))


async def _copy(url: str, target_url: str) -> None:
    async with open_unchanged(url) as source:
        await source.check(thorough=True)
        with await _progress_bar(source) as bar, naming_errors(target_url):
            await transfer.copy(source, target_url, bar.update)


async def _print_usage(url: str, zone: ZoneInfo, days: int) -> None:
    today = datetime.now(zone).date()
    dates = [today - timedelta(days=n) for n in reversed(range(days))]
    midnights = [datetime.combine(date, time(), zone).timestamp() for date in dates]
    async with open_unchanged(url) as database:
        await require_our_tables(database)
        rows = dict(zip(map(str, dates), await usage.by_day(database, midnights), strict=True))
        rows["In all"] = await usage.in_all(database)
    click.echo(f"{'Day':10}{'Servers':>12}{'Players':>12}{'Games':>12}")
    for label, counts in rows.items():
        click.echo(f"{label:10}" + "".join(f"{count:12,}" for count in counts))


async def _progress_bar(source: Database, *, is_wanted: bool = True) -> "tqdm[NoReturn]":
    rows = await transfer.rows_to_copy(source) if is_wanted else 0
    return tqdm(total=rows, unit=" rows", disable=None if is_wanted else True)
