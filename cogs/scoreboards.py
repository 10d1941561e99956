"""Running races: their rounds end and open by the clock, and their scoreboards follow along."""

import logging
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import discord
from discord.ext import commands

from codebreaker.kinds.race import Race
from codebreaker.match import Match
from codebreaker.parents import Attempt
from cogs.answering import GameBot, GameContext, TimedCog, posting
from cogs.answering.sent import UNDELIVERED, Token
from cogs.answering.tidying import Shown
from cogs.answering.timers import LONGEST_SLEEP, RETRY_AFTER
from cogs.i18n.words import words_for
from cogs.ui.boards import draw
from storage.database import Conflict, StorageError
from storage.servers import Shards

log = logging.getLogger(__name__)

SECONDS_BETWEEN_CHANGES = 2


@dataclass
class Scoreboard:
    """What this process knows of a live race. The database has all that must outlive it."""

    race_id: int
    channel_id: int
    due_at: datetime | None
    """When to look again, or None to wait for an event."""
    round: int = 0
    """The round that the newest message shows, or 0 if that is not known."""
    has_failed: bool = False
    """Whether Discord failed during the last post, which may or may not be there."""
    tokens: deque[tuple[Token, datetime | None]] = field(default_factory=lambda: deque(maxlen=10))
    """The newest from its channel, each with its time if it is a guess's."""
    closed_round: int = 0
    shown: object = None
    changed_at: float = -math.inf
    is_busy: bool = False


