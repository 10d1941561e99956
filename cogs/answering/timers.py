"""Work that falls due. Deadlines are rows, so one that passed in an outage fires once, late."""

import asyncio
import logging
from datetime import datetime, timedelta

from cogs.answering.bot import GameBot
from cogs.answering.cog import GameCog
from cogs.answering.sent import UNDELIVERED
from storage.database import Conflict, StorageError

log = logging.getLogger(__name__)

LONGEST_SLEEP = timedelta(minutes=1)
"""Look again this often: another process may have set a deadline, or the clock may jump."""
RETRY_AFTER = timedelta(seconds=5)


class TimedCog(GameCog):
    """A cog with a timer: one task, which does what is due and sleeps until the next deadline."""

    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self.due_at = bot.clock.now()
        self._alarm = asyncio.Event()

    async def do_what_is_due(self) -> datetime | None:
        """Do the work that is due, and return the next deadline if there is one."""
        raise NotImplementedError

    async def cog_load(self) -> None:
        self.bot.timers[self.qualified_name] = self.wake_by
        self.timer = asyncio.create_task(self._keep_time())

    async def cog_unload(self) -> None:
        del self.bot.timers[self.qualified_name]
        self.timer.cancel()

    def wake_by(self, moment: datetime | None) -> None:
        """Bring the timer's next run forward to `moment`, if that is sooner."""
        if moment and moment < self.due_at:
            self.due_at = moment
            self._alarm.set()

    async def fire(self) -> None:
        """Do the due work once, and set the next run. A failure is logged, and tried again."""
        clock = self.bot.clock
        self.due_at = clock.now() + LONGEST_SLEEP
        try:
            self.wake_by(await self.do_what_is_due())
        except Conflict:  # a player or another process got there first
            self.wake_by(clock.now())
        except (StorageError, *UNDELIVERED) as error:
            log.warning("A timer failed, and will try again: %s", error)
            self.wake_by(clock.now() + RETRY_AFTER)
        except Exception:
            log.exception("Unexpected failure in a timer")

    async def _keep_time(self) -> None:
        await self.bot.wait_until_ready()
        while True:
            self._alarm.clear()
            left = min(self.due_at - self.bot.clock.now(), LONGEST_SLEEP)
            if not await self.bot.clock.sleep(left.total_seconds(), self._alarm):
                await self.fire()
