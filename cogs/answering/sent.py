"""Sending a message so that it arrives once, and changing it afterwards."""

import asyncio
import math
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self, TypeVar

import aiohttp
import discord

from cogs.i18n.words import Words
from cogs.ui.reply import Reply
from storage.tokens import TOKEN_LASTS

T = TypeVar("T")

SECONDS_BEFORE_LAST_TRY = 0.25
TOKEN_SECONDS = TOKEN_LASTS.total_seconds()
MOST_FOLLOWUPS = 5  # Discord allows no more through a person's own install
DROPPED = (aiohttp.ClientError, OSError)
"""The connection failed, so the request may or may not have taken effect."""
UNDELIVERED = (discord.HTTPException, *DROPPED)


async def insist(request: Callable[[], Awaitable[T]], tries: int = 3) -> T:
    """Make a request that is safe to repeat, and make it again if the connection drops.

    discord.py does that itself only on Windows and macOS.
    """
    for tries_left in range(tries - 1, 0, -1):
        try:
            return await request()
        except DROPPED:
            await asyncio.sleep(SECONDS_BEFORE_LAST_TRY if tries_left == 1 else 0)
    return await request()


def is_temporary(error: Exception) -> bool:
    """Say whether a failure means "not now", as opposed to "not allowed"."""
    return (
        not isinstance(error, discord.HTTPException) or error.status >= 500 or error.status == 429
    )


async def send_once(
    channel: discord.abc.Messageable, reply: Reply, nonce: str | None = None
) -> "SentMessage":
    """Send an ordinary message. Discord drops a repeat of its nonce, so a retry is no double."""
    once = nonce or secrets.token_hex(12)
    return SentMessage.in_channel(await insist(lambda: channel.send(**reply.to_send(), nonce=once)))


@dataclass(slots=True)
class Token:
    """An interaction's token. It posts and edits with no permission, outside the global limit."""

    webhook: discord.Webhook
    expires_at: float  # by the monotonic clock
    followups_left: int = MOST_FOLLOWUPS

    async def post(
        self, reply: Reply, words: Words, *, ephemeral: bool = False
    ) -> "SentMessage | None":
        """Send a follow-up. Returns None if the connection dropped on the way.

        A follow-up has no nonce, so sending it again could double it. Its readers are told instead.
        """
        self.followups_left -= 1
        try:
            sent = await self.webhook.send(**reply.to_send(), ephemeral=ephemeral, wait=True)
            return SentMessage.through_token(self, sent.id, is_private=sent.flags.ephemeral)
        except DROPPED:
            self.followups_left -= 1
            await insist(lambda: self.webhook.send(words("answer-dropped"), ephemeral=ephemeral))
            return None


class SentMessage(NamedTuple):
    id: int
    editor: Callable[..., Awaitable[object]]
    token: Token | None = None
    is_private: bool = False
    """As Discord reports it. It can make private what was sent for everyone."""

    @classmethod
    def through_token(cls, token: Token, message_id: int, *, is_private: bool = False) -> Self:
        return cls(message_id, partial(token.webhook.edit_message, message_id), token, is_private)

    @classmethod
    def in_channel(cls, message: discord.Message) -> Self:
        return cls(message.id, discord.PartialMessage(channel=message.channel, id=message.id).edit)

    def edit(self, **changes: object) -> Awaitable[object]:
        return insist(partial(self.editor, **changes))

    @property
    def expires_at(self) -> float:
        return self.token.expires_at if self.token else math.inf
