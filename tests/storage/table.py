"""Playing straight against the store, as a cog would."""

import itertools
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from codebreaker import openings
from codebreaker.board import Player
from codebreaker.holds import Slot
from codebreaker.rules import DEFAULT_RULES, Mode
from storage.store import Store

ANN, BOB, CAT = Player(101, "Ann"), Player(102, "Bob"), Player(103, "Cat")
SERVER, CHANNEL = 7, 70
_ids = itertools.count(1000)


class Table:
    def __init__(self, database):
        self.database = database
        self.store = Store(database, ZoneInfo("UTC"))
        self.now = datetime(2026, 3, 4, 12, tzinfo=UTC)

    async def arrive(self, player, server=SERVER, channel=CHANNEL, act_id=None):
        self.now += timedelta(seconds=11)
        act_id = act_id or next(_ids)
        return await self.store.arrive(act_id, player, "en", server, channel, self.now)

    async def start(self, player, *, solo=False, **where):
        """The secret is 1234."""
        scene = await self.arrive(player, **where)
        match = openings.random_game(scene.act, DEFAULT_RULES, Mode.NORMAL, Random(0), solo=solo)
        return await scene.open(match.dodge("1234"))

    async def act(self, player, slot, change, **where):
        scene = await self.arrive(player, **where)
        match = await scene.holding(slot)
        return await scene.save(match, change(match, scene.act))

    async def guess(self, player, code, slot=Slot.CHANNEL, **where):
        return await self.act(player, slot, lambda match, act: match.guess(act, code), **where)

    async def win(self, player, **where):
        await self.start(player, **where)
        return await self.guess(player, "1234", **where)

    async def duel(self, winner, loser):
        scene = await self.arrive(winner)
        match = await scene.open(openings.duel(scene.act, DEFAULT_RULES, loser, None, Random(0)))
        scene = await self.arrive(loser)
        await scene.save(match, match.accept(scene.act, rated=True))
        for player in (winner, loser):
            match = await self.act(player, Slot.SECRET, lambda m, act: m.set_secret(act, "1234"))
        for player in [board.guesser for board in match.boards]:
            match = await self.guess(player, "1234" if player == winner else "5678", Slot.PERSONAL)
        return match

    async def daily(self, player, **where):
        scene = await self.arrive(player, **where)
        secret = await self.store.matches.daily_secret(scene.act.today, "1234")
        await scene.open(openings.daily(scene.act, secret))
        return await self.guess(player, secret, Slot.DAILY, **where)

    async def play_every_kind(self):
        await self.start(CAT, solo=True)
        scene = await self.arrive(ANN, channel=71)
        await scene.open(openings.challenge(scene.act, DEFAULT_RULES, BOB))
        await self.act(ANN, Slot.SECRET, lambda m, act: m.set_secret(act, "9876"))
        return [
            await self.win(ANN),
            await self.duel(ANN, BOB),
            await self.daily(BOB),
            await self.guess(BOB, "9867", channel=71),
            await self.guess(CAT, "1243", Slot.PERSONAL),
        ]
