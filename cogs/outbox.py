"""The timer that delivers the posts which no event is delivering: retries, and recaps."""

import asyncio
import contextlib
from datetime import datetime

from cogs.answering import GameBot, TimedCog, posting
from storage.database import Conflict
from storage.outbox import LEASE, Post

POSTS_PER_SECOND = 36
"""The limit for all processes together. Discord allows 50 requests, and DMs need some."""
BATCH = 100


class Deliveries(TimedCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._posts_per_second = POSTS_PER_SECOND * len(bot.own_shards.ids) / bot.own_shards.total
        self._turns = asyncio.Semaphore(max(1, int(self._posts_per_second)))
        self._orphans_due_by: datetime | None = bot.clock.now() + LEASE
        """Posts that the process before this one had in hand need not wait out their lease."""

    async def do_what_is_due(self) -> datetime | None:
        now = self.bot.clock.now()
        await self.store.tokens.forget_expired(now)
        soonest = await self.store.outbox.soonest(self.bot.own_shards, BATCH)
        due_by = max(now, min(self._orphans_due_by or now, now + LEASE))
        self._orphans_due_by = None
        due = [post for post in soonest if post.due_at and post.due_at <= due_by]
        for post in due:
            with contextlib.suppress(Conflict):  # another process has taken it
                await self._start(post)
        if due:
            return now
        return soonest[0].due_at if soonest else None

    async def _start(self, post: Post) -> None:
        """Start to deliver a post once a turn is free."""
        await self._turns.acquire()
        try:
            await self.store.outbox.claim(post, self.bot.clock.now())
        except BaseException:
            self._turns.release()
            raise
        self.bot.jobs.start(self._deliver(post))
        await self.bot.clock.pause(1 / self._posts_per_second)

    async def _deliver(self, post: Post) -> None:
        """Deliver a post. Its turn ends a second later, so that slow posts cannot bunch."""
        try:
            await posting.deliver(self.bot, post)
            await self.bot.clock.pause(1)
        finally:
            self._turns.release()


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Deliveries(bot))