class Scoreboards(TimedCog):
    def __init__(self, bot: GameBot) -> None:
        super().__init__(bot)
        self._by_channel: dict[int, dict[int, Scoreboard]] = {}
        self._read_at = -math.inf

    async def cog_unload(self) -> None:
        await super().cog_unload()
        self.bot.remove_listener(self.on_answered)

    @commands.Cog.listener()
    async def on_game_start(self, match: Match) -> None:
        if isinstance(match, Race):
            started = self._watch(match)
            started.round, started.changed_at, started.due_at = 1, self.bot.clock.monotonic(), None

    @commands.Cog.listener()
    async def on_recovery(self) -> None:
        """Read the races again: deadlines have moved, and a commit may have landed unanswered."""
        self._read_at = -math.inf
        await super().on_recovery()

    async def on_answered(self, ctx: GameContext) -> None:
        """Look at the channel's race again: the event may have changed it, and has a new token."""
        for scoreboard in self._by_channel.get(ctx.channel_id, {}).values():
            if token := ctx.followup(scoreboard.race_id):
                scoreboard.tokens.append((token, ctx.event.at if ctx.shows_a_code else None))
            self._look_again(scoreboard, self.bot.clock.now())

    async def do_what_is_due(self) -> datetime | None:
        """Update the due scoreboards, each in its own task, so a slow one holds up no other."""
        clock, shards = self.bot.clock, await self.bot.uptime.settle()
        if clock.monotonic() - self._read_at >= LONGEST_SLEEP.total_seconds():
            for race in await self.store.matches.live(self.bot.own_shards):
                if isinstance(race, Race):
                    self._look_again(self._watch(race), clock.now())
            self._read_at = clock.monotonic()
        idle = [s for each in self._by_channel.values() for s in each.values() if not s.is_busy]
        for scoreboard in idle:
            if scoreboard.due_at and scoreboard.due_at <= clock.now():
                scoreboard.is_busy, scoreboard.due_at = True, None
                self.bot.jobs.start(self._update(scoreboard, shards))
        return min((each.due_at for each in idle if each.due_at), default=None)

    def _watch(self, race: Race) -> Scoreboard:
        if not self._by_channel:  # a listener costs a task per event, so listen only in a race
            self.bot.add_listener(self.on_answered)
        scoreboard = Scoreboard(race.id, race.channel_id, self.bot.clock.now())
        return self._by_channel.setdefault(race.channel_id, {}).setdefault(race.id, scoreboard)

    def _drop(self, scoreboard: Scoreboard) -> None:
        in_channel = self._by_channel.get(scoreboard.channel_id, {})
        in_channel.pop(scoreboard.race_id, None)
        if not in_channel:
            self._by_channel.pop(scoreboard.channel_id, None)
        if not self._by_channel:
            self.bot.remove_listener(self.on_answered)

    def _look_again(self, scoreboard: Scoreboard, at: datetime) -> None:
        clock = self.bot.clock
        wait = max(0, scoreboard.changed_at + SECONDS_BETWEEN_CHANGES - clock.monotonic())
        at = max(at, clock.now() + timedelta(seconds=wait))
        scoreboard.due_at = min(at, scoreboard.due_at or at)
        self.wake_by(scoreboard.due_at)

    async def _update(self, scoreboard: Scoreboard, shards_up: Shards) -> None:
        clock = self.bot.clock
        try:
            next_at = await self._advance_and_show(scoreboard, shards_up)
        except Conflict:
            next_at = clock.now()
        except (StorageError, *UNDELIVERED) as error:
            log.warning("Could not update a race, and will try again: %s", error)
            next_at = clock.now() + RETRY_AFTER
            if isinstance(error, StorageError):
                self.bot.uptime.interrupt()
        except Exception:
            log.exception("Unexpected failure in a race's update, which will be tried again")
            next_at = clock.now() + RETRY_AFTER
        asked_for, scoreboard.due_at, scoreboard.is_busy = scoreboard.due_at, None, False
        for at in filter(None, (asked_for, next_at)):
            self._look_again(scoreboard, at)

    async def _advance_and_show(self, scoreboard: Scoreboard, shards_up: Shards) -> datetime | None:
        """Move the race on if it is time, and show it. Returns when to look again."""
        matches, now = self.store.matches, self.bot.clock.now()
        if not isinstance(race := await matches.get(scoreboard.race_id), Race):
            self._drop(scoreboard)
            return None
        if not shards_up.include(race.place.id):
            return now + RETRY_AFTER
        attempts = await self.store.children.attempts(race)
        if not race.ending and scoreboard.has_failed and not race.paused:
            race = await matches.save(race, race.reopened(now, attempts))
        if not race.ending and now >= race.changes_at(attempts):
            race = await matches.save(race, race.advance(now, attempts))
        if race.is_secret_out and scoreboard.closed_round < race.round:
            await self._close_boards(race, attempts)
            scoreboard.closed_round = race.round
        is_shown = not race.live or await self._show(scoreboard, race)
        if not race.ending:
            return race.changes_at(attempts)
        if not is_shown and now < race.touched_at + posting.NEWS_KEPT:
            return race.touched_at + posting.NEWS_KEPT
        if race.live:
            await matches.save(race, race.told())
        self._drop(scoreboard)
        return None

    async def _show(self, scoreboard: Scoreboard, race: Race) -> bool:
        """Edit the round's message, or post a new one for a new round or for the podium."""
        bot = self.bot
        reply = await draw(race, await posting.channel_words(bot, race), self.store)
        looks = reply.content, [embed.description for embed in reply.embeds]
        if looks == scoreboard.shown:
            return True
        scoreboard.changed_at, newest = bot.clock.monotonic(), bot.tidier.newest(race.id)
        if newest and scoreboard.round == race.round and not race.ending:
            try:
                await newest.message.edit(**reply.to_edit())
                bot.tidier.show(race.id, Shown(race.version, newest.message, reply.headline))
                scoreboard.shown, scoreboard.changed_at = looks, bot.clock.monotonic()
                return True
            except (discord.NotFound, discord.Forbidden):
                bot.tidier.forget(race.id)
        # Anyone can read the command behind a follow-up, so a guess's waits for its round to end.
        tokens = [
            token
            for token, guessed_at in scoreboard.tokens
            if race.is_secret_out or not guessed_at or guessed_at < race.touched_at
        ]
        may_be_there, scoreboard.has_failed = scoreboard.has_failed or not scoreboard.round, True
        try:
            await posting.tell(bot, race, tokens, may_be_there=may_be_there)
        except posting.NotAllowed:
            scoreboard.has_failed = False
            return False
        scoreboard.shown, scoreboard.round, scoreboard.has_failed = looks, race.round, False
        scoreboard.changed_at = bot.clock.monotonic()
        return True

    async def _close_boards(self, race: Race, attempts: Sequence[Attempt]) -> None:
        """Redraw the boards of those who did not crack the round, to show that it is over."""
        for attempt in attempts:
            is_stale = attempt.round == race.round and not attempt.is_solved
            if is_stale and self.bot.tidier.newest(attempt.id):
                board = await self.store.matches.get(attempt.id)
                if board:
                    reply = await draw(board, words_for(board.language), self.store)
                    self.bot.tidier.redraw(board.id, board.version, reply)


async def setup(bot: GameBot) -> None:
    await bot.add_cog(Scoreboards(bot))
