"""Checks of a database against its own games. They share no logic with the code that wrote it.

They cover what tests.process.crowd plays: unhinted 1a2b games, in servers on UTC.
"""

from collections import defaultdict
from datetime import date
from zoneinfo import ZoneInfo

from codebreaker.board import ENGINE
from codebreaker.results import Ranking
from storage.records import Leaderboard
from storage.store import Store


async def check_turns(database):
    """No turn is missing or doubled, and a game has ended exactly if its moves say so."""
    moves = defaultdict(list)
    for move in await database.report("SELECT * FROM moves ORDER BY turn"):
        moves[move["match_id"], move["side"]].append(move)
    held = {row[0] for row in await database.report("SELECT match_id FROM seats")}
    for board in await database.report("SELECT * FROM boards JOIN matches ON id = match_id"):
        played, secret = moves[board["id"], board["side"]], board["secret"]
        codes = [move["code"] for move in played]
        assert [move["turn"] for move in played] == list(range(1, len(set(codes)) + 1))
        for move in played:
            hits = sum(a == b for a, b in zip(move["code"], secret, strict=True))
            shared = len(set(move["code"]) & set(secret))
            assert (move["hits"], move["pseudo_hits"]) == (hits, shared - hits)
        assert (board["id"] in held) == (board["ending"] is None)
        if board["kind"] != "duel":
            assert (board["ending"] == "played_out") == (secret in codes or len(codes) == 10)
            assert board["winner_id"] == (played[-1]["player_id"] if secret in codes else None)


async def check_leaderboards(database):
    """Every page of every board equals a recount. Returns the boards that were compared."""
    expected = await _recount(database)
    listed = "SELECT DISTINCT server_id, name, detail, period FROM tallies WHERE score IS NOT NULL"
    boards = {*expected, *map(tuple, await database.report(listed))}
    records = Store(database, ZoneInfo("UTC")).records
    for server, name, detail, period in boards:
        board, shown, number = Leaderboard(server, Ranking(name), detail, period), {}, 0
        while standings := (await records.page(board, number, ENGINE)).standings:
            shown |= {each.player.id: [each.times, each.total] for each in standings}
            number += 1
        least = 5 if name == "average" else 0
        assert shown == {p: sums for p, sums in expected[board].items() if sums[0] >= least}, board
    return boards


async def _recount(database):
    boards = defaultdict(lambda: defaultdict(lambda: [0, 0]))
    finished = """
        SELECT *, (SELECT COUNT(*) FROM moves WHERE match_id = id AND side = boards.side) AS turns
        FROM boards JOIN matches ON id = match_id WHERE ending <> 'called_off'
    """
    for row in await database.report(finished):
        kind, winner, guesser, earned = row["kind"], row["winner_id"], row["guesser_id"], []
        if winner and row["side"] == 0:
            is_ranked = kind in ("shared", "solo")
            earned.append(("wins", "", winner, int(is_ranked), int(not is_ranked)))
        if kind == "solo":
            earned.append(("average", "1a2b", guesser, 1, row["turns"] if winner else 11))
        if kind == "daily" and winner:
            earned.append(("daily", "", winner, 1, row["turns"]))
        if row["rated"]:
            earned.append(("rating", "", guesser, 1, row["rating_change"]))
        year, week, _ = date.fromisoformat(row["day"]).isocalendar()
        for period in ("all", row["day"][:7], f"{year}-W{week:02}"):
            for name, detail, player, times, total in earned:
                sums = boards[row["server_id"], name, detail, period][player]
                sums[:] = sums[0] + times, sums[1] + total
    return boards
