"""Each person's part in each game: that they are in it, and what is theirs alone."""

from collections.abc import Iterator

from codebreaker.board import Player
from codebreaker.match import Ending, Match
from storage.database import Statement, StorePart, only_if

_PART = "match_id = $1 AND player_id = $2"
_JOIN = """
    INSERT INTO parts (match_id, player_id, server_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING
"""


def changes(before: Match | None, after: Match) -> Iterator[Statement]:
    """Write what a change to a game does to its parts. `before` is None for a new game."""
    for player_id in sorted(_people(after) - _people(before)):
        yield _JOIN, (after.whole_id, player_id, after.place.id)
    if after.parent_id or not before:
        return
    if after.place != before.place:
        yield "UPDATE parts SET server_id = $2 WHERE match_id = $1", (after.id, after.place.id)
    if after.ending and not before.ending:
        ended_at = after.touched_at.timestamp()
        yield (
            "UPDATE parts SET ended_at = $2, notes = NULL WHERE match_id = $1",
            (after.id, ended_at),
        )
    if after.ending is Ending.CALLED_OFF and after.ended_by:  # it is no news to them
        yield f"DELETE FROM parts WHERE {_PART}", (after.id, after.ended_by.id)


def taking_hint(match: Match, player: Player) -> list[Statement]:
    return [
        (_JOIN, (match.id, player.id, match.place.id)),
        (f"UPDATE parts SET hinted = 1 WHERE {_PART}", (match.id, player.id)),
    ]


def writing_notes(match: Match, player: Player, notes: str) -> list[Statement]:
    """Keep a person's notes on a game. The commit is a Conflict if the game has just ended."""
    still_open = (
        f"UPDATE matches SET version = {only_if('ending IS NULL', 'version')} WHERE id = $1"
    )
    part = match.whole_id, player.id
    return [
        (still_open, (match.whole_id,)),
        (_JOIN, (*part, match.place.id)),
        (f"UPDATE parts SET notes = NULLIF($3, '') WHERE {_PART}", (*part, notes)),
    ]


def clearing_notes(match: Match) -> Statement:
    return "UPDATE parts SET notes = NULL WHERE match_id = $1 AND notes IS NOT NULL", (match.id,)


def _people(match: Match | None) -> set[int]:
    """List the ids of the people who are named in a game or have guessed in it."""
    if not match:
        return set()
    ids = {player.id for board in match.boards for player in board.people}
    return {each for each in ids | {match.starter.id} if each > 0}


class Parts(StorePart):
    async def has_taken_hint(self, match: Match, player: Player) -> bool:
        sql = f"SELECT hinted FROM parts WHERE {_PART}"
        return match.hinted and bool(await self._value(sql, match.id, player.id))

    async def notes(self, match: Match, player: Player) -> str:
        sql = f"SELECT notes FROM parts WHERE {_PART}"
        return await self._value(sql, match.whole_id, player.id) or ""
