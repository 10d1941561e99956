import asyncio
import re
import subprocess
import sys
from datetime import timedelta

import pytest

from codebreaker.board import Player
from codebreaker.kinds.challenge import Challenge
from codebreaker.match import Ending, InTheWay
from codebreaker.rules import DEFAULT_RULES
from codebreaker.uptime import Now
from storage.database import Conflict
from storage.servers import Shards
from storage.visits import Replayed
from tests.chat.harness import LoadedDice
from tests.storage.table import ANN, BOB, CAT, SERVER, Table


async def test_every_kind_of_match_is_read_back_as_it_was_saved(table):
    matches = await table.play_every_kind()
    restarted = Table(table.database).store.matches
    assert [await restarted.get(match.id) for match in matches] == matches
    assert await restarted.count_open() == 2


async def test_of_guesses_made_on_one_view_exactly_one_counts(table):
    match = await table.start(ANN)
    views = [await table.arrive(Player(200 + n, "Racer")) for n in range(8)]
    saves = [nearby.save(match, match.guess(nearby.event, "1234")) for nearby in views]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 7
    ((wins,),) = await table.database.fetch(
        "SELECT SUM(times) FROM tallies WHERE name = 'wins' AND period = 'all'"
    )
    assert wins == 1


async def test_two_starts_at_once_open_one_game(table):
    outcomes = await asyncio.gather(table.start(ANN), table.start(BOB), return_exceptions=True)
    assert sum(isinstance(outcome, Conflict | InTheWay) for outcome in outcomes) == 1
    assert await table.store.matches.count_open() == 1


async def test_an_act_is_committed_once_even_into_a_newer_game(table):
    await table.start(ANN)
    await table.guess(ANN, "1234", act_id=5)
    await table.start(ANN)
    with pytest.raises(Replayed):
        await table.guess(ANN, "1234", act_id=5)


async def test_memory_never_hides_another_process_s_move(table):
    await table.start(ANN)
    await Table(table.database).guess(BOB, "5678")
    match = await table.guess(CAT, "1243")
    assert [move.code for move in match.board.moves] == ["5678", "1243"]


async def test_an_idle_game_gives_way_and_a_fresh_one_does_not(table):
    idle = await table.start(ANN)
    with pytest.raises(InTheWay):
        await table.start(BOB)
    table.now += timedelta(minutes=5)
    await table.start(BOB)
    assert (await table.store.matches.get(idle.id)).ending is Ending.ABANDONED


async def test_a_process_takes_only_its_own_shards_deadlines(table):
    nearby = await table.arrive(ANN, server=3 << 22)
    match = await nearby.open(Challenge.start(nearby.event, DEFAULT_RULES, None))
    matches, own, others = table.store.matches, Shards([1, 3], 4), Shards([0, 2], 4)
    assert await matches.soonest(others, 10) == []
    (due,) = await matches.soonest(own, 10)
    assert (due.match_id, due.at) == (match.id, match.lapses_at(nearby.event.now))


async def test_the_latest_game_leaves_out_other_people_s_personal_ones(table):
    shared, duel = await table.win(CAT), await table.duel(ANN, BOB)
    matches = table.store.matches
    assert await matches.latest((await table.arrive(CAT)).event) == shared
    act = (await table.arrive(ANN)).event
    assert await matches.latest(act) == duel
    assert await matches.rated_duels_today((await table.arrive(BOB)).event, duel) == 1


async def test_the_first_daily_secret_drawn_is_everyone_s(table):
    await table.store.dailies.keep_key("token")
    draws = [
        table.store.dailies.secret(table.now.date(), LoadedDice(f"123{n}")) for n in range(4, 9)
    ]
    assert len(set(await asyncio.gather(*draws))) == 1


async def test_a_server_s_data_goes_30_days_after_removal_but_dailies_stay(table):
    *_, daily, _, _ = await table.play_every_kind()
    kept = await table.win(ANN, server=8, channel=80)
    count = "SELECT COUNT(*) FROM matches WHERE server_id = $1"
    for days, left in ((0, 5), (29, 5), (30, 0)):
        removals, shards, now = table.store.removals, Shards([0], 1), table.now + timedelta(days)
        await removals.catch_up(shards, lambda server_id: server_id == 8, now)
        for place in await removals.due(shards, Now(now)):
            await removals.purge(place, Now(now))
        assert (await table.database.fetch(count, SERVER))[0][0] == left
    assert await table.store.matches.get(kept.id) == kept
    assert (await table.store.dailies.played(BOB, daily.day)).board.is_solved


def test_a_kinds_new_field_is_saved_or_fails_aloud():
    """With no column the database refuses it, and with no way to store it the import does."""
    add = """
import dataclasses, codebreaker.kinds as kinds
from codebreaker.kinds.solo import Solo
New = dataclasses.make_dataclass("New", [("colour", {})], bases=(Solo,), frozen=True, kw_only=True)
kinds.KINDS["solo"] = New
from storage import rows
from tests.core.test_matches import OPENINGS, PEOPLE, Chance, Random, event_of
event = event_of(PEOPLE[0], 0)
match = New(**vars(OPENINGS["hard solo"](event, Chance(Random()))), colour="red")
print(*rows.creation(match, event))
"""

    def run(annotation):
        program = [sys.executable, "-c", add.format(annotation)]
        return subprocess.run(program, capture_output=True, text=True)

    assert re.search(r"INSERT INTO matches \([^)]*colour", run("str").stdout)
    assert "no column could hold it" in run("list").stderr
