"""What time does to games: it ends those that nobody came to, and moves slow ones along."""

import contextlib
import logging
from datetime import datetime

import discord
from discord.ext import commands

from codebreaker.kinds.race import Race
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.match import Match, Phase
from codebreaker.slow_games import SlowGame
from cogs.answering import GameBot, TimedCog, posting
from cogs.answering.sent import UNDELIVERED, Token
from cogs.answering.timers import RETRY_AFTER
from cogs.play.secrets import stored_token
from storage.database import Conflict

log = logging.getLogger(__name__)


class Lapses(TimedCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._deleted_channels: set[int] = set()

    @commands.Cog.listener()
    async def on_deadline(self, at: datetime | None) -> None:
        self.wake_by(at)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._deleted_channels |= {channel.id, *(t.id for t in getattr(channel, "threads", ()))}
        self.wake_by(self.bot.clock.now())

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        self._deleted_channels.add(thread.thread_id)
        self.wake_by(self.bot.clock.now())

    async def do_what_is_due(self) -> datetime | None:
        """End each game, and then tell its channel. `live` marks it in between, through a crash."""
        matches, shards = self.store.matches, await self.bot.uptime.settle()
        for channel_id in list(self._deleted_channels):
            for match in await matches.public_in(channel_id):
                ended = await matches.save(match, match.called_off(self.bot.clock.now()))
                posting.retire_prompts(self.bot, ended)
            self._deleted_channels.remove(channel_id)
        untold = [match for match in await matches.live(shards) if not isinstance(match, Race)]
        are_told = [await self._follow_up(match, is_retry=True) for match in untold]
        for match in await matches.lapsed(shards, self.bot.clock.now()):
            if isinstance(match, SlowGame) and (
                match.phase is Phase.PLAYING or match.due_at != match.lapses_at
            ):
                seen = await matches.save(match, match.untold())  # its next look is due as usual
                are_told.append(await self._follow_up(seen, is_retry=False))
            else:
                are_told.append(await self._end(match))
        if all(are_told):
            return await matches.next_lapse(shards)
        return self.bot.clock.now() + RETRY_AFTER

    async def _follow_up(self, match: Match, *, is_retry: bool) -> bool:
        """Do what a slow game's boards and the time call for, and tell any game's news."""
        if match.ending or not isinstance(match, SlowGame):
            return await self._tell(match, None, may_be_there=True)
        now, matches = self.bot.clock.now(), self.store.matches
        after = match.advance(now, await self.store.children.attempts(match))
        if after is not match:
            try:
                if await posting.is_gone(self.bot, match):
                    await matches.save(match, match.called_off(now))
                    return True
            except UNDELIVERED:
                return False
            return await self._tell(await matches.save(match, after), None, may_be_there=False)
        if isinstance(match, SlowDuel) and not (is_retry and match.reminded):
            await matches.mark_told(match)  # one board's end is no news
            return True
        if not match.is_personal and self.bot.tidier.newest(match.id):
            await posting.refresh(self.bot, match)
            await matches.mark_told(match)
            return True
        return await self._tell(match, None, may_be_there=True)

    async def _end(self, match: Match) -> bool:
        now, token = self.bot.clock.now(), await stored_token(self.bot, match)
        try:
            is_gone = match.has_guesses and await posting.is_gone(self.bot, match)
        except UNDELIVERED:
            return False
        with contextlib.suppress(Conflict):  # a player got there first
            ended = match.called_off(now) if is_gone else match.abandon(now).untold()
            ended = await self.store.matches.save(match, ended)
            return is_gone or await self._tell(ended, token, may_be_there=False)
        return True

    async def _tell(self, match: Match, token: Token | None, *, may_be_there: bool) -> bool:
        """Post an ending. False if that has to be tried again."""
        try:
            await posting.tell(self.bot, match, [token] if token else [], may_be_there=may_be_there)
        except posting.NotAllowed:
            pass
        except UNDELIVERED as error:
            log.warning("Could not post an ending, and will try again: %s", error)
            if not match.ending or self.bot.clock.now() < match.touched_at + posting.NEWS_KEPT:
                return False
        await self.store.matches.mark_told(match)
        return True


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Lapses(bot))
