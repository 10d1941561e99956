"""The messages that the bot owes. Each is stored with the move that caused it, until it is sent.

An open game keeps its row in between, for the id of its last post.
"""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto

from codebreaker.match import Match, Phase
from codebreaker.places import Place
from storage.database import Row, Statement, StorePart, only_if
from storage.rows import moment
from storage.servers import Shards

LEASE = timedelta(seconds=30)
"""How long a post is left to whoever is trying to send it, before the timer tries."""

_KEY = "topic = $1 AND about = $2 AND recipient_id = $3 AND server_id = $4"
_STILL_OWED = f"{_KEY} AND stamp = $5"
_OWE = """
    INSERT INTO outbox (
        topic, about, recipient_id, server_id, stamp,
        channel_id, match_id, after_id, owed_at, due_at, may_be_there
    ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
    ON CONFLICT (topic, about, recipient_id, server_id) DO UPDATE SET
        stamp = excluded.stamp, owed_at = excluded.owed_at, due_at = excluded.due_at,
        may_be_there = excluded.may_be_there, wants_token = 0,
        after_id = CASE
            WHEN outbox.message_id > excluded.after_id THEN outbox.message_id ELSE excluded.after_id
        END
"""
_CLAIM = f"""
    UPDATE outbox SET may_be_there = {only_if("due_at = $6", "1")}, wants_token = 0, due_at = $7
    WHERE {_STILL_OWED}
"""
_PUT_OFF = f"UPDATE outbox SET due_at = $6, may_be_there = $7, wants_token = $8 WHERE {_STILL_OWED}"
_SETTLE = f"UPDATE outbox SET due_at = NULL, wants_token = 0 WHERE {_STILL_OWED}"
_SHOWN = f"UPDATE outbox SET message_id = $5, digest = $6 WHERE {_KEY}"


class Topic(StrEnum):
    GAME = auto()
    """A game's board, as it stands when the post is sent."""
    SECRET = auto()
    """A request for someone's secret."""
    RECAP = auto()
    WELCOME = auto()


@dataclass(frozen=True, slots=True)
class Post:
    topic: Topic
    about: str
    """Tells it from others on its topic: a game's id, or a recap's date and any month it crowns."""
    place: Place
    channel_id: int
    owed_at: datetime
    recipient_id: int = 0
    """The person who gets it by DM, or 0 if it goes to the channel."""
    match_id: int | None = None
    after_id: int = 0
    """An id of Discord's that is older than any copy of this post."""
    stamp: str = field(default_factory=lambda: secrets.token_hex(12))
    """New for each piece of news, and the same for each try at it. Discord gets it as the nonce."""
    due_at: datetime | None = None
    may_be_there: bool = False
    """Whether an earlier try may have got through."""
    wants_token: bool = False
    """Whether it waits for someone's command, since the bot may not post in its channel."""
    may_post: bool = True
    """Whether the bot may post in its channel, as far as interactions there have said."""
    message_id: int | None = None
    digest: str | None = None
    """A hash of what that message shows."""

    @property
    def key(self) -> tuple[object, ...]:
        return self.topic, self.about, self.recipient_id, self.place.id


def about_game(
    topic: Topic, match: Match, at: datetime, after_id: int, recipient_id: int = 0
) -> Post:
    where = match.place, match.channel_id
    return Post(topic, str(match.id), *where, at, recipient_id, match.id, after_id)


def news(before: Match | None, after: Match, at: datetime, event_id: int | None) -> list[Post]:
    """List the posts that a change to a game calls for. `before` is None for a new game."""
    if after.is_private or (before and not after.is_news_since(before)):
        return []
    cause_id = event_id or after.id
    posts = [about_game(Topic.GAME, after, at, cause_id)]
    may_write = after.place.has_others and after.place.has_bot
    if after.phase is Phase.SECRETS and may_write:
        for setter in after.owing_secrets:
            posts.append(about_game(Topic.SECRET, after, at, cause_id, setter.id))
    return posts


def owing(post: Post, *, is_in_hand: bool = True) -> Statement:
    """Store a post, in place of any older news of its game. Whoever has it in hand sends it."""
    due_at = post.owed_at + LEASE if is_in_hand else post.owed_at
    what = post.stamp, post.channel_id, post.match_id, post.after_id
    return _OWE, (*post.key, *what, post.owed_at.timestamp(), due_at.timestamp(), int(is_in_hand))


def settling(post: Post, *, is_last: bool) -> Statement:
    """Record that a post is no longer owed. After the last on its subject, its row goes."""
    sql = f"DELETE FROM outbox WHERE {_STILL_OWED}" if is_last else _SETTLE
    return sql, (*post.key, post.stamp)


def showing(post: Post, message_id: int, digest: str) -> Statement:
    """Record which message shows a game, and a hash of what it shows."""
    return _SHOWN, (*post.key, message_id, digest)


def posting_now(match: Match, message_id: int) -> Statement:
    """Record that a game has a new post, below the others in its channel."""
    return "UPDATE matches SET posted_id = $2 WHERE id = $1 AND posted_id < $2", (
        match.id,
        message_id,
    )


def putting_off(
    post: Post, until: datetime, *, may_be_there: bool, wants_token: bool = False
) -> Statement:
    return _PUT_OFF, (*post.key, post.stamp, until.timestamp(), int(may_be_there), int(wants_token))


class Outbox(StorePart):
    async def commit(self, *statements: Statement) -> None:
        await self._database.commit(*statements)

    async def stored(self, post: Post) -> Post | None:
        """Read the row for a post's subject, which may since have been sent or replaced."""
        found = await self._database.fetch(f"SELECT * FROM outbox WHERE {_KEY}", *post.key)
        return _decode(found[0]) if found else None

    async def soonest(self, shards: Shards, most: int) -> list[Post]:
        sql = f"SELECT * FROM outbox WHERE due_at IS NOT NULL AND {shards.sql}"
        found = await self._database.fetch(f"{sql} ORDER BY due_at, about LIMIT $1", most)
        return [_decode(row) for row in found]

    async def is_being_retried(self, match: Match) -> bool:
        """Say whether a game's channel is owed news that a temporary failure has held up."""
        sql = "SELECT 1 FROM outbox WHERE match_id = $1 AND recipient_id = 0 AND wants_token = 0"
        return bool(await self._value(f"{sql} AND due_at IS NOT NULL", match.id))

    async def wanting_token(self, channel_id: int) -> list[Post]:
        sql = "SELECT * FROM outbox WHERE channel_id = $1 AND wants_token = 1 ORDER BY owed_at"
        return [_decode(row) for row in await self._database.fetch(sql, channel_id)]

    async def claim(self, post: Post, at: datetime) -> None:
        """Take a post in hand. Raises Conflict if someone else has taken it since it was read."""
        assert post.due_at
        times = post.due_at.timestamp(), (at + LEASE).timestamp()
        await self._database.commit((_CLAIM, (*post.key, post.stamp, *times)))


def _decode(row: Row) -> Post:
    return Post(
        topic=Topic(row["topic"]),
        about=row["about"],
        place=Place(row["server_id"]),
        channel_id=row["channel_id"],
        owed_at=moment(row["owed_at"]),
        recipient_id=row["recipient_id"],
        match_id=row["match_id"],
        after_id=row["after_id"],
        stamp=row["stamp"],
        due_at=None if row["due_at"] is None else moment(row["due_at"]),
        may_be_there=bool(row["may_be_there"]),
        wants_token=bool(row["wants_token"]),
        may_post=bool(row["may_post"]),
        message_id=row["message_id"],
        digest=row["digest"],
    )
