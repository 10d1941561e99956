"""Writes a database full of finished games, for benchmarks to run the bot on.

A few hundred games are really made. SQL then copies them, to other people, places and days.
"""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, date, datetime, timedelta
from random import Random
from typing import NamedTuple

from codebreaker.board import Board, Move, Player, RatingChange
from codebreaker.kinds import KINDS
from codebreaker.match import Ending, Match
from codebreaker.places import Place
from codebreaker.results import Period, Ranking, Tally, tallies_of
from codebreaker.rules import DEFAULT_RULES as RULES
from codebreaker.scoring import score
from storage.database import closing
from storage.schema import connect, is_postgres, pending_migrations

PLAYERS = [Player(10**17 + n, f"Player {n}") for n in range(10_000)]
SMALL_SERVERS = 900
THEIR_PLAYERS = 30
DAYS = 28
MODELS_OF_A_KIND = 100
MODEL_KINDS = ("shared", "solo", "duel", "daily", "challenge")
WINNER = Player(1)
RIVAL = Player(2)


class Game(NamedTuple):
    server: int
    winner: Player
    rival: Player
    """The loser of a duel, or the setter of a challenge."""


async def fill(
    url: str,
    games: int,
    big_server: int,
    *,
    regular: Player | None = None,
    in_format_8: bool = False,
) -> None:
    """Write games in many servers. A tenth are in `big_server`, which has all 10,000 players.

    A `regular` is one more member there, who plays another tenth of the games.
    """
    chance = Random(1)
    crowds = {n + 1: chance.sample(PLAYERS, THEIR_PLAYERS) for n in range(SMALL_SERVERS)}
    crowds[big_server] = [*PLAYERS, regular] if regular else PLAYERS
    history = []
    for number in range(games):
        if number % 10 == 0:
            history.append(game_among(PLAYERS, big_server, chance))
        elif number % 10 == 5 and regular:
            history.append(Game(big_server, regular, chance.choice(PLAYERS)))
        else:
            server = chance.randint(1, SMALL_SERVERS)
            history.append(game_among(crowds[server], server, chance))
    await write(url, crowds, history, in_format_8=in_format_8)


def game_among(crowd: Sequence[Player], server: int, chance: Random) -> Game:
    """Pick a game's players, so that some people play far more than most."""
    seat = int(len(crowd) * chance.random() ** 2)
    return Game(server, crowd[seat], crowd[seat - 1])


async def write(
    url: str,
    crowds: Mapping[int, Sequence[Player]],
    games: Sequence[Game],
    *,
    in_format_8: bool = False,
) -> None:
    """Fill an empty database with each server's members, and these games over four weeks.

    `in_format_8` leaves the database as release 3.0 would have it, to be upgraded.
    """
    chance = Random(1)
    now = datetime.now(UTC)
    models = [_model(kind, now, chance) for kind in MODEL_KINDS for _ in range(MODELS_OF_A_KIND)]
    people = sorted({player.id for crowd in crowds.values() for player in crowd})
    members = ((server, p.id, p.name) for server, crowd in crowds.items() for p in crowd)
    scratch = dict(_scratch_tables(models, games, now, chance, in_format_8))
    script = [
        _SKIP_FOREIGN_KEYS if is_postgres(url) else "PRAGMA cache_size = -500000",
        *_inserts("servers (id, had_bot)", ((server, 1) for server in crowds)),
        *_inserts("players (id, language)", ((player, "en") for player in people)),
        *_inserts("members (server_id, player_id, name)", members),
        *(f"CREATE TEMPORARY TABLE {name} ({_SCRATCH[name]})" for name in scratch),
        *(sql for name, rows in scratch.items() for sql in _inserts(name, rows)),
        *(f"ANALYZE {name}" for name in scratch),
        *_COPY,
        *(_ONLY_IN_FORMAT_8 if in_format_8 else _SINCE_FORMAT_8),
        *(f"DROP TABLE {name}" for name in scratch),
    ]
    async with closing(await connect(url)) as database:
        steps = await pending_migrations(database)
        if in_format_8:
            steps = steps[: steps.index(("INSERT INTO migrations VALUES ($1)", (9,)))]
        await database.migrate(steps, lambda _: None)
        if is_postgres(url):
            script.append(f"ANALYZE {', '.join(await database.tables())}")
        await database.migrate([(sql, ()) for sql in script], lambda _: None)  # has no time limit


