"""`codebreaker backup` and `codebreaker copy`, with a progress bar on a terminal."""

import contextlib
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from tqdm import tqdm

from bot.databases import naming_errors, open_unchanged
from bot.problems import Problem
from storage import transfer
from storage.database import Database


async def back_up(url: str, file: Path) -> None:
    async with _reading(url) as (source, progress):
        try:
            with naming_errors(f"sqlite:///{file}"):
                await transfer.back_up(source, file, progress)
        except OSError as error:
            raise Problem(f"Cannot write {file}: {error.strerror}.") from None


async def copy(url: str, target_url: str) -> None:
    async with _reading(url) as (source, progress):
        with naming_errors(target_url):
            await transfer.copy(source, target_url, progress)


@contextlib.asynccontextmanager
async def _reading(url: str) -> AsyncIterator[tuple[Database, Callable[[int], object]]]:
    async with open_unchanged(url) as source:
        await transfer.check_current(source)
        with tqdm(total=await transfer.count_rows(source), unit=" rows", disable=None) as bar:
            yield source, bar.update
