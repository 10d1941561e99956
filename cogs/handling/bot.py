"""What every cog needs of the bot: storage, the clock, chance, and its events routed."""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from codebreaker.chance import Chance
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from cogs.handling.context import Context, InteractionContext
from cogs.handling.limits import EngineThread
from cogs.handling.runner import Observer, Runner
from storage.store import Store

log = logging.getLogger(__name__)


class Route(NamedTuple):
    """What answers a button or a form."""

    callback: Callable[[Context, str], Awaitable[None]]
    ephemeral: bool


class GameBot(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        clock: Callable[[], datetime],
        chance: Chance,
        observe: Observer,
        **options: Any,
    ) -> None:
        super().__init__(command_prefix=commands.when_mentioned, help_command=None, **options)
        self.store, self.clock, self.chance = store, clock, chance
        self.runner = Runner(observe)
        self.engine = EngineThread()
        """For the engine's moves and hints, which someone is waiting on to play."""
        self.routes: dict[tuple[discord.InteractionType, str], Route] = {}
        self.footnotes: dict[str, Callable[[Context, Match], Awaitable[str | None]]] = {}
        """By kind of game: what a cog adds under a board, where that needs the database."""
        self.tree.error(self.on_app_command_error)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route a button or a form by its custom id. Commands are the tree's."""
        data: Any = interaction.data
        if "custom_id" not in data:
            return None
        action, _, argument = data["custom_id"].partition(":")
        if not (route := self.routes.get((interaction.type, action))):
            return await self._refuse_unknown(interaction)
        ctx = InteractionContext(self, interaction, ephemeral=route.ephemeral)
        await self.runner.run(ctx, route.callback.__name__, lambda: route.callback(ctx, argument))
        return None

    async def on_app_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The runner sees to a handler's errors, so this is a command that we no longer have."""
        log.warning("Could not run a command: %s", type(error).__name__)
        await self._refuse_unknown(interaction)

    async def _refuse_unknown(self, interaction: discord.Interaction) -> None:
        async def refuse() -> None:
            raise Refusal(Reason.OUT_OF_DATE)

        ctx = InteractionContext(self, interaction, ephemeral=True)
        await self.runner.run(ctx, "unknown", refuse)
