"""Ordinary messages in a server's channels: who hears them, and how fast a bot may post them."""

from __future__ import annotations

import time
from collections import defaultdict
from typing import TYPE_CHECKING

from tests.loopback.limits import Refusal
from tests.loopback.world import Json, Message

if TYPE_CHECKING:
    from tests.loopback.server import Discord

GUILD_MESSAGES, MESSAGE_CONTENT = 1 << 9, 1 << 15


async def announce(
    discord: Discord, message: Message, event: str = "MESSAGE_CREATE", **extra: object
) -> None:
    """Without Message Content, the text is empty unless it is the bot's or mentions the bot."""
    guild, bot = message.channel.guild, discord.bot
    session = discord.gateway.sessions.get(discord.gateway.shard_of(guild))
    if not (guild and session and session.intents & GUILD_MESSAGES):
        return
    member = {key: value for key, value in message.author.member_json().items() if key != "user"}
    data: Json = message.json() | {"guild_id": str(guild.id), "member": member} | extra
    if f"<@{bot.id}>" in data["content"]:
        data["mentions"] = [bot.json()]
    elif not (session.intents & MESSAGE_CONTENT or message.author is bot):
        data["content"] = ""
    await session.dispatch(event, data)


class Pace:
    """Discord's limit on a bot's posts in one channel, which is reported as 5 in 5 seconds."""

    def __init__(self, posts: int = 5, seconds: float = 5) -> None:
        self._posts, self._seconds = posts, seconds
        self._windows: dict[str, tuple[float, int]] = defaultdict(lambda: (0, 0))

    def take(self, channel_id: str) -> dict[str, str]:
        """Count a post, and return the headers that tell the bot what is left."""
        now, (ends_at, used) = time.monotonic(), self._windows[channel_id]
        if now >= ends_at:
            ends_at, used = now + self._seconds, 0
        if used >= self._posts:
            raise Refusal(429, 20028, "The channel has hit its write rate limit")
        self._windows[channel_id] = ends_at, used + 1
        return {
            "X-RateLimit-Bucket": "posts",
            "X-RateLimit-Limit": str(self._posts),
            "X-RateLimit-Remaining": str(self._posts - used - 1),
            "X-RateLimit-Reset-After": f"{ends_at - now + 0.001:.3f}",
        }
