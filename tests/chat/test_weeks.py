"""Weeks of every kind of game. A plain recount from the moves then equals every record."""

import re
from datetime import timedelta
from random import Random
from unittest.mock import AsyncMock

import pytest

from codebreaker.kinds import KINDS
from codebreaker.results import Period
from cogs.leaderboards import Leaderboards
from tests.chat.harness import MISSES, labels, rows
from tests.process import recount
from tests.walk.games import Games

ZONES = ("UTC", "Asia/Taipei", "America/Los_Angeles", "Pacific/Kiritimati")


class Weeks:
    """Every secret is 1234. People press only what they are shown, and may wander off."""

    def __init__(self, chat, seed):
        self.chat, self.random, self.games = chat, Random(seed), Games()
        self.people = [chat.person(f"P{number}") for number in range(4)]
        self.moderator = chat.person("Moderator", manages_guild=True)
        chat.dice.next_secret = "1234"

    async def play_a_day(self):
        random, chat = self.random, self.chat
        doings = [self.shared, self.solo, self.challenge, self.separate, self.duel, self.slow_duel]
        doings += [self.race, self.daily, self.puzzle, self.upset]
        for doing in random.sample(doings, 5):
            await chat.elapse(minutes=31)
            await doing(*random.sample(self.people, 3))
            await self.games.read(chat.database)
        await chat.elapse(hours=random.uniform(15, 26))

    async def press(self, person, label, shown):
        self.chat.wait(seconds=1)
        messages = getattr(shown, "messages", [shown])
        has_it = messages and label in labels(messages[-1])
        return await person.presses(label, messages[-1]) if has_it else None

    async def guess(self, person, shown, code):
        self.chat.wait(seconds=11)
        form = shown and await self.press(person, "Guess", shown)
        return form and form.modal and await self.chat.handle(self.chat.discord.submit(form, code))

    async def crack(self, guessers, board, enders=()):
        """Guess in turn. It ends in a crack, a hint and a crack, giving up, or walking away."""
        random = self.random
        for code in MISSES[: random.choice([1, 2, 3, 3, 10])]:
            board = await self.guess(random.choice(guessers), board, code)
        how, person = random.random(), random.choice(guessers)
        if board and how < 0.2:
            await self.press(person, "Show hint", await person.types("/hint"))
        if how < 0.7:
            await self.guess(person, board, "1234")
        elif board and how < 0.9:
            await self.end(random.choice([person, *enders]), board, "Give up")

    async def end(self, person, shown, label):
        question = await self.press(person, label, shown)
        if question and "Cancel" in labels(question):
            await self.press(person, labels(question)[0], question)

    async def sets(self, setter, opened):
        if "Set secret" in labels(opened):
            await setter.fills_in("Set secret", opened, "1234")
        return self.chat.public()[-1]

    async def shared(self, one, other, _):
        rules = self.random.choice(["1a2b", "yinyang"])
        await self.crack([one, other], await one.types("/start", rules=rules), [self.moderator])

    async def solo(self, one, *_):
        for _ in range(3):
            await self.crack([one], await one.types("/start", solo=True))

    async def challenge(self, setter, one, other):
        named = self.random.choice([{}, {"opponent": one}])
        post = await self.sets(setter, await setter.types("/challenge", **named))
        await self.crack([one] if named else [one, other], post, [setter, self.moderator])

    async def separate(self, setter, *friends):
        post = await self.sets(setter, await setter.types("/challenge", boards="separate"))
        for friend in friends:
            await self.crack([friend], await self.press(friend, "Play", post))
        if self.random.random() < 0.3:
            await self.end(setter, post, "End it")

    async def duel(self, one, other, _):
        accepted = await self.press(other, "Accept", await one.types("/duel", opponent=other))
        if accepted and not accepted.private:
            await self.sets(one, accepted)
            board = await self.sets(other, accepted)
            for person in (one, other) * 2:
                code = self.random.choice(["1234", *MISSES])
                board = await self.guess(person, board, code)

    async def slow_duel(self, one, other, _):
        post = await self.sets(one, await one.types("/duel", opponent=other, pace="slow"))
        accepted = await self.press(other, "Accept", post)
        if accepted and not accepted.private:
            post = await self.sets(other, accepted)
            for person in (one, other):
                await self.crack([person], await self.press(person, "Play", post))

    async def race(self, *racers):
        await racers[0].types("/race", rounds=2, minutes=10)
        for _ in range(2):
            post = self.chat.public()[-1]
            for racer in racers[: self.random.choice([0, 2, 3, 3])]:
                await self.crack([racer], await self.press(racer, "Play", post))
            if self.random.random() < 0.2:
                await self.random.choice([racers[0], self.moderator]).gives_up()
            await self.chat.elapse(minutes=10)
            await self.chat.elapse(seconds=15)

    async def daily(self, *people):
        for person in people:
            await self.crack([person], await person.types("/daily"))

    async def puzzle(self, one, *_):
        await self.guess(one, await one.types("/puzzle", level="easy", rules="baseball"), "123")

    async def upset(self, person, *_):
        chat, how = self.chat, self.random.random()
        if how < 0.3:
            await person.erases()
        elif how < 0.6:
            await self.moderator.types("/settings", timezone=self.random.choice(ZONES))
        elif how < 0.8:
            chat.freeze(hours=self.random.uniform(0, 30))
        else:
            await chat.stop()
            chat.wait(hours=self.random.uniform(0, 30))
            await chat.start()


