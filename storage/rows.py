"""Turns a game into rows, and rows back into a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from datetime import UTC, date, datetime
from itertools import groupby
from operator import attrgetter
from types import NoneType
from typing import Any, get_args, get_type_hints
from zoneinfo import ZoneInfo

from codebreaker.board import ENGINE, Board, Move, Player, RatingChange
from codebreaker.event import Event
from codebreaker.kinds import KINDS
from codebreaker.match import Match
from codebreaker.places import Place
from codebreaker.rules import PRESETS, Mode
from codebreaker.scoring import Feedback
from codebreaker.seats import Seat
from codebreaker.uptime import Now
from storage.database import Row, Statement, insert, only_if
from storage.people import enrol
from storage.servers import enrol_server


def moment(seconds: float) -> datetime:
    """Turn a stored Unix time into a datetime in UTC."""
    return datetime.fromtimestamp(seconds, UTC)


def _reader(annotation: Any) -> Callable[[Any], object]:
    """Return the function that turns a column's value into a field of this type.

    Raises TypeError for a type that no column can hold.
    """
    (kind,) = set(get_args(annotation) or [annotation]) - {NoneType}
    if not issubclass(kind, date | ZoneInfo | int | float | str):
        raise TypeError(f"A match's field cannot be a {kind}: no column could hold it.")
    readers: dict[type, Callable[[Any], object]] = {date: date.fromisoformat, datetime: moment}
    return readers.get(kind, kind)


# The fields that `_decode` reads one by one. Every other field has a column of the same name.
_READ_BY_HAND = {
    "id",
    "place",
    "channel_id",
    "starter",
    "language",
    "boards",
    "touched_at",
    "winner",
    "ended_by",
    "version",
}


def _field_readers(game_class: type[Match]) -> dict[str, Callable[[Any], object]]:
    types = get_type_hints(game_class)
    names = [field.name for field in fields(game_class) if field.name not in _READ_BY_HAND]
    return {name: _reader(types[name]) for name in names}


_FIELDS = {kind: _field_readers(game_class) for kind, game_class in KINDS.items()}
"""For each kind, how to read the fields that are kept in a column of the same name."""
_WATCHED = {kind: attrgetter(*names, "place", "channel_id") for kind, names in _FIELDS.items()}
"""For each kind, a getter of the fields that `state_changes` compares."""


def _name(column: str) -> str:
    """Return a subquery for the name of the player in `column`, in the game's place."""
    return f"(SELECT name FROM members WHERE server_id = m.server_id AND player_id = {column})"


_SELECT = f"""
    SELECT m.*, side, guesser_id, setter_id, secret, rating, rating_change, provisional,
        player_id, code, hits, pseudo_hits,
        {_name("m.starter_id")} AS starter, {_name("m.winner_id")} AS winner,
        {_name("guesser_id")} AS guesser, {_name("setter_id")} AS setter,
        {_name("moves.player_id")} AS player, {_name("m.ended_by_id")} AS ended_by
    FROM matches m JOIN boards ON boards.match_id = m.id LEFT JOIN moves USING (match_id, side)
"""
_ADVANCE = f"""
    UPDATE matches SET version = {only_if("version = $2", "version + 1")}, touched_at = $3,
        lapses_at = $4, posted_id = COALESCE($5, posted_id)
    WHERE id = $1
"""
_SET_BOARD = """
    UPDATE boards SET guesser_id = $3, setter_id = $4, secret = $5, rating = $6,
        rating_change = $7, provisional = $8
    WHERE match_id = $1 AND side = $2
"""
_ADD_MOVE = """
    INSERT INTO moves (match_id, side, turn, player_id, code, hits, pseudo_hits, act_id)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
"""
_FREE_SEATS = "DELETE FROM seats WHERE match_id = $1"
_FREE_SEAT = f"{_FREE_SEATS} AND type = $2 AND player_id = $3"
PRIVATE_KINDS = str(tuple(kind for kind, cls in KINDS.items() if cls.is_private))
CHANNELS_KINDS = str(tuple(kind for kind, cls in KINDS.items() if not cls.is_personal))
"""Kinds of game, as lists for SQL's IN."""


def select(condition: str) -> str:
    """Return the query that loads whole games, with their boards and moves, for `decode_all`.

    It is one statement, so it never sees half of a commit. Without the `+ 0`, SQLite may pick an
    index for its order, and read a whole server's games.
    """
    return f"{_SELECT} WHERE {condition} ORDER BY m.id + 0, side, turn"


def decode_all(rows: Sequence[Row]) -> list[Match]:
    """Turn the rows of a `select` query into games."""
    by_game = groupby(rows, lambda row: row["id"])
    return [_decode(list(game_rows)) for _, game_rows in by_game]


def _decode(rows: Sequence[Row]) -> Match:
    row = rows[0]
    stored: dict[str, Any] = {
        name: read(row[name])
        for name, read in _FIELDS[row["kind"]].items()
        if row[name] is not None
    }
    return KINDS[row["kind"]](
        id=row["id"],
        place=Place(row["server_id"]),
        channel_id=row["channel_id"],
        starter=_player(row, "starter"),
        language=row["language"],
        boards=tuple(_board(list(side)) for _, side in groupby(rows, lambda row: row["side"])),
        touched_at=moment(row["touched_at"]),
        ended_by=_optional_player(row, "ended_by"),
        winner=_optional_player(row, "winner"),
        version=row["version"],
        **stored,
    )


