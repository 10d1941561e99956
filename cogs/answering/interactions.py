"""Answering an interaction so that the answer arrives, and arrives once.

Discord allows one response, within 3 seconds: a message, a form or a deferral. A deferral leaves a
placeholder to fill in, and anything more is a follow-up.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from codebreaker.places import BOT_DM, Place
from cogs.answering.bot import GameBot, allows_posts
from cogs.answering.context import GameContext
from cogs.answering.sent import (
    DROPPED,
    TOKEN_SECONDS,
    UNDELIVERED,
    SentMessage,
    Token,
    insist,
    send_once,
)
from cogs.i18n.words import words_for
from cogs.ui.reply import Reply
from storage.tokens import StoredToken

log = logging.getLogger(__name__)

T = TypeVar("T")

_ALREADY_ANSWERED = 40060
_UNKNOWN_INTERACTION = 10062
_PLENTY = 1000
_SECOND_COPY = (
    "Discord says that a command was answered already (40060). If this recurs, a second copy of "
    "the bot is running on the same token. Stop one, or players get boards that disagree."
)


class InteractionContext(GameContext):
    token: Token
    answers_a_question = False
    """Whether the answer is to take the place of the message that was pressed."""

    def __init__(self, bot: GameBot, interaction: discord.Interaction, *, ephemeral: bool) -> None:
        super().__init__(
            bot,
            interaction.id,
            interaction.user,
            _place_of(interaction),
            interaction.channel_id or 0,
            words_for(interaction.locale.value),
            Token(interaction.followup, bot.clock.monotonic() + TOKEN_SECONDS),
        )
        self.is_from_form = interaction.type is discord.InteractionType.modal_submit
        source = interaction.message
        if source and (source.flags.ephemeral or self.place == BOT_DM):
            self.private_source = SentMessage.through_token(self.token, source.id)
        self._interaction = interaction
        self._one_at_a_time = asyncio.Lock()
        self._defers_privately = ephemeral
        self._has_responded = False
        self._may_have_responded = interaction.response.is_done()
        """Whether we must ask Discord: the response was not ours, or its receipt was lost."""
        self._placeholder_is_private: bool | None = None
        self._is_form = False

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage | None:
        if self.answers_a_question and self.private_source and self._may_respond:
            if ephemeral:
                return await self.edit_message(reply, ephemeral=True)
            await self.edit_message(Reply(self.words("question-answered")), ephemeral=True)
        async with self._one_at_a_time:
            try:
                return await self._answer(reply, ephemeral)
            except UNDELIVERED as error:
                return await self._send_another_way(reply, error, ephemeral)

    async def edit_message(self, reply: Reply, *, ephemeral: bool) -> SentMessage | None:
        self.answers_a_question = False
        response = self._interaction.response
        source = self._interaction.message
        async with self._one_at_a_time:
            if self._may_respond and source:
                try:
                    await self._respond(lambda: response.edit_message(**reply.to_edit()))
                except UNDELIVERED as error:
                    return await self._send_another_way(reply, error, ephemeral)
                return SentMessage.through_token(self.token, source.id)
        return await self.send(reply, ephemeral=ephemeral)

    async def send_modal(self, form: discord.ui.Modal) -> None:
        async with self._one_at_a_time:
            if self._may_respond:
                self._is_form = True
                with contextlib.suppress(*DROPPED):
                    await self._respond(lambda: self._interaction.response.send_modal(form))
                    return
        await super().send_modal(form)

    async def defer(self) -> None:
        async with self._one_at_a_time:
            if self._may_respond:
                response = self._interaction.response
                private = self._defers_privately
                self._may_have_responded = True
                await self._respond(lambda: response.defer(thinking=True, ephemeral=private))
                self._may_have_responded = False
                self._placeholder_is_private = private

    def defer_as(self, *, ephemeral: bool) -> None:
        self._defers_privately = ephemeral

    @property
    def permissions(self) -> discord.Permissions:
        return self._interaction.permissions

    @property
    def may_answer_in_public(self) -> bool:
        if self._interaction.is_guild_integration() or not self.place.is_server:
            return True
        return self.permissions.use_external_apps and self.permissions.embed_links

    @property
    def may_post(self) -> bool:
        interaction = self._interaction
        if not self.place.is_server:
            return self.place.has_bot
        return self.place.has_bot and allows_posts(interaction.channel, interaction.app_permissions)

    def spare_token(self) -> StoredToken | None:
        interaction = self._interaction
        shows_a_code = "code" in interaction.namespace  # a follow-up shows its command's options
        if shows_a_code or self._is_form or not (self._has_responded and self.may_answer_in_public):
            return None
        if not self.place.has_others:
            return None
        is_limited = not interaction.is_guild_integration()
        posts_left = self.token.followups_left if is_limited else _PLENTY
        return StoredToken(interaction.token, self.event.at, posts_left)

    @property
    def _may_respond(self) -> bool:
        return not (self._has_responded or self._may_have_responded)

    async def _respond(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """Make the one response that Discord allows, trying again if the connection drops.

        Returns None if the response took effect, but Discord's reply to it was lost.
        """
        result = None
        try:
            result = await request()
        except discord.HTTPException as error:  # discord.py repeats a request that got a 500
            if error.code == _UNKNOWN_INTERACTION and await self._original():
                pass  # Discord sometimes says this of a second response
            elif error.code != _ALREADY_ANSWERED:
                raise
            elif not self._may_have_responded:
                log.warning(_SECOND_COPY)
                raise
        except DROPPED:
            try:
                result = await insist(request, tries=2)
            except UNDELIVERED as error:
                if getattr(error, "code", 0) != _ALREADY_ANSWERED and not await self._original():
                    raise
        self._has_responded = True
        return result

    async def _original(self) -> discord.InteractionMessage | None:
        """Ask Discord for the response's message, if there is one."""
        with contextlib.suppress(*UNDELIVERED):
            return await insist(self._interaction.original_response)
        return None

    async def _answer(self, reply: Reply, ephemeral: bool) -> SentMessage | None:
        """Send `reply` as the response, in the placeholder, or as a follow-up."""
        interaction = self._interaction
        if self._may_have_responded:
            found = await self._original()
            self._may_have_responded = False
            self._has_responded = bool(found) or interaction.response.is_done()
            if found and found.flags.loading:
                self._placeholder_is_private = found.flags.ephemeral
        if not self._has_responded:
            respond = interaction.response.send_message
            sent = await self._respond(lambda: respond(**reply.to_send(), ephemeral=ephemeral))
            if sent and sent.message_id:
                is_private = sent.is_ephemeral()
                return SentMessage.through_token(self.token, sent.message_id, is_private=is_private)
            return self._sent(await self._original())
        placeholder = self._placeholder_is_private
        self._placeholder_is_private = None
        fill = interaction.edit_original_response
        if placeholder is None:
            return await self.token.post(reply, self.words, ephemeral=ephemeral)
        if placeholder == ephemeral and not reply.pings:
            return self._sent(await insist(lambda: fill(**reply.to_edit())))
        # Deferring fixed who sees the placeholder, and an edit notifies nobody. Left unfilled, it
        # would swallow the follow-up. A public one stays, or that would reply to a deleted message.
        headline = reply.headline if placeholder == ephemeral else ""
        await insist(lambda: fill(content=headline or "…"))
        followed = await self.token.post(reply, self.words, ephemeral=ephemeral)
        if not headline:
            with contextlib.suppress(*UNDELIVERED):  # the answer is out all the same
                await insist(interaction.delete_original_response)
        return followed

    def _sent(self, message: discord.Message | None) -> SentMessage | None:
        if not message:
            return None
        return SentMessage.through_token(self.token, message.id, is_private=message.flags.ephemeral)

    async def _send_another_way(
        self, reply: Reply, error: Exception, ephemeral: bool
    ) -> SentMessage | None:
        """Send an answer that Discord did not take as an ordinary message, or else by DM."""
        if getattr(error, "code", 0) == _ALREADY_ANSWERED:
            return None
        log.warning("An answer did not reach Discord, and goes another way: %s", error)
        if not ephemeral and self.may_post:
            with contextlib.suppress(*UNDELIVERED):
                return await send_once(self.bot.get_partial_messageable(self.channel_id), reply)
        await send_once(self.user, reply)
        return None


def _place_of(interaction: discord.Interaction) -> Place:
    server_id = interaction.guild_id
    if server_id:
        return Place(server_id, may_have_bot=interaction.client.get_guild(server_id) is not None)
    if interaction.context.private_channel and interaction.channel_id:
        return Place.private_chat(interaction.channel_id)
    return BOT_DM