def figure(text, pattern):
    found = re.search(pattern, text)
    return float(found[1]) if found else 0


def check_stats(text, own, streak):
    """`own` has the person's all-time tallies, by name and detail."""
    solved = {int(detail): sums[0] for (name, detail), sums in own.items() if name == "solved"}
    guesses = sum(turns * times for turns, times in solved.items())
    rating = own.get(("rating", ""))
    assert {
        "games": figure(text, r"Games: \*\*(\d+)"),
        "wins": figure(text, r"Wins: \*\*(\d+)"),
        "average": figure(text, r"crack a code alone: \*\*([\d.]+)"),
        "streak": [
            figure(text, r"Winning streak: \*\*(\d+)"),
            figure(text, r"Winning.*best (\d+)"),
        ],
        "secrets": [figure(text, r"set: \*\*(\d+)"), figure(text, r"(\d+) held")],
        "races": [figure(text, r"Races: \*\*(\d+)"), figure(text, r"\((\d+) won")],
        "rating": figure(text, r"rating: \*\*(\d+)"),
        "daily": figure(text, r"cracked here: \*\*(\d+)"),
    } == {
        "games": own.get(("games", ""), [0])[0],
        "wins": sum(own.get(("wins", ""), [])),
        "average": float(f"{guesses / sum(solved.values()):.2f}") if solved else 0,
        "streak": streak,
        "secrets": own.get(("secrets", ""), [0, 0]),
        "races": own.get(("races", ""), [0, 0]),
        "rating": 1500 + rating[1] if rating else 0,
        "daily": own.get(("daily", ""), [0])[0],
    }


@pytest.fixture(autouse=True)
def _no_skill_in_stats(monkeypatch):
    """It is no record, and grading every game would take longer than playing it."""
    monkeypatch.setattr(Leaderboards, "_grade", AsyncMock())


async def test_every_record_equals_a_recount_after_a_week(chat):
    await play_and_recount(chat, seed=1, days=8)


@pytest.mark.slow
@pytest.mark.sqlite_only
async def test_every_record_equals_a_recount_after_two_weeks(chat):
    await play_and_recount(chat, seed=2, days=15)


async def play_and_recount(chat, seed, days):
    weeks, database = Weeks(chat, seed), lambda: chat.database
    chat.now += timedelta(days=17)  # so that a month turns
    for _ in range(days):
        await weeks.play_a_day()
    await weeks.games.read(database())
    assert {board["kind"] for board in weeks.games.boards} == KINDS.keys()

    await recount.check_turns(database())
    await recount.check_members(database(), with_streaks=True)
    await recount.check_leaderboards(database(), weeks.games.unranked, weeks.games.formerly)
    tallies = await recount.recount(database(), weeks.games.unranked, weeks.games.formerly)
    streaks = recount.recount_streaks(weeks.games.boards)
    for person in weeks.people:
        own = {
            (name, detail): sums[person.id]
            for (_, name, detail, period), sums in tallies.items()
            if period == "all" and person.id in sums
        }
        check_stats((await person.types("/stats")).text, own, streaks[chat.server.id, person.id])

    settings = await chat.bot.store.servers.settings(chat.bot.get_guild(chat.server.id))
    names = {person.id: person.user.name for person in weeks.people}
    for period in Period:
        for name in ("wins", "rating", "daily", "race", "challenges"):
            shown = rows(await weeks.moderator.types("/leaderboard", board=name, period=period))
            expected = tallies[chat.server.id, name, "", period.as_of(settings.date_at(chat.now))]
            assert sorted(row.split()[1] for row in shown) == sorted(map(names.get, expected))