def _model(kind: str, now: datetime, chance: Random) -> Match:
    turns = chance.randint(3, 8)

    def board(player: Player, *, solves: bool = True, **traits: object) -> Board:
        secret = RULES.draw(chance)
        draws = (code for code in iter(lambda: RULES.draw(chance), None) if code != secret)
        tries = [*itertools.islice(draws, turns - 1), secret if solves else next(draws)]
        moves = tuple(Move(code, score(code, secret), player) for code in tries)
        return Board(RULES, secret, moves=moves, **traits)  # type: ignore[arg-type]

    if kind == "duel":
        won, lost = (RatingChange(1500, s * chance.randint(5, 50), False) for s in (1, -1))
        boards: tuple[Board, ...] = (
            board(WINNER, guesser=WINNER, setter=RIVAL, rating=won),
            board(RIVAL, solves=False, guesser=RIVAL, setter=WINNER, rating=lost),
        )
    elif kind == "challenge":
        boards = (board(WINNER, guesser=WINNER, setter=RIVAL),)
    else:
        boards = (board(WINNER, guesser=None if kind == "shared" else WINNER),)
    return KINDS[kind](
        id=0,
        place=Place(1),
        channel_id=1,
        starter=RIVAL if kind == "challenge" else WINNER,
        language="en",
        boards=boards,
        touched_at=now,
        ending=Ending.PLAYED_OUT,
        winner=WINNER,
        **({"code_date": now.date(), "started_at": now} if kind == "daily" else {}),
    )


