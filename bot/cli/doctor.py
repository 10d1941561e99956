"""`codebreaker doctor`: what would stop the bot, and what to do. It changes nothing."""

import asyncio

import click
import discord

from bot.cli.common import Subcommand
from bot.connecting.login import find_gateway, log_in, portal_warnings
from bot.connecting.retrying import OUTAGES, describe
from bot.connecting.sessions import seconds_between_sessions
from bot.database import check_sqlite_name, is_missing, name_of, naming_errors, open_unchanged
from bot.logs import start_logging
from bot.problems import Outage, Problem
from bot.settings import ENV_FILE, Settings, misspellings, read_env_file
from bot.stopping import run_to_the_end
from storage.drivers.sqlite.connection import check_version
from storage.drivers.sqlite.files import check_writable
from storage.schema import pending_migrations, sqlite_path

TIMEOUT_SECONDS = 10
_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command(cls=Subcommand)
def doctor() -> None:
    """Check the settings, the database, the token and the portal's set-up."""
    run_to_the_end(_check_all())


async def _check_all() -> None:
    """Print a line for each finding, and exit with 2 unless the bot is fit to start."""
    try:
        for warning in misspellings():
            _print("warning", warning)
        settings = Settings.load()
    except Problem as problem:
        _print("problem", problem.message)
        raise click.exceptions.Exit(Problem.exit_code) from None
    start_logging("CRITICAL")
    source = ENV_FILE.absolute() if read_env_file() else "the environment"
    _print("ok", f"The settings in {source} are valid.")
    is_fit = True
    for check in (_check_database, _check_discord):
        try:
            _print("ok", await check(settings))
        except Outage as outage:
            _print("warning", f"The token is unchecked. {outage.message}")
        except Problem as problem:
            _print("problem", problem.message)
            is_fit = False
    if not is_fit:
        raise click.exceptions.Exit(Problem.exit_code)


async def _check_database(settings: Settings) -> str:
    url = settings.database_url
    name = name_of(url)
    check_sqlite_name(url)
    if path := sqlite_path(url):
        with naming_errors(url):
            check_version()
            check_writable(path)
    if is_missing(url):
        return f"No games yet: the first start creates {name}."
    async with open_unchanged(url) as database:
        await database.check(thorough=True)
        if not await database.tables():
            return f"No games yet: {name} is empty, and the first start creates its tables."
        if await pending_migrations(database):
            return f"The next start brings the tables of {name} up to date."
    return f"Games are kept in {name}, which is sound and up to date."


async def _check_discord(settings: Settings) -> str:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await asyncio.wait_for(log_in(client, settings), TIMEOUT_SECONDS)
        except TimeoutError:
            raise Outage("Discord gave no answer in time. Check the network.") from None
        if client.application and client.application.interactions_endpoint_url:
            raise Problem(
                "Discord sends this application's commands to a web address, not to the bot. "
                "Clear Interactions Endpoint URL in the developer portal (General Information)."
            )
        for warning in portal_warnings(client.application, settings) if client.application else []:
            _print("warning", warning)
        if client.application and client.application.user_integration_config:
            _print("ok", "User Install is on: people can play in any DM, group DM or server.")
        else:
            _print("ok", "User Install is off. To allow play anywhere, tick it under Installation.")
        await _check_gateway(client, settings)
        return f"Discord accepts the token of {client.user}."


async def _check_gateway(client: discord.Client, settings: Settings) -> None:
    """Warn if the gateway is out of reach or few sessions are left. This starts no session."""
    try:
        gateway = await asyncio.wait_for(find_gateway(client, settings), TIMEOUT_SECONDS)
    except OUTAGES as error:
        _print("warning", f"The gateway is out of reach ({describe(error)}). `run` waits for it.")
        return
    limits = gateway.limits
    if seconds_between_sessions(limits, settings.shard_count or gateway.shard_count):
        _print(
            "warning",
            f"Only {limits.remaining} of the day's {limits.total} gateway sessions are left, for "
            f"{limits.reset_after / 3_600_000:.1f} more hours, so `run` waits before it connects. "
            "Look for a crash loop, or a second copy of the bot.",
        )


def _print(verdict: str, text: str) -> None:
    for line in text.splitlines():
        click.echo(f"{click.style(verdict.ljust(8), fg=_COLOURS[verdict])} {line}")
