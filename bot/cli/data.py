"""`codebreaker copy` and `stats`."""

from datetime import datetime, time, timedelta
from typing import NoReturn
from zoneinfo import ZoneInfo

import click
from tqdm import tqdm

from bot.cli.common import Subcommand
from bot.database import check_sqlite_name, naming_errors, open_unchanged
from bot.settings import Settings
from bot.stopping import run_to_the_end
from storage import transfer, usage
from storage.database import Database
from storage.schema import require_our_tables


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


async def copy_with_progress(source: Database, target_url: str) -> None:
    """Copy `source` into the empty database at `target_url`, with a progress bar at a terminal."""
    with await progress_bar(source) as bar, naming_errors(target_url):
        await transfer.copy(source, target_url, bar.update)


async def progress_bar(source: Database) -> "tqdm[NoReturn]":
    """Make a bar for copying the rows of `source`. The bar shows only at a terminal."""
    rows = await transfer.rows_to_copy(source)
    return tqdm(total=rows, unit=" rows", disable=None)


async def _copy(url: str, target_url: str) -> None:
    async with open_unchanged(url) as source:
        await source.check(thorough=True)
        await copy_with_progress(source, target_url)


async def _print_usage(url: str, zone: ZoneInfo, days: int) -> None:
    today = datetime.now(zone).date()
    dates = [today - timedelta(days=n) for n in reversed(range(days))]
    midnights = [datetime.combine(date, time(), zone).timestamp() for date in dates]
    async with open_unchanged(url) as database:
        await require_our_tables(database)
        each_day = await usage.by_day(database, midnights)
        rows = dict(zip(map(str, dates), each_day, strict=True))
        rows["In all"] = await usage.in_all(database)
    click.echo(f"{'Day':10}{'Servers':>12}{'Players':>12}{'Games':>12}")
    for label, counts in rows.items():
        click.echo(f"{label:10}" + "".join(f"{count:12,}" for count in counts))