def _copies(games: Sequence[Game], now: datetime, chance: Random) -> Iterator[Sequence[object]]:
    """Give each game a kind, a model and a time. A day's second daily or challenge is made solo."""
    began = (now - timedelta(days=DAYS)).timestamp()
    played = set()
    days = {n: str(datetime.fromtimestamp(n * 86400, UTC).date()) for n in _day_numbers(now)}
    for n, (server, winner, rival) in enumerate(games):
        at = began + DAYS * 86400 * n / len(games)
        kind = chance.choice(MODEL_KINDS)
        day = days[int(at // 86400)]
        if (kind, winner.id, day) in played:
            kind = "solo"
        elif kind in ("daily", "challenge"):
            played.add((kind, winner.id, day))
        model = MODEL_KINDS.index(kind) * MODELS_OF_A_KIND + chance.randrange(MODELS_OF_A_KIND)
        yield (
            10**17 + n * 100,
            model,
            kind,
            server,
            server * 2 + n % 5,
            winner.id,
            rival.id,
            at,
            day,
        )


def _day_numbers(now: datetime) -> range:
    today = int(now.timestamp() // 86400)
    return range(today - DAYS, today + 1)


def _scratch_tables(
    models: Sequence[Match], games: Sequence[Game], now: datetime, chance: Random, in_format_8: bool
) -> Iterator[tuple[str, Iterable[Sequence[object]]]]:
    boards = [(n, side, b) for n, match in enumerate(models) for side, b in enumerate(match.boards)]
    yield "copies", _copies(games, now, chance)
    yield (
        "model_boards",
        [
            (n, side, *(p and p.id for p in (b.guesser, b.setter)), b.secret)
            + ((b.rating.rating, b.rating.change, 0) if b.rating else (None,) * 3)
            for n, side, b in boards
        ],
    )
    yield (
        "model_moves",
        [
            (n, side, turn, player.id, code, *feedback)
            for n, side, board in boards
            for turn, (code, feedback, player) in enumerate(board.moves, 1)
        ],
    )
    yield (
        "model_tallies",
        [
            (n, result.player.id, _spans(tally, in_format_8), str(tally.name), *tally[1:])
            for n, match in enumerate(models)
            for result in match.results(())
            for tally in tallies_of(result)
        ],
    )
    days = [(now - timedelta(days=n)).date() for n in range(DAYS + 1)]
    periods = (Period.ALL, Period.MONTH, Period.WEEK)
    yield (
        "periods",
        [(str(day), period.as_of(day), n) for day in days for n, period in enumerate(periods, 1)],
    )


def _spans(tally: Tally, in_format_8: bool) -> int:
    """Count the periods that a tally is kept for: all time, then the month, then the week."""
    if in_format_8 and not isinstance(tally.name, Ranking):
        return 1
    return len(tally.periods(date.min))


def _inserts(table: str, rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """Write INSERTs. They suit only numbers and plain words, which Python writes as SQL does."""
    rows = iter(rows)
    while some := list(itertools.islice(rows, 2000)):
        values = ", ".join(f"({', '.join(map(repr, row))})" for row in some)
        yield f"INSERT INTO {table} VALUES {values.replace('None', 'NULL')}"


def _person(role: str) -> str:
    return f"CASE {role} WHEN {WINNER.id} THEN winner WHEN {RIVAL.id} THEN rival END"


_SKIP_FOREIGN_KEYS = """
    SELECT set_config('session_replication_role', 'replica', TRUE)
    FROM pg_roles WHERE rolname = current_user AND rolsuper
"""
_SCRATCH = {
    "copies": """id BIGINT, model INT, kind TEXT, server BIGINT, channel BIGINT, winner BIGINT,
        rival BIGINT, at DOUBLE PRECISION, day TEXT""",
    "model_boards": """model INT, side INT, guesser INT, setter INT, secret TEXT, rating INT,
        rating_change INT, provisional INT, PRIMARY KEY (model, side)""",
    "model_moves": """model INT, side INT, turn INT, player INT, code TEXT, hits INT,
        pseudo_hits INT, PRIMARY KEY (model, side, turn)""",
    "model_tallies": """model INT, player INT, spans INT, name TEXT, detail TEXT, times INT,
        total INT, prior DOUBLE PRECISION, PRIMARY KEY (model, player, name)""",
    "periods": "day TEXT, period TEXT, span INT, PRIMARY KEY (day, period)",
}
# CROSS JOIN keeps SQLite to the order of the games, as they would really have been written.
_COPY = (
    f"""INSERT INTO matches (id, version, kind, server_id, channel_id, starter_id, language, rules,
        length, max_guesses, mode, touched_at, day, rated, ending, winner_id)
    SELECT id, 1, kind, server, channel, CASE kind WHEN 'challenge' THEN rival ELSE winner END,
        'en', '{RULES.name}', {RULES.length}, {RULES.max_guesses}, 'normal', at, day,
        CAST(kind = 'duel' AS INT), 'played_out', winner
    FROM copies""",
    f"""INSERT INTO boards
        (match_id, side, guesser_id, setter_id, secret, rating, rating_change, provisional)
    SELECT id, side, {_person("guesser")}, {_person("setter")}, secret, rating, rating_change,
        provisional
    FROM copies CROSS JOIN model_boards AS m WHERE m.model = copies.model""",
    f"""INSERT INTO moves (match_id, side, turn, player_id, code, hits, pseudo_hits, act_id)
    SELECT id, side, turn, {_person("player")}, code, hits, pseudo_hits, id + turn * 2 + side
    FROM copies CROSS JOIN model_moves AS m WHERE m.model = copies.model""",
    f"""INSERT INTO tallies (player_id, server_id, period, name, detail, times, total, prior)
    SELECT {_person("player")}, server, period, name, detail, SUM(times), SUM(total), MAX(prior)
    FROM copies CROSS JOIN model_tallies AS m CROSS JOIN periods
    WHERE m.model = copies.model AND periods.day = copies.day AND span <= spans
    GROUP BY 1, 2, 3, 4, 5""",
)
_SINCE_FORMAT_8 = (
    "UPDATE matches SET code_date = day, started_at = touched_at WHERE kind = 'daily'",
    """INSERT INTO parts (match_id, player_id, server_id, ended_at)
    SELECT id, winner, server, at FROM copies
    UNION ALL SELECT id, rival, server, at FROM copies WHERE kind IN ('duel', 'challenge')""",
)
# These give an upgrade the work that a running bot would have left for it.
_RACED = "kind = 'solo' AND id % 400 = 0"
_ONLY_IN_FORMAT_8 = (
    "INSERT INTO heartbeats SELECT 0, MAX(at) FROM copies",
    # A quarter of the solo games become boards, each in a race of its own.
    f"""INSERT INTO matches (id, version, kind, server_id, channel_id, starter_id, language, rules,
        length, max_guesses, mode, touched_at, day, ending, winner_id, round, minutes)
    SELECT id + 50, 1, 'race', server, channel, winner, 'en', '{RULES.name}', {RULES.length},
        {RULES.max_guesses}, 'normal', at, day, 'played_out', winner, 1, 3
    FROM copies WHERE {_RACED}""",
    f"""INSERT INTO boards (match_id, side, secret)
    SELECT id + 50, 0, secret FROM copies CROSS JOIN model_boards AS m
    WHERE m.model = copies.model AND {_RACED}""",
    f"""UPDATE matches SET kind = 'race_board', parent_id = id + 50, round = 1, sealed = 0,
        started_at = touched_at - 60
    WHERE id IN (SELECT id FROM copies WHERE {_RACED})""",
    f"""INSERT INTO tallies (server_id, player_id, period, name, detail, times, total)
    SELECT server, winner, 'all', 'races', '', COUNT(*), COUNT(*) FROM copies WHERE {_RACED}
    GROUP BY server, winner""",
    # Each channel's last shared game is opened again, by taking back its winning guess.
    """INSERT INTO seats
    SELECT 'channel', channel, 0, 0, MAX(id) FROM copies WHERE kind = 'shared' GROUP BY channel""",
    f"DELETE FROM moves WHERE match_id IN (SELECT match_id FROM seats) AND hits = {RULES.length}",
    """UPDATE matches SET ending = NULL, winner_id = NULL, day = NULL
    WHERE id IN (SELECT match_id FROM seats)""",
    """INSERT INTO last_played (player_id, channel_id, match_id, seen_at)
    SELECT winner, channel, MAX(id), MAX(at) FROM copies WHERE kind = 'shared'
    GROUP BY winner, channel""",
)
