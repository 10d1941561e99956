import json

from codebreaker.board import Player
from codebreaker.places import Place
from codebreaker.results import Ranking
from codebreaker.uptime import Now
from storage.records import Leaderboard
from storage.schema import TABLES
from tests.storage.table import ANN, BOB, SERVER

WINS = Leaderboard(SERVER, Ranking.WINS, "", "all")


async def stats(table, player):
    return await table.store.records.stats(player, (await table.arrive(player)).event, "2026-02")


async def test_equal_players_share_a_rank_across_pages(table):
    players = [Player(200 + n, f"P{n}") for n in range(12)]
    for player in [*players, players[5], ANN, ANN, ANN]:
        await table.win(player)
    first = await table.store.records.page(WINS, 0, players[-1])
    second = await table.store.records.page(WINS, 1, ANN)
    assert [standing.rank for standing in first.standings] == [1, 2] + [3] * 8
    assert [standing.rank for standing in second.standings] == [3, 3, 3]
    assert (first.has_more, first.own.rank, second.has_more, second.own.rank) == (True, 3, False, 1)

    assert await table.store.people.toggle_unranked(ANN, Place(SERVER))
    assert (await table.store.records.page(WINS, 1, ANN)).own is None
    assert (await table.store.records.page(WINS, 0, players[-1])).own.rank == 2


async def test_stats_add_up_every_kind_of_game(table):
    await table.play_every_kind()
    ann = await stats(table, ANN)
    bob = await stats(table, BOB)
    assert (ann.games, ann.wins.times, ann.wins.total, ann.streak) == (2, 1, 1, (2, 2))
    assert ann.rating.total == -bob.rating.total > 0
    assert bob.daily_streak == (1, 1)


async def test_an_export_leaves_out_running_secrets(table):
    await table.play_every_kind()
    export = [batch async for batch in table.store.exports.read(BOB.id)]
    moves = [move["code"] for section, batch in export if section == "moves" for move in batch]
    assert moves == ["9867", "5678", "1234"]
    assert '"9876"' not in json.dumps(export)


async def test_an_erased_person_is_in_no_table(table):
    await table.play_every_kind()
    await table.store.erasures.begin(BOB, table.now)
    await table.store.erasures.leave_open_games(BOB, Now(table.now))
    assert await table.store.erasures.finish(BOB)
    for name in TABLES:
        for row in await table.database.report(f"SELECT * FROM {name}"):
            assert not {BOB.id, BOB.name} & set(row), name
    assert (await stats(table, ANN)).games == 2


async def test_titles_go_up_to_the_closed_month(table):
    for _ in range(3):
        await table.win(ANN)
    await table.win(BOB)
    records, event = table.store.records, (await table.arrive(ANN)).event
    assert (await records.stats(ANN, event, "2026-02")).titles == []
    titles = (await records.stats(ANN, event, "2026-03")).titles
    assert titles == await records.leaders(Place(SERVER), "2026-03") != []
