"""`codebreaker doctor`: what would stop the bot, and what to do. It changes nothing."""

import asyncio
from collections.abc import Awaitable
from difflib import get_close_matches
from pathlib import Path

import click
import discord

from bot.databases import is_missing, name_of, naming_errors, open_unchanged
from bot.env_file import ENV_FILE, read_env_file
from bot.login import log_in
from bot.logs import start_logging
from bot.problems import Outage, Problem
from bot.settings import READERS, Settings
from storage.drivers.files import check_writable
from storage.schema import pending_migrations, sqlite_path

TIMEOUT_SECONDS = 10
_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


async def check_all() -> bool:
    """Print a line for each finding, and return whether the bot is fit to start."""
    try:
        _warn_of_misspellings()
        settings = Settings.load()
    except Problem as problem:
        _print("problem", problem.message)
        return False
    start_logging("CRITICAL")
    source = ENV_FILE.absolute() if read_env_file() else "the environment"
    _print("ok", f"The settings in {source} are valid.")
    checks = _check_database(settings.database_url), _check_token(settings)
    return all([await _passes(check) for check in checks])


async def _passes(check: Awaitable[str]) -> bool:
    try:
        _print("ok", await check)
    except Outage as outage:
        _print("warning", f"The token is unchecked. {outage.message}")
    except Problem as problem:
        _print("problem", problem.message)
        return False
    return True


def _warn_of_misspellings() -> None:
    if Path(".env.txt").exists() and not ENV_FILE.exists():
        _print("warning", "There is a .env.txt, which is not read. Rename it to .env.")
    for name in read_env_file():
        if name not in READERS and (meant := get_close_matches(name, READERS, n=1, cutoff=0.5)):
            _print("warning", f"{name} in .env is not a setting. Did you mean {meant[0]}?")


async def _check_database(url: str) -> str:
    name = name_of(url)
    if path := sqlite_path(url):
        with naming_errors(url):
            check_writable(path)
    if is_missing(url):
        return f"No games yet: the first start creates {name}."
    async with open_unchanged(url) as database:
        if await pending_migrations(database):
            return f"The next start brings the tables of {name} up to date."
    return f"Games are kept in {name}, which is sound and up to date."


async def _check_token(settings: Settings) -> str:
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
        return f"Discord accepts the token of {client.user}."


def _print(verdict: str, text: str) -> None:
    for line in text.splitlines():
        click.echo(f"{click.style(verdict.ljust(8), fg=_COLOURS[verdict])} {line}")
