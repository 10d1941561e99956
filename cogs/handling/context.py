"""One command, press, form or DM, and the ways to answer it."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import weakref
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import discord

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.place import BOT_DM, Place
from codebreaker.refusals import Reason, Refusal
from cogs.handling.sent import (
    DROPPED,
    TOKEN_SECONDS,
    UNDELIVERED,
    SentMessage,
    Token,
    insist,
    send_once,
)
from cogs.i18n.languages import written_in
from cogs.i18n.words import Words, words_for
from cogs.ui.buttons import Action, Button
from cogs.ui.reply import Reply
from storage.nearby import NearbyGames

if TYPE_CHECKING:
    from cogs.handling.bot import GameBot

log = logging.getLogger(__name__)

T = TypeVar("T")

_ALREADY_ANSWERED = 40060


class Context(ABC):
    games: NearbyGames
    """Read by the runner, afresh for each attempt."""
    chosen_id: int | None = None
    """The game that the first attempt chose. A second must not land on a newer one."""
    choice: tuple[Action, str]
    """If the game is unclear: the button that will name it, and the code to keep."""
    retry: Sequence[Button] = ()
    """What a refusal offers, for another try."""
    answers_a_question = False
    """Then the answer takes the question's place."""
    token: str | None = None
    followup: Token | None = None
    """Set once there is an answer to follow."""
    shown: Match | None = None
    """The game whose newest board is the answer."""
    is_from_form = False
    private_source: SentMessage | None = None
    """The message that a press came from, if only this person sees it."""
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

    def require_others(self) -> None:
        """A person's app may still offer a command where it has been withdrawn."""
        if not self.place.has_others:
            raise Refusal(Reason.NEEDS_SERVER)

    def public_words(self, match: Match | None = None) -> Words:
        language = self.games.settings.language or (match and match.language)
        return words_for(language) if language and self.place.has_others else self.words

    async def edit_message(self, reply: Reply) -> SentMessage | None:
        """Answer a press by changing the message that the button is on."""
        return await self.send(reply, ephemeral=self.ephemeral)

    async def send_modal(self, form: discord.ui.Modal) -> None:
        await self.send(Reply(self.words("form-too-late")), ephemeral=True)

    @abstractmethod
    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage | None:
        """Returns None if it had to go somewhere else."""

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
        self.words = words_for(written_in(message.content))

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage:
        return await send_once(self._message.channel, reply)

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
        self._has_responded = False
        self._unsure_deferral: bool | None = None
        """Whether a deferral that may or may not have arrived was private."""
        self._placeholder_is_ephemeral: bool | None = None
        self.id, self.user, self.token = interaction.id, interaction.user, interaction.token
        self.place = _place_of(interaction)
        self.channel_id = interaction.channel_id or 0
        self.words = words_for(interaction.locale.value)
        self.language = self.words.language
        self.permissions = interaction.permissions
        self.ephemeral = ephemeral
        self._token = Token(interaction.followup, bot.clock.monotonic() + TOKEN_SECONDS)
        self.is_from_form = interaction.type is discord.InteractionType.modal_submit
        if (source := interaction.message) and (source.flags.ephemeral or self.place == BOT_DM):
            self.private_source = SentMessage.through_token(self._token, source.id)

    async def send(self, reply: Reply, *, ephemeral: bool = False) -> SentMessage | None:
        if self.answers_a_question and self.private_source and self._may_respond:
            self.answers_a_question = False
            if ephemeral:
                return await self._edit_source(reply, ephemeral=True)
            await self._edit_source(Reply(self.words("question-answered")), ephemeral=True)
        async with self._one_at_a_time:
            try:
                return self._sent(await self._answer(reply, ephemeral))
            except UNDELIVERED as error:
                return await self._send_another_way(reply, error, ephemeral)

    async def edit_message(self, reply: Reply) -> SentMessage | None:
        return await self._edit_source(reply, ephemeral=self.ephemeral)

    async def _edit_source(self, reply: Reply, *, ephemeral: bool) -> SentMessage | None:
        interaction = self._interaction
        async with self._one_at_a_time:
            if self._may_respond and (source := interaction.message):
                try:
                    await self._respond(
                        lambda: interaction.response.edit_message(**reply.to_edit())
                    )
                except UNDELIVERED as error:
                    return await self._send_another_way(reply, error, ephemeral)
                return self._sent(source.id)
        return await self.send(reply, ephemeral=ephemeral)

    async def send_modal(self, form: discord.ui.Modal) -> None:
        async with self._one_at_a_time:
            if self._may_respond:  # a form can only be a first response
                with contextlib.suppress(*DROPPED):
                    await self._respond(lambda: self._interaction.response.send_modal(form))
                    return
        await super().send_modal(form)

    async def defer(self) -> None:
        async with self._one_at_a_time:
            if self._may_respond:
                ephemeral = self._unsure_deferral = self.ephemeral
                response = self._interaction.response
                await self._respond(lambda: response.defer(thinking=True, ephemeral=ephemeral))
                self._placeholder_is_ephemeral, self._unsure_deferral = ephemeral, None

    @property
    def typed(self) -> str:
        data: Any = self._interaction.data
        return str(data["components"][-1]["component"]["value"])

    @property
    def _may_respond(self) -> bool:
        return not self._has_responded and self._unsure_deferral is None

    def _sent(self, message_id: int | None) -> SentMessage | None:
        # Without that permission, Discord shows whatever the token posts to this person alone.
        if self.place.may_have_bot or self.permissions.use_external_apps:
            self.followup = self._token
        return SentMessage.through_token(self._token, message_id) if message_id else None

    async def _respond(self, request: Callable[[], Awaitable[T]]) -> T | None:
        """Make the one response that Discord allows. None if only Discord's receipt was lost."""
        attempts = 0

        def attempt() -> Awaitable[T]:
            nonlocal attempts
            attempts += 1
            return request()

        try:
            result = await insist(attempt)
        except discord.HTTPException as error:
            was_ours = attempts > 1 or self._unsure_deferral is not None
            if not (error.code == _ALREADY_ANSWERED and was_ours):
                raise
            result = None
        except DROPPED:
            if not await self._original():
                raise
            result = None
        self._has_responded = True
        return result

    async def _original(self) -> discord.InteractionMessage | None:
        """Ask Discord for the response's message, if there is one."""
        try:
            return await insist(self._interaction.original_response)
        except UNDELIVERED:
            return None

    async def _answer(self, reply: Reply, ephemeral: bool) -> int | None:
        """Send `reply` as the response, in a deferral's place or as a follow-up. Returns its id."""
        interaction = self._interaction
        if self._unsure_deferral is not None:
            if await self._original():
                self._has_responded, self._placeholder_is_ephemeral = True, self._unsure_deferral
            self._unsure_deferral = None
        placeholder, self._placeholder_is_ephemeral = self._placeholder_is_ephemeral, None
        if not self._has_responded:
            respond = interaction.response.send_message
            if sent := await self._respond(lambda: respond(**reply.to_send(), ephemeral=ephemeral)):
                return sent.message_id if sent.is_ephemeral() <= ephemeral else None
            found = await self._original()
            return found.id if found and found.flags.ephemeral <= ephemeral else None
        fill = interaction.edit_original_response
        if placeholder == ephemeral and not reply.ping:
            return (await insist(lambda: fill(**reply.to_edit()))).id
        # Deferring fixed who sees the placeholder, and an edit notifies nobody. Left unfilled,
        # it would swallow the follow-up.
        if placeholder is not None:
            await insist(lambda: fill(content="…"))
        message_id = await self._token.post(reply, self.words, ephemeral=ephemeral)
        if placeholder is not None:
            with contextlib.suppress(*UNDELIVERED):  # the answer is out all the same
                await insist(interaction.delete_original_response)
        return message_id

    async def _send_another_way(
        self, reply: Reply, error: Exception, ephemeral: bool
    ) -> SentMessage | None:
        """The move is made, so its answer goes out as an ordinary message if it can."""
        if isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED:
            return None
        log.warning("An answer did not reach Discord, and goes another way: %s", error)
        channel, allowed = self._interaction.channel, self._interaction.app_permissions
        in_thread = isinstance(channel, discord.Thread)
        needed = discord.Permissions(
            send_messages=not in_thread,
            send_messages_in_threads=in_thread,
            embed_links=bool(reply.embeds),
            attach_files=bool(reply.file),
        )
        may_post = self.place.has_bot and allowed >= needed
        if not ephemeral and may_post and isinstance(channel, discord.abc.Messageable):
            with contextlib.suppress(*UNDELIVERED):
                return await send_once(channel, reply)
        await send_once(self.user, reply)
        return None


def _place_of(interaction: discord.Interaction) -> Place:
    if server_id := interaction.guild_id:
        return Place(server_id, may_have_bot=interaction.client.get_guild(server_id) is not None)
    if interaction.context.private_channel and interaction.channel_id:
        return Place.private_chat(interaction.channel_id)
    return BOT_DM
