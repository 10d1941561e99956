"""What ties a race to its racers' boards."""

from codebreaker.board import Player
from codebreaker.kinds.race import MOST_RACERS, Attempt, Race, RaceBoard
from storage.database import Database, Statement
from storage.results import add
from storage.shards import Shards

_BOARDS = "FROM matches WHERE parent_id = $1"
_ATTEMPTS = f"""
    SELECT starter_id,
        (SELECT name FROM members WHERE server_id = matches.server_id AND player_id = starter_id),
        round, (SELECT COUNT(*) FROM moves WHERE match_id = id), winner_id, ending,
        CASE WHEN touched_at > started_at THEN touched_at - started_at ELSE 0 END
    {_BOARDS} ORDER BY id
"""
_CLOSE_BOARDS = (
    """UPDATE matches SET sealed = 0, ending = COALESCE(ending, 'abandoned'), version = version + 1
    WHERE parent_id = $1 AND sealed = 1""",
    f"DELETE FROM seats WHERE match_id IN (SELECT id {_BOARDS})",
)


def _require(condition: str) -> str:
    """A statement that is a Conflict unless `condition` holds. It locks the race's row."""
    return f"UPDATE matches SET version = CASE WHEN {condition} THEN version END WHERE id = $1"


_IS_IN_ROUND = _require("round = $2 AND paused = 0 AND ending IS NULL")
_HAS_ROOM = _require(f"(SELECT COUNT(DISTINCT starter_id) {_BOARDS}) <= {MOST_RACERS}")
_HAS_CRACKS = _require(f"(SELECT COUNT(winner_id) {_BOARDS}) = $2")


class Races:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def attempts(self, race: Race) -> list[Attempt]:
        found = await self._database.fetch(_ATTEMPTS, race.id)
        return [
            Attempt(Player(id_, name or ""), number, guesses, bool(won), bool(end), round(took, 3))
            for id_, name, number, guesses, won, end, took in found
        ]

    async def board_ids(self, race: Race, player: Player) -> dict[int, int]:
        """By round."""
        sql = f"SELECT round, id {_BOARDS} AND starter_id = $2 ORDER BY round"
        return dict(map(tuple, await self._database.fetch(sql, race.id, player.id)))

    async def count_others(self, race: Race, player: Player) -> int:
        sql = f"SELECT COUNT(DISTINCT starter_id) {_BOARDS} AND starter_id <> $2"
        return int((await self._database.fetch(sql, race.id, player.id))[0][0])

    async def live(self, shards: Shards) -> list[tuple[int, int]]:
        """The id and channel of each race whose channel has yet to be told its end."""
        sql = f"SELECT id, channel_id FROM matches WHERE live = 1 AND {shards.sql}"
        return [(row["id"], row["channel_id"]) for row in await self._database.report(sql)]

    def joining(self, board: RaceBoard, creation: list[Statement]) -> list[Statement]:
        """Joins leave the race's version alone, so that a crowd can all get in at once."""
        race_id = board.parent_id
        return [(_IS_IN_ROUND, (race_id, board.round)), *creation, (_HAS_ROOM, (race_id,))]

    async def closing(self, race: Race) -> list[Statement]:
        """End the round's boards and let their secret out; after the last, record the results."""
        statements: list[Statement] = [(sql, (race.id,)) for sql in _CLOSE_BOARDS]
        if race.ending:
            attempts = await self.attempts(race)
            statements.append((_HAS_CRACKS, (race.id, sum(each.is_solved for each in attempts))))
            for player, tally in sorted(race.results(attempts), key=lambda result: result[0].id):
                statements += add(race, player, tally)
        return statements
