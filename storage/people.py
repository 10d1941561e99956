"""People: the name and language that each was last seen with."""

from codebreaker.board import Player
from codebreaker.places import Place
from codebreaker.refusals import Reason, Refusal
from storage.database import Database, Statement, StorePart, only_if
from storage.servers import enrol_server

_STAYS = f"alias = {only_if('players.alias = 0', '0')}"  # not for someone who is being erased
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
    """Write the statements that store a player. Names are by server, so nicknames stay there."""
    if player.is_from_storage:  # if they have gone since, a foreign key refuses the commit
        return ((f"UPDATE players SET {_STAYS} WHERE id = $1", (player.id,)),)
    return (
        (_ENROL_PLAYER, (player.id, language)),
        (_ENROL_MEMBER, (place.id, player.id, player.name)),
    )


async def refuse_if_being_erased(database: Database, player: Player) -> None:
    if await database.fetch("SELECT 1 FROM players WHERE id = $1 AND alias <> 0", player.id):
        raise Refusal(Reason.OTHER_BEING_ERASED)


class People(StorePart):
    async def language(self, player: Player) -> str | None:
        return await self._value("SELECT language FROM players WHERE id = $1", player.id) or None

    async def set_language(self, player: Player, language: str | None) -> None:
        sql = "UPDATE players SET language = $2 WHERE id = $1"
        await self._database.commit((sql, (player.id, language)))

    async def toggle_unranked(self, player: Player, place: Place) -> bool:
        """Take a player off a server's leaderboards or put them back. True if they are now off."""
        await refuse_if_being_erased(self._database, player)
        where, args = "WHERE server_id = $1 AND player_id = $2", (place.id, player.id)
        was = await self._value(f"SELECT unranked FROM members {where}", *args) or 0
        flip = f"UPDATE members SET unranked = {only_if('unranked = $3', '1 - unranked')} {where}"
        await self._database.commit(
            enrol_server(place), *enrol(player, place, None), (flip, (*args, was))
        )
        return not was
