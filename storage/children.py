"""Links a parent game, such as a race, to its children: the players' own boards."""

from datetime import datetime, timedelta
from typing import cast

from codebreaker.attempts import Attempt
from codebreaker.board import Board, Player
from codebreaker.match import Match
from codebreaker.parents import OwnBoard, Parent
from codebreaker.refusals import Reason, Refusal
from storage import rows
from storage.database import Statement, StorePart, only_if

WAKE_AFTER = timedelta(seconds=2)
"""How long after a child changes the timer looks at the parent.

The delay lets one look cover all the players who finish together.
"""

_CHILDREN = "FROM matches WHERE parent_id = $1"
_ATTEMPTS = """
    SELECT id, starter_id, name, unranked, round, winner_id, ending, seconds, counted,
        (SELECT COUNT(*) FROM moves WHERE match_id = id) AS guesses
    FROM matches
    LEFT JOIN members ON members.server_id = matches.server_id AND player_id = starter_id
    WHERE parent_id = $1 ORDER BY id
"""
_WAKE = """
    UPDATE matches SET wakes = COALESCE(wakes, 0) + 1,
        lapses_at = CASE WHEN lapses_at > $2 THEN $2 ELSE lapses_at END
    WHERE id = $1
"""
_SEALED = "parent_id = $1 AND sealed = 1"
# The children that play against one of the parent's secrets: player $2's, or all if $2 is 0.
_ON_THAT_SECRET = "parent_id = $1 AND CAST($2 AS BIGINT) IN (0, starter_id)"
_GUESS_COUNT = f"SELECT COUNT(*) FROM matches JOIN moves ON match_id = id WHERE {_ON_THAT_SECRET}"
_SET_SECRET = f"""
    UPDATE boards SET secret = $3 WHERE match_id IN (SELECT id FROM matches WHERE {_ON_THAT_SECRET})
"""
# Counts what could change a parent's results: each join, each first guess and each ending.
_STEPS_TAKEN = f"""
    SELECT COUNT(*) + COUNT(turn) + COUNT(ending)
    FROM matches LEFT JOIN moves ON match_id = id AND turn = 1 WHERE {_SEALED}
"""


class Children(StorePart):
    async def attempts(self, match: Match) -> list[Attempt]:
        """List each child's progress, oldest first. A game with no children gives an empty list."""
        if not match.has_children:
            return []
        found = await self._database.fetch(_ATTEMPTS, match.id)
        return [
            Attempt(
                row["id"],
                Player(row["starter_id"], row["name"] or ""),
                row["round"],
                row["guesses"],
                is_solved=bool(row["winner_id"]),
                is_done=bool(row["ending"]),
                seconds=int(round(row["seconds"] or 0, 3)),
                is_ranked=row["unranked"] == 0,
                is_counted=bool(row["counted"]),
            )
            for row in found
        ]

    async def wake(self, parent: Match, at: datetime) -> datetime:
        """Ask the timer to look at a parent soon, and return the time of that look."""
        await self._database.commit(waking(parent, at))
        return at + WAKE_AFTER

    async def boards(self, parent: Match) -> list[Match]:
        """Load all of a parent's children, from every round."""
        return rows.decode_all(await self._database.fetch(rows.select("parent_id = $1"), parent.id))

    async def own(self, parent: Parent, player: Player) -> Match | None:
        """Load a player's own board in a parent's present round. Return None if there is none."""
        sql = rows.select("parent_id = $1 AND starter_id = $2 AND round = $3")
        found = await self._database.fetch(sql, parent.id, player.id, parent.round)
        return next(iter(rows.decode_all(found)), None)

    async def ids_by_round(self, parent: Match, player: Player) -> dict[int, int]:
        """Map each round that a player has joined to the id of their own board in it."""
        sql = f"SELECT round, id {_CHILDREN} AND starter_id = $2 ORDER BY round"
        found = await self._database.fetch(sql, parent.id, player.id)
        return {row["round"]: row["id"] for row in found}

    async def count_others(self, parent: Parent, player: Player) -> int:
        """Count the people other than `player` who have a board in the parent game."""
        sql = f"SELECT COUNT(DISTINCT starter_id) {_CHILDREN} AND starter_id <> $2"
        return int(await self._value(sql, parent.id, player.id))

    async def closing(self, parent: Match) -> list[Statement]:
        """Return the statements that end a parent's children and reveal their secrets.

        A guess that is committed first is kept. The commit is a Conflict only if the results could
        have changed meanwhile: by a join, a board's first guess, or a board's ending.
        """
        found = await self._database.fetch(rows.select(_SEALED), parent.id)
        children = cast(list[OwnBoard], rows.decode_all(found))
        started = [child for child in children if child.has_guesses]
        ended = [child for child in children if child.ending]
        steps = len(children) + len(started) + len(ended)
        statements: list[Statement] = [
            (f"UPDATE matches SET version = version + 1 WHERE {_SEALED}", [parent.id]),
            (_require(f"({_STEPS_TAKEN}) = $2"), (parent.id, steps)),
        ]
        for child in children:
            statements += rows.state_changes(child, child.closed())
        return statements

    async def changing_secret(self, parent: Match, board: Board) -> list[Statement]:
        """Return the statements that copy the new secret of a parent's `board` to its children.

        Raises Refusal if anyone has already guessed at the old secret.
        """
        args = parent.id, board.guesser.id if board.guesser else 0
        if await self._value(_GUESS_COUNT, *args):
            raise Refusal(Reason.SECRET_IN_PLAY)
        return [
            (f"UPDATE matches SET version = version + 1 WHERE {_ON_THAT_SECRET}", args),
            (_require(f"({_GUESS_COUNT}) = 0"), args),
            (_SET_SECRET, (*args, board.secret)),
        ]


def joining(parent: Parent, creation: list[Statement]) -> list[Statement]:
    """Wrap a child's `creation` in checks that its parent is unchanged and has room.

    The parent's version does not go up, so many people can join at once.
    """
    has_room = f"(SELECT COUNT(DISTINCT starter_id) {_CHILDREN}) <= $2"
    return [
        (_require("version = $2"), (parent.id, parent.version)),
        *creation,
        (_require(has_room), (parent.id, parent.most_players)),
    ]


def waking(child: Match, at: datetime) -> Statement:
    """Return the statement that has the timer look at a child's parent soon.

    The parent's version does not go up, or a join at the same moment would be a Conflict.
    """
    return _WAKE, (child.whole_id, (at + WAKE_AFTER).timestamp())


def _require(condition: str) -> str:
    """Return SQL that locks the row of game $1, and is a Conflict unless `condition` holds."""
    return f"UPDATE matches SET version = {only_if(condition, 'version')} WHERE id = $1"
