"""Knowing when the bot could not take a move, and giving that time back to the games."""

import asyncio

import discord

from cogs.answering.clock import Clock
from storage.servers import Shards
from storage.store import Store

LEAST_SECONDS = 1
"""Less downtime than this is not worth moving deadlines for."""


class Uptime:
    def __init__(self, bot: discord.AutoShardedClient, store: Store, clock: Clock) -> None:
        self._bot, self._store, self._clock = bot, store, clock
        self._beating = asyncio.Lock()
        self._offsets: dict[int, float] = {}
        """For each shard that has been up since its last heartbeat: `_offset` at that time."""
        self._failure: Exception | None = None
        self.is_cut_off = False
        """Whether Discord has failed to take an answer, and has not been heard from since."""

    def interrupt(self, shard_id: int | None = None) -> None:
        """Count the time since the last heartbeat as downtime, for one shard or for all."""
        self._offsets = {n: at for n, at in self._offsets.items() if shard_id not in (None, n)}

    @property
    def is_settled(self) -> bool:
        """Whether deadlines can be trusted: no shard is owed time, and the clock has not jumped."""
        offsets = self._offsets.values()
        is_whole = len(offsets) == len(self._bot.shard_ids or range(self._bot.shard_count or 1))
        return (
            is_whole and not self.is_cut_off and abs(min(offsets) - self._offset()) < LEAST_SECONDS
        )

    async def settle(self, *, beat: bool = False) -> Shards:
        """Give back any downtime, and list the shards whose deadlines may now be acted on.

        With `beat`, each connected shard records that it is up, even if it is owed nothing.
        """
        known = self._failure
        async with self._beating:
            if self._failure and self._failure is not known:
                raise self._failure  # or a queue would form, each waiting out the same lock
            total = self._bot.shard_count or 1
            for shard in list(self._bot.shards.values()):
                was, offset = self._offsets.get(shard.id), self._offset()
                jump = None if was is None or self.is_cut_off else offset - was
                if shard.is_closed():
                    self.interrupt(shard.id)
                elif beat or jump is None or abs(jump) >= LEAST_SECONDS:
                    await self._beat(Shards([shard.id], total), jump)
            return Shards([] if self.is_cut_off else list(self._offsets), total)

    async def _beat(self, shard: Shards, jump: float | None) -> None:
        """Record a heartbeat. `jump` is how far the clock has jumped, or None after downtime."""
        (shard_id,), heartbeats = shard.ids, self._store.heartbeats
        try:
            last = await heartbeats.last(shard_id)
            now, offset = self._clock.now().timestamp(), self._offset()
            lost = now - (last or now) if jump is None else jump
            if is_owed := abs(lost) >= LEAST_SECONDS:
                await heartbeats.record(shard, now, lost)
            else:  # while Discord fails, moments that are each too short must add up
                await heartbeats.record(shard, now - lost if self.is_cut_off else now, 0)
        except Exception as error:
            self._failure = error
            self.interrupt()
            raise
        self._offsets[shard_id] = offset
        if (jump is None or is_owed) and not self.is_cut_off:
            self._bot.dispatch("recovery")

    def _offset(self) -> float:
        """How far the clock is ahead of the monotonic one. It changes only if the clock is set."""
        return self._clock.now().timestamp() - self._clock.monotonic()
