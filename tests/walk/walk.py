"""A seeded random walk through all that the bot does, with its invariants checked at each step.

The seed decides what people choose, and the order in which their acts collide.
"""

import contextlib
import logging
from collections import Counter
from logging.handlers import BufferingHandler
from random import Random

import pytest

from codebreaker.chance import Chance
from tests.chat.harness import new_chat
from tests.loopback import Fault
from tests.process.recount import check_leaderboards, check_members, check_turns
from tests.walk.acts import Autocomplete, Command, every_route
from tests.walk.checks import Checks
from tests.walk.choices import REGULARS, Choices
from tests.walk.collisions import Collision, run_jobs_in_turn
from tests.walk.games import Games
from tests.walk.minds import Minds
from tests.walk.people import Person
from tests.walk.way_out import check_channel_can_play, check_person_can_play

PEOPLE = 56
MINUTE, HOUR, DAY = 60, 3600, 86400
JUMPS = {0: 300, 1: 300, 4: 200, 12: 100, 40: 25, 6 * MINUTE: 8, 35 * MINUTE: 4, 9 * HOUR: 3}
JUMPS |= {DAY: 3, 8 * DAY: 1, 31 * DAY: 1, -20: 4, -10 * MINUTE: 2, -8 * HOUR: 2}
"""Seconds between steps, each with its weight."""


class SeededDice(Chance):
    def secret_of_the_day(self, rules, key, day):
        """Leave out the database's own key, which is random."""
        return super().secret_of_the_day(rules, "", day)


