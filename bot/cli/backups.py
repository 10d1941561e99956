"""`codebreaker backup` and `restore`."""

import os
import tempfile
from pathlib import Path

import click

from bot.cli.common import Subcommand
from bot.cli.data import copy_with_progress, progress_bar
from bot.database import (
    check_sqlite_name,
    describe_reopened,
    name_of,
    naming_errors,
    open_unchanged,
)
from bot.problems import Problem
from bot.settings import Settings
from bot.stopping import run_to_the_end
from storage import backups, pruning, restoring
from storage.database import Damaged, Database, StorageError
from storage.drivers.sqlite.files import check_readable, check_writable
from storage.drivers.sqlite.locks import check_not_in_use
from storage.schema import is_postgres, require_our_tables, sqlite_path

_LOST = """The database lacks games or moves that these backups have, so they are kept:
{files}
It has gone back to before they were made, as after a restore, or is another database.
To get those moves back, stop the bot and use `codebreaker restore`. If not, move these away."""
_IN_DOUBT = (
    "{file} is kept, and not counted, since it has games that the database lacks. People may have "
    "erased them, or they may be lost. Delete it only when you know that you do not need them."
)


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

    If FILE is a folder, the backup goes in it, named by the date and time. --keep spares a backup
    with games that were lost, but games that you delete with SQL count as deleted on purpose.
    """
    url = Settings.load().database_url
    path = Path(file).expanduser()
    if keep or path.is_dir() or file.endswith(("/", os.sep)):
        if path.is_file():
            raise Problem(f"{path} is a file, and a dated backup needs a folder.")
        path /= f"codebreaker-{backups.timestamp()}.db"
    if path.exists():
        raise _name_taken(path)
    run_to_the_end(_back_up(url, path))
    if keep:
        run_to_the_end(_remove_old(url, path, keep))


@click.command(cls=Subcommand)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def restore(file: Path) -> None:
    """Put the backup FILE in the database's place.

    Stop the bot first. SQLite's present files are set aside under a dated name. A PostgreSQL
    database must be a new, empty one.
    """
    url = Settings.load().database_url
    check_sqlite_name(url)
    file = file.expanduser().resolve()
    try:
        _check_is_a_backup_file(file, sqlite_path(url))
        run_to_the_end(_restore(url, file))
    except StorageError as error:
        why = f"{error.diagnosis}." if isinstance(error, Damaged) else error
        raise Problem(f"Cannot restore {file}: {why} Nothing has changed.") from None


async def _back_up(url: str, file: Path) -> None:
    async with open_unchanged(url) as source:
        await require_our_tables(source)
        try:
            saved = await _save(url, source, file)
        except StorageError as error:
            raise Problem(f"Cannot save {name_of(url)} as {file}: {error}") from None
        except OSError as error:
            if isinstance(error, FileExistsError) and file.parent.is_dir():
                raise _name_taken(file) from None
            raise Problem(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {file}.")
    if not saved.games:
        _warn(f"{name_of(url)} is empty, so this backup holds no games.")
    if saved.why_not_noted:
        _warn(
            f"the backup is good, but {name_of(url)} cannot note it, so --keep may keep it longer: "
            f"{saved.why_not_noted}"
        )


async def _save(url: str, source: Database, file: Path) -> backups.Saved:
    """Make the backup. Only PostgreSQL is copied row by row, so only it gets a progress bar."""
    if not is_postgres(url):
        return await backups.back_up(source, file, lambda rows: None)
    with await progress_bar(source) as bar:
        return await backups.back_up(source, file, bar.update)


async def _remove_old(url: str, newest: Path, keep: int) -> None:
    """Remove the older backups beside `newest`, so that `keep` are left.

    A backup that may hold moves which the database has lost is never removed, and is not counted.
    """
    files = pruning.dated_backups(newest.parent, other_than=[newest, sqlite_path(url)])
    async with open_unchanged(url) as database:
        old = await pruning.sort_out(files, newest, database)
    for file in old.removable[keep - 1 :]:
        file.unlink(missing_ok=True)
        click.echo(f"Removed {file}.")
    pruning.remove_abandoned_drafts(newest.parent)
    for file, error in old.unreadable.items():
        if isinstance(error, Damaged):
            _warn(f"{file} is damaged, and is not counted or removed.")
        else:
            _warn(f"{file} is not counted or removed: {error}")
    for file in old.in_doubt:
        _warn(_IN_DOUBT.format(file=file))
    if old.with_lost_moves:
        raise Problem(_LOST.format(files="\n".join(f"  {file}" for file in old.with_lost_moves)))


def _check_is_a_backup_file(file: Path, in_use: Path | None) -> None:
    """Refuse a path that is unreadable, missing, a folder, or the database `in_use`."""
    check_readable(file)
    if in_use and file == in_use.resolve():
        raise Problem(f"{file} is the database itself. Name a backup.")
    dated = pruning.dated_backups(file, other_than=[in_use]) if file.is_dir() else []
    if dated:
        raise Problem(f"{file} is a folder. Name a backup in it: the newest is {dated[0].name}.")
    if not file.is_file():
        raise Problem(f"There is no backup file at {file}.")


async def _restore(url: str, file: Path) -> None:
    path = sqlite_path(url)
    if path:
        restored = await _restore_sqlite(url, file, path.resolve())
    else:
        restored = await _restore_postgres(url, file)
    games = f"{restored.games:,} {'game' if restored.games == 1 else 'games'}"
    click.echo(f"Restored {file} as {name_of(url)}, with {games}. Start the bot.")
    click.echo(describe_reopened(restored.reopened))
    if restored.erased_again is None:
        click.echo("Anyone who has erased their data since that backup is in it again.")
    elif restored.erased_again:
        click.echo(f"Erasures since that backup, which the bot will redo: {restored.erased_again}.")


async def _restore_sqlite(url: str, file: Path, path: Path) -> restoring.Prepared:
    with naming_errors(url):
        check_writable(path)
        check_not_in_use(path)
    async with restoring.prepared(file, path) as prepared:
        with naming_errors(url):
            set_aside = restoring.swap(prepared.file, path)
    for old in set_aside:
        click.echo(f"Set aside {old}.")
    if not set_aside:
        _warn("there was no database here. Is this the bot's folder?")
    return prepared


async def _restore_postgres(url: str, file: Path) -> restoring.Prepared:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            restoring.prepared(file, Path(folder, "restored.db")) as prepared,
            open_unchanged(f"sqlite:///{prepared.file}") as source,
        ):
            await copy_with_progress(source, url)
    return prepared


def _name_taken(file: Path) -> Problem:
    return Problem(f"{file} exists already. Give the backup a new name.")


def _warn(text: str) -> None:
    click.echo(f"Warning: {text}", err=True)
