"""What is left of a message once it has been sent: a way to change it, for a while."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

import aiohttp
import discord

from cogs.ui.reply import Reply

TOKEN_SECONDS = 14 * 60 + 30  # Discord honours a token for 15 minutes
MOST_FOLLOWUPS = 5  # Discord allows no more where the bot is not a member
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


@dataclass(slots=True)
class Token:
    """An interaction's. It posts and edits with no permission, outside Discord's global limit."""

    webhook: discord.Webhook
    expires_at: float
    """By the monotonic clock."""
    followups_left: int = MOST_FOLLOWUPS

    def can_post(self, monotonic: float) -> bool:
        return monotonic < self.expires_at and self.followups_left > 0

    async def post(self, reply: Reply, *, ephemeral: bool = False) -> int:
        """Returns the message's id."""
        self.followups_left -= 1
        return (await self.webhook.send(**reply.to_send(), ephemeral=ephemeral, wait=True)).id


class SentMessage(NamedTuple):
    id: int
    edit: Callable[..., Awaitable[object]]
    token: Token | None = None

    @classmethod
    def through_token(cls, token: Token, message_id: int) -> Self:
        return cls(message_id, partial(token.webhook.edit_message, message_id), token)

    @classmethod
    def in_channel(cls, message: discord.Message) -> Self:
        return cls(message.id, discord.PartialMessage(channel=message.channel, id=message.id).edit)

    @property
    def expires_at(self) -> float:
        return self.token.expires_at if self.token else math.inf
