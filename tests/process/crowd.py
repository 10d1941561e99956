"""People who play to win, in many channels, and carry on when the bot drops out."""

import asyncio
import contextlib
import functools
import itertools
import re

from codebreaker import estimate
from tests.process.stage import button

CODES = ["".join(code) for code in itertools.permutations("123456789", 4)]
GAMES_PER_SITTING = 5  # enough for the board of averages, and too few for the flood limit


@functools.cache
def fitting(clues):
    if not clues:
        return CODES
    guess, shown = clues[-1]
    return [code for code in fitting(clues[:-1]) if str(estimate(guess, code)) == shown]


def is_scored(text):
    """A guess at a finished daily is shown the board too, as when a kill took the win's answer."""
    return re.search(r"\dA\dB", text) and "wasn't played" not in text


class Crowd:
    def __init__(self, discord, tables, chance):
        self._discord, self._chance = discord, chance
        guilds = [discord.guild() for _ in range(3)]
        self._channels = [discord.channel(guilds[n % 3]) for n in range(tables)]
        self._is_up = asyncio.Event()
        self._guesses = []

    @contextlib.asynccontextmanager
    async def seated(self):
        """They play between resume() and pause()."""
        games = itertools.cycle([self._shared, self._solo, self._duel, self._daily])
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._sit(c, next(games))) for c in self._channels]
            yield self
            for task in tasks:
                task.cancel()

    def resume(self):
        self._is_up.set()

    def pause(self):
        """Stop waiting for answers, and ask again later whatever got none."""
        self._is_up.clear()
        for reply in self._discord.replies.values():
            reply.answered.set()

    @property
    def answered(self):
        """The guesses that people saw scored, as {interaction id: (code, the answer's text)}."""
        return {r.id: (code, r.text) for r, code in self._guesses if is_scored(r.text)}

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
        if accept := button(invitation.messages, "Accept"):
            await self._insist(lambda: self._discord.click(rival, *accept))
            for player in (user, rival):
                await self._slash(player, channel, "secret", code="1234")
            for code in ("5678", "1243", "1234", "4321"):
                await self._slash(user, channel, "guess", code=code)
                await self._slash(rival, channel, "guess", code=self._chance.choice(CODES))
        await self._slash(user, channel, "giveup")

    async def _solve(self, user, channel, command):
        clues = ()
        while len(clues) < 10 and self._chance.random() > 0.02:
            code = self._chance.choice(fitting(clues)) if clues else "1234"
            reply = await self._slash(user, channel, command, code=code)
            if not (shown := re.search(r"\dA\dB", reply.text)):
                break
            if shown[0] == "4A0B":
                return
            clues += ((code, shown[0]),)
        await self._slash(user, channel, "giveup")

    async def _slash(self, user, channel, command, **options):
        async def send():
            reply = await self._discord.slash(user, channel, command, **options)
            if command in ("guess", "daily") and options:
                self._guesses.append((reply, options["code"]))
            return reply

        return await self._insist(send)

    async def _insist(self, send):
        while True:
            await self._is_up.wait()
            if (reply := await send()).text:
                return reply
