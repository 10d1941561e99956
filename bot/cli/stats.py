"""`codebreaker stats`."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import click

from bot.cli.common import Subcommand
from bot.database import open_unchanged
from bot.settings import Settings
from bot.stopping import run_to_the_end
from storage.schema import require_our_tables
from storage.usage import usage_by_day, usage_in_all


@click.command(cls=Subcommand)
@click.option(
    "--days", type=click.IntRange(1, 366), default=7, show_default=True, help="Days to list."
)
def stats(days: int) -> None:
    """Count servers, players and games, in all and by day, even during play."""

    settings = Settings.load()
    run_to_the_end(_print_usage(settings.database_url, settings.timezone, days))


async def _print_usage(url: str, zone: ZoneInfo, days: int) -> None:

    today = datetime.now(zone).date()
    dates = [today - timedelta(days=n) for n in reversed(range(days))]
    midnights = [datetime.combine(date, time(), zone).timestamp() for date in dates]
    async with open_unchanged(url) as database:
        await require_our_tables(database)
        rows = dict(zip(map(str, dates), await usage_by_day(database, midnights), strict=True))
        rows["In all"] = await usage_in_all(database)
    click.echo(f"{'Day':10}{'Servers':>12}{'Players':>12}{'Games':>12}")
    for label, usage in rows.items():
        click.echo(f"{label:10}" + "".join(f"{count:12,}" for count in usage))
