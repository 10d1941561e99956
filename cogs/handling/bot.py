"""What every cog needs of the bot: storage, the clock, chance, and its events routed."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from codebreaker.chance import Chance
from codebreaker.match import Match
from codebreaker.refusals import Reason, Refusal
from cogs.handling.clock import Clock
from cogs.handling.context import Context, InteractionContext
from cogs.handling.engine import EngineThread
from cogs.handling.limits import RecentIds
from cogs.handling.runner import Observer, Runner
from cogs.handling.tidying import Tidier
from cogs.handling.timers import Timer
from cogs.i18n.words import Words
from cogs.ui.buttons import read_custom_id
from cogs.ui.reply import Reply
from storage.shards import Shards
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
        clock: Clock,
        chance: Chance,
        observe: Observer,
        **options: Any,
    ) -> None:
        super().__init__(command_prefix=commands.when_mentioned, help_command=None, **options)
        self.store, self.clock, self.chance = store, clock, chance
        self.runner = Runner(observe)
        self.engine = EngineThread(self.runner)
        """For the engine's moves and hints, which someone is waiting on to play."""
        self.reviews = EngineThread(self.runner)
        """Their own, so that no hint or move queues behind them."""
        self.routes: dict[tuple[discord.InteractionType, str], Route] = {}
        self.drawers: dict[str, Callable[[Context, Match, Words], Awaitable[Reply]]] = {}
        """By kind of game: what draws it in place of `draw`, where that needs the database."""
        self.tidier = Tidier(clock, self.runner)
        self.timers: dict[str, Timer] = {}
        self._answered = RecentIds()
        self.tree.error(self.on_app_command_error)

    @property
    def own_shards(self) -> Shards:
        total = self.shard_count or 1
        return Shards(self.shard_ids or range(total), total)

    async def on_ready(self) -> None:
        for timer in self.timers.values():
            timer.start()

    async def close(self) -> None:
        for timer in self.timers.values():
            timer.cancel()
        self.engine.close()
        self.reviews.close()
        await super().close()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Route a button or a form by its custom id. Commands are the tree's."""
        data: Any = interaction.data
        if "custom_id" not in data:
            return None
        action, expires_at, argument = read_custom_id(data["custom_id"])
        if not (route := self.routes.get((interaction.type, action))):
            return await self._refuse_unknown(interaction)
        ctx = InteractionContext(self, interaction, ephemeral=route.ephemeral)
        if expires_at and interaction.message:
            ctx.answers_a_question = self._is_first_answer(interaction.message, data["custom_id"])

        async def handle() -> None:
            if expires_at and ctx.event.at >= expires_at:
                raise Refusal(Reason.QUESTION_EXPIRED)
            await route.callback(ctx, argument)

        await self.runner.run(ctx, route.callback.__name__, handle)
        return None

    async def on_app_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The runner sees to a handler's errors, so this is a command that we no longer have."""
        log.warning("Could not run a command: %s", type(error).__name__)
        await self._refuse_unknown(interaction)

    def _is_first_answer(self, question: discord.Message, custom_id: str) -> bool:
        """The answer to a double tap must not take the place of the first one's."""
        rows = (row for row in question.components if isinstance(row, discord.ActionRow))
        is_still_asked = any(each.custom_id == custom_id for row in rows for each in row.children)
        return is_still_asked and not self._answered.is_repeat((question.id, question.content))

    async def _refuse_unknown(self, interaction: discord.Interaction) -> None:
        async def refuse() -> None:
            raise Refusal(Reason.OUT_OF_DATE)

        ctx = InteractionContext(self, interaction, ephemeral=True)
        await self.runner.run(ctx, "unknown", refuse)
