"""What the bot says in a server unasked: a welcome, and a recap of each day's daily code."""

import asyncio
import contextlib
import logging
from datetime import date, datetime, time, timedelta

import discord
from discord.ext import commands

from codebreaker.event import Place
from codebreaker.results import Period
from cogs.answering import GameBot, TimedCog
from cogs.answering.sent import UNDELIVERED, send_once
from cogs.i18n.words import words_for
from cogs.ui.recap import draw_recap
from cogs.ui.reply import Action, Reply, buttons
from storage.database import Conflict, StorageError
from storage.homes import Fault, Home

log = logging.getLogger(__name__)

POSTS_PER_SECOND = 36
"""The limit for all processes together. Discord allows 50 requests, and DMs need some."""
BATCH = 100
WAIT_FOR_PLAYERS = timedelta(minutes=5)
"""A recap waits for those who have guessed this recently, and have yet to finish."""
RESEND_AFTER = timedelta(seconds=30)
NONCE_LASTS = timedelta(minutes=2)
"""For this long, Discord can be trusted to drop a message that repeats one's nonce."""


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
        channels = filter(None, (guild.system_channel, *guild.text_channels))
        if channel := next((c for c in channels if self.bot.may_post(Place(guild.id), c.id)), None):
            words = words_for(guild.preferred_locale.value)
            welcome = Reply(words("welcome"), buttons=buttons(words, Action.START))
            with contextlib.suppress(Conflict, StorageError, *UNDELIVERED):
                await self.store.servers.mark_welcomed(Place(guild.id))
                await send_once(channel, welcome)

    async def do_what_is_due(self) -> datetime | None:
        shards, now = self.bot.own_shards, self.bot.clock.now()
        homes = await self.store.homes.soonest(shards, BATCH)
        if not (due := [home for home in homes if home.due_at <= now]):
            return homes[0].due_at if homes else None
        posts = []
        for home in due:
            with contextlib.suppress(Conflict):  # another process has taken it
                if not (day := await self._day_to_recap(home)):
                    await self.store.homes.save(home, self._until_midnight(home))
                elif await self._should_wait(home, day, now):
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
        post.add_done_callback(lambda _: post.get_loop().call_later(1, self._turns.release))
        await asyncio.sleep(1 / self._posts_per_second)
        return post

    async def _day_to_recap(self, home: Home) -> date | None:
        now = self.bot.clock.now()
        if home.resend_until and now < home.resend_until:
            return home.day
        today = home.settings.date_at(now)
        return await self.store.dailies.last_day_played(home.place, after=home.day, before=today)

    async def _should_wait(self, home: Home, day: date, now: datetime) -> bool:
        is_begun, since = day == home.day, now - WAIT_FOR_PLAYERS
        return not is_begun and await self.store.dailies.is_being_played(home.place, day, since)

    async def _post(self, home: Home, day: date) -> None:
        """Post a recap. Its day is saved first, so it is resent only while its nonce holds."""
        homes, now = self.store.homes, self.bot.clock.now()
        last_month = Period.LAST_MONTH.as_of(home.settings.date_at(now))
        recap = await self._draw(home, day, last_month if last_month > (home.crowned or "") else "")
        begun = home._replace(day=day, due_at=now + RESEND_AFTER, resend_until=now + NONCE_LASTS)
        with contextlib.suppress(Conflict):
            await homes.save(home, begun)
            try:
                fault = await self._send(home, recap, nonce=f"{day:%m%d}{home.place.id}")
            except UNDELIVERED as error:
                log.warning("Could not post a recap, and will try again: %s", error)
                return
            crowned = home.crowned if fault else max(last_month, home.crowned or "")
            await homes.save(
                begun, self._until_midnight(begun._replace(fault=fault, crowned=crowned))
            )

    async def _draw(self, home: Home, day: date, month_to_crown: str) -> Reply:
        dailies, place = self.store.dailies, home.place
        tries, streak = await dailies.tries(place, day), await dailies.server_streak(place, day)
        leaders = await self.store.records.leaders(place, month_to_crown) if month_to_crown else []
        words = words_for(home.settings.language or home.language)
        return draw_recap(day, tries, streak, leaders, words)

    async def _send(self, home: Home, recap: Reply, nonce: str) -> Fault | None:
        if not self.bot.may_post(home.place, home.channel_id):
            return Fault.FORBIDDEN
        try:
            await send_once(self.bot.get_partial_messageable(home.channel_id), recap, nonce)
        except discord.NotFound:
            return Fault.DELETED
        except discord.Forbidden:
            return Fault.FORBIDDEN
        return None

    def _until_midnight(self, home: Home) -> Home:
        tomorrow = home.settings.date_at(self.bot.clock.now()) + timedelta(days=1)
        midnight = datetime.combine(tomorrow, time(), home.settings.timezone)
        return home._replace(due_at=midnight, resend_until=None)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Recaps(bot))
