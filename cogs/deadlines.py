"""The timer that moves games on. Each kind of game says for itself what time does to it."""

import contextlib
import logging
from datetime import datetime

import discord
from discord.ext import commands

from codebreaker.match import Match
from cogs.answering import GameBot, TimedCog, posting, routes
from cogs.answering.sent import UNDELIVERED
from cogs.answering.timers import RETRY_AFTER
from storage.database import Conflict, StorageError
from storage.matches import Due, looking_again

log = logging.getLogger(__name__)

BATCH = 50


class Deadlines(TimedCog):
    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for gone in (channel, *getattr(channel, "threads", ())):
            await self._lose_channel(gone.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._lose_channel(thread.thread_id)

    async def do_what_is_due(self) -> datetime | None:
        soonest = await self.store.matches.soonest(await self.bot.uptime.settle(), BATCH)
        now = self.bot.clock.now()
        for due in (due for due in soonest if due.at <= now):
            try:
                await self._look_at(due)
            except Conflict:  # a player or another process got there first
                pass
            except StorageError:
                raise
            except Exception as error:  # one game's trouble must not hold up the others
                level = logging.WARNING if isinstance(error, UNDELIVERED) else logging.ERROR
                log.log(level, "Could not move a game on, and will try again", exc_info=error)
                await self.store.matches.look_again(due, now + RETRY_AFTER, now)
        return soonest[0].at if soonest else None

    async def _look_at(self, due: Due) -> None:
        """Move one game on if its time has come, and set when to look at it next."""
        game = await self.store.matches.get(due.match_id, due.version)
        if not game or game.version != due.version:
            return
        attempts = await self.store.children.attempts(game)
        now = self.bot.uptime.now()
        after = await self.store.changes.advanced(game, now, attempts)
        if after is not game and await self.store.outbox.is_being_retried(game):
            late = game.told_late(now, attempts)
            after = after if late is game else late
        is_decided_by_time = after.ending and game.has_guesses and not game.is_private
        if is_decided_by_time and await routes.is_channel_gone(self.bot, game):
            after = game.without_channel(now.at)  # nobody could have moved
        next_look = after.due_at(now, attempts)
        posts = []
        if after is game:
            await self.store.matches.look_again(due, next_look, now.at)
        else:
            looking = looking_again(due._replace(version=game.version + 1), next_look, now.at)
            posts = (await self.store.changes.save(game, after, now, looking)).posts
        if posts:
            self.bot.jobs.start(posting.deliver(self.bot, *posts))
        elif after.ending and after.is_private:
            self.bot.tidier.retire(after.id)
        elif after.has_scoreboard or after is not game:
            self.bot.jobs.start(self._redraw(after))

    async def _redraw(self, game: Match) -> None:
        with contextlib.suppress(Conflict, StorageError):
            try:
                await posting.redraw(self.bot, game)
            except UNDELIVERED as error:
                log.warning("Could not update a scoreboard, and will try again: %s", error)
                self.wake_by(await self.store.children.wake(game, self.bot.clock.now()))

    async def _lose_channel(self, channel_id: int) -> None:
        """End a deleted channel's games, except those that can go on without it.

        If this fails, each game finds out at its next post or deadline.
        """
        now = self.bot.uptime.now()
        with contextlib.suppress(Conflict, StorageError):
            for game in await self.store.matches.public_in(channel_id):
                change = await self.store.changes.save(game, game.without_channel(now.at), now)
                await posting.deliver(self.bot, *change.posts)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Deadlines(bot))
