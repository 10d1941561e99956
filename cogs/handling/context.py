"""One command, press, form or DM, and the ways to answer it."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import re
import weakref
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

import discord

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.place import BOT_DM, Place
from cogs.i18n.words import Words, words_for
from cogs.ui.reply import Reply
from storage.nearby import NearbyGames

if TYPE_CHECKING:
    from cogs.handling.bot import GameBot

log = logging.getLogger(__name__)

_ALREADY_ANSWERED = 40060
_CHINESE = re.compile("[\u3105-\u312f\u4e00-\u9fff]")


class Context(ABC):
    games: NearbyGames
    """Read by the runner, afresh for each attempt."""
    chosen_id: int | None = None
    """The game that the first attempt chose. A second must not land on a newer one."""
    token: str | None = None
    permissions = discord.Permissions.none()
    ephemeral = True
    """How the answer is expected to be seen, in case it has to be deferred."""

    bot: GameBot
    id: int
    user: discord.User | discord.Member
    place: Place
    channel_id: int
    language: str | None
    """What the person's app is set to, which a plain DM does not say."""
    words: Words

    @staticmethod
    def of(interaction: discord.Interaction) -> Context:
        ctx: Context = interaction.extras["context"]()
        return ctx

    @property
    def event(self) -> Event:
        return self.games.event

    @property
    def is_moderator(self) -> bool:
        return self.permissions.manage_messages or self.permissions.manage_guild

    def public_words(self, match: Match | None = None) -> Words:
        language = self.games.settings.language or (match and match.language)
        return words_for(language) if language and self.place.is_server else self.words

    async def edit_message(self, reply: Reply) -> None:
        """Answer a press by changing the message that the button is on."""
        await self.send(reply, ephemeral=self.ephemeral)

    async def send_modal(self, form: discord.ui.Modal) -> None:
        await self.send(Reply(self.words("form-too-late")), ephemeral=True)

    @abstractmethod
    async def send(self, reply: Reply, *, ephemeral: bool = False) -> None: ...

    @abstractmethod
    async def defer(self) -> None:
        """Say that the answer is on its way."""

    @property
    @abstractmethod
    def typed(self) -> str:
        """The text of a DM, or of a form's field."""


class MessageContext(Context):
    """A plain DM."""

    def __init__(self, bot: GameBot, message: discord.Message) -> None:
        self.bot, self._message = bot, message
        self.id, self.user = message.id, message.author
        self.place, self.channel_id = BOT_DM, message.channel.id
        self.language = None
        self.words = words_for("zh" if _CHINESE.search(message.content) else "en")

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> None:
        await self._message.channel.send(**reply.to_send())

    async def defer(self) -> None:
        await self._message.channel.typing()

    @property
    def typed(self) -> str:
        return self._message.content


class InteractionContext(Context):
    def __init__(self, bot: GameBot, interaction: discord.Interaction, *, ephemeral: bool) -> None:
        interaction.extras["context"] = weakref.ref(self)  # a cycle would be freed late
        self.bot, self._interaction = bot, interaction
        self._one_at_a_time = asyncio.Lock()
        self._has_deferred = False
        self._placeholder_is_ephemeral: bool | None = None
        self.id, self.user, self.token = interaction.id, interaction.user, interaction.token
        self.place = Place(interaction.guild_id) if interaction.guild_id else BOT_DM
        self.channel_id = interaction.channel_id or 0
        self.words = words_for(interaction.locale.value)
        self.language = self.words.language
        self.permissions = interaction.permissions
        self.ephemeral = ephemeral

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> None:
        async with self._one_at_a_time:
            try:
                await self._respond(reply, ephemeral)
            except discord.HTTPException as error:
                await self._send_another_way(reply, error, ephemeral)

    async def edit_message(self, reply: Reply) -> None:
        async with self._one_at_a_time:
            if not self._has_responded:
                try:
                    await self._interaction.response.edit_message(**reply.to_edit())
                except discord.HTTPException as error:
                    await self._send_another_way(reply, error, self.ephemeral)
                return
        await super().edit_message(reply)

    async def send_modal(self, form: discord.ui.Modal) -> None:
        async with self._one_at_a_time:
            if not self._has_responded:  # a form can only be a first response
                await self._interaction.response.send_modal(form)
                return
        await super().send_modal(form)

    async def defer(self) -> None:
        async with self._one_at_a_time:
            if not self._has_responded:
                ephemeral = self.ephemeral
                try:
                    await self._interaction.response.defer(thinking=True, ephemeral=ephemeral)
                except discord.HTTPException as error:
                    if error.code != _ALREADY_ANSWERED:  # as when a 500 took effect and was retried
                        raise
                self._has_deferred, self._placeholder_is_ephemeral = True, ephemeral

    @property
    def typed(self) -> str:
        data: Any = self._interaction.data
        return str(data["components"][0]["component"]["value"])

    @property
    def _has_responded(self) -> bool:
        return self._has_deferred or self._interaction.response.is_done()

    async def _respond(self, reply: Reply, ephemeral: bool) -> None:
        interaction = self._interaction
        placeholder, self._placeholder_is_ephemeral = self._placeholder_is_ephemeral, None
        if not self._has_responded:
            await interaction.response.send_message(**reply.to_send(), ephemeral=ephemeral)
        elif placeholder is None:
            await interaction.followup.send(**reply.to_send(), ephemeral=ephemeral)
        elif placeholder == ephemeral and not reply.ping:
            await interaction.edit_original_response(**reply.to_edit())
        else:
            # Deferring fixed who sees the placeholder, and an edit notifies nobody. Left
            # unfilled, it would swallow the follow-up.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**reply.to_send(), ephemeral=ephemeral)
            with contextlib.suppress(discord.HTTPException):  # the answer is out all the same
                await interaction.delete_original_response()

    async def _send_another_way(
        self, reply: Reply, error: discord.HTTPException, ephemeral: bool
    ) -> None:
        """The move is made, so its answer goes out as an ordinary message if it can."""
        if error.code == _ALREADY_ANSWERED:
            return
        log.warning("Discord refused an answer (%s, code %s)", error.status, error.code)
        channel, allowed = self._interaction.channel, self._interaction.app_permissions
        in_thread = isinstance(channel, discord.Thread)
        may_post = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        if not ephemeral and may_post and isinstance(channel, discord.abc.Messageable):
            await channel.send(**reply.to_send())
        else:
            await self.user.send(**reply.to_send())
