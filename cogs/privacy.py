"""A person's own data: a copy of it, or an end to it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from datetime import datetime, timedelta

import discord
from discord import app_commands

from codebreaker.refusals import Reason, Refusal
from cogs.handling import posting
from cogs.handling.bot import GameBot
from cogs.handling.cog import Cog, button, handler
from cogs.handling.context import Context
from cogs.handling.sent import MOST_FOLLOWUPS
from cogs.handling.timers import Timer
from cogs.ui.buttons import Action
from cogs.ui.export_files import export_files
from cogs.ui.questions import ask
from cogs.ui.reply import Reply
from storage.exports import Record

log = logging.getLogger(__name__)

EXPORTS_AT_ONCE = 2
MESSAGES_WITHOUT_BOT = 1 + MOST_FOLLOWUPS  # the answer, and those that follow it
BATCHES_BEFORE_ANSWERING = 10
SCRUB_AGAIN_AFTER = timedelta(seconds=20)


class Privacy(Cog):
    privacy = app_commands.Group(name="privacy", description="Get or erase your data")

    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._export_turns = asyncio.Semaphore(EXPORTS_AT_ONCE)
        self._exporting: set[int] = set()
        self._timer = bot.timers["erasures"] = Timer(bot.clock, self._finish_erasures)

    @privacy.command()
    @handler(ephemeral=True)
    async def export(self, interaction: discord.Interaction) -> None:
        """Get a file of all that is stored about you"""
        ctx = Context.of(interaction)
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
    async def delete(self, interaction: discord.Interaction) -> None:
        """Erase all that is stored about you. I ask first"""
        ctx = Context.of(interaction)
        words = ctx.words
        await ctx.send(
            ask(words("sure-to-delete"), Action.DELETE, ctx.event, words), ephemeral=True
        )

    @button(Action.DELETE, ephemeral=True)
    async def confirm_delete(self, ctx: Context, _: str) -> None:
        """A long history is left to the timer."""
        erasures, player = self.store.erasures, ctx.event.player
        await erasures.begin(player)
        ended = await erasures.leave_open_games(player, ctx.event.at)
        is_done = await erasures.finish(player, BATCHES_BEFORE_ANSWERING)
        self._timer.wake_by(self.bot.clock.now())
        await ctx.edit_message(Reply(ctx.words("deleted" if is_done else "being-deleted")))
        for match in ended:
            await posting.announce(self.bot, match)

    async def _send_export(self, ctx: Context) -> None:
        number = 0
        async for file, is_last in export_files(self._read_until_closing(ctx)):
            number += 1
            is_cut = not (is_last or ctx.place.has_bot) and number == MESSAGES_WITHOUT_BOT
            key = "exported" if is_last else "export-cut" if is_cut else "export-part"
            await ctx.send(Reply(ctx.words(key, number=number), file=file), ephemeral=True)
            if is_cut:
                return

    async def _read_until_closing(self, ctx: Context) -> AsyncIterator[tuple[str, list[Record]]]:
        async for batch in self.store.exports.read(ctx.user.id):
            if self.bot.runner.is_closing:
                raise Refusal(Reason.RESTARTING)
            yield batch

    async def _finish_erasures(self) -> datetime | None:
        """A person is in no one server, so this is for the process that has shard 0."""
        erasures = self.store.erasures
        for player in await erasures.unfinished() if self.bot.own_shards.include(0) else []:
            for match in await erasures.leave_open_games(player, self.bot.clock.now()):
                await posting.announce(self.bot, match)
            await erasures.finish(player)
            log.info("Finished erasing a person")
        return None if await self.store.scrubs.run() else self.bot.clock.now() + SCRUB_AGAIN_AFTER


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Privacy(bot))
