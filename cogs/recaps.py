"""What the bot says in a server unasked: a welcome, and a recap of each day's daily code."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

import discord
from discord.ext import commands

from codebreaker.event import WIDEST_GAP, Place
from codebreaker.results import Period
from cogs.answering import GameBot, TimedCog, posting
from cogs.answering.sent import UNDELIVERED
from cogs.i18n.words import words_for
from cogs.ui.recap import draw_recap
from cogs.ui.welcome import draw_welcome
from storage.dailies import Try
from storage.database import Conflict, StorageError
from storage.homes import Home

log = logging.getLogger(__name__)

POSTS_PER_SECOND = 36
"""The limit for all processes together. Discord allows 50 requests, and DMs need some."""
BATCH = 100
WAIT_FOR_PLAYERS = timedelta(minutes=5)
"""A recap waits for those who have guessed this recently, and have yet to finish."""
RESEND_AFTER = timedelta(seconds=30)


class Recaps(TimedCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._posts_per_second = POSTS_PER_SECOND * len(bot.own_shards.ids) / bot.own_shards.total
        self._turns = asyncio.Semaphore(max(1, int(self._posts_per_second)))

    @commands.Cog.listener()
    async def on_settings_change(self) -> None:
        self.wake_by(self.bot.clock.now())

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        place, channels = Place(guild.id), (guild.system_channel, *guild.text_channels)
        if channel := next((c for c in channels if c and self.bot.may_post(place, c.id)), None):
            with contextlib.suppress(Conflict, StorageError, posting.NotAllowed, *UNDELIVERED):
                await self.store.servers.mark_welcomed(place)
                welcome = draw_welcome(
                    await self.store.servers.settings(place),
                    words_for(guild.preferred_locale.value),
                    is_community="COMMUNITY" in guild.features,
                )
                await posting.post(self.bot, place, channel.id, welcome, None, None)

    async def do_what_is_due(self) -> datetime | None:
        shards, now = self.bot.own_shards, self.bot.clock.now()
        await self.store.homes.bring_back(shards, now)
        homes = await self.store.homes.soonest(shards, BATCH)
        if not (due := [home for home in homes if home.due_at <= now]):
            return homes[0].due_at if homes else None
        posts = []
        for home in due:
            with contextlib.suppress(Conflict):  # another process has taken it
                home = _with_true_dates(home, now)
                day, tries = await self._next_recap(home, now)
                if not day:
                    await self.store.homes.save(home, self._until_midnight(home))
                elif not home.resend_until and _should_wait(tries, now):
                    await self.store.homes.save(home, home._replace(due_at=now + WAIT_FOR_PLAYERS))
                else:
                    posts.append(await self._post_in_turn(home, day))
        if posts:
            await asyncio.wait(posts)
        for post in posts:
            post.result()
        return now

    async def _post_in_turn(self, home: Home, day: date) -> asyncio.Task[None]:
        """Start a post when a turn is free. Turns end a second late, so posts cannot bunch."""
        await self._turns.acquire()
        post = self.bot.jobs.start(self._post(home, day))
        post.add_done_callback(lambda _: self.bot.jobs.start(self._end_turn()))
        await self.bot.clock.pause(1 / self._posts_per_second)
        return post

    async def _end_turn(self) -> None:
        await self.bot.clock.pause(1)
        self._turns.release()

    async def _next_recap(self, home: Home, now: datetime) -> tuple[date | None, list[Try]]:
        """Find the day to recap and its tries: one that was begun, or else one that was played.

        Of those played, only the latest two get one: after downtime, one may have been waiting.
        """
        dailies, today = self.store.dailies, home.settings.date_at(now)
        if home.resend_until and (tries := await dailies.tries(home.place, home.day, now)):
            return home.day, tries
        played: list[tuple[date, list[Try]]] = []
        for day in await dailies.days_played(home.place, after=home.day, before=today):
            if len(played) < 2 and (tries := await dailies.tries(home.place, day, now)):
                played.append((day, tries))
        return played[-1] if played else (None, [])

    async def _post(self, home: Home, day: date) -> None:
        """Post a recap. Its day is recorded first, so that a later try knows to look for it."""
        homes, dailies, now = self.store.homes, self.store.dailies, self.bot.clock.now()
        place, words = home.place, words_for(home.settings.language or home.language)
        month = await dailies.last_closed_month(place, home.settings.date_at(now), now)
        is_new = month > (home.crowned or "")
        leaders = await self.store.records.leaders(place, month) if is_new else []
        tries, streak = (
            await dailies.tries(place, day, now),
            await dailies.server_streak(place, day),
        )
        recap = draw_recap(day, tries, streak, leaders, words)
        begun = home._replace(day=day, due_at=now + RESEND_AFTER, resend_until=now)
        with contextlib.suppress(Conflict):
            await homes.save(home, begun)
            try:
                nonce, since = f"{day:%m%d}{place.id}", 0 if home.resend_until else None
                await posting.post(self.bot, place, home.channel_id, recap, nonce, since)
                done = begun._replace(crowned=month if is_new else home.crowned)
            except posting.NotAllowed as refusal:
                done = begun._replace(fault=refusal.fault)
            except UNDELIVERED as error:
                log.warning("Could not post a recap, and will try again: %s", error)
                return
            is_late = day < home.settings.date_at(now) - timedelta(days=1)
            done = self._until_midnight(done)
            await homes.save(begun, done._replace(due_at=now) if is_late else done)

    def _until_midnight(self, home: Home) -> Home:
        now = self.bot.clock.now()
        tomorrow = home.settings.date_at(now) + timedelta(days=1)
        midnight = datetime.combine(tomorrow, time(), home.settings.timezone)
        latest = now + WIDEST_GAP  # any later would be taken for a wrong clock, and brought back
        return home._replace(due_at=min(midnight, latest), resend_until=None)


def _should_wait(tries: Sequence[Try], now: datetime) -> bool:
    """Whether someone is in the middle of it, or nobody has guessed but someone still may."""
    is_busy = any(each.still_at_it and each.still_at_it > now - WAIT_FOR_PLAYERS for each in tries)
    return is_busy or not any(each.guesses for each in tries)


def _with_true_dates(home: Home, now: datetime) -> Home:
    """Forget the progress that was recorded while the clock was far ahead."""
    today = home.settings.date_at(now)
    if home.day > today + WIDEST_GAP:
        home = home._replace(day=today - timedelta(days=1), resend_until=None)
    is_misdated = (home.crowned or "") > Period.MONTH.as_of(today)
    return home._replace(crowned=Period.LAST_MONTH.as_of(today)) if is_misdated else home


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Recaps(bot))
