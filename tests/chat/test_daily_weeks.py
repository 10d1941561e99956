"""Weeks of dailies, played at random across servers, DMs, and changes of zone and clock.

To try more seeds: DAILY_SEEDS=20 pytest tests/chat/test_daily_weeks.py
"""

import os
import re
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.chat.harness import rows

SEEDS = range(int(os.environ.get("DAILY_SEEDS", "1")))
ZONES = ["Pacific/Pago_Pago", "America/Los_Angeles", "UTC", "Asia/Taipei", "Pacific/Kiritimati"]
START, END = datetime(2026, 6, 22, 12, tzinfo=UTC), datetime(2026, 7, 7, tzinfo=UTC)
MISS = "6789"


@pytest.fixture
def database_url(tmp_path):
    """SQLite alone, as the calendar is the same on either database."""
    return f"sqlite:///{tmp_path / 'games.db'}"


def code_of(day):
    return "".join(Random(str(day)).sample("12345", 4))


def day_of(shown):
    return date.fromisoformat(re.search(r"\d{4}-\d\d-\d\d", shown.text)[0])


class Server:
    """What its members have been shown. Each of them plays only here and in their DM."""

    def __init__(self, chat, channel, name):
        self.chat, self.channel, self.zone = chat, channel, ZoneInfo("UTC")
        self.manager = chat.person(f"{name}Boss", manages_guild=True)
        self.regular = chat.person(f"{name}Daily")
        self.others = [chat.person(f"{name}{n}") for n in range(2)]
        self.guessed, self.cracked = defaultdict(set), defaultdict(dict)
        """By date: who has guessed, and who has cracked it in how many."""
        self.newest = date.min
        self.promise = None
        """When the regular was told that the next code comes."""

    async def set_zone(self, zone):
        await self.manager.types("/settings", timezone=zone, at=self.channel)
        self.zone, self.promise = ZoneInfo(zone), None

    def recaps(self):
        return [m for m in self.chat.public(self.channel) if "The daily code of" in m.text]

    async def play(self, person, rng, *, finishes):
        has_played = any(person.user.name in names for names in self.guessed.values())
        at = person.dms if has_played and rng.random() < 0.3 else self.channel
        board = await person.types("/daily", at=at)
        day = date.fromisoformat(re.search(r"Daily code, (\S+)", board.text)[1])
        if "guesses left" not in board.text:
            return board
        if not rows(board):
            self.check_is_todays(day, person)
            if not finishes or rng.random() < 0.5:
                board = await person.types(f"/daily {MISS}", at=at)
                self.guessed[day].add(person.user.name)
        if finishes:
            board = await person.types(f"/daily {code_of(day)}", at=at)
            assert "cracked the code" in board.text, "a date has one code"
            self.guessed[day].add(person.user.name)
            self.cracked[day][person.user.name] = 1 + (f"`{MISS}`" in board.text)
        return board

    def check_is_todays(self, day, person):
        local = self.chat.now.astimezone(self.zone).date()
        recapped = max(map(day_of, self.recaps()), default=date.min)
        assert day > recapped, "a date with a recap is over"
        assert day == local or local < day <= self.newest, "the date is the server's"

    async def regular_plays(self, rng):
        before = sum(self.regular.user.name in each for each in self.cracked.values())
        board = await self.play(self.regular, rng, finishes=True)
        days = sum(self.regular.user.name in each for each in self.cracked.values())
        assert f"Streak: {days} (best {days})" in board.text
        if self.promise:
            assert (days > before) == (self.chat.now >= self.promise), "the countdown came true"
        countdown = re.search(r"next code comes <t:(\d+):R>", board.text)
        self.promise = datetime.fromtimestamp(int(countdown[1]), UTC)
        assert self.promise > self.chat.now

    def check_recaps(self):
        assert sorted(map(day_of, self.recaps())) == sorted(self.guessed)
        for recap in self.recaps():
            day, marks = day_of(recap), {}
            for mark, names in re.findall(
                r"^\*\*(✅ \d+|✏️|❌).*\*\*: (.+)$", recap.text, re.MULTILINE
            ):
                marks |= dict.fromkeys(names.split(", "), mark)
            assert set(marks) == self.guessed[day]
            for name, mark in marks.items():
                guesses = self.cracked[day].get(name)
                assert mark in ("✏️", f"✅ {guesses}" if guesses else "❌")

    async def check_records(self):
        async def board(period):
            options = {"board": "daily", "period": period, "at": self.channel}
            shown = await self.manager.types("/leaderboard", **options)
            return [re.match(r"(\d+) (\w+) · (\d+) day", row).groups() for row in rows(shown)]

        solved = Counter(name for names in self.cracked.values() for name in names)
        assert {name: int(days) for _, name, days in await board("all")} == solved
        last_month = await board("last-month")
        firsts = {name for rank, name, days in last_month if rank == "01" and int(days) >= 3}
        (crowning,) = (recap for recap in self.recaps() if "Champions of 2026-06" in recap.text)
        crowned = re.findall(r"\w+", crowning.text.partition("**Daily code**\n")[2])
        assert set(crowned) == firsts
        for person in (self.regular, *self.others):
            stats = await person.types("/stats", at=self.channel)
            assert ("👑 2026-06 Daily code" in stats.text) == (person.user.name in firsts)


@pytest.mark.parametrize("seed", SEEDS)
async def test_weeks_of_dailies(chat, seed):
    rng, chat.now = Random(seed), START
    chat.dice.secret_of_the_day = lambda rules, key, day: code_of(day)
    servers = [Server(chat, chat.channel, "A"), Server(chat, chat.abroad, "B")]
    for server in servers:
        await server.set_zone(rng.choice(ZONES))
        await server.manager.types("/settings", channel=server.channel, at=server.channel)
        await server.regular_plays(rng)

    async def elapse(span):
        await chat.elapse(seconds=span.total_seconds())
        for each in servers:
            each.newest = max(each.newest, chat.now.astimezone(each.zone).date())

    while chat.now < END:
        await elapse(timedelta())
        server, luck = rng.choice(servers), rng.random()
        soonest = min(servers, key=lambda each: each.promise)
        if luck < 0.1:
            await server.set_zone(rng.choice(ZONES))
            await elapse(timedelta())
            await server.regular_plays(rng)
        elif luck < 0.15:  # the clock is wrong for a moment
            error = timedelta(minutes=rng.choice([-600, -30, -1]))
            for jump in (error, -error):
                chat.clock.time += jump
                await chat.elapse()
        elif luck < 0.55:
            step = timedelta(minutes=rng.choice([1, 4, 20, 200, 600]))
            left = soonest.promise - chat.now - timedelta(minutes=2)
            await elapse(max(timedelta(), min(step, left)))
            await server.play(rng.choice(server.others), rng, finishes=rng.random() < 0.6)
        else:
            if soonest.promise > chat.now:
                await elapse(soonest.promise - chat.now - timedelta(seconds=1))
                await soonest.regular_plays(rng)
                if luck < 0.7:  # someone is still guessing at midnight
                    await soonest.play(rng.choice(soonest.others), rng, finishes=False)
                await elapse(timedelta(seconds=1))
            await soonest.regular_plays(rng)
            if luck < 0.7:
                await elapse(timedelta(minutes=rng.choice([2, 9, 70])))
                await soonest.play(rng.choice(soonest.others), rng, finishes=True)

    for _ in range(3):
        await elapse(timedelta(days=1))
    for server in servers:
        server.check_recaps()
        await server.check_records()
