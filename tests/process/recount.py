"""Checks of a database against its own games. They share no logic with the code that wrote it."""

from collections import Counter, defaultdict
from datetime import date
from zoneinfo import ZoneInfo

from codebreaker.board import ENGINE
from codebreaker.results import Ranking
from storage.records import Leaderboard
from storage.store import Store

STANDARD = {
    **dict.fromkeys(("1a2b", "bulls", "rygb", "pegs"), (4, 10)),
    **dict.fromkeys(("mastermind", "yinyang"), (4, 12)),
    **dict.fromkeys(("baseball", "hitblow"), (3, 10)),
    "super": (5, 12),
}
"""Each preset's length, and its limit on guesses."""
RANKINGS = ("wins", "average", "rating", "daily", "race", "challenges")
STATISTICS = ("games", "solved", "trophy", "races", "secrets", "secrets_cracked")
PARENTS = ("race", "group_challenge", "slow_duel")


async def read_boards(database, match_ids=None):
    """Each board's row, with its match's columns and its `moves`."""
    only = f"WHERE match_id IN ({', '.join(map(str, match_ids))})" if match_ids else ""
    moves = defaultdict(list)
    for move in await database.report(f"SELECT * FROM moves {only} ORDER BY turn"):
        moves[move["match_id"], move["side"]].append(move)
    rows = await database.report(
        f"SELECT * FROM boards JOIN matches ON id = match_id {only} ORDER BY id, side"
    )
    return [dict(row) | {"moves": moves[row["id"], row["side"]]} for row in rows]


def solver(board):
    last = board["moves"] and board["moves"][-1]
    return last["player_id"] if last and last["code"] == board["secret"] else None


async def check_turns(database):
    """No turn is missing or doubled, and a game has ended exactly if its moves say so."""
    seated = {row[0] for row in await database.report("SELECT match_id FROM seats")}
    every_board = await read_boards(database)
    parts = _grouped(every_board, "parent_id")
    for match_id, boards in _grouped(every_board, "id").items():
        for board in boards:
            _check_moves(board)
        match, turns = boards[0], [len(board["moves"]) for board in boards]
        assert (match_id in seated) == (match["ending"] is None), match
        if match["kind"] in PARENTS:
            _check_parent(boards, parts[match_id])
            continue
        solvers = [solver(board) for board in boards if solver(board) is not None]
        is_played_out = turns[0] == turns[-1] and (solvers or turns[0] == match["max_guesses"])
        assert turns[0] - turns[-1] in (0, 1), match
        assert (match["ending"] == "played_out") == bool(is_played_out), match
        if is_played_out or match["kind"] != "duel":
            assert match["winner_id"] == (solvers[0] if len(solvers) == 1 else None), match


def _check_parent(boards, children):
    """No child outlives its parent, and a slow duel that was played out went to the quicker."""
    match = boards[0]
    assert not match["ending"] or all(child["ending"] for child in children), match
    if match["kind"] == "slow_duel" and match["ending"] == "played_out":
        cracks = {solver(child): len(child["moves"]) for child in children if solver(child)}
        best = [player for player in cracks if cracks[player] == min(cracks.values())]
        assert match["winner_id"] == (best[0] if len(best) == 1 else None), match


def _check_moves(board):
    moves, secret = board["moves"], board["secret"]
    codes = [move["code"] for move in moves]
    assert [move["turn"] for move in moves] == list(range(1, len(set(codes)) + 1)), board
    assert len(codes) <= board["max_guesses"], board
    assert secret not in codes[:-1], board
    for move in moves:
        hits = sum(a == b for a, b in zip(move["code"], secret, strict=True))
        shared = (Counter(move["code"]) & Counter(secret)).total()
        assert (move["hits"], move["pseudo_hits"]) == (hits, shared - hits), board
        assert board["guesser_id"] in (None, move["player_id"]), board
        assert board["setter_id"] != move["player_id"], board


async def check_members(database):
    """Their counts of rated duels and of solved puzzles."""
    duels, puzzles = Counter(), Counter()
    for board in await read_boards(database):
        member = board["server_id"], board["guesser_id"]
        duels[member] += bool(board["rated"] and board["ending"])
        puzzles[member] += board["kind"] == "puzzle" and bool(solver(board))
    for row in await database.report("SELECT * FROM members"):
        member = row["server_id"], row["player_id"]
        assert (row["duels"], row["puzzles_solved"]) == (duels[member], puzzles[member]), dict(row)


async def check_leaderboards(database, erased=(), unranked=()):
    """Every tally, and every page of every board, equals a recount. Returns the boards.

    `erased` and `unranked` hold the ids of racers' boards whose player was so as the race ended.
    """
    expected, stored = _recount(await read_boards(database), erased, unranked), defaultdict(dict)
    for row in await database.report("SELECT * FROM tallies"):
        if row["name"] in RANKINGS + STATISTICS:
            key = row["server_id"], row["name"], row["detail"], row["period"]
            stored[key][row["player_id"]] = [row["times"], row["total"]]
    for key in {*expected, *stored}:
        assert stored[key] == expected[key], (key, stored[key], dict(expected[key]))

    left_out = await read_unranked(database)
    records = Store(database, ZoneInfo("UTC")).records
    boards = {key for key in expected if key[1] in RANKINGS}
    for server, name, detail, period in boards:
        board, shown, number = Leaderboard(server, Ranking(name), detail, period), {}, 0
        while standings := (await records.page(board, number, ENGINE)).standings:
            shown |= {each.player.id: [each.times, each.total] for each in standings}
            number += 1
        assert shown == {
            player: sums
            for player, sums in expected[board].items()
            if sums[0] >= (5 if name == "average" else 0) and (server, player) not in left_out
        }, board
    return boards