def creation(match: Match, event: Event) -> Iterator[Statement]:
    """Yield the statements that store a new game, with its place, players, boards and seats."""
    yield enrol_server(match.place)
    for player in sorted(match.sides - {ENGINE}, key=lambda player: player.id):
        language = event.language if player == event.player else None
        yield from enrol(player, match.place, language)
    yield insert(
        "matches",
        id=match.id,
        version=match.version,
        posted_id=None if match.is_private else match.id,
        starter_id=match.starter.id,
        language=match.language,
        rules=match.rules.name,
        length=match.rules.length,
        max_guesses=match.rules.max_guesses,
        mode=match.board.mode,
        touched_at=match.touched_at.timestamp(),
        lapses_at=_plain(match.due_at(event.now)),
        **_state(match),
    )
    for side, board in enumerate(match.boards):
        yield insert(
            "boards",
            match_id=match.id,
            side=side,
            guesser_id=board.guesser and board.guesser.id,
            setter_id=board.setter and board.setter.id,
            secret=board.secret,
        )
    yield from (_take_seat(match, seat) for seat in sorted(match.seats))


def changes(
    before: Match, after: Match, now: Now, event_id: int | None, posted_id: int | None
) -> Iterator[Statement]:
    """Yield the statements that turn the stored game `before` into `after`.

    Only what differs is written: for an ordinary guess, the version and the move. The commit is a
    Conflict if the stored game is no longer `before`.
    """
    touched_at = after.touched_at.timestamp()
    lapses_at = _plain(after.due_at(now))
    yield _ADVANCE, (after.id, before.version, touched_at, lapses_at, posted_id)
    for side, (old, new) in enumerate(zip(before.boards, after.boards, strict=True)):
        if old is not new and _board_state(new) != _board_state(old):
            yield _SET_BOARD, (after.id, side, *_board_state(new))
        for turn in range(len(old.moves), len(new.moves)):
            code, feedback, player = new.moves[turn]
            made_by = event_id if player.is_person else None
            yield _ADD_MOVE, (after.id, side, turn + 1, player.id, code, *feedback, made_by)
    yield from state_changes(before, after)


def state_changes(before: Match, after: Match) -> Iterator[Statement]:
    """Yield the statements that update a game's own row and its seats, with no version check."""
    watched = _WATCHED[after.kind]
    has_changed = before.kind != after.kind or watched(before) != watched(after)
    if has_changed:
        yield update(after, **_state(after))
    if after.ending:
        yield _FREE_SEATS, (after.id,)
    elif has_changed:
        had = before.seats
        needs = after.seats
        for seat in sorted(had - needs):
            yield _FREE_SEAT, (after.id, seat.type, seat.player_id)
        yield from (_take_seat(after, seat) for seat in sorted(needs - had))


def update(match: Match, **values: object) -> Statement:
    """Return the statement that sets these columns in a game's row."""
    assignments = ", ".join(f"{column} = ${n}" for n, column in enumerate(values, 2))
    return f"UPDATE matches SET {assignments} WHERE id = $1", (match.id, *values.values())


def _take_seat(match: Match, seat: Seat) -> Statement:
    return insert("seats", match_id=match.id, **seat._asdict())


def _state(match: Match) -> dict[str, object]:
    """Return the columns of a game's row that can change, apart from its version and times."""
    state = {name: _plain(getattr(match, name)) for name in _FIELDS[match.kind]}
    return state | {
        "kind": match.kind,
        "server_id": match.place.id,
        "channel_id": match.channel_id,
        "winner_id": match.winner and match.winner.id,
        "ended_by_id": match.ended_by and match.ended_by.id,
    }


def _board_state(board: Board) -> tuple[object, ...]:
    """Return the values that _SET_BOARD writes, in its order."""
    guesser_id = board.guesser and board.guesser.id
    setter_id = board.setter and board.setter.id
    rating = board.rating or (None, None, None)
    return (guesser_id, setter_id, board.secret, *rating)


def _plain(value: object) -> object:
    """Turn a field's value into the number or text that its column holds."""
    match value:
        case datetime():
            return value.timestamp()
        case date() | ZoneInfo():
            return str(value)
        case bool():
            return int(value)
    return value


def _board(rows: Sequence[Row]) -> Board:
    row = rows[0]
    rating = RatingChange(row["rating"], row["rating_change"], bool(row["provisional"]))
    return Board(
        rules=replace(PRESETS[row["rules"]], length=row["length"], max_guesses=row["max_guesses"]),
        secret=row["secret"],
        guesser=_optional_player(row, "guesser"),
        setter=_optional_player(row, "setter"),
        mode=Mode(row["mode"]),
        moves=tuple(
            Move(row["code"], Feedback(row["hits"], row["pseudo_hits"]), _player(row, "player"))
            for row in rows
            if row["code"]
        ),
        rating=None if row["rating"] is None else rating,
    )


def _player(row: Row, role: str) -> Player:
    player = Player(row[f"{role}_id"], row[role] or "", is_from_storage=True)
    return ENGINE if player == ENGINE else player


def _optional_player(row: Row, role: str) -> Player | None:
    return None if row[f"{role}_id"] is None else _player(row, role)
