"""Rations gateway sessions. Discord resets the token of a bot that starts too many in a day.

The count is Discord's own, so it covers every process of the bot, and survives a crash loop.
"""

import asyncio
import logging
import math

import discord

from bot.connecting.retrying import keep_trying
from cogs.answering.clock import Clock

log = logging.getLogger(__name__)

SPACING_SECONDS = 5  # Discord's limit for most bots
LONGEST_PAUSE_SECONDS = 300
STABLE_SECONDS = 1800


def seconds_between_sessions(limits: discord.SessionStartLimits, shard_count: int) -> float:
    """Return the pause between sessions that makes the day's allowance last.

    The pause is 0 while plenty are left, and infinite when only the reserve is left.
    """
    # The reserve is never spent on purpose. Each shard may be a separate process, and all of them
    # may read the same count at the same moment.
    reserve = max(limits.total // 20, min(shard_count, limits.total // 2))
    spare = limits.remaining - reserve
    if spare <= 0:
        return math.inf
    if spare > limits.total // 5:
        return 0
    return limits.reset_after / 1000 / spare


class SessionLimiter:
    """Makes a client's shards take turns to start sessions, and slows them when few are left."""

    def __init__(self, client: discord.AutoShardedClient, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._last_start = self._clock.monotonic()
        self._turn = asyncio.Lock()
        self._backoffs: dict[int | None, tuple[float, float]] = {}
        """When each shard last started a session, and the pause that must follow it."""

    async def before_identify(self, shard_id: int | None, *, initial: bool) -> None:
        """Wait until a shard may start a session. Its pause doubles while its sessions fail."""
        started_at, pause = self._backoffs.get(shard_id, (-math.inf, 0))
        if not initial:  # `stay_connected` has already waited for the first session
            # Wait for a deadline, since discord.py gives up on a long wait and calls again.
            seconds = started_at + pause - self._clock.monotonic()
            if seconds > SPACING_SECONDS:
                log.warning("Shard %s keeps losing its session. Waiting %.0f s.", shard_id, seconds)
            await self._clock.pause(seconds)
            async with self._turn:
                next_turn = self._last_start + SPACING_SECONDS
                await self._clock.pause(next_turn - self._clock.monotonic())
                await self.wait_for_session()
        self._last_start = self._clock.monotonic()
        was_stable = self._last_start - started_at > STABLE_SECONDS
        pause = SPACING_SECONDS if was_stable else min(2 * pause, LONGEST_PAUSE_SECONDS)
        self._backoffs[shard_id] = (self._last_start, pause)

    async def wait_for_session(self, limits: discord.SessionStartLimits | None = None) -> None:
        """Wait until the day's allowance permits another session.

        A caller that has just fetched the `limits` can pass them, to save a request.
        """
        while True:
            limits = limits or await keep_trying(
                "count the sessions left", self._client.fetch_session_start_limits
            )
            pause = seconds_between_sessions(limits, self._client.shard_count or 1)
            seconds = self._last_start + pause - self._clock.monotonic()
            if seconds <= 0:
                return
            seconds = min(seconds, max(limits.reset_after / 1000, SPACING_SECONDS))
            log.warning(
                "Only %d of the day's %d gateway sessions are left, and Discord resets the token "
                "if they run out. Waiting %.0f s to connect. Look above for what used them.",
                limits.remaining,
                limits.total,
                seconds,
            )
            await self._clock.pause(min(seconds, LONGEST_PAUSE_SECONDS))
            limits = None
