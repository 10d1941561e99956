"""Between a match and its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import groupby

from codebreaker.board import ENGINE, Board, Move, Player, RatingChange
from codebreaker.holds import holds_of
from codebreaker.match import Act, Ending, Kind, Match
from codebreaker.rules import PRESETS, Level, Mode
from codebreaker.scoring import Feedback
from storage.database import Row, Statement, insert
from storage.people import enrol
from storage.servers import enrol_server


def _name(column: str) -> str:
    return f"(SELECT name FROM members WHERE server_id = m.server_id AND player_id = {column})"


# One statement, so that it sees one moment.
SELECT_MATCH = f"""
    SELECT m.*, side, guesser_id, setter_id, secret, rating, rating_change, provisional,
        player_id, code, hits, pseudo_hits,
        {_name("m.starter_id")} AS starter, {_name("m.winner_id")} AS winner,
        {_name("guesser_id")} AS guesser, {_name("setter_id")} AS setter,
        {_name("moves.player_id")} AS player
    FROM matches m JOIN boards ON boards.match_id = m.id LEFT JOIN moves USING (match_id, side)
    WHERE m.id = $1 ORDER BY side, turn
"""

# A writer who read an older version sets NULL, which the column refuses: that is the Conflict.
_ADVANCE = """
    UPDATE matches SET version = CASE WHEN version = $2 THEN version + 1 END, touched_at = $3
    WHERE id = $1
"""
_SET_STATE = """
    UPDATE matches SET day = $2, invited = $3, rated = $4, hinted = $5, ending = $6,
        winner_id = $7, token = $8
    WHERE id = $1
"""
_SET_BOARD = """
    UPDATE boards SET secret = $3, rating = $4, rating_change = $5, provisional = $6
    WHERE match_id = $1 AND side = $2
"""
_ADD_MOVE = """
    INSERT INTO moves (match_id, side, turn, player_id, code, hits, pseudo_hits, act_id)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
"""
_RELEASE = "DELETE FROM holds WHERE match_id = $1 AND slot = $2 AND player_id = $3"


def decode(rows: Sequence[Row]) -> Match:
    row = rows[0]
    return Match(
        id=row["id"],
        kind=Kind(row["kind"]),
        server_id=row["server_id"],
        channel_id=row["channel_id"],
        starter=_player(row, "starter"),
        language=row["language"],
        boards=tuple(_board(list(side)) for _, side in groupby(rows, lambda row: row["side"])),
        touched_at=datetime.fromtimestamp(row["touched_at"], UTC),
        day=row["day"] and date.fromisoformat(row["day"]),
        level=row["level"] and Level(row["level"]),
        invited=bool(row["invited"]),
        rated=bool(row["rated"]),
        hinted=bool(row["hinted"]),
        ending=row["ending"] and Ending(row["ending"]),
        winner=_optional_player(row, "winner"),
        token=row["token"],
        version=row["version"],
    )


def creation(match: Match, act: Act) -> Iterator[Statement]:
    yield enrol_server(match.server_id)
    for player in sorted(match.sides - {ENGINE}, key=lambda player: player.id):
        yield from enrol(player, match.server_id, act.language if player == act.player else None)
    yield insert(
        "matches",
        id=match.id,
        version=match.version,
        kind=match.kind,
        server_id=match.server_id,
        channel_id=match.channel_id,
        starter_id=match.starter.id,
        language=match.language,
        rules=match.rules.name,
        length=match.rules.length,
        max_guesses=match.rules.max_guesses,
        mode=match.board.mode,
        level=match.level,
        touched_at=match.touched_at.timestamp(),
    )
    yield _SET_STATE, _state(match)
    for side, board in enumerate(match.boards):
        yield insert(
            "boards",
            match_id=match.id,
            side=side,
            guesser_id=board.guesser and board.guesser.id,
            setter_id=board.setter and board.setter.id,
            secret=board.secret,
        )
    for hold in sorted(holds_of(match)):
        yield insert("holds", match_id=match.id, **hold._asdict())


def changes(before: Match, after: Match, act_id: int | None = None) -> Iterator[Statement]:
    """Only what differs: for an ordinary guess, the version and the move."""
    yield _ADVANCE, (after.id, before.version, after.touched_at.timestamp())
    for side, (old, new) in enumerate(zip(before.boards, after.boards, strict=True)):
        if (old.secret, old.rating) != (new.secret, new.rating):
            yield _SET_BOARD, (after.id, side, new.secret, *(new.rating or (None,) * 3))
        for turn in range(len(old.moves), len(new.moves)):
            code, feedback, player = new.moves[turn]
            made_by = act_id if player.is_person else None
            yield _ADD_MOVE, (after.id, side, turn + 1, player.id, code, *feedback, made_by)
    if _state(before) != _state(after):
        yield _SET_STATE, _state(after)
    if before.phase is not after.phase or before.awaited != after.awaited:
        held, needed = holds_of(before), holds_of(after)
        for hold in sorted(held - needed):
            yield _RELEASE, (after.id, hold.slot, hold.player_id)
        for hold in sorted(needed - held):
            yield insert("holds", match_id=after.id, **hold._asdict())


def _state(match: Match) -> tuple[object, ...]:
    day, winner = match.day and match.day.isoformat(), match.winner and match.winner.id
    return (
        match.id,
        day,
        match.invited,
        match.rated,
        match.hinted,
        match.ending,
        winner,
        match.token,
    )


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
    player = Player(row[f"{role}_id"], row[role] or "")
    return ENGINE if player == ENGINE else player


def _optional_player(row: Row, role: str) -> Player | None:
    return None if row[f"{role}_id"] is None else _player(row, role)
