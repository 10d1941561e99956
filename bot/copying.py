"""`codebreaker backup`, `restore` and `copy`, with a progress bar where rows are copied."""

import contextlib
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import click
from tqdm import tqdm

from bot.databases import name_of, naming_errors, open_unchanged, require_our_tables
from bot.problems import Problem
from storage import backups, restoring, transfer
from storage.database import Database, StorageError
from storage.drivers.sqlite.files import check_writable
from storage.schema import is_postgres, sqlite_path


async def back_up(url: str, file: Path, keep: int | None) -> None:
    games = await _save(url, file)
    click.echo(f"Saved {file}.")
    if not games:
        click.echo(f"Warning: {name_of(url)} is empty, so this backup holds no games.", err=True)
    if keep:
        await _remove_old(url, file, keep)


async def restore(url: str, file: Path) -> None:
    if not (path := sqlite_path(url)):
        raise Problem(
            "`restore` is for SQLite. For PostgreSQL, create an empty database and `copy` the "
            f"backup into it: DATABASE_URL=sqlite:///{file} codebreaker copy postgresql://..."
        )
    path = path.resolve()
    if file.resolve() == path:  # noqa: ASYNC240
        raise Problem(f"{file} is the database itself. Name a backup.")
    with naming_errors(url):
        check_writable(path)
        with restoring.keeping_others_out(path):
            async with open_unchanged(f"sqlite:///{file}") as backup:
                await require_our_tables(backup)
                games, set_aside = await restoring.restore(backup, path)
    for old in set_aside:
        click.echo(f"Set aside {old}.")
    click.echo(f"Restored {file} as {path}, with {_games(games)}. Start the bot.")


async def copy(url: str, target_url: str) -> None:
    async with open_unchanged(url) as source:
        await source.check(thorough=True)
        async with _progress_bar(source) as progress:
            with naming_errors(target_url):
                await transfer.copy(source, target_url, progress)


async def _save(url: str, file: Path) -> int:
    async with open_unchanged(url) as source:
        await require_our_tables(source)
        try:
            if not is_postgres(url):
                return await backups.back_up(source, file)
            async with _progress_bar(source) as progress:
                return await backups.back_up(source, file, progress)
        except StorageError as error:
            raise Problem(f"Cannot save {name_of(url)} as {file}: {error}") from None
        except OSError as error:
            if isinstance(error, FileExistsError) and file.parent.is_dir():
                raise Problem(f"{file} exists already. Give the backup a new name.") from None
            raise Problem(f"Cannot write {file}: {error.strerror}.") from None


async def _remove_old(url: str, newest: Path, keep: int) -> None:
    """Keep the latest backups, unless one shows that the database has lost games. Then keep all."""
    others = backups.dated_backups(newest, sqlite_path(url))
    for old in others:
        with naming_errors(f"sqlite:///{old}"):
            lost = await backups.games_lost_since(old, newest)
        if lost:
            raise Problem(
                f"No backup was removed: {old} has {_games(lost)} that the database lacks, in "
                "whole or in part. If they should be there, stop the bot and `restore` that "
                "backup. If not, move it out of the folder."
            )
    for old in others[keep - 1 :]:
        old.unlink(missing_ok=True)
        click.echo(f"Removed {old}.")
    backups.remove_abandoned_drafts(newest.parent)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


@contextlib.asynccontextmanager
async def _progress_bar(source: Database) -> AsyncIterator[Callable[[int], object]]:
    await transfer.check_current(source)
    with tqdm(total=await transfer.count_rows(source), unit=" rows", disable=None) as bar:
        yield bar.update
