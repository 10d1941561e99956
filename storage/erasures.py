"""Erases a person in small commits, so that the work can go on after a crash at any point.

The first commit blanks the person's names, unranks them, and gives them an alias: a nameless player
who takes over their part in other people's games. From then until the last commit, nothing new is
stored about them.
"""

import contextlib
import secrets
from datetime import datetime
from zoneinfo import ZoneInfo

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.places import BOT_DM
from codebreaker.uptime import Now
from storage.changes import Changes
from storage.database import Conflict, Database, Statement, StorageError, StorePart
from storage.histories import PERSON, Span, ask_for_scrub, delete_some, games_in_span, spans
from storage.matches import Matches
from storage.outbox import Post
from storage.rows import PRIVATE_KINDS
from storage.tries import SpentTries

_MOST_RETRIES = 20

_ADD_ALIAS = "INSERT INTO players (id) SELECT alias FROM players WHERE id = $1 AND alias = $2"
_OPEN = """
    SELECT id FROM matches WHERE id IN (SELECT match_id FROM seats) AND (
        starter_id = $1
        OR EXISTS (SELECT 1 FROM boards WHERE match_id = id AND $1 IN (guesser_id, setter_id))
        OR EXISTS (SELECT 1 FROM moves WHERE match_id = id AND player_id = $1)
    ) ORDER BY id
"""
# A racer's board is private too, but it is a part of the others' race.
_DELETE_OWN = f"""
    DELETE FROM matches WHERE starter_id = $1 AND id BETWEEN $2 AND $3 AND parent_id IS NULL
        AND (server_id = {BOT_DM.id} OR kind IN {PRIVATE_KINDS})
"""


def _aliased(*columns: str) -> str:
    """Return SQL assignments that replace player $1 with alias $4 in each of the columns."""
    return ", ".join(
        f"{column} = CASE WHEN {column} = $1 THEN $4 ELSE {column} END" for column in columns
    )


_THEIRS = games_in_span(PERSON)
_IN_SPAN = "match_id BETWEEN $2 AND $3"
_HAND_OVER = (
    f"""UPDATE matches SET version = version + 1,
        {_aliased("starter_id", "winner_id", "ended_by_id")}
    WHERE id IN {_THEIRS}""",
    f"""UPDATE seats SET {_aliased("player_id", "other_id")}
    WHERE {_IN_SPAN} AND $1 IN (player_id, other_id)""",
    f"""UPDATE boards SET guesser_id = $4, rating = NULL, rating_change = NULL, provisional = NULL
    WHERE guesser_id = $1 AND {_IN_SPAN}""",
    f"UPDATE boards SET setter_id = $4 WHERE setter_id = $1 AND {_IN_SPAN}",
    f"UPDATE moves SET player_id = $4, act_id = NULL WHERE player_id = $1 AND {_IN_SPAN}",
)


class Erasures(StorePart):
    def __init__(
        self, database: Database, matches: Matches, changes: Changes, tries: SpentTries
    ) -> None:
        super().__init__(database)
        self._matches = matches
        self._changes = changes
        self._tries = tries

    async def begin(self, player: Player, now: datetime) -> None:
        """Start to erase a person. They leave every leaderboard, and `unfinished` lists them."""
        alias = -1 - secrets.randbits(62)  # negative, so that it is never one of Discord's ids
        args = (player.id, alias)
        await self._database.commit(
            ("UPDATE players SET alias = $2, language = NULL WHERE id = $1 AND alias = 0", args),
            (_ADD_ALIAS, args),
            *await self._tries.keeping(player, now),
            ("UPDATE members SET name = '', unranked = 1 WHERE player_id = $1", (player.id,)),
        )

    async def unfinished(self) -> list[Player]:
        """List the people whose erasure has begun and not finished."""
        found = await self._database.report("SELECT id FROM players WHERE alias <> 0")
        return [Player(player_id) for (player_id,) in found]

    async def leave_open_games(self, player: Player, now: Now) -> list[Post]:
        """Take a person who is being erased out of their open games.

        A game that cannot go on without them ends. Return the posts that announce those endings.
        """
        posts = []
        alias = await self._alias(player)
        if alias:
            for (match_id,) in await self._database.report(_OPEN, player.id):
                posts += await self._leave(match_id, player, alias, now)
        return posts

    async def finish(self, player: Player, most_batches: int | None = None) -> bool:
        """Erase the rest of a person's data, and say whether all of it is gone.

        With `most_batches`, stop after that many batches of games. A later call goes on from there.
        """
        database = self._database
        batches = 0
        for _ in range(_MOST_RETRIES):
            alias = await self._alias(player)
            if not alias:
                return True
            with contextlib.suppress(Conflict):  # a move that was under way has added a row
                for table in ("tallies", "screens", "parts"):
                    while await delete_some(database, table, "player_id", player.id):
                        pass
                async for span in spans(database, PERSON, player.id):
                    if batches == most_batches:
                        return False
                    await database.commit(*_erasing(player, alias, span))
                    batches += 1
                await database.commit(
                    ("DELETE FROM outbox WHERE recipient_id = $1", [player.id]),
                    ("DELETE FROM direct_chats WHERE player_id = $1", [player.id]),
                    ("DELETE FROM members WHERE player_id = $1", [player.id]),
                    ("DELETE FROM players WHERE id = $1", [player.id]),
                    ask_for_scrub(),
                )
        raise StorageError(f"an erasure was refused {_MOST_RETRIES} times running.")

    async def scrub(self, *, is_urgent: bool) -> bool:
        """Clear erased data out of the database's files. Return False if that has to wait.

        Work that `is_urgent` does not wait for a pause in play.
        """
        database = self._database
        asked = await database.report("SELECT id FROM scrubs")
        if not asked:
            return True
        is_rewritten = await database.rewrite(is_urgent=is_urgent)
        await database.empty_log()
        if is_rewritten:
            await database.commit(*(("DELETE FROM scrubs WHERE id = $1", [*row]) for row in asked))
        return is_rewritten

    async def _alias(self, player: Player) -> int:
        """Return the id of a person's alias, or 0 if the person is not being erased."""
        return await self._value("SELECT alias FROM players WHERE id = $1", player.id) or 0

    async def _leave(self, match_id: int, player: Player, alias: int, now: Now) -> list[Post]:
        """Take a person out of one game, and return the posts that this causes."""
        erasing = _erasing(player, alias, (match_id, match_id))
        while match := await self._matches.get(match_id):
            event = Event(
                match.id,
                player,
                match.language,
                match.place,
                match.channel_id,
                now,
                ZoneInfo("UTC"),
            )
            after = match if match.ending else match.without_player(event)
            with contextlib.suppress(Conflict):  # someone has just moved
                if after is not match:
                    change = await self._changes.save(match, after, now, *erasing)
                    return change.posts
                await self._database.commit(*erasing)
                break
        return []


def _erasing(player: Player, alias: int, span: Span) -> list[Statement]:
    """Return the statements that erase a person from the games in `span`.

    The person's private games are deleted. In all other games, the alias takes their place.
    """
    statements: list[Statement] = [(_DELETE_OWN, (player.id, *span))]
    for sql in _HAND_OVER:
        statements.append((sql, (player.id, *span, alias)))
    return statements
