"""Stores each person's part in each game: that they are in it, and their hints and notes."""

from collections.abc import Iterator

from codebreaker.board import Player
from codebreaker.match import Ending, Match
from storage.database import Statement, StorePart, only_if

_PART = "match_id = $1 AND player_id = $2"
_JOIN = """
    INSERT INTO parts (match_id, player_id, server_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING
"""


def creation(match: Match) -> Iterator[Statement]:
    """Yield the statements that give a part to each person in a new game."""
    return _joining(match, _people(match))


def changes(before: Match, after: Match) -> Iterator[Statement]:
    """Yield the statements that bring a game's parts up to date after a change to the game."""
    newcomers = _people(after) - _people(before)
    if newcomers:
        yield from _joining(after, newcomers)
    if after.parent_id:
        return
    if after.place != before.place:
        yield "UPDATE parts SET server_id = $2 WHERE match_id = $1", (after.id, after.place.id)
    if after.ending and not before.ending:
        sql = "UPDATE parts SET ended_at = $2, notes = NULL WHERE match_id = $1"
        yield sql, (after.id, after.touched_at.timestamp())
    if after.ending is Ending.CALLED_OFF and after.ended_by:
        # Whoever called the game off knows that already, so their list of games leaves it out.
        yield f"DELETE FROM parts WHERE {_PART}", (after.id, after.ended_by.id)


def taking_hint(match: Match, player: Player) -> list[Statement]:
    """Return the statements that record that a person has taken a hint in a game."""
    return [
        (_JOIN, (match.id, player.id, match.place.id)),
        (f"UPDATE parts SET hinted = 1 WHERE {_PART}", (match.id, player.id)),
    ]


def writing_notes(match: Match, player: Player, notes: str) -> list[Statement]:
    """Return the statements that store a person's notes on a game.

    The commit is a Conflict if the game has just ended.
    """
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
    """Return the statement that deletes everyone's notes on a game."""
    return "UPDATE parts SET notes = NULL WHERE match_id = $1 AND notes IS NOT NULL", (match.id,)


def _joining(match: Match, player_ids: set[int]) -> Iterator[Statement]:
    for player_id in sorted(player_ids):
        yield _JOIN, (match.whole_id, player_id, match.place.id)


def _people(match: Match) -> set[int]:
    """Return the ids of the people who are named in a game or have guessed in it."""
    return {player.id for player in match.players if player.id > 0}


class Parts(StorePart):
    async def has_taken_hint(self, match: Match, player: Player) -> bool:
        sql = f"SELECT hinted FROM parts WHERE {_PART}"
        return match.hinted and bool(await self._value(sql, match.id, player.id))

    async def notes(self, match: Match, player: Player) -> str:
        sql = f"SELECT notes FROM parts WHERE {_PART}"
        return await self._value(sql, match.whole_id, player.id) or ""
