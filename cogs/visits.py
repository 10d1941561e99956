"""One command, press, form or DM, and the ways to answer it."""

import asyncio
import contextlib
import logging
import re
from abc import ABC, abstractmethod
from typing import Any

import discord

from codebreaker.match import Act, Match
from cogs.posts import Post
from cogs.words import Words, words_for
from storage.scene import Scene

log = logging.getLogger(__name__)

_ALREADY_ANSWERED = 40060
_CHINESE = re.compile("[\u3105-\u312f\u4e00-\u9fff]")


class Visit(ABC):
    scene: Scene
    """Set by the desk, afresh for each attempt."""
    target: int | None = None
    """The game that this visit chose. A second attempt must not land on a newer one."""
    token: str | None = None
    permissions = discord.Permissions.none()
    public = False
    """How the answer is expected to be seen, in case it has to be promised before it is ready."""

    id: int
    user: discord.User | discord.Member
    server_id: int
    channel_id: int
    language: str | None
    """What the person's app is set to, which a plain DM does not say."""
    words: Words

    @property
    def act(self) -> Act:
        return self.scene.act

    @property
    def is_moderator(self) -> bool:
        return self.permissions.manage_messages or self.permissions.manage_guild

    def public_words(self, match: Match | None = None) -> Words:
        language = self.scene.settings.language or (match and match.language)
        return words_for(language) if language and self.server_id else self.words

    async def show(self, post: Post) -> None:
        """Answer for the whole channel to see."""
        await self.send(post, public=True)

    async def whisper(self, post: Post) -> None:
        """Answer for this person alone."""
        await self.send(post._replace(ping=None), public=False)

    async def update(self, post: Post) -> None:
        """Answer a press by changing the message that the button is on."""
        await self.send(post, public=self.public)

    async def ask(self, form: discord.ui.Modal) -> None:
        await self.whisper(Post(self.words("form-too-late")))

    @abstractmethod
    async def send(self, post: Post, *, public: bool) -> None: ...

    @abstractmethod
    async def stall(self) -> None:
        """Say that the answer is on its way."""

    @property
    @abstractmethod
    def typed(self) -> str:
        """The text of a DM, or of a form's field."""


class DirectMessage(Visit):
    def __init__(self, message: discord.Message) -> None:
        self._message = message
        self.id, self.user = message.id, message.author
        self.server_id, self.channel_id = 0, message.channel.id
        self.language = None
        self.words = words_for("zh" if _CHINESE.search(message.content) else "en")

    async def send(self, post: Post, *, public: bool) -> None:
        await self._message.channel.send(**post.to_send())

    async def stall(self) -> None:
        await self._message.channel.typing()

    @property
    def typed(self) -> str:
        return self._message.content


class Interaction(Visit):
    def __init__(self, interaction: discord.Interaction, *, public: bool) -> None:
        self._interaction = interaction
        self._one_at_a_time = asyncio.Lock()
        self._has_stalled = False
        self._placeholder_is_public: bool | None = None
        self.id, self.user, self.token = interaction.id, interaction.user, interaction.token
        self.server_id, self.channel_id = interaction.guild_id or 0, interaction.channel_id or 0
        self.words = words_for(interaction.locale.value)
        self.language = self.words.language
        self.permissions = interaction.permissions
        self.public = public

    async def send(self, post: Post, *, public: bool) -> None:
        async with self._one_at_a_time:
            try:
                await self._respond(post, public=public)
            except discord.HTTPException as error:
                await self._send_another_way(post, error, public=public)

    async def update(self, post: Post) -> None:
        async with self._one_at_a_time:
            if not self._has_responded:
                try:
                    await self._interaction.response.edit_message(**post.to_edit())
                except discord.HTTPException as error:
                    await self._send_another_way(post, error, public=self.public)
                return
        await super().update(post)

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._one_at_a_time:
            if not self._has_responded:  # a form can only be a first response
                await self._interaction.response.send_modal(form)
                return
        await super().ask(form)

    async def stall(self) -> None:
        async with self._one_at_a_time:
            if not self._has_responded:
                public = self.public
                try:
                    await self._interaction.response.defer(thinking=True, ephemeral=not public)
                except discord.HTTPException as error:
                    if error.code != _ALREADY_ANSWERED:  # as when a 500 took effect and was retried
                        raise
                self._has_stalled, self._placeholder_is_public = True, public

    @property
    def typed(self) -> str:
        data: Any = self._interaction.data
        return str(data["components"][0]["component"]["value"])

    @property
    def _has_responded(self) -> bool:
        return self._has_stalled or self._interaction.response.is_done()

    async def _respond(self, post: Post, *, public: bool) -> None:
        interaction = self._interaction
        placeholder_is_public, self._placeholder_is_public = self._placeholder_is_public, None
        if not self._has_responded:
            await interaction.response.send_message(**post.to_send(), ephemeral=not public)
        elif placeholder_is_public is None:
            await interaction.followup.send(**post.to_send(), ephemeral=not public)
        elif placeholder_is_public == public and not post.ping:
            await interaction.edit_original_response(**post.to_edit())
        else:
            # Deferring fixed who sees the placeholder, and an edit notifies nobody. Left
            # unfilled, it would swallow the follow-up.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**post.to_send(), ephemeral=not public)
            with contextlib.suppress(discord.HTTPException):  # the answer is out all the same
                await interaction.delete_original_response()

    async def _send_another_way(
        self, post: Post, error: discord.HTTPException, *, public: bool
    ) -> None:
        """The move is made, so its answer goes out as an ordinary message if it can."""
        if error.code == _ALREADY_ANSWERED:
            return
        log.warning("Discord refused an answer (%s, code %s)", error.status, error.code)
        channel, allowed = self._interaction.channel, self._interaction.app_permissions
        in_thread = isinstance(channel, discord.Thread)
        may_post = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        if public and may_post and isinstance(channel, discord.abc.Messageable):
            await channel.send(**post.to_send())
        else:
            await self.user.send(**post.to_send())
