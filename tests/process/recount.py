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
COUNTED_AS_EVER = ("average", "rating", "daily", "race", "challenges")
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


async def check_members(database, *, with_streaks=False):
    """Their counts of rated duels and of solved puzzles.

    Streaks can be recounted only if no two games ended at one moment, or out of order.
    """
    duels, puzzles = Counter(), Counter()
    every_board = await read_boards(database)
    for board in (board for board in every_board if not board["restored"]):
        member = board["server_id"], board["guesser_id"]
        duels[member] += bool(board["rated"] and board["ending"])
        puzzles[member] += board["kind"] == "puzzle" and bool(solver(board))
    streaks = recount_streaks(every_board)
    for row in await database.report("SELECT * FROM members"):
        member = row["server_id"], row["player_id"]
        assert (row["duels"], row["puzzles_solved"]) == (duels[member], puzzles[member]), dict(row)
        assert not with_streaks or [row["streak"], row["best_streak"]] == streaks[member], dict(row)


async def recount(database, unranked=(), formerly=None):
    """Work out every tally, as {(server, name, detail, period): {player: [times, total]}}.

    `unranked` holds the ids of racers' boards whose player was unranked or erased as the race
    ended. `formerly` maps the ids that stand for erased people to those that they had.
    """
    hinted = await database.report("SELECT match_id, player_id FROM parts WHERE hinted = 1")
    hinted = set(map(tuple, hinted))
    tallies = defaultdict(lambda: defaultdict(lambda: [0, 0]))
    fewest = {}
    for where, player, name, *figures in _earned(await read_boards(database), unranked):
        when = where["server_id"], where["day"]
        if name != "friend's secret":
            _add(tallies, *when, player, name, *figures)
        elif (where["id"], player) not in hinted:
            setter, turns = figures
            key = *when, player, (formerly or {}).get(setter, setter)
            fewest[key] = min(turns, fewest.get(key, turns))
    for (server, day, player, _), turns in fewest.items():
        _add(tallies, server, day, player, "challenges", "", 1, turns)
    return tallies


def recount_streaks(every_board):
    """Work out each member's current and best run of wins."""
    earned = list(_earned(every_board, ()))
    wins = {(where["id"], player) for where, player, name, *_ in earned if name == "wins"}
    games = [(where, player) for where, player, name, *_ in earned if name == "games"]
    streaks = defaultdict(lambda: [0, 0])
    for where, player in sorted(games, key=lambda game: game[0]["touched_at"]):
        streak = streaks[where["server_id"], player]
        streak[0] = streak[0] + 1 if (where["id"], player) in wins else 0
        streak[1] = max(streak)
    return streaks


async def check_leaderboards(database, unranked=(), formerly=None, *, is_upgraded=False):
    """Every tally, and every page of every board, equals a recount. Returns the boards.

    Past releases counted games and wins by other rules, and an upgrade keeps those totals.
    """
    expected, stored = await recount(database, unranked, formerly), defaultdict(dict)
    for row in await database.report("SELECT * FROM tallies"):
        key = row["server_id"], row["name"], row["detail"], row["period"]
        stored[key][row["player_id"]] = [row["times"], row["total"]]
    for key in {*expected, *stored}:
        if not is_upgraded or key[1] in COUNTED_AS_EVER:
            assert stored[key] == expected[key], (key, stored[key], dict(expected[key]))
    left_out = await read_unranked(database)
    records = Store(database, ZoneInfo("UTC")).records
    boards = {key for key in expected if key[1] in RANKINGS}
    if is_upgraded:
        boards = {key for key in boards if key[1] in COUNTED_AS_EVER}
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


def _earned(every_board, unranked):
    """Yield (the board whose end counted it, player, name, detail, times, total)."""
    children = _grouped(every_board, "parent_id")
    for match_id, boards in _grouped(children[None], "id").items():
        match = boards[0]
        if match["restored"] or match["kind"] == "puzzle":
            continue
        if match["kind"] == "group_challenge":
            yield from _of_separate_boards(match, children[match_id])
        elif match["ending"] in (None, "called_off", "stopped"):
            continue
        elif match["kind"] == "race":
            yield from ((match, *each) for each in _of_race(match, children[match_id], unranked))
        elif match["kind"] == "slow_duel":
            yield from ((match, *each) for each in _of_slow_duel(boards, children[match_id]))
        else:
            yield from ((match, *each) for board in boards for each in _of_board(board, boards))


