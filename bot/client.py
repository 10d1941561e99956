"""The Discord client: what it listens to, and which cogs it runs."""

import logging
from secrets import SystemRandom

import discord
from discord import app_commands

from bot.sessions import SessionLimiter
from bot.syncing import start_syncing
from codebreaker.chance import Chance
from cogs.handling.bot import GameBot
from cogs.handling.clock import Clock
from cogs.handling.runner import Observer
from cogs.i18n.translator import Translator
from storage.store import Store

log = logging.getLogger(__name__)

EXTENSIONS = (
    "cogs.games",
    "cogs.giving_up",
    "cogs.challenges",
    "cogs.duels",
    "cogs.races",
    "cogs.scoreboards",
    "cogs.daily",
    "cogs.recaps",
    "cogs.coach",
    "cogs.leaderboards",
    "cogs.settings",
    "cogs.privacy",
    "cogs.help",
    "cogs.direct_messages",
    "cogs.lapses",
    "cogs.cleanup",
)

# Commands need no permissions. These are for recaps, and for when a token has expired.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)


class Codebreaker(GameBot):
    def __init__(
        self,
        store: Store,
        *,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
        clock: Clock | None = None,
        chance: Chance | None = None,
        observe: Observer = lambda name, outcome, seconds: None,
    ) -> None:
        super().__init__(
            store,
            clock or Clock(),
            chance or Chance(SystemRandom()),
            observe,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,
        )
        self.sessions = SessionLimiter(self)

    async def setup_hook(self) -> None:
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        await self.tree.set_translator(Translator())
        if self.shard_ids is None or 0 in self.shard_ids:
            self._syncing = await start_syncing(self.tree)
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Add the bot to a server: %s", invitation)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self.sessions.before_identify(shard_id, initial=initial)
