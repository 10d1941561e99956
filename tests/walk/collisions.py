"""Makes acts collide in an order that the seed decides, so that a walk can be replayed.

Each act reads the games and is held just before its first commit. Then they commit one at a time,
each on a reading that the others may have made stale.
"""

import asyncio
from functools import partial

from tests.loopback import until


class Collision:
    def __init__(self, chat):
        self._chat = chat
        self._held = []
        """For each act that is held: the act, its task in the test, and the event that frees it."""
        self._next_to_hold = None

    async def begin(self, act, *, hold):
        """Perform an act, to its end or with `hold` to its first commit."""
        database, go_on = self._chat.database, asyncio.Event()
        self._next_to_hold = go_on if hold else None
        database.commit = partial(self._commit, database.commit)
        performing = asyncio.create_task(act.perform(self._chat.discord))

        def is_held():
            return hold and not self._next_to_hold

        await until(lambda: is_held() or self._is_over(act, performing))
        del database.commit
        if is_held():
            self._held.append((act, performing, go_on))
        await self._chat.settle()

    async def finish(self, random):
        random.shuffle(self._held)
        for act, performing, go_on in self._held:
            go_on.set()
            await until(partial(self._is_over, act, performing))
            await self._chat.settle()

    def _is_over(self, act, performing):
        if not performing.done():
            return False
        performing.result()
        return not act.has_outcome or act.id in self._chat.outcome_of

    async def _commit(self, commit, *statements):
        is_heartbeat = any("heartbeats" in sql for sql, _ in statements)
        if self._next_to_hold and not is_heartbeat:
            go_on, self._next_to_hold = self._next_to_hold, None
            await self._wait_unseen(go_on)
        await commit(*statements)

    async def _wait_unseen(self, go_on):
        """Wait in a task that the chat does not wait for."""
        task, running = asyncio.current_task(), self._chat.bot.jobs.running
        name = task.get_name()
        task.set_name("held")
        running.discard(task)
        await go_on.wait()
        running.add(task)
        task.add_done_callback(running.discard)
        task.set_name(name)
