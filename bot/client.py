"""The Discord client: what it listens to, and which cogs it runs."""

import logging
from collections.abc import Callable
from datetime import datetime
from random import Random
from secrets import SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.sessions import SessionLimiter
from bot.syncing import start_syncing
from codebreaker.refusals import Reason, Refusal
from cogs.challenges import Challenges
from cogs.coach import Coach
from cogs.daily import Daily
from cogs.desk import Desk, Observer
from cogs.duels import Duels
from cogs.games import Games
from cogs.guide import Guide
from cogs.host import Host
from cogs.inbox import Inbox
from cogs.janitor import Janitor
from cogs.privacy import Privacy
from cogs.ranks import Ranks
from cogs.settings import Settings
from cogs.translator import Translator
from cogs.visits import Interaction
from storage.store import Store

log = logging.getLogger(__name__)

FEATURES = (Games, Challenges, Duels, Daily, Coach, Ranks, Settings, Privacy, Guide, Inbox, Janitor)

# Commands need no permissions. These let the bot answer when an interaction has expired.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)
_EVENTS = {
    discord.InteractionType.component: "press",
    discord.InteractionType.modal_submit: "submit",
}


class Codebreaker(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        clock: Callable[[], datetime] = discord.utils.utcnow,
        chance: Random | None = None,
        observe: Observer = lambda name, outcome, seconds: None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is its documented default
        )
        self.desk = Desk(store, clock, observe)
        self._host = Host(self, store, chance or SystemRandom())
        self.sessions = SessionLimiter(self)
        self.tree.error(self._on_command_failure)

    async def setup_hook(self) -> None:
        for feature in FEATURES:
            await self.add_cog(feature(self.desk, self._host))
        await self.tree.set_translator(Translator())
        if self.shard_ids is None or 0 in self.shard_ids:
            self._syncing = await start_syncing(self.tree)
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server: %s", invitation)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self.sessions.before_identify(shard_id, initial=initial)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """Turn a button's or a form's id into an event that a cog listens for.

        on_interaction could do this, at the price of a task for every command.
        """
        if event == "interaction" and (kind := _EVENTS.get(args[0].type)):
            action, _, argument = args[0].data["custom_id"].partition(":")
            if f"on_{kind}_{action}" in self.extra_events:
                event, args = f"{kind}_{action}", (*args, argument)
            else:
                event = "unknown_interaction"
        super().dispatch(event, *args, **kwargs)

    async def _on_command_failure(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The desk sees to a handler's errors, so this is a command that we no longer have."""
        log.warning("Could not run a command: %s", type(error).__name__)
        await self.on_unknown_interaction(interaction)

    async def on_unknown_interaction(self, interaction: discord.Interaction) -> None:
        async def refuse() -> None:
            raise Refusal(Reason.OUT_OF_DATE)

        await self.desk.serve(Interaction(interaction, public=False), "unknown", refuse)