def _add(tallies, server, day, player, name, detail, times, total):
    year, week, _ = date.fromisoformat(day).isocalendar()
    periods = ["all"]
    if name in (*RANKINGS, "games", "secrets"):
        periods.append(day[:7])
    if name in RANKINGS:
        periods.append(f"{year}-W{week:02}")
    for period in periods if player > 0 else ():  # not the engine, or the erased
        sums = tallies[server, name, detail, period][player]
        sums[:] = sums[0] + times, sums[1] + total


def _game(player, *, has_won, is_ranked=False):
    yield player, "games", "", 1, 0
    if has_won:
        yield player, "wins", "", int(is_ranked), int(not is_ranked)


def _crack(board):
    if not solver(board):
        return
    if len({move["player_id"] for move in board["moves"]}) == 1:
        yield solver(board), "solved", str(len(board["moves"])), 1, 0
    if board["rules"] == "yinyang" and board["length"] >= 4:
        yield solver(board), "trophy", "", 1, 0


def _friends_secret(board, setter):
    if solver(board):
        yield solver(board), "friend's secret", setter, len(board["moves"])
        yield setter, "secrets_cracked", "", 1, len(board["moves"])


def _rating(board):
    if board["rated"] and board["guesser_id"] > 0:
        yield board["guesser_id"], "rating", "", 1, board["rating_change"]


def _of_board(board, boards):
    """A game with no guess counts for nothing, and one that is given up only for who did that."""
    if not any(move["player_id"] for each in boards for move in each["moves"]):
        return
    kind, turns, cracker = board["kind"], len(board["moves"]), solver(board)
    shape = board["length"], board["max_guesses"]
    is_standard = shape == STANDARD[board["rules"]] and board["mode"] != "evil"
    players = {move["player_id"] for move in board["moves"]}
    if kind == "duel":
        players = {board["guesser_id"]}
    elif board["ending"] == "gave_up":
        players &= {board["ended_by_id"]}
    is_ranked = kind in ("shared", "solo") and is_standard and not board["hinted"]
    for player in players:
        yield from _game(player, has_won=player == board["winner_id"], is_ranked=is_ranked)
        if kind == "solo" and is_standard:
            cost = turns if cracker and not board["hinted"] else board["max_guesses"] + 1
            yield player, "average", board["rules"], 1, cost
    yield from _crack(board)
    yield from _rating(board)
    if cracker and kind == "daily":
        yield cracker, "daily", "", 1, turns
    if kind == "challenge" and players:
        yield board["setter_id"], "secrets", "", 1, int(not cracker)
        yield from _friends_secret(board, board["setter_id"])


def _of_separate_boards(match, children):
    """A board counts when its player finishes it, or else as a loss when the time runs out."""
    has_run_out, setter = match["ending"] == "played_out", match["setter_id"]
    tried = [child for child in children if child["moves"]]
    for child in tried:
        if child["ended_by_id"] or has_run_out:
            where = child if child["counted"] else child | _when(match)
            result = _game(child["guesser_id"], has_won=bool(solver(child)))
            for each in (*result, *_crack(child), *_friends_secret(child, setter)):
                if where["day"]:
                    yield where, *each
    is_cracked = any(map(solver, tried))
    if match["ending"] and (is_cracked or (tried and has_run_out)):
        yield match, setter, "secrets", "", 1, int(not is_cracked)


def _when(match):
    return {"day": match["day"], "touched_at": match["touched_at"]}


def _of_slow_duel(boards, children):
    if any(child["moves"] for child in children):
        for board in boards:
            yield from _game(board["guesser_id"], has_won=board["guesser_id"] == board["winner_id"])
            yield from _rating(board)
        for child in children:
            yield from _crack(child)


def _of_race(race, boards, unranked):
    if race["ending"] == "gave_up":
        return
    merits, ranked = {}, set()
    for player, theirs in _grouped([b for b in boards if b["moves"]], "guesser_id").items():
        cracks = [board for board in theirs if solver(board)]
        points = sum(board["max_guesses"] + 1 - len(board["moves"]) for board in cracks)
        merits[player] = points, -sum(int(round(board["seconds"] or 0, 3)) for board in cracks)
        if theirs[0]["id"] not in unranked:
            ranked.add(player)
    for player, merit in merits.items():
        ahead = {other for other in merits if merits[other] > merit}
        ahead = len(ahead & ranked if player in ranked else ahead)
        has_won = bool(merit[0] and not ahead)
        yield from _game(player, has_won=has_won)
        yield player, "races", "", 1, int(has_won)
        if len(ranked) >= 3 and player in ranked and merit[0] and ahead < 3:
            yield player, "race", "", int(has_won), 1
    for board in boards:
        yield from _crack(board)


def _grouped(rows, column):
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return groups
