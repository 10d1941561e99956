"""Makes acts collide in an order that the seed decides, so that a walk can be replayed.

Each act reads the games and is held just before its first commit. Then they commit one at a time,
each on a reading that the others may have made stale. Nothing else runs side by side.
"""

import asyncio
from collections import deque
from functools import partial

from cogs.answering.jobs import Jobs
from tests.loopback import until


def run_jobs_in_turn(chat, patch):
    """Put off each background job until all work before it is done."""
    waiting = deque()
    start, idle = Jobs.start, chat.idle

    async def idle_in_turn():
        await idle()
        while waiting:
            start(*waiting.popleft())
            await idle()

    patch.setattr(Jobs, "start", lambda jobs, work: waiting.append((jobs, work)))
    patch.setattr(chat, "idle", idle_in_turn)


class Collision:
    def __init__(self, chat):
        self._chat = chat
        self._held = []
        """For each act that is held: the act, its task in the test, and the event that frees it."""

    async def begin(self, act, *, hold):
        """Perform an act, to its end or with `hold` to the first commit before its answer."""
        chat, database = self._chat, self._chat.database
        commit, answered = database.commit, len(chat.outcomes)
        is_held, go_on = asyncio.Event(), asyncio.Event()

        async def commit_when_freed(*statements):
            is_heartbeat = any("heartbeats" in sql for sql, _ in statements)
            is_answered = len(chat.outcomes) > answered
            if hold and not (is_held.is_set() or is_heartbeat or is_answered):
                is_held.set()
                await self._wait_unseen(go_on)
            await commit(*statements)

        database.commit = commit_when_freed
        performing = asyncio.create_task(act.perform(chat.discord))
        await until(lambda: is_held.is_set() or self._is_over(act, performing))
        del database.commit
        if is_held.is_set():
            self._held.append((act, performing, go_on))
        await chat.settle()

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
