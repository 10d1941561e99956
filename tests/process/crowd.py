"""People who play to win, in many channels, and carry on when the bot drops out."""

import asyncio
import contextlib
import functools
import itertools
import re

from codebreaker.scoring import score
from tests.chat.harness import rows
from tests.process.news import round_in

CODES = ["".join(code) for code in itertools.permutations("123456789", 4)]
GAMES_PER_SITTING = 5  # enough for the board of averages, and too few for the flood limit
RACERS = 4
ROUNDS = 3


@functools.cache
def fitting(clues):
    if not clues:
        return CODES
    guess, shown = clues[-1]
    feedback = int(shown[0]), int(shown[2])
    return [code for code in fitting(clues[:-1]) if score(guess, code) == feedback]


def score_of(code, reply):
    """A guess that was played is its answer's headline. Any other board has a note above it."""
    found = re.match(rf"## {code} → (\dA\dB)", reply.text)
    return found and found[1]


class Crowd:
    def __init__(self, discord, tables, chance, readers=None, long_races=0):
        """Make a channel for each table, and one more for each race that plays all its rounds.

        With `readers`, a table waits for its channel's news after a secret and after a pause.
        """
        self._discord = discord
        self._chance = chance
        self._readers = readers
        guilds = [discord.guild() for _ in range(3)]
        self._channels = [discord.channel(guilds[n % 3]) for n in range(tables)]
        self._racetracks = [discord.channel(guilds[n % 3]) for n in range(long_races)]
        self._is_up = asyncio.Event()
        self._answered = {}
        self._replies_given_up = 0
        self._up_to_date = set()
        """The channels that cannot be owed any news."""

    @contextlib.asynccontextmanager
    async def seated(self):
        """They play between resume() and pause()."""
        live = self._shared, self._solo, self._duel, self._daily, self._race, self._puzzle
        games = itertools.cycle([*live, self._group_challenge, self._slow_duel])
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._sit(c, next(games))) for c in self._channels]
            tasks += [group.create_task(self._sit(c, self._long_race)) for c in self._racetracks]
            yield self
            for task in tasks:
                task.cancel()

    def resume(self):
        self._is_up.set()

    def pause(self):
        """Stop waiting for answers, and ask again later whatever got none."""
        self._is_up.clear()
        self._up_to_date.clear()
        replies = self._discord.replies
        for reply in itertools.islice(replies.values(), self._replies_given_up, None):
            reply.mark_answered()
        self._replies_given_up = len(replies)

    @property
    def answered(self):
        """The guesses that people saw scored, as {interaction id: (code, feedback)}."""
        return dict(self._answered)

    async def _sit(self, channel, game):
        while True:
            await game(channel, self._discord.user("North"))

    async def _shared(self, channel, user, **options):
        for _ in range(GAMES_PER_SITTING):
            await self._slash(user, channel, "start", **options)
            await self._solve(user, channel, "guess")

    async def _solo(self, channel, user):
        await self._shared(channel, user, solo=True)

    async def _daily(self, channel, user):
        await self._slash(user, channel, "daily")
        await self._solve(user, channel, "daily")

    async def _duel(self, channel, user):
        rival = self._discord.user("South")
        invitation = await self._slash(user, channel, "duel", opponent=rival)
        if await self._press(rival, invitation, "accept"):
            for player in (user, rival):
                await self._set_secret(player, channel, "1234")
            for code in ("5678", "1243", "1234", "4321"):
                await self._guess(user, channel, "guess", code)
                await self._guess(rival, channel, "guess", self._chance.choice(CODES))
        await self._give_up(user, channel)

    async def _race(self, channel, host):
        """The host stops it, rather than wait for the round to end."""

        async def race(racer):
            await self._press(racer, scoreboard, "play_race")
            await self._solve(racer, channel, "guess")

        scoreboard = await self._slash(host, channel, "race")
        await asyncio.gather(*(race(self._discord.user("South")) for _ in range(RACERS)))
        await self._give_up(host, channel)

    async def _long_race(self, channel, host):
        """Play each round as it opens, and wait for the podium."""
        racers = [host, self._discord.user("South")]
        await self._slash(host, channel, "race", rounds=ROUNDS)
        for number in range(1, ROUNDS + 1):
            scoreboard = await self._scoreboard(channel, number)
            for racer in racers:
                await self._insist(channel, self._discord.click, racer, *scoreboard)
            await asyncio.gather(*(self._solve(racer, channel, "guess") for racer in racers))
        await self._scoreboard(channel, 0)

    async def _scoreboard(self, channel, number):
        """Wait for a round's post, or with 0 for the podium. Returns it and its first button."""
        while True:
            newest = next((m for m in reversed(channel.messages) if not m.only_for), None)
            if newest and newest.buttons and round_in(newest) == number:
                return newest, newest.buttons[0]
            await asyncio.sleep(0.2)

    async def _group_challenge(self, channel, setter):
        await self._slash(setter, channel, "challenge", boards="separate")
        await self._set_secret(setter, channel)
        friends = [self._discord.user("South") for _ in range(RACERS)]
        await asyncio.gather(*(self._play_own_board(friend, channel) for friend in friends))
        await self._give_up(setter, channel)

    async def _slow_duel(self, channel, user):
        """A timer ends it once both are done. Sometimes the rival gives it up instead."""
        rival = self._discord.user("South")
        await self._slash(user, channel, "duel", opponent=rival, pace="slow")
        await self._set_secret(user, channel)
        await self._press(rival, await self._slash(rival, channel, "board"), "accept")
        await self._set_secret(rival, channel)
        await self._play_own_board(user, channel)
        await (self._play_own_board if self._chance.random() < 0.7 else self._give_up)(
            rival, channel
        )

    async def _set_secret(self, user, channel, code=None):
        await self._slash(user, channel, "secret", code=code or self._chance.choice(CODES))
        self._up_to_date.discard(channel)  # the answer is private, and the news follows it

    async def _play_own_board(self, user, channel):
        """Play by way of /board, since a kill may have held up the game's post."""
        await self._press(user, await self._slash(user, channel, "board"), "play")
        await self._solve(user, channel, "guess")

    async def _puzzle(self, channel, user):
        for _ in range(GAMES_PER_SITTING):
            puzzle = await self._slash(user, channel, "puzzle", level="easy")
            if clues := tuple(tuple(row.split()[1:]) for row in rows(puzzle)):
                (answer,) = fitting(clues)
                reply = await self._slash(user, channel, "guess", code=answer)
                if "Solved!" in reply.text:
                    self._answered[reply.id] = answer, "4A0B"

    async def _solve(self, user, channel, command):
        clues = ()
        while len(clues) < 10 and self._chance.random() > 0.02:
            code = self._chance.choice(fitting(clues)) if clues else "1234"
            if not (shown := await self._guess(user, channel, command, code)):
                break
            if shown == "4A0B":
                return
            clues += ((code, shown),)
        await self._give_up(user, channel)

    async def _guess(self, user, channel, command, code):
        """The answer is read at once, since the next guess folds it."""
        reply = await self._slash(user, channel, command, code=code)
        if shown := score_of(code, reply):
            self._answered[reply.id] = code, shown
        return shown

    async def _give_up(self, user, channel):
        await self._press(user, await self._slash(user, channel, "giveup"), "confirm_give_up")

    async def _press(self, user, reply, action):
        """If the reply has such a button."""
        for message in reply.messages:
            for button in message.buttons:
                if button["custom_id"].startswith(action):
                    click = self._discord.click
                    return await self._insist(message.channel, click, user, message, button)
        return None

    async def _slash(self, user, channel, command, **options):
        return await self._insist(channel, self._discord.slash, user, channel, command, **options)

    async def _insist(self, channel, send, *args, **options):
        """Act in a channel, again and again until the bot answers."""
        while True:
            await self._is_up.wait()
            if self._readers and channel not in self._up_to_date:
                await self._readers.wait_in(channel)
                self._up_to_date.add(channel)
                continue
            reply = await send(*args, **options)
            if reply.text:
                return reply
