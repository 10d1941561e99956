"""Where every visit is received: read the scene, run its handler, and answer whatever happens."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import datetime

import aiohttp
import discord

from codebreaker.holds import InTheWay
from codebreaker.refusals import Reason, Refusal
from cogs.excuses import explain, point_out
from cogs.limits import Floodgate, RecentIds
from cogs.options import player_of
from cogs.posts import Post
from cogs.visits import DirectMessage, Visit
from cogs.words import words_for
from storage.database import Conflict, StorageError
from storage.scene import Replayed
from storage.store import Store

log = logging.getLogger(__name__)

STALL_AFTER_SECONDS = 2  # Discord allows 3
ATTEMPTS = 50  # each conflict means that another move got in, and a game has at most 30
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)

Handler = Callable[[], Awaitable[None]]
Observer = Callable[[str, str, float], None]
"""Told each visit's name, its outcome and the seconds that it took."""


class Desk:
    def __init__(self, store: Store, clock: Callable[[], datetime], observe: Observer) -> None:
        self._store = store
        self.clock = clock
        self._observe = observe
        self._floodgate = Floodgate()
        self._recent = RecentIds()
        self._in_hand: set[asyncio.Task[object]] = set()
        self._is_closing = False

    async def serve(self, visit: Visit, name: str, handler: Handler) -> None:
        if self._recent.is_repeat(visit.id):
            return
        began, task = time.monotonic(), asyncio.current_task()
        assert task
        self._in_hand.add(task)
        timer = asyncio.get_running_loop().call_later(STALL_AFTER_SECONDS, self._stall, visit)
        try:
            outcome, excuse = await self._attend(visit, name, handler)
            if excuse:
                await visit.whisper(excuse)
        except UNDELIVERED as error:
            log.warning("Could not answer %s: %s", name, error)
            outcome = "undelivered"
        finally:
            timer.cancel()
            self._in_hand.discard(task)
        self._observe(name, outcome, time.monotonic() - began)

    async def finish(self, seconds: float) -> None:
        """Turn new visits away, and wait for those in hand."""
        self._is_closing = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=seconds)

    async def _attend(self, visit: Visit, name: str, handler: Handler) -> tuple[str, Post | None]:
        """The outcome, and what to say if the handler did not get to answer."""
        excess = self._floodgate.excess(visit.user.id, self.clock())
        if excess > 1 and isinstance(visit, DirectMessage):
            return "refused", None  # answers to DMs share one rate limit with everyone else's
        try:
            if excess:
                raise Refusal(Reason.SLOW_DOWN, until=self._floodgate.reopens_at)
            if self._is_closing:
                raise Refusal(Reason.RESTARTING)
            await self._insist(visit, handler)
        except Refusal as refusal:
            return "refused", explain(refusal, visit.words)
        except InTheWay as obstacle:
            return "refused", point_out(obstacle, visit.words)
        except Replayed:
            return "replayed", None
        except StorageError as error:
            log.error("The database failed during %s: %s", name, error)
            return "error", Post(visit.words("storage-failed"))
        except UNDELIVERED:
            raise
        except Exception:
            log.exception("Unexpected failure in %s", name)
            return "error", Post(visit.words("our-fault"))
        return "ok", None

    async def _insist(self, visit: Visit, handler: Handler) -> None:
        """Handlers commit before they answer, so one that loses a race can simply start again."""
        player = player_of(visit.user)
        for _ in range(ATTEMPTS):
            with contextlib.suppress(Conflict):
                visit.scene = await self._store.arrive(
                    visit.id,
                    player,
                    visit.language,
                    visit.server_id,
                    visit.channel_id,
                    self.clock(),
                )
                if visit.act.language:
                    visit.words = words_for(visit.act.language)
                return await handler()
        raise StorageError(f"a commit was refused {ATTEMPTS} times running.")

    def _stall(self, visit: Visit) -> None:
        async def stall() -> None:
            with contextlib.suppress(*UNDELIVERED):  # the answer will look for another way
                await visit.stall()

        task = asyncio.create_task(stall())
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
