"""Stores people, with the name and language that each was last seen with."""

import secrets

from codebreaker.board import Player
from codebreaker.places import Place
from codebreaker.refusals import Reason, Refusal
from storage.database import Database, Statement, StorePart, only_if
from storage.servers import enrol_server

# An assignment that changes nothing, but makes the commit a Conflict for someone being erased.
_UNLESS_BEING_ERASED = f"alias = {only_if('players.alias = 0', '0')}"
_ENROL_PLAYER = f"""
    INSERT INTO players (id, language, stamp) VALUES ($1, $2, $3)
    ON CONFLICT (id) DO UPDATE
    SET language = COALESCE(excluded.language, players.language), {_UNLESS_BEING_ERASED}
"""
_ENROL_MEMBER = """
    INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
    ON CONFLICT (server_id, player_id) DO UPDATE SET name = excluded.name
"""


def enrol(player: Player, place: Place, language: str | None) -> tuple[Statement, ...]:
    """Return the statements that store a player, and their name in one place.

    Each place has its own name for a person, so a nickname never shows in another server.
    """
    if player.is_from_storage:  # if the player has been erased since, a foreign key refuses
        return ((f"UPDATE players SET {_UNLESS_BEING_ERASED} WHERE id = $1", (player.id,)),)
    return (
        (_ENROL_PLAYER, (player.id, language, secrets.randbits(62))),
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
        """Take a player off a server's leaderboards, or put them back. Return True if now off."""
        await refuse_if_being_erased(self._database, player)
        where = "WHERE server_id = $1 AND player_id = $2"
        member = (place.id, player.id)
        was_unranked = await self._value(f"SELECT unranked FROM members {where}", *member) or 0
        flip = f"UPDATE members SET unranked = {only_if('unranked = $3', '1 - unranked')} {where}"
        await self._database.commit(
            enrol_server(place),
            *enrol(player, place, language=None),
            (flip, (*member, was_unranked)),
        )
        return not was_unranked