class Walk:
    def __init__(self, chat, seed, errors):
        self.chat, self.discord, self.random = chat, chat.discord, Random(seed)
        self.reached, self.done, self.restarts = Counter(), Counter(), 0
        """How often each route was taken, and how often that was not refused."""
        self.resets = 0
        self.trail, self.games, self._errors = [], Games(), errors
        foreign, group = self.discord.foreign_channel(), self.discord.private_chat(is_group=True)
        self._guilds = guilds = [*self.discord.guilds, foreign.guild]
        channels = [*(channel for guild in guilds for channel in guild.channels), group]
        people = [Person(self.discord, guilds, n, **_traits(n)) for n in range(PEOPLE)]
        self._choices = Choices(self.discord, channels, people, self.games, self.random)
        self._checks = Checks(self.discord, guilds, people, self.games)
        self.minds = Minds(self.games)
        self._changes_seen = {}

    @property
    def routes(self):
        return every_route(self.discord, self.chat.bot)

    async def wander(self, acts):
        for home in (guild.channels[0] for guild in self.discord.guilds):
            await self.do(Command(self._choices.people[0], home, "settings", {"channel": home}))
        while self.reached.total() < acts:
            await self._step()

    async def take(self, acts):
        """Wander, and then see that everyone can still play, and that the records add up."""
        await self.wander(acts)
        for person in self._choices.people[:REGULARS]:
            await self._check_can_play(person)
        for channel in self._choices.channels:
            if channel.guild:
                await check_channel_can_play(self, self._choices.people[-1], channel)
        await self._recount()

    async def do(self, *acts, with_timers=False):
        """All at once. Returns the first, once all that follows from them has been checked."""
        chat, before = self.chat, len(self.chat.outcomes)
        self.minds.before(acts, chat.now.timestamp())
        collision = Collision(chat)
        for act in acts:
            await collision.begin(act, hold=with_timers or len(acts) > 1)
        if with_timers:
            await chat.elapse()
        await collision.finish(self.random)
        expected = [act.id for act in acts if act.has_outcome]
        for act in acts:
            act.outcome = chat.outcome_of.get(act.id)
            self.reached[act.route] += 1
            self.done[act.route] += act.outcome == "ok"
        self.trail += [f"at {chat.now}{', with the timers' * with_timers}:", *map(str, acts)]

        assert not self._errors, logging.Formatter().format(self._errors[0])
        assert len(chat.outcomes) == before + len(expected), f"not once: {chat.outcomes[before:]}"
        assert chat.outcome_of.keys() >= set(expected), "not each handled"
        await self.games.read(chat.database)
        messages = self._changed_messages()
        self._checks.after(acts, messages)
        self.minds.after(acts, messages, chat.now.timestamp(), is_disturbed=self._checks.reset)
        self._choices.notice(acts, messages)
        return acts[0] if acts else None

    async def _step(self):
        random, roll = self.random, self.random.random()
        (jump,) = random.choices(list(JUMPS), list(JUMPS.values()))
        self.chat.wait(seconds=jump)
        if jump < 0:
            self._checks.note_clock_set_back()
        if roll < 0.006:
            await self._restart()
        elif roll < 0.012:
            await self._check_can_play(self._choices.regular())
        elif roll < 0.02:
            await self._recount()
        elif roll < 0.03:
            self._choices.regular().rename(random.choice(self._guilds))
        elif roll < 0.04:
            self._choices.regular().switch_language()
        elif roll < 0.15:
            await self._run_timers()
        elif roll < 0.25:
            await self._act_through_a_reset()
        elif roll < 0.5 and self.minds.looking:
            await self.do(self._choices.guess_after(random.choice(self.minds.looking)))
        else:
            await self.do(*self._choices.next_acts(), with_timers=random.random() < 0.4)

    async def _act_through_a_reset(self):
        """One request loses its connection, before it takes effect or after."""
        random = self.random
        path = random.choice(["/interactions", "/interactions", "/webhooks", "/channels", "/users"])
        fault = Fault(path=path, resets=True, takes_effect=random.random() < 0.5)
        fault.method = "POST"  # edits go on in the background, and might reach it first
        acts = [act for act in self._choices.next_acts() if not isinstance(act, Autocomplete)]
        self.trail.append(str(fault))
        self.discord.faults.append(fault)
        self._checks.reset = fault
        await self.do(*acts)
        self.discord.faults.clear()
        self._checks.reset = None
        self.resets += not fault.times

    async def _check_can_play(self, person):
        self.chat.wait(seconds=30)  # for the flood limit
        channel = self.random.choice([*self._choices.channels, person.dms])
        await check_person_can_play(self, person, channel)

    async def _run_timers(self):
        self.chat.wait(seconds=2)
        await self.do(with_timers=True)
        overdue = "SELECT id FROM matches WHERE lapses_at < $1"
        assert not await self.chat.database.fetch(overdue, self.chat.now.timestamp()), "overdue"

    async def _recount(self):
        await check_turns(self.chat.database)
        await check_members(self.chat.database)
        await check_leaderboards(self.chat.database, self.games.unranked, self.games.formerly)

    async def _restart(self):
        self.trail.append("a restart")
        self.restarts += 1
        await self.chat.restart()

    def _changed_messages(self):
        changes = {m: len(m.changed_at) for m in self.discord.messages.values() if m.author.is_bot}
        changed = [m for m, count in changes.items() if self._changes_seen.get(m) != count]
        self._changes_seen = changes
        return sorted(changed, key=lambda message: message.channel.id)


def _traits(number):
    return {
        "locale": "zh-TW" if number % 2 else "en-US",
        "manages_guild": number < 3,
        "moderates": number in (3, PEOPLE - 1),
        "accepts_dms": number != 4,
        "uses_external_apps": number != 7,
    }


@contextlib.asynccontextmanager
async def walking(database_url, seed):
    async with new_chat(database_url) as chat, contextlib.AsyncExitStack() as stack:
        errors = BufferingHandler(capacity=10**6)
        errors.setLevel(logging.ERROR)
        logging.root.addHandler(errors)
        stack.callback(logging.root.removeHandler, errors)

        run_jobs_in_turn(chat, stack.enter_context(pytest.MonkeyPatch.context()))
        chat.discord.allow_user_installs()
        chat.discord.allow_message_content()
        chat.plain_guesses = True
        chat.dice = SeededDice(Random(f"the bot's {seed}"))
        await chat.start()
        stack.push_async_callback(chat.stop)
        walk = Walk(chat, seed, errors.buffer)
        try:
            yield walk
        except Exception as failure:
            failure.add_note("\n".join([f"With seed {seed}, after:", *walk.trail[-200:]]))
            raise
