"""What ties a parent game, such as a race, to its players' own boards."""

from datetime import timedelta

from codebreaker.board import Player
from codebreaker.match import Match
from codebreaker.parents import Attempt, Child, Parent
from storage import rows
from storage.database import Statement, StorePart, only_if

WAKE_AFTER = timedelta(seconds=2)
"""So that one look serves all who finish together."""

_CHILDREN = "FROM matches WHERE parent_id = $1"
_ATTEMPTS = """
    SELECT id, starter_id, name, unranked, round, winner_id, ending,
        touched_at - started_at AS seconds,
        (SELECT COUNT(*) FROM moves WHERE match_id = id) AS guesses
    FROM matches
    LEFT JOIN members ON members.server_id = matches.server_id AND player_id = starter_id
    WHERE parent_id = $1 ORDER BY id
"""
_SEALED = "parent_id = $1 AND sealed = 1"
_STEPS_TAKEN = f"""
    SELECT COUNT(*) + COUNT(turn) + COUNT(ending)
    FROM matches LEFT JOIN moves ON match_id = id AND turn = 1 WHERE {_SEALED}
"""


class Children(StorePart):
    async def attempts(self, parent: Parent) -> list[Attempt]:
        return [
            Attempt(
                row["id"],
                Player(row["starter_id"], row["name"] or ""),
                row["unranked"] == 0,
                row["round"],
                row["guesses"],
                is_solved=bool(row["winner_id"]),
                is_done=bool(row["ending"]),
                seconds=int(max(0, round(row["seconds"] or 0, 3))),
            )
            for row in await self._database.fetch(_ATTEMPTS, parent.id)
        ]

    async def boards(self, parent: Parent) -> list[Match]:
        return rows.decode_all(await self._database.fetch(rows.select("parent_id = $1"), parent.id))

    async def own(self, parent: Parent, player: Player) -> Match | None:
        """Load a player's board in the parent's present round, if they have one."""
        sql = rows.select("parent_id = $1 AND starter_id = $2 AND round = $3")
        found = await self._database.fetch(sql, parent.id, player.id, parent.round)
        return next(iter(rows.decode_all(found)), None)

    async def ids_by_round(self, parent: Parent, player: Player) -> dict[int, int]:
        sql = f"SELECT round, id {_CHILDREN} AND starter_id = $2 ORDER BY round"
        found = await self._database.fetch(sql, parent.id, player.id)
        return {row["round"]: row["id"] for row in found}

    async def count_others(self, parent: Parent, player: Player) -> int:
        sql = f"SELECT COUNT(DISTINCT starter_id) {_CHILDREN} AND starter_id <> $2"
        return int(await self._value(sql, parent.id, player.id))

    async def closing(self, parent: Parent) -> list[Statement]:
        """Close the children, as the parent's secret comes out.

        A guess that gets in first is kept. It is a Conflict only if the results could change: by
        a join, a board's first guess, or its ending.
        """
        sealed = rows.decode_all(await self._database.fetch(rows.select(_SEALED), parent.id))
        children = [child for child in sealed if isinstance(child, Child)]
        steps = sum(1 + child.has_guesses + bool(child.ending) for child in children)
        return [
            (f"UPDATE matches SET version = version + 1 WHERE {_SEALED}", [parent.id]),
            (_require(f"({_STEPS_TAKEN}) = $2"), (parent.id, steps)),
            *(step for child in children for step in rows.state_changes(child, child.closed())),
        ]


def joining(parent: Parent, creation: list[Statement]) -> list[Statement]:
    """Guard a child's creation. The parent's version is unchanged, so many can join at once."""
    has_room = f"(SELECT COUNT(DISTINCT starter_id) {_CHILDREN}) <= $2"
    return [
        (_require("version = $2"), (parent.id, parent.version)),
        *creation,
        (_require(has_room), (parent.id, parent.most_players)),
    ]


def waking(child: Child) -> Statement:
    """Make a child's parent due soon. Its version stays, or a join would conflict."""
    sql = "UPDATE matches SET lapses_at = $2 WHERE id = $1 AND lapses_at > $2"
    return sql, (child.whole_id, (child.touched_at + WAKE_AFTER).timestamp())


def _require(condition: str) -> str:
    """Write a statement that is a Conflict unless `condition` holds. It locks the parent's row."""
    return f"UPDATE matches SET version = {only_if(condition, 'version')} WHERE id = $1"
