"""Runs every handler: read the games nearby, call it, and answer whatever happens."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta

from codebreaker.board import Player
from codebreaker.refusals import Reason, Refusal
from cogs.answering import aftermath
from cogs.answering.context import GameContext
from cogs.answering.sent import UNDELIVERED, is_temporary
from cogs.i18n.words import words_for
from cogs.ui.errors import EarlyAnswer, explain
from cogs.ui.reply import Reply
from storage.database import Conflict, StorageError
from storage.visits import Replayed

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 2  # Discord allows 3
MOST_TRIES = 50  # each conflict means that another move got in, and a game has at most 30

Handler = Callable[[], Awaitable[None]]


async def run(ctx: GameContext, name: str, handler: Handler) -> None:
    """Call `handler`, deferring if it is slow. Then deliver any news that it has made."""
    bot = ctx.bot
    if bot.recent.is_repeat(ctx.id):
        return
    began = time.monotonic()
    task = asyncio.current_task()
    assert task
    bot.jobs.running.add(task)
    try:
        outcome = await _answer(ctx, name, handler)
        bot.observe(ctx.id, name, outcome, time.monotonic() - began)
        if hasattr(ctx, "visit"):
            with contextlib.suppress(Conflict, StorageError):  # the outbox's timer takes over
                await aftermath.finish(ctx)
    finally:
        bot.jobs.running.discard(task)


async def _answer(ctx: GameContext, name: str, handler: Handler) -> str:
    """See that the event is answered, and return the outcome for the metrics."""
    bot = ctx.bot
    timer = bot.clock.call_later(DEFER_AFTER_SECONDS, lambda: bot.jobs.start(_defer(ctx)))
    try:
        try:
            await _call_until_committed(ctx, handler)
        except UNDELIVERED:
            raise
        except Exception as error:
            return await answer_failure(ctx, name, error)
    except UNDELIVERED as error:
        log.warning("Could not answer %s: %s", name, error)
        bot.uptime.is_cut_off |= is_temporary(error)
        return "undelivered"
    finally:
        timer.cancel()
    return "ok"


async def answer_failure(ctx: GameContext, name: str, error: BaseException) -> str:
    """Tell the person in private why nothing happened, and return the outcome for the metrics."""
    outcome = "refused"
    reply = None
    match error:
        case Refusal():
            reply = explain(error, ctx.words, ctx.user.id)
        case EarlyAnswer():
            reply = error.reply
        case Replayed():
            outcome = "replayed"
        case StorageError():
            log.error("The database failed during %s: %s", name, error)
            ctx.bot.uptime.interrupt()
            outcome = "error"
            reply = Reply(ctx.words("storage-failed"))
        case _:
            log.error("Unexpected failure in %s", name, exc_info=error)
            outcome = "error"
            reply = Reply(ctx.words("our-fault"))
    if reply:
        await ctx.send(reply, ephemeral=True)
    return outcome


async def _call_until_committed(ctx: GameContext, handler: Handler) -> None:
    """Read the database and call `handler`, and do both again if its commit meets a conflict.

    That is safe, because a handler commits before it answers.
    """
    bot = ctx.bot
    _check_rate(ctx)
    bot.jobs.refuse_if_closing()
    if not bot.uptime.is_settled:
        with contextlib.suppress(StorageError):  # a command that only reads can still be answered
            await bot.uptime.settle()
    language = ctx.words.language if ctx.token else None  # a DM does not say what the app is set to
    player = Player(ctx.user.id, ctx.user.display_name)
    contested_id = None
    for _ in range(MOST_TRIES):
        try:
            ctx.visit = await bot.store.visit(
                ctx.id, player, language, ctx.place, ctx.channel_id, bot.uptime.now(), contested_id
            )
            ctx.screen = None
            ctx.words = words_for(ctx.event.language or ctx.words.language)
            return await handler()
        except Conflict as conflict:
            contested_id = conflict.match_id or contested_id
    raise StorageError(f"a commit was refused {MOST_TRIES} times running.")


def _check_rate(ctx: GameContext) -> None:
    """Refuse an event from someone who is sending too many."""
    limit = ctx.bot.rate_limit
    clock = ctx.bot.clock
    excess = limit.excess(ctx.user.id, clock.monotonic())
    if excess > 1 and not ctx.token:  # answers to DMs share one limit with everyone else's
        raise EarlyAnswer(None)
    if excess:
        wait = timedelta(seconds=limit.resets_at - clock.monotonic())
        raise Refusal(Reason.SLOW_DOWN, until=clock.now() + wait)


async def _defer(ctx: GameContext) -> None:
    with contextlib.suppress(*UNDELIVERED):  # the answer will look for another way
        await ctx.defer()
