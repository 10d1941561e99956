"""Keeps the record of when the bot could not take a move."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

import discord

from codebreaker.places import Place
from codebreaker.uptime import Now, Outage
from cogs.answering.clock import Clock
from storage.outages import Heartbeat
from storage.servers import Shards
from storage.store import Store

HEARTBEAT = timedelta(seconds=20)
SHORTEST_OUTAGE_SECONDS = 1


class Uptime:
    """Records a heartbeat for each shard. Any gap between two of them is an outage.

    A gap comes from a stop, a lost gateway, a database or a Discord that fails, a frozen process,
    or a jump of the clock.
    """

    def __init__(
        self,
        bot: discord.AutoShardedClient,
        store: Store,
        clock: Clock,
        on_recovery: Callable[[], None],
    ) -> None:
        self._bot = bot
        self._store = store
        self._clock = clock
        self._on_recovery = on_recovery
        self._beating = asyncio.Lock()
        self._failure: Exception | None = None
        self._heartbeats: dict[int, Heartbeat] = {}
        self._outages: dict[int, list[Outage]] = defaultdict(list)
        self._drifts: dict[int, float] = {}
        """For each shard that has been up since its last heartbeat: `_drift` at that time."""
        self.is_cut_off = False
        """Whether Discord has failed to take an answer, and has not been heard from since."""

    @property
    def own_shards(self) -> Shards:
        total = self._bot.shard_count or 1
        return Shards(self._bot.shard_ids or range(total), total)

    def now(self) -> Now:
        """Read the clock, with all outages so far and any that is still going on."""
        at = self._clock.now()
        return Now(at, partial(self._outages_in, at))

    def interrupt(self, shard_id: int | None = None) -> None:
        """Count the time since the last heartbeat as an outage, for one shard or for all."""
        for each in list(self._drifts) if shard_id is None else [shard_id]:
            self._drifts.pop(each, None)

    @property
    def is_settled(self) -> bool:
        """Whether every shard of this process is up, with no outage still to record."""
        return len(self._up()) == len(self.own_shards.ids)

    async def settle(self, *, beat: bool = False) -> Shards:
        """Record any outage that has ended, and list the shards that are up.

        With `beat`, each connected shard records a heartbeat even if it has had no outage.
        """
        known = self._failure
        async with self._beating:
            if self._failure and self._failure is not known:
                raise self._failure  # or a queue would form, each waiting out the same lock
            for shard in list(self._bot.shards.values()):
                if shard.is_closed():
                    self.interrupt(shard.id)
                elif (beat or shard.id not in self._up()) and not self.is_cut_off:
                    await self._try_to_beat(shard.id)
            return self.own_shards._replace(ids=self._up())

    async def _try_to_beat(self, shard_id: int) -> None:
        try:
            await self._beat(shard_id)
        except Exception as error:
            self._failure = error
            self.interrupt()
            raise

    async def _beat(self, shard_id: int) -> None:
        await self._read()
        if shard_id not in self._heartbeats and 0 in self._heartbeats:
            await self._store.outages.inherit(shard_id)
            await self._read()
        was_up = shard_id in self._up()
        at = self._clock.now()
        drift = self._drift()
        down_since = self._down_since(shard_id, at)
        await self._store.outages.beat(self.own_shards._replace(ids=[shard_id]), at, down_since)
        await self._read()
        self._drifts[shard_id] = drift
        if not was_up:
            self._on_recovery()

    async def _read(self) -> None:
        """Load every shard's last heartbeat, and the outages that are new to this process."""
        heartbeats = await self._store.outages.heartbeats()
        for shard_id, heartbeat in heartbeats.items():
            known = self._outages[shard_id]
            if heartbeat.outages > len(known):
                known += await self._store.outages.of(shard_id, skipping=len(known))
        self._heartbeats = heartbeats

    def _outages_in(self, at: datetime, place: Place) -> Sequence[Outage]:
        shard_id = self.own_shards.shard_of(place.id)
        recorded = self._outages[shard_id]
        down_since = self._down_since(shard_id, at)
        return [*recorded, Outage(down_since, at)] if down_since else recorded

    def _down_since(self, shard_id: int, at: datetime) -> datetime | None:
        """Say when a shard's present outage began. None if it is up."""
        heartbeat = self._heartbeats.get(shard_id)
        if shard_id in self._drifts and not self.is_cut_off:
            lost = timedelta(seconds=self._drift() - self._drifts[shard_id])
        else:
            lost = at - heartbeat.at if heartbeat else timedelta()
        if shard_id not in self.own_shards.ids:  # we hear of its heartbeats only now and then
            return at - lost if lost > 3 * HEARTBEAT else None
        return at - lost if abs(lost.total_seconds()) >= SHORTEST_OUTAGE_SECONDS else None

    def _up(self) -> list[int]:
        """List the shards that have been up ever since their last heartbeat."""
        if self.is_cut_off:
            return []
        now = self._drift()
        drifts = self._drifts.items()
        return [shard for shard, then in drifts if abs(now - then) < SHORTEST_OUTAGE_SECONDS]

    def _drift(self) -> float:
        """Return the clock's seconds less those spent awake. Only a freeze or a jump moves this."""
        return self._clock.now().timestamp() - self._clock.awake()
