"""`codebreaker backup` and `codebreaker copy`, with a progress bar where rows are copied."""

import contextlib
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from tqdm import tqdm

from bot.databases import name_of, naming_errors, open_unchanged, require_our_tables
from bot.problems import Problem
from storage import backups, transfer
from storage.database import Database, StorageError
from storage.schema import is_postgres


async def back_up(url: str, file: Path) -> None:
    async with open_unchanged(url) as source:
        await require_our_tables(source)
        try:
            if is_postgres(url):
                async with _progress_bar(source) as progress:
                    await backups.back_up(source, file, progress)
            else:
                await backups.back_up(source, file)
        except StorageError as error:
            raise Problem(f"Cannot save {name_of(url)} as {file}: {error}") from None
        except OSError as error:
            if isinstance(error, FileExistsError) and file.parent.is_dir():
                raise Problem(f"{file} exists already. Give the backup a new name.") from None
            raise Problem(f"Cannot write {file}: {error.strerror}.") from None


async def copy(url: str, target_url: str) -> None:
    async with open_unchanged(url) as source:
        await source.check()
        async with _progress_bar(source) as progress:
            with naming_errors(target_url):
                await transfer.copy(source, target_url, progress)


@contextlib.asynccontextmanager
async def _progress_bar(source: Database) -> AsyncIterator[Callable[[int], object]]:
    await transfer.check_current(source)
    with tqdm(total=await transfer.count_rows(source), unit=" rows", disable=None) as bar:
        yield bar.update
