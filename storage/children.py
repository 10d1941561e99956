"""What ties a parent game, such as a race, to its players' own boards."""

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
"""So that one look serves all who finish together."""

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
_ON_THAT_SECRET = "parent_id = $1 AND CAST($2 AS BIGINT) IN (0, starter_id)"
_GUESSES_AT_IT = f"SELECT COUNT(*) FROM matches JOIN moves ON match_id = id WHERE {_ON_THAT_SECRET}"
_SET_SECRET = f"""
    UPDATE boards SET secret = $3 WHERE match_id IN (SELECT id FROM matches WHERE {_ON_THAT_SECRET})
"""
_STEPS_TAKEN = f"""
    SELECT COUNT(*) + COUNT(turn) + COUNT(ending)
    FROM matches LEFT JOIN moves ON match_id = id AND turn = 1 WHERE {_SEALED}
"""


class Children(StorePart):
    async def attempts(self, match: Match) -> list[Attempt]:
        """List how each of a game's children stands. Most kinds of game have none."""
        found = await self._database.fetch(_ATTEMPTS, match.id) if match.has_children else []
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
        """Make a parent due soon, and return when that is."""
        await self._database.commit(waking(parent, at))
        return at + WAKE_AFTER

    async def boards(self, parent: Match) -> list[Match]:
        return rows.decode_all(await self._database.fetch(rows.select("parent_id = $1"), parent.id))

    async def own(self, parent: Match, player: Player) -> Match | None:
        """Load a player's board in a game's present round, if they have one."""
        if not isinstance(parent, Parent):
            return None
        sql = rows.select("parent_id = $1 AND starter_id = $2 AND round = $3")
        found = await self._database.fetch(sql, parent.id, player.id, parent.round)
        return next(iter(rows.decode_all(found)), None)

    async def ids_by_round(self, parent: Match, player: Player) -> dict[int, int]:
        sql = f"SELECT round, id {_CHILDREN} AND starter_id = $2 ORDER BY round"
        found = await self._database.fetch(sql, parent.id, player.id)
        return {row["round"]: row["id"] for row in found}

    async def count_others(self, parent: Parent, player: Player) -> int:
        sql = f"SELECT COUNT(DISTINCT starter_id) {_CHILDREN} AND starter_id <> $2"
        return int(await self._value(sql, parent.id, player.id))

    async def closing(self, parent: Match) -> list[Statement]:
        """Close the children, as the parent's secret comes out.

        A guess that gets in first is kept. It is a Conflict only if the results could change: by
        a join, a board's first guess, or its ending.
        """
        found = await self._database.fetch(rows.select(_SEALED), parent.id)
        children = cast(list[OwnBoard], rows.decode_all(found))
        steps = sum(1 + child.has_guesses + bool(child.ending) for child in children)
        return [
            (f"UPDATE matches SET version = version + 1 WHERE {_SEALED}", [parent.id]),
            (_require(f"({_STEPS_TAKEN}) = $2"), (parent.id, steps)),
            *(step for child in children for step in rows.state_changes(child, child.closed())),
        ]

    async def changing_secret(self, parent: Match, board: Board) -> list[Statement]:
        """Pass a new secret on to the boards that have the old one, unless one has a guess."""
        args = parent.id, board.guesser.id if board.guesser else 0
        if await self._value(_GUESSES_AT_IT, *args):
            raise Refusal(Reason.SECRET_IN_PLAY)
        return [
            (f"UPDATE matches SET version = version + 1 WHERE {_ON_THAT_SECRET}", args),
            (_require(f"({_GUESSES_AT_IT}) = 0"), args),
            (_SET_SECRET, (*args, board.secret)),
        ]


def joining(parent: Parent, creation: list[Statement]) -> list[Statement]:
    """Guard a child's creation. The parent's version is unchanged, so many can join at once."""
    has_room = f"(SELECT COUNT(DISTINCT starter_id) {_CHILDREN}) <= $2"
    return [
        (_require("version = $2"), (parent.id, parent.version)),
        *creation,
        (_require(has_room), (parent.id, parent.most_players)),
    ]


def waking(child: Match, at: datetime) -> Statement:
    """Make a child's parent due soon. The parent's version stays, or a join would conflict."""
    return _WAKE, (child.whole_id, (at + WAKE_AFTER).timestamp())


def _require(condition: str) -> str:
    """Write a statement that is a Conflict unless `condition` holds. It locks the parent's row."""
    return f"UPDATE matches SET version = {only_if(condition, 'version')} WHERE id = $1"