async def read_unranked(database):
    unranked = "SELECT server_id, player_id FROM members WHERE unranked = 1"
    return set(map(tuple, await database.report(unranked)))


def _recount(every_board, erased, unranked):
    tallies = defaultdict(lambda: defaultdict(lambda: [0, 0]))
    parts = _grouped(every_board, "parent_id")
    fewest = {}
    for match_id, boards in _grouped(parts[None], "id").items():
        match = boards[0]
        if match["ending"] in (None, "called_off") or match["kind"] == "puzzle":
            continue
        earned = _of_game(boards)
        if match["kind"] in ("group_challenge", "slow_duel"):
            earned = _of_slow_game(boards, parts[match_id])
        if match["kind"] == "race":
            earned = _of_race(
                boards, [b for b in parts[match_id] if b["id"] not in erased], unranked
            )
        place_and_day = match["server_id"], match["day"]
        for each in earned:
            _add(tallies, *place_and_day, *each)
        tried = [b for b in boards + parts[match_id] if any(m["player_id"] for m in b["moves"])]
        if match["kind"] in ("challenge", "group_challenge") and tried:
            setter, cracks = match["setter_id"], [board for board in tried if solver(board)]
            _add(tallies, *place_and_day, setter, "secrets", "", 1, int(not cracks))
            for board in cracks:
                turns, key = len(board["moves"]), (*place_and_day, solver(board), setter)
                _add(tallies, *place_and_day, setter, "secrets_cracked", "", 1, turns)
                fewest[key] = min(turns, fewest.get(key, turns))
    for (server, day, player, _), turns in fewest.items():
        _add(tallies, server, day, player, "challenges", "", 1, turns)
    return tallies


def _add(tallies, server, day, player, name, detail, times, total):
    year, week, _ = date.fromisoformat(day).isocalendar()
    shorter = (day[:7], f"{year}-W{week:02}") if name in RANKINGS else ()
    for period in ("all", *shorter) if player > 0 else ():  # not the engine, or the erased
        sums = tallies[server, name, detail, period][player]
        sums[:] = sums[0] + times, sums[1] + total


def _of_slow_game(boards, children):
    played = [child for child in children if child["moves"]]
    is_duel = boards[0]["kind"] == "slow_duel"
    for board in boards if is_duel and played else played:
        player = board["guesser_id"]
        yield player, "games", "", 1, 0
        if player == board["winner_id"]:
            yield player, "wins", "", 0, 1
        if board["rated"] and player > 0:
            yield player, "rating", "", 1, board["rating_change"]
    for child in (child for child in played if solver(child)):
        yield solver(child), "solved", str(len(child["moves"])), 1, 0
        if child["rules"] == "yinyang" and child["length"] >= 4:
            yield solver(child), "trophy", "", 1, 0


def _of_game(boards):
    """As (player, name, detail, times, total). A game with no guess counts for nothing."""
    if not any(move["player_id"] for board in boards for move in board["moves"]):
        return
    for board in boards:
        kind, turns, cracker = board["kind"], len(board["moves"]), solver(board)
        shape = board["length"], board["max_guesses"]
        is_standard = shape == STANDARD[board["rules"]] and board["mode"] != "evil"
        players = {move["player_id"] for move in board["moves"]}
        if kind == "duel":
            players.add(board["guesser_id"])
        for player in players:
            yield player, "games", "", 1, 0
            if player == board["winner_id"]:
                is_ranked = kind in ("shared", "solo") and is_standard and not board["hinted"]
                yield player, "wins", "", int(is_ranked), int(not is_ranked)
            if kind == "solo" and is_standard:
                cost = turns if cracker and not board["hinted"] else board["max_guesses"] + 1
                yield player, "average", board["rules"], 1, cost
            if board["rated"] and player > 0:
                yield player, "rating", "", 1, board["rating_change"]
        if cracker and len(players) == 1:
            yield cracker, "solved", str(turns), 1, 0
        if cracker and board["rules"] == "yinyang" and board["length"] >= 4:
            yield cracker, "trophy", "", 1, 0
        if cracker and kind == "daily":
            yield cracker, "daily", "", 1, turns


def _of_race(rounds, boards, unranked):
    race, merits, ranked = rounds[0], {}, set()
    for player, theirs in _grouped([b for b in boards if b["moves"]], "guesser_id").items():
        cracks = [board for board in theirs if solver(board)]
        points = sum(board["max_guesses"] + 1 - len(board["moves"]) for board in cracks)
        times = (int(round(board["touched_at"] - board["started_at"], 3)) for board in cracks)
        merits[player] = points, -sum(max(0, time) for time in times)
        if theirs[0]["id"] not in unranked:
            ranked.add(player)
    complete = (
        race["round"] if race["paused"] or race["ending"] == "played_out" else race["round"] - 1
    )
    for player, merit in merits.items():
        ahead = {other for other in merits if merits[other] > merit}
        ahead = len(ahead & ranked if player in ranked else ahead)
        has_won = bool(merit[0] and not ahead and player != race["ended_by_id"])
        yield player, "races", "", 1, int(has_won and len(merits) > 1)
        counts = len(ranked) >= 3 and complete > len(rounds) / 2
        if counts and player in ranked and merit[0] and ahead < 3:
            yield player, "race", "", int(has_won), 1


def _grouped(rows, column):
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups
