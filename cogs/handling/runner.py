"""Runs every handler: read the games nearby, call it, and answer whatever happens."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from datetime import timedelta

from codebreaker.board import Player
from codebreaker.match import InTheWay
from codebreaker.refusals import Reason, Refusal
from codebreaker.which_game import Unclear
from cogs.handling.context import Context, MessageContext
from cogs.handling.limits import RateLimit, RecentIds
from cogs.handling.sent import UNDELIVERED
from cogs.i18n.words import words_for
from cogs.ui.errors import explain, point_out
from cogs.ui.questions import ask_which
from cogs.ui.reply import Reply
from storage.database import Conflict, StorageError
from storage.nearby import Replayed

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 2  # Discord allows 3
ATTEMPTS = 50  # each conflict means that another move got in, and a game has at most 30

Handler = Callable[[], Awaitable[None]]
Observer = Callable[[str, str, float], None]
"""Told each handler's name, its outcome and the seconds that it took."""


class Runner:
    def __init__(self, observe: Observer) -> None:
        self._observe = observe
        self._rate_limit = RateLimit()
        self._recent = RecentIds()
        self._running: set[asyncio.Task[object]] = set()
        self.is_closing = False
        self.listeners: list[Callable[[Context], None]] = []
        """Called once each event has been answered."""

    async def run(self, ctx: Context, name: str, handler: Handler) -> None:
        if self._recent.is_repeat(ctx.id):
            return
        began, task = time.monotonic(), asyncio.current_task()
        assert task
        self._running.add(task)
        timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer, ctx)
        try:
            outcome, explanation = await self._handle(ctx, name, handler)
            if explanation:
                await ctx.send(explanation, ephemeral=True)
        except UNDELIVERED as error:
            log.warning("Could not answer %s: %s", name, error)
            outcome = "undelivered"
        finally:
            timer.cancel()
            self._running.discard(task)
        for listener in self.listeners:
            listener(ctx)
        self._observe(name, outcome, time.monotonic() - began)

    def in_background(self, work: Coroutine[object, object, None]) -> asyncio.Task[None]:
        """For work that no answer should wait for, but a shutdown should."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    @property
    def is_idle(self) -> bool:
        return not self._running

    async def finish(self, seconds: float) -> None:
        """Turn new events away, and wait for those in hand."""
        self.is_closing = True
        if self._running:
            await asyncio.wait(self._running, timeout=seconds)

    async def _handle(self, ctx: Context, name: str, handler: Handler) -> tuple[str, Reply | None]:
        """The outcome, and what to say if the handler did not get to answer."""
        clock = ctx.bot.clock
        excess = self._rate_limit.excess(ctx.user.id, clock.monotonic())
        if excess > 1 and isinstance(ctx, MessageContext):
            return "refused", None  # answers to DMs share one rate limit with everyone else's
        try:
            if excess:
                wait = timedelta(seconds=self._rate_limit.resets_at - clock.monotonic())
                raise Refusal(Reason.SLOW_DOWN, until=clock.now() + wait)
            if self.is_closing:
                raise Refusal(Reason.RESTARTING)
            await self._retry_on_conflict(ctx, handler)
        except Refusal as refusal:
            return "refused", explain(refusal, ctx.words, ctx.user.id, ctx.retry)
        except InTheWay as obstacle:
            return "refused", point_out(obstacle, ctx.event, ctx.words)
        except Unclear as unclear:
            return "refused", ask_which(unclear, *ctx.choice, ctx.event, ctx.words)
        except Replayed:
            return "replayed", None
        except StorageError as error:
            log.error("The database failed during %s: %s", name, error)
            return "error", Reply(ctx.words("storage-failed"))
        except UNDELIVERED:
            raise
        except Exception:
            log.exception("Unexpected failure in %s", name)
            return "error", Reply(ctx.words("our-fault"))
        return "ok", None

    async def _retry_on_conflict(self, ctx: Context, handler: Handler) -> None:
        """Handlers commit before they answer, so one that is beaten to it can start again."""
        player = Player(ctx.user.id, ctx.user.display_name)
        for _ in range(ATTEMPTS):
            with contextlib.suppress(Conflict):
                ctx.games = await ctx.bot.store.nearby(
                    ctx.id, player, ctx.language, ctx.place, ctx.channel_id, ctx.bot.clock.now()
                )
                if ctx.event.language:
                    ctx.words = words_for(ctx.event.language)
                return await handler()
        raise StorageError(f"a commit was refused {ATTEMPTS} times running.")

    def _defer(self, ctx: Context) -> None:
        async def defer() -> None:
            with contextlib.suppress(*UNDELIVERED):  # the answer will look for another way
                await ctx.defer()

        self.in_background(defer())
