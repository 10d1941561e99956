"""Playing straight against the store, as a cog would."""

import itertools
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.chance import Chance
from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.daily import Daily
from codebreaker.kinds.duel import Duel
from codebreaker.kinds.shared import Shared
from codebreaker.kinds.solo import Solo
from codebreaker.places import Place
from codebreaker.rules import DEFAULT_RULES, Mode
from codebreaker.seats import SeatType
from codebreaker.uptime import Now
from storage.store import Store
from tests.chat.harness import LoadedDice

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
        return await self.store.visit(act_id, player, "en", Place(server), channel, Now(self.now))

    async def start(self, player, *, solo=False, **where):
        """The secret is 1234."""
        nearby = await self.arrive(player, **where)
        match = (Solo if solo else Shared).start(
            nearby.event, DEFAULT_RULES, Mode.NORMAL, Chance(Random(0))
        )
        return await nearby.open(match.dodge("1234"))

    async def act(self, player, slot, change, **where):
        nearby = await self.arrive(player, **where)
        match = await nearby.in_seat(slot)
        return await nearby.save(match, change(match, nearby.event))

    async def guess(self, player, code, slot=SeatType.CHANNEL, **where):
        return await self.act(player, slot, lambda match, act: match.guess(act, code), **where)

    async def win(self, player, **where):
        await self.start(player, **where)
        return await self.guess(player, "1234", **where)

    async def duel(self, winner, loser):
        nearby = await self.arrive(winner)
        match = await nearby.open(
            Duel.start(nearby.event, DEFAULT_RULES, loser, None, Chance(Random(0)))
        )
        nearby = await self.arrive(loser)
        await nearby.save(match, match.accept(nearby.event, rated_today=0))
        for player in (winner, loser):
            match = await self.act(
                player, SeatType.PERSONAL, lambda m, act: m.set_secret(act, "1234")
            )
        for player in [board.guesser for board in match.boards]:
            match = await self.guess(
                player, "1234" if player == winner else "5678", SeatType.PERSONAL
            )
        return match

    async def daily(self, player, **where):
        nearby = await self.arrive(player, **where)
        await self.store.dailies.keep_key("token")
        secret = await self.store.dailies.secret(nearby.event.today, LoadedDice("1234"))
        await nearby.open(Daily.start(nearby.event, secret))
        return await self.guess(player, secret, SeatType.DAILY, **where)

    async def play_every_kind(self):
        await self.start(CAT, solo=True)
        nearby = await self.arrive(ANN, channel=71)
        await nearby.open(Challenge.start(nearby.event, DEFAULT_RULES, BOB))
        await self.act(ANN, SeatType.CHALLENGER, lambda m, act: m.set_secret(act, "9876"))
        return [
            await self.win(ANN),
            await self.duel(ANN, BOB),
            await self.daily(BOB),
            await self.guess(BOB, "9867", SeatType.CHALLENGED, channel=71),
            await self.guess(CAT, "1243", SeatType.PERSONAL),
        ]
