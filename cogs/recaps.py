"""Decides when a server is owed a welcome, or a recap of a day's daily code."""

import contextlib
from datetime import date, datetime, time, timedelta

import discord
from discord.ext import commands

from codebreaker.event import WIDEST_GAP
from codebreaker.places import Place
from codebreaker.results import Period
from codebreaker.uptime import Now
from cogs.answering import GameBot, TimedCog, Timer, posting
from storage.database import Conflict, StorageError
from storage.homes import Home
from storage.outbox import Post, Topic, owing

BATCH = 100
MOST_DAYS_LATE = 2
"""After downtime, only this many of the days that were played get their recap."""


class Recaps(TimedCog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        place = Place(guild.id)
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if self.bot.may_post(place, channel.id):
                welcome = Post(Topic.WELCOME, "", place, channel.id, self.bot.clock.now())
                with contextlib.suppress(Conflict, StorageError):
                    await self.store.servers.mark_welcomed(place, owing(welcome))
                    await posting.deliver(self.bot, welcome)
                return

    async def do_what_is_due(self) -> datetime | None:
        homes = await self.store.homes.soonest(await self.bot.uptime.settle(), BATCH)
        now = self.bot.uptime.now()
        for home in (home for home in homes if home.due_at <= now.at):
            with contextlib.suppress(Conflict):  # another process has taken it
                await self._look_at(home, now)
        return homes[0].due_at if homes else None

    async def _look_at(self, home: Home, now: Now) -> None:
        """Put a server's next recap in the outbox, once that date's last daily has ended."""
        homes = self.store.homes
        today = home.settings.date_at(now.at)
        after = _with_true_dates(home, today)
        day = await self._next_day(after, today, now)
        if not day:
            midnight = datetime.combine(today + timedelta(days=1), time(), home.settings.timezone)
            await homes.save(home, after._replace(due_at=midnight))
            return
        still_open = await self.store.dailies.open(home.place, day, day, now)
        if still_open:
            last_end = max(daily.lapses_at(now) or now.at for daily in still_open)
            await homes.save(home, after._replace(due_at=last_end))
            return
        month = await self.store.dailies.last_closed_month(home.place, today, now)
        about = str(day)
        if month > (after.crowned or ""):
            about = f"{day} {month}"
            after = after._replace(crowned=month)
        recap = Post(Topic.RECAP, about, home.place, home.channel_id, now.at)
        after = after._replace(day=day, due_at=home.due_at - timedelta(seconds=1))  # look again
        await homes.save(home, after, owing(recap, is_in_hand=False))
        self.bot.wake(Timer.DELIVERIES)

    async def _next_day(self, home: Home, today: date, now: Now) -> date | None:
        """Find the date whose recap is next: one on which someone guessed, or still may."""
        dailies = self.store.dailies
        played: list[date] = []
        for day in await dailies.days_played(home.place, after=home.day, before=today):
            has_guesses = bool(await dailies.tries(home.place, day, now))
            if has_guesses or await dailies.open(home.place, day, day, now):
                played.append(day)
            if len(played) == MOST_DAYS_LATE:
                break
        return played[-1] if played else None


def _with_true_dates(home: Home, today: date) -> Home:
    """Forget the progress that was recorded while the clock was far ahead."""
    if home.day > today + WIDEST_GAP:
        home = home._replace(day=today - timedelta(days=1))
    if (home.crowned or "") > Period.MONTH.as_of(today):
        home = home._replace(crowned=Period.LAST_MONTH.as_of(today))
    return home


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Recaps(bot))
