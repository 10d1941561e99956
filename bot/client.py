"""The Discord client: what it listens to, and which cogs it runs."""

import asyncio
import logging
from secrets import SystemRandom
from typing import Any

import discord
from discord import app_commands

from bot.connecting import private_api
from bot.connecting.login import may_read_messages
from bot.connecting.retrying import keep_trying
from bot.connecting.sessions import SessionLimiter
from bot.tree import OwnCommands
from codebreaker.chance import Chance
from cogs.answering.bot import GameBot, Observer
from cogs.answering.clock import Clock
from cogs.i18n.translator import MenuTranslator
from storage.store import Store

log = logging.getLogger(__name__)

SYNC_WAIT_SECONDS = 2
EXTENSIONS = (
    "cogs.routing",
    "cogs.downtime",
    "cogs.games",
    "cogs.giving_up",
    "cogs.challenges",
    "cogs.duels",
    "cogs.races",
    "cogs.daily",
    "cogs.my_games",
    "cogs.recaps",
    "cogs.coach",
    "cogs.puzzles",
    "cogs.leaderboards",
    "cogs.settings",
    "cogs.privacy",
    "cogs.help",
    "cogs.direct_messages",
    "cogs.bare_codes",
    "cogs.deadlines",
    "cogs.outbox",
    "cogs.cleanup",
)

# Commands need no permissions. These are for recaps, and for posts after an interaction expires.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    read_message_history=True,
)


class Codebreaker(GameBot):
    def __init__(
        self,
        store: Store,
        *,
        clock: Clock | None = None,
        chance: Chance | None = None,
        observe: Observer = lambda *_: None,
        plain_guesses: bool = False,
        **options: Any,
    ) -> None:
        intents = discord.Intents(
            guilds=True,
            dm_messages=True,
            guild_messages=plain_guesses,
            message_content=plain_guesses,
        )
        super().__init__(
            store,
            clock or Clock(),
            chance or Chance(SystemRandom()),
            observe,
            intents=intents,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            tree_cls=OwnCommands,
            **options,
        )
        self.sessions = SessionLimiter(self, self.clock)

    async def setup_hook(self) -> None:
        if not self.may_read_messages():
            # Discord closes the gateway on a bot that asks for an intent which it may not have.
            private_api.drop_message_intents(self)
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        if self.application and self.application.user_integration_config:
            # Discord refuses these unless User Install is on in its portal.
            self.tree.allowed_installs.user = True
            self.tree.allowed_contexts.private_channel = True
        await self.tree.set_translator(MenuTranslator())
        if self.shard_ids is None or 0 in self.shard_ids:
            await self.register_commands()
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server: %s", invitation)

    def webhook_for(self, token: str) -> discord.Webhook:
        return private_api.with_proxy(super().webhook_for(token), self)

    def may_read_messages(self) -> bool:
        return not self.application or may_read_messages(self.application)

    async def register_commands(self) -> None:
        """Start to send Discord the commands, and wait a moment for that to finish.

        If it takes longer, it goes on in the background. The old commands work meanwhile.
        """
        syncing = keep_trying("register the commands", self._sync_commands, longest_pause=900)
        self._syncing = asyncio.create_task(syncing)
        await asyncio.wait([self._syncing], timeout=SYNC_WAIT_SECONDS)
        if self._syncing.done():
            self._syncing.result()  # raises for a bug of ours, such as a missing translation

    async def _sync_commands(self) -> None:
        if self.is_closed():
            return
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            if error.code != private_api.ENTRY_POINT_LEFT_OUT:
                raise
            await private_api.sync_keeping_entry_point(self.tree)
        log.info("Registered the commands")

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self.sessions.before_identify(shard_id, initial=initial)
