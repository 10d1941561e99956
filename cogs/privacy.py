"""Exporting and erasing a person's own data."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from datetime import datetime, timedelta

from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from cogs.answering import GameBot, GameContext, TimedCog, button, handler, posting
from cogs.answering.sent import MOST_FOLLOWUPS
from cogs.ui.export_files import Batch, export_files
from cogs.ui.questions import ask
from cogs.ui.reply import Action, Reply

log = logging.getLogger(__name__)

EXPORTS_AT_ONCE = 2
MESSAGES_WITHOUT_BOT = 1 + MOST_FOLLOWUPS  # the answer, and those that follow it
BATCHES_BEFORE_ANSWERING = 10
SCRUB_AGAIN_AFTER = timedelta(seconds=20)
SCRUB_WITHIN_SECONDS = 24 * 3600


class Privacy(TimedCog):
    privacy = app_commands.Group(name="privacy", description="Get or erase your data")

    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._export_turns = asyncio.Semaphore(EXPORTS_AT_ONCE)
        self._exporting: set[int] = set()
        self._scrub_by = math.inf  # by the monotonic clock

    @privacy.command()
    @handler(ephemeral=True)
    async def export(self, ctx: GameContext) -> None:
        """Get a file of all that is stored about you"""
        if ctx.user.id in self._exporting:
            raise Refusal(Reason.STILL_EXPORTING)
        self._exporting.add(ctx.user.id)
        try:
            async with self._export_turns:
                await self._send_export(ctx)
        finally:
            self._exporting.remove(ctx.user.id)

    @privacy.command()
    @handler(ephemeral=True)
    async def delete(self, ctx: GameContext) -> None:
        """Erase all that is stored about you. I ask first"""
        question = ask(ctx.words("sure-to-delete"), Action.DELETE, ctx.event, ctx.words)
        await ctx.send(question, ephemeral=True)

    @button(Action.DELETE, ephemeral=True)
    async def confirm_delete(self, ctx: GameContext) -> None:
        """Erase the person's data. The timer finishes a long history."""
        erasures = self.store.erasures
        player = ctx.event.player
        await erasures.begin(player, ctx.event.at)
        ctx.visit.owed += await erasures.leave_open_games(player, ctx.event.now)
        is_done = await erasures.finish(player, BATCHES_BEFORE_ANSWERING)
        self.wake_by(self.bot.clock.now())
        news = ctx.words("deleted" if is_done else "being-deleted")
        await ctx.edit_message(Reply(news), ephemeral=True)

    async def _send_export(self, ctx: GameContext) -> None:
        number = 0
        async for file, is_last in export_files(self._read_until_closing(ctx)):
            number += 1
            is_cut = not (is_last or ctx.place.has_bot) and number == MESSAGES_WITHOUT_BOT
            key = "exported"
            if not is_last:
                key = "export-cut" if is_cut else "export-part"
            await ctx.send(Reply(ctx.words(key, number=number), file=file), ephemeral=True)
            if is_cut:
                return

    async def _read_until_closing(self, ctx: GameContext) -> AsyncIterator[Batch]:
        async for batch in self.store.exports.read(ctx.user.id):
            self.bot.jobs.refuse_if_closing()
            yield batch

    async def do_what_is_due(self) -> datetime | None:
        """Finish any long erasures, in the process that has shard 0, and scrub the files."""
        erasures = self.store.erasures
        await self.store.spent_tries.forget_old(self.bot.clock.now())
        for player in await erasures.unfinished() if self.bot.own_shards.include(0) else []:
            news = await erasures.leave_open_games(player, self.bot.uptime.now())
            await posting.deliver(self.bot, *news)
            await erasures.finish(player)
            log.info("Finished erasing a person")
        return None if await self._scrub() else self.bot.clock.now() + SCRUB_AGAIN_AFTER

    async def _scrub(self) -> bool:
        """Clear erased data out of the files, and say whether that is done.

        It waits for a pause in play. After a day with none, play waits for it.
        """
        now = self.bot.clock.monotonic()
        is_urgent = now >= self._scrub_by
        is_done = await self.store.erasures.scrub(is_urgent=is_urgent)
        self._scrub_by = math.inf if is_done else min(self._scrub_by, now + SCRUB_WITHIN_SECONDS)
        if is_done and is_urgent:
            log.info("Moves had to wait while erased data was cleared out of the database's file")
            self.bot.uptime.interrupt()
        return is_done


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Privacy(bot))
