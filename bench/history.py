"""A database full of finished games, loaded in bulk, for benchmarks to run the bot on."""

import itertools
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from random import Random

from codebreaker.board import Board, Move, Player, RatingChange
from codebreaker.kinds import KINDS
from codebreaker.match import Ending, Match
from codebreaker.place import Place
from codebreaker.rules import DEFAULT_RULES as RULES
from codebreaker.scoring import score
from storage.database import Chunk
from storage.schema import open_database

PLAYERS = [Player(10**17 + n, f"Player {n}") for n in range(10_000)]
SMALL_SERVERS, THEIR_PLAYERS = 900, 30
SPAN = timedelta(days=28)
COLUMNS = {
    "servers": "id",
    "players": "id language",
    "members": "server_id player_id name",
    "matches": "id version kind server_id channel_id starter_id language rules length max_guesses "
    "mode touched_at day rated ending winner_id",
    "boards": "match_id side guesser_id setter_id secret rating rating_change provisional",
    "moves": "match_id side turn player_id code hits pseudo_hits act_id",
    "tallies": "server_id player_id period name detail times total",
}


async def fill(url: str, games: int, big_server: int) -> None:
    """A tenth of the games are in `big_server`, where all 10,000 players are members."""
    database = await open_database(url)
    try:
        await database.load(_chunks(games, big_server))
    finally:
        await database.close()


async def _chunks(games: int, big_server: int) -> AsyncIterator[Chunk]:
    def chunk(table: str, rows: Sequence[tuple[object, ...]]) -> Chunk:
        return Chunk(table, COLUMNS[table].split(), rows)

    chance = Random(1)
    crowds = {n + 1: chance.sample(PLAYERS, THEIR_PLAYERS) for n in range(SMALL_SERVERS)}
    crowds[big_server] = PLAYERS
    yield chunk("servers", [(server,) for server in crowds])
    yield chunk("players", [(player.id, "en") for player in PLAYERS])
    yield chunk("members", [(s, p.id, p.name) for s, crowd in crowds.items() for p in crowd])

    totals: dict[tuple[object, ...], list[int]] = defaultdict(lambda: [0, 0])
    history = _matches(games, big_server, crowds, chance)
    while matches := list(itertools.islice(history, 5000)):
        yield chunk("matches", [_match_row(match) for match in matches])
        yield chunk("boards", [row for match in matches for row in _board_rows(match)])
        yield chunk("moves", [row for match in matches for row in _move_rows(match)])
        for key, times, total in itertools.chain.from_iterable(map(_earnings, matches)):
            totals[key][0] += times
            totals[key][1] += total
    yield chunk("tallies", [(*key, *sums) for key, sums in sorted(totals.items())])


def _matches(
    games: int, big_server: int, crowds: dict[int, list[Player]], chance: Random
) -> Iterator[Match]:
    """Four kinds in equal parts, over the last four weeks. Some people play far more than most."""
    codes = [RULES.draw(chance) for _ in range(200)]
    clues = {(code, secret): score(code, secret) for code in codes for secret in codes}
    began, dailies = datetime.now(UTC) - SPAN, set()

    def board(player: Player, turns: int, *, solves: bool = True, **traits: object) -> Board:
        secret, *tries = chance.sample(codes, turns + 1)
        tries[-1] = secret if solves else tries[-1]
        moves = tuple(Move(code, clues[code, secret], player) for code in tries)
        return Board(RULES, secret, moves=moves, **traits)  # type: ignore[arg-type]

    for n in range(games):
        server = chance.randint(1, SMALL_SERVERS) if n % 10 else big_server
        crowd, at = crowds[server], began + SPAN * (n / games)
        seat = int(len(crowd) * chance.random() ** 2)
        player, rival, turns = crowd[seat], crowd[seat - 1], chance.randint(3, 8)
        kind = chance.choice(["shared", "solo", "duel", "daily"])
        if kind == "daily" and (player, at.date()) in dailies:
            kind = "solo"
        elif kind == "daily":
            dailies.add((player, at.date()))
        if kind == "duel":
            won, lost = (RatingChange(1500, s * chance.randint(5, 50), False) for s in (1, -1))
            boards: tuple[Board, ...] = (
                board(player, turns, guesser=player, setter=rival, rating=won),
                board(rival, turns, solves=False, guesser=rival, setter=player, rating=lost),
            )
        else:
            boards = (board(player, turns, guesser=None if kind == "shared" else player),)
        yield KINDS[kind](
            id=10**17 + n * 100,
            place=Place(server),
            channel_id=server * 2 + n % 5,
            starter=player,
            language="en",
            boards=boards,
            touched_at=at,
            day=at.date(),
            ending=Ending.PLAYED_OUT,
            winner=player,
        )


def _match_row(match: Match) -> tuple[object, ...]:
    return (
        *(match.id, 1, match.kind, match.place.id, match.channel_id, match.starter.id, "en"),
        *(RULES.name, RULES.length, RULES.max_guesses, match.board.mode),
        *(match.touched_at.timestamp(), str(match.day), match.kind == "duel", match.ending),
        match.winner and match.winner.id,
    )


def _board_rows(match: Match) -> Iterator[tuple[object, ...]]:
    for side, board in enumerate(match.boards):
        people = (player and player.id for player in (board.guesser, board.setter))
        yield match.id, side, *people, board.secret, *(board.rating or (None,) * 3)


def _move_rows(match: Match) -> Iterator[tuple[object, ...]]:
    for side, board in enumerate(match.boards):
        for turn, (code, feedback, player) in enumerate(board.moves, 1):
            yield match.id, side, turn, player.id, code, *feedback, match.id + turn * 2 + side


def _earnings(match: Match) -> Iterator[tuple[tuple[object, ...], int, int]]:
    for player, board in match.contestants():
        for tally in match.tallies(player, board):
            name, detail, times, total = tally
            for span in tally.spans(match.touched_at.date()):
                yield (match.place.id, player.id, span, name, detail), times, total
