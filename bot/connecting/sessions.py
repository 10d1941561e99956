"""Rationing gateway sessions: Discord resets the token of a bot that starts too many in a day.

The count is Discord's own, so it covers every process of the bot, and survives a crash loop.
"""

import asyncio
import logging
import math
import time
from dataclasses import dataclass

import discord

from bot.connecting.retrying import keep_trying

log = logging.getLogger(__name__)

SPACING_SECONDS = 5  # Discord's limit for most bots
LONGEST_PAUSE_SECONDS = 300
STABLE_SECONDS = 1800


def reserve(limits: discord.SessionStartLimits, shard_count: int) -> int:
    """Sessions that are never spent. Each shard may be a process that asks at the same moment."""
    return max(limits.total // 20, min(shard_count, limits.total // 2))


def seconds_between_sessions(limits: discord.SessionStartLimits, shard_count: int) -> float:
    """No pause while there are plenty. The last are spread over the rest of the day."""
    spare = limits.remaining - reserve(limits, shard_count)
    if spare <= 0:
        return math.inf
    return 0 if spare > limits.total // 5 else limits.reset_after / 1000 / spare


@dataclass
class _Backoff:
    """The pause after a shard's last session, which doubles while its sessions keep failing."""

    started_at: float = -math.inf
    seconds: float = 0

    def count_start(self, now: float) -> None:
        was_stable = now - self.started_at > STABLE_SECONDS
        self.seconds = (
            SPACING_SECONDS if was_stable else min(2 * self.seconds, LONGEST_PAUSE_SECONDS)
        )
        self.started_at = now


class SessionLimiter:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._last_start = time.monotonic()
        self._backoffs: dict[int | None, _Backoff] = {}

    async def before_identify(self, shard_id: int | None, *, initial: bool) -> None:
        """discord.py gives up on a long wait and calls again, so each wait is for a deadline."""
        backoff = self._backoffs.setdefault(shard_id, _Backoff())
        if not initial:  # the first is cleared before connecting
            seconds = backoff.started_at + backoff.seconds - time.monotonic()
            if seconds > SPACING_SECONDS:
                log.warning("Shard %s keeps losing its session. Waiting %.0f s.", shard_id, seconds)
            await asyncio.sleep(max(seconds, SPACING_SECONDS - self._seconds_since_start()))
            await self.wait_for_session()
        self._last_start = time.monotonic()
        backoff.count_start(self._last_start)

    async def wait_for_session(self, limits: discord.SessionStartLimits | None = None) -> None:
        while True:
            limits = limits or await keep_trying(
                "count the sessions left", self._client.fetch_session_start_limits
            )
            pause = seconds_between_sessions(limits, self._client.shard_count or 1)
            if (seconds := pause - self._seconds_since_start()) <= 0:
                return
            seconds = min(seconds, max(limits.reset_after / 1000, SPACING_SECONDS))
            log.warning(
                "Only %d of the day's %d gateway sessions are left, and Discord resets the token "
                "if they run out. Waiting %.0f s to connect. Look above for what used them.",
                limits.remaining,
                limits.total,
                seconds,
            )
            await asyncio.sleep(min(seconds, LONGEST_PAUSE_SECONDS))
            limits = None

    def _seconds_since_start(self) -> float:
        return time.monotonic() - self._last_start
