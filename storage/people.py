"""People: the name and language that each was last seen with."""

from codebreaker.board import Player
from codebreaker.place import Place
from codebreaker.refusals import Reason, Refusal
from storage.database import Database, Statement
from storage.servers import enrol_server

# A Conflict for someone who is being erased: the column refuses NULL.
_STAYS = "alias = CASE WHEN players.alias = 0 THEN 0 END"
_ENROL_PLAYER = f"""
    INSERT INTO players (id, language) VALUES ($1, $2)
    ON CONFLICT (id) DO UPDATE
    SET language = COALESCE(excluded.language, players.language), {_STAYS}
"""
_ENROL_MEMBER = """
    INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
    ON CONFLICT (server_id, player_id) DO UPDATE SET name = excluded.name
"""


def enrol(player: Player, place: Place, language: str | None) -> tuple[Statement, ...]:
    """Names are kept by server, so a nickname never shows in another one."""
    if player.is_from_storage:  # if they have gone since, a foreign key refuses the commit
        return ((f"UPDATE players SET {_STAYS} WHERE id = $1", (player.id,)),)
    return (
        (_ENROL_PLAYER, (player.id, language)),
        (_ENROL_MEMBER, (place.id, player.id, player.name)),
    )


async def refuse_if_being_erased(database: Database, player: Player) -> None:
    if await database.fetch("SELECT 1 FROM players WHERE id = $1 AND alias <> 0", player.id):
        raise Refusal(Reason.OTHER_BEING_ERASED)


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def language(self, player: Player) -> str | None:
        rows = await self._database.fetch("SELECT language FROM players WHERE id = $1", player.id)
        return rows[0]["language"] if rows else None

    async def set_language(self, player: Player, language: str | None) -> None:
        sql = "UPDATE players SET language = $2 WHERE id = $1"
        await self._database.commit((sql, (player.id, language)))

    async def toggle_unranked(self, player: Player, place: Place) -> bool:
        """Take a player off a server's leaderboards or put them back. True if they are now off."""
        await refuse_if_being_erased(self._database, player)
        where, args = "WHERE server_id = $1 AND player_id = $2", (place.id, player.id)
        found = await self._database.fetch(f"SELECT unranked FROM members {where}", *args)
        was = found[0]["unranked"] if found else 0
        # A Conflict if another moderator has just done the same.
        flip = (
            f"UPDATE members SET unranked = CASE WHEN unranked = $3 THEN 1 - unranked END {where}"
        )
        await self._database.commit(
            enrol_server(place), *enrol(player, place, None), (flip, (*args, was))
        )
        return not was
