"""Running races: their rounds end and open by the clock, and their scoreboards follow along."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
from discord.ext import commands

from codebreaker.kinds.race import Race
from codebreaker.match import Match
from cogs.answering import GameBot, GameContext, TimedCog, posting
from cogs.answering.sent import UNDELIVERED, Token
from cogs.answering.tidying import Shown
from cogs.answering.timers import RETRY_AFTER
from cogs.i18n.words import Words
from cogs.ui.boards import draw
from cogs.ui.reply import Reply
from storage.database import Conflict, StorageError

SECONDS_BETWEEN_CHANGES = 2
PODIUM_KEPT = timedelta(days=1)
"""How long a podium waits to be shown, where the bot may not post and nobody does anything."""


@dataclass
class Scoreboard:
    """What this process knows of a live race. A restart loses it, at the price of a new message."""

    race_id: int
    channel_id: int
    due_at: datetime | None
    """When to look again, or None to wait for an event."""
    token: Token | None = None
    """The newest token from its channel."""
    round: int = 1
    """The round that the newest message shows."""
    shown: object = None
    changed_at: float = -math.inf
    is_busy: bool = False


class Scoreboards(TimedCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._by_channel: dict[int, dict[int, Scoreboard]] = {}
        self._is_loaded = False

    @commands.Cog.listener()
    async def on_game_start(self, match: Match) -> None:
        if isinstance(match, Race):
            started = self._watch(match.id, match.channel_id)
            started.changed_at, started.due_at = self.bot.clock.monotonic(), None

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.bot.remove_listener(self.on_answered)

    async def on_answered(self, ctx: GameContext) -> None:
        """Look at the channel's race again: the event may have changed it, and has a new token."""
        for scoreboard in self._by_channel.get(ctx.channel_id, {}).values():
            scoreboard.token = ctx.followup() or scoreboard.token
            self._look_again(scoreboard, self.bot.clock.now())

    def _watch(self, race_id: int, channel_id: int) -> Scoreboard:
        if not self._by_channel:  # a listener costs a task per event, so listen only in a race
            self.bot.add_listener(self.on_answered)
        scoreboard = Scoreboard(race_id, channel_id, self.bot.clock.now())
        return self._by_channel.setdefault(channel_id, {}).setdefault(race_id, scoreboard)

    def _look_again(self, scoreboard: Scoreboard, at: datetime) -> None:
        clock = self.bot.clock
        wait = max(0, scoreboard.changed_at + SECONDS_BETWEEN_CHANGES - clock.monotonic())
        at = max(at, clock.now() + timedelta(seconds=wait))
        scoreboard.due_at = min(at, scoreboard.due_at or at)
        self.wake_by(scoreboard.due_at)

    async def do_what_is_due(self) -> datetime | None:
        """Update the due scoreboards, each in its own task, so a slow one holds up no other."""
        if not self._is_loaded:
            for race_id, channel_id in (await self.store.matches.live(self.bot.own_shards)).items():
                self._watch(race_id, channel_id)
            self._is_loaded = True
        idle = [s for each in self._by_channel.values() for s in each.values() if not s.is_busy]
        for scoreboard in idle:
            if scoreboard.due_at and scoreboard.due_at <= self.bot.clock.now():
                scoreboard.is_busy, scoreboard.due_at = True, None
                self.bot.jobs.start(self._update(scoreboard))
        return min((each.due_at for each in idle if each.due_at), default=None)

    async def _update(self, scoreboard: Scoreboard) -> None:
        clock, next_at = self.bot.clock, None
        try:
            next_at = await self._advance_and_show(scoreboard)
        except Conflict:
            next_at = clock.now()
        except (StorageError, *UNDELIVERED):
            next_at = clock.now() + RETRY_AFTER
        finally:
            asked_for, scoreboard.due_at, scoreboard.is_busy = scoreboard.due_at, None, False
            for at in filter(None, (asked_for, next_at)):
                self._look_again(scoreboard, at)

    async def _advance_and_show(self, scoreboard: Scoreboard) -> datetime | None:
        matches, races, now = self.store.matches, self.store.children, self.bot.clock.now()
        race = await matches.get(scoreboard.race_id)
        if not (isinstance(race, Race) and race.live):
            return self._drop(scoreboard)
        attempts = await races.attempts(race)
        if not race.ending and now >= race.changes_at(attempts):
            race = await matches.save(race, race.advance(now, attempts))
            attempts = await races.attempts(race)
        words = await posting.channel_words(self.bot, race)
        reply = await draw(race, words, self.store)
        is_shown = await self._show(scoreboard, race, reply, words)
        if not race.ending:
            return race.changes_at(attempts)
        if not is_shown and now < race.touched_at + PODIUM_KEPT:
            return race.touched_at + PODIUM_KEPT
        await matches.save(race, race.announced())
        return self._drop(scoreboard)

    async def _show(self, scoreboard: Scoreboard, race: Race, reply: Reply, words: Words) -> bool:
        """Edit the round's message, or post a new one for a new round or for the podium."""
        looks = reply.content, [embed.description for embed in reply.embeds]
        newest = self.bot.tidier.newest(race.id)
        if looks == scoreboard.shown:
            return True
        is_shown = False
        if newest and scoreboard.round == race.round and not race.ending:
            try:
                await newest.message.edit(**reply.to_edit())
            except (discord.NotFound, discord.Forbidden):
                self.bot.tidier.forget(race.id)
            else:
                self.bot.tidier.show(race.id, Shown(race.version, newest.message, reply.headline))
                is_shown = True
        is_shown = is_shown or await posting.post(self.bot, race, reply, words, scoreboard.token)
        scoreboard.changed_at = self.bot.clock.monotonic()
        if is_shown:
            scoreboard.shown, scoreboard.round = looks, race.round
        return is_shown

    def _drop(self, scoreboard: Scoreboard) -> datetime | None:
        in_channel = self._by_channel.get(scoreboard.channel_id, {})
        in_channel.pop(scoreboard.race_id, None)
        if not in_channel:
            self._by_channel.pop(scoreboard.channel_id, None)
        if not self._by_channel:
            self.bot.remove_listener(self.on_answered)
        return None


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Scoreboards(bot))
