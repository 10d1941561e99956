"""`codebreaker unregister`: removing commands that another program left in one server."""

import click
import discord
from discord import app_commands

from bot.cli.common import Subcommand
from bot.connecting.failures import explaining_errors
from bot.connecting.login import log_in
from bot.connecting.proxy import proxy_options
from bot.logs import start_logging
from bot.problems import Problem
from bot.settings import Settings
from bot.stopping import run_to_the_end


@click.command(cls=Subcommand)
@click.argument("server_id", type=click.IntRange(1))
def unregister(server_id: int) -> None:
    """Remove the commands that were registered for one server alone.

    The bot's own commands are registered for every server, and stay.
    """
    start_logging("CRITICAL")
    run_to_the_end(_unregister(Settings.load(), discord.Object(server_id)))


async def _unregister(settings: Settings, server: discord.Object) -> None:
    async with discord.Client(intents=discord.Intents.none(), **proxy_options(settings)) as client:
        empty_tree = app_commands.CommandTree(client)
        with explaining_errors():
            await log_in(client, settings)
            try:
                found = await empty_tree.fetch_commands(guild=server)
            except (discord.Forbidden, discord.NotFound):
                raise Problem(f"The application is not in the server {server.id}.") from None
            await empty_tree.sync(guild=server)
    names = ", ".join(f"/{command.name}" for command in found)
    click.echo(f"Removed {names}." if found else "That server has no commands of its own.")
