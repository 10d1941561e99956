"""`codebreaker doctor`: reports what would stop the bot, and what to do. It changes nothing.

Each check returns the text of its "ok" line, or raises a Problem.
"""

import asyncio
from importlib import import_module

import click
import discord

from bot.cli.common import Subcommand
from bot.connecting.failures import TOO_FEW_SHARDS, explaining_errors
from bot.connecting.login import find_gateway, log_in, portal_warnings
from bot.connecting.proxy import describe_route, proxy_options
from bot.connecting.sessions import seconds_between_sessions
from bot.database import check_sqlite_name, is_missing, name_of, naming_errors, open_unchanged
from bot.logs import start_logging
from bot.problems import Problem, Unreachable, naming_program, program_name
from bot.settings import ENV_FILE, Settings, misspellings, read_env_file
from bot.stopping import run_to_the_end
from storage.drivers.sqlite.connection import check_version
from storage.drivers.sqlite.files import check_writable
from storage.schema import PROVE_WRITABLE, is_postgres, pending_migrations, sqlite_path

TIMEOUT_SECONDS = 10
MOST_SERVERS_PER_SHARD = 2500
_LOADED_LATER = ("bot.service", "bot.monitoring", "codebreaker.engine.solver", "cogs.ui.chart")
"""Modules that need the packages which `doctor` has no other use for."""
_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command(cls=Subcommand)
def doctor() -> None:
    """Check the packages, the settings, the database, the token and the portal's set-up."""
    run_to_the_end(_check_all())


async def _check_all() -> None:
    """Print a line for each finding, and exit with 0 only if `run` would come online now."""
    for module in _LOADED_LATER:
        import_module(module)  # `Subcommands.main` explains a package that is missing or broken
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
    exit_code = 0
    for check in (_check_database, _check_metrics_port, _check_discord):
        try:
            finding = await check(settings)
            if finding:
                _print("ok", finding)
        except Problem as problem:
            _print("problem", problem.message)
            exit_code = max(exit_code, problem.exit_code)
    if exit_code:
        raise click.exceptions.Exit(exit_code)


async def _check_database(settings: Settings) -> str:
    url = settings.database_url
    name = name_of(url)
    check_sqlite_name(url)
    path = sqlite_path(url)
    if path:
        with naming_errors(url):
            check_version()
            check_writable(path)
    if is_missing(url):
        return f"No games yet: the first start creates {name}."
    async with open_unchanged(url) as database:
        await database.check(thorough=True)
        if not await database.tables():
            return f"No games yet: {name} is empty, and the first start creates its tables."
        pending = await pending_migrations(database)
        if is_postgres(url):  # SQLite's files have been checked, and must stay untouched
            await database.commit(PROVE_WRITABLE)
        if pending:
            return f"The next start brings the tables of {name} up to date."
    return f"Games are kept in {name}, which is sound and up to date."


async def _check_metrics_port(settings: Settings) -> str | None:
    port = settings.metrics_port
    if not port:
        return None
    try:
        loop = asyncio.get_running_loop()
        server = await loop.create_server(asyncio.Protocol, settings.metrics_host, port)
        server.close()
    except (OSError, UnicodeError) as error:
        raise Unreachable(
            f"Port {port} cannot be opened ({error}). Unless the bot is running and has it, "
            "change METRICS_PORT or METRICS_HOST."
        ) from None
    return f"Port {port} is free for /metrics and /healthz."


async def _check_discord(settings: Settings) -> str:
    route = describe_route(settings)
    if route:
        _print("ok", route)
    intents = discord.Intents(guilds=True)
    async with discord.Client(intents=intents, **proxy_options(settings)) as client:
        with explaining_errors():
            await asyncio.wait_for(log_in(client, settings), TIMEOUT_SECONDS)
        if client.application:
            _check_portal(client.application, settings)
        await _check_gateway(client, settings)
        return f"Discord accepts the token of {client.user}."


def _check_portal(application: discord.AppInfo, settings: Settings) -> None:
    """Print what is set in Discord's developer portal. Raise Problem if no command can arrive."""
    if application.interactions_endpoint_url:
        raise Problem(
            "Discord sends this application's commands to a web address, not to the bot. "
            "Clear Interactions Endpoint URL in the developer portal (General Information)."
        )
    for warning in portal_warnings(application, settings):
        _print("warning", warning)
    if application.user_integration_config:
        _print("ok", "User Install is on: people can play in any DM, group DM or server.")
    else:
        _print("ok", "User Install is off. To allow play anywhere, tick it under Installation.")


async def _check_gateway(client: discord.Client, settings: Settings) -> None:
    """Raise Problem unless the gateway answers and would admit the bot now. No session starts."""
    servers = client.application.approximate_guild_count if client.application else 0
    if settings.shard_count and servers > settings.shard_count * MOST_SERVERS_PER_SHARD:
        raise Problem(TOO_FEW_SHARDS)
    with explaining_errors():
        gateway = await asyncio.wait_for(find_gateway(client, settings), TIMEOUT_SECONDS)
    limits = gateway.limits
    if seconds_between_sessions(limits, settings.shard_count or gateway.shard_count):
        raise Unreachable(
            f"Only {limits.remaining} of the day's {limits.total} gateway sessions are left, for "
            f"{limits.reset_after / 3_600_000:.1f} more hours, so `run` waits before it connects. "
            "Look for a crash loop, or a second copy of the bot."
        )


def _print(verdict: str, text: str) -> None:
    for line in naming_program(text, program_name()).splitlines():
        click.echo(f"{click.style(verdict.ljust(8), fg=_COLOURS[verdict])} {line}")
