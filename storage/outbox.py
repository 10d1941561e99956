"""Stores the messages that the bot owes. Each is committed with the move that caused it.

A post's row is deleted once the post is sent. An open game keeps its row between posts, because the
row holds the id of the game's last message. A post is "in hand" while some task is trying to send
it.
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
"""How long a post stays in one task's hand. After that, the timer tries to send the post."""

_KEY = "topic = $1 AND about = $2 AND recipient_id = $3 AND server_id = $4"
_TIE_BREAK = "about, topic, recipient_id, server_id"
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
    """A message that the bot owes to a channel or a person."""

    topic: Topic
    about: str
    """The post's subject: a game's id, or a recap's date and any month whose leaders it names."""
    place: Place
    channel_id: int
    owed_at: datetime
    recipient_id: int = 0
    """The person who gets it by DM, or 0 if it goes to the channel."""
    match_id: int | None = None
    after_id: int = 0
    """A Discord id that is older than any message that an earlier try may have sent."""
    stamp: str = field(default_factory=lambda: secrets.token_hex(12))
    """A random id for this piece of news, kept for every try. Discord gets it as the nonce."""
    due_at: datetime | None = None
    may_be_there: bool = False
    """Whether an earlier try may have got through."""
    wants_token: bool = False
    """Whether the post waits for someone's command, because the bot may not post in the channel."""
    may_post: bool = True
    """Whether the bot may post in the channel, according to the last interaction there."""
    message_id: int | None = None
    """The last message that showed this game."""
    digest: str | None = None
    """A hash of the contents of the message `message_id`."""

    @property
    def key(self) -> tuple[object, ...]:
        return self.topic, self.about, self.recipient_id, self.place.id


def about_game(
    topic: Topic, match: Match, at: datetime, after_id: int, recipient_id: int = 0
) -> Post:
    """Make a post about a game, for its channel, or for the DM of `recipient_id`."""
    return Post(
        topic=topic,
        about=str(match.id),
        place=match.place,
        channel_id=match.channel_id,
        owed_at=at,
        recipient_id=recipient_id,
        match_id=match.id,
        after_id=after_id,
    )


def posts_about(match: Match, at: datetime, cause_id: int) -> list[Post]:
    """List the posts that announce a game: its board, and a DM for each secret that is owed.

    A private game has no posts. `cause_id` is Discord's id for the event that caused them.
    """
    if match.is_private:
        return []
    posts = [about_game(Topic.GAME, match, at, cause_id)]
    may_write = match.place.has_others and match.place.has_bot
    if match.phase is Phase.SECRETS and may_write:
        for setter in match.owing_secrets:
            posts.append(about_game(Topic.SECRET, match, at, cause_id, setter.id))
    return posts


def owing(post: Post, *, is_in_hand: bool = True) -> Statement:
    """Return the statement that stores a post, replacing any older post on the same subject.

    If the post `is_in_hand`, the caller sends it, and the timer steps in only after LEASE.
    Otherwise the timer sends it as soon as it can.
    """
    due_at = post.owed_at + LEASE if is_in_hand else post.owed_at
    may_be_there = int(is_in_hand)  # the caller may send it and then crash
    return _OWE, (
        *post.key,
        post.stamp,
        post.channel_id,
        post.match_id,
        post.after_id,
        post.owed_at.timestamp(),
        due_at.timestamp(),
        may_be_there,
    )


def settling(post: Post, *, is_last: bool) -> Statement:
    """Return the statement that records a post as no longer owed.

    If the post `is_last` on its subject, its row is deleted.
    """
    sql = f"DELETE FROM outbox WHERE {_STILL_OWED}" if is_last else _SETTLE
    return sql, (*post.key, post.stamp)


def showing(post: Post, message_id: int, digest: str) -> Statement:
    """Return the statement that records which message shows a game, and a hash of that message."""
    return _SHOWN, (*post.key, message_id, digest)


def posting_now(match: Match, message_id: int) -> Statement:
    """Return the statement that records a game's newest message in its channel."""
    sql = "UPDATE matches SET posted_id = $2 WHERE id = $1 AND posted_id < $2"
    return sql, (match.id, message_id)


def putting_off(
    post: Post, until: datetime, *, may_be_there: bool, wants_token: bool = False
) -> Statement:
    """Return the statement that sets the time of the next try at a post."""
    return _PUT_OFF, (*post.key, post.stamp, until.timestamp(), int(may_be_there), int(wants_token))


class Outbox(StorePart):
    async def commit(self, *statements: Statement) -> None:
        await self._database.commit(*statements)

    async def stored(self, post: Post) -> Post | None:
        """Load the stored post on the same subject as `post`. It may be newer, or already sent."""
        found = await self._database.fetch(f"SELECT * FROM outbox WHERE {_KEY}", *post.key)
        return _decode(found[0]) if found else None

    async def soonest(self, shards: Shards, most: int) -> list[Post]:
        """List the owed posts on these shards that are due first."""
        sql = f"SELECT * FROM outbox WHERE due_at IS NOT NULL AND {shards.sql}"
        found = await self._database.fetch(f"{sql} ORDER BY due_at, {_TIE_BREAK} LIMIT $1", most)
        return [_decode(row) for row in found]

    async def is_being_retried(self, match: Match) -> bool:
        """Say whether a game's channel is owed news that a temporary failure has held up."""
        sql = "SELECT 1 FROM outbox WHERE match_id = $1 AND recipient_id = 0 AND wants_token = 0"
        return bool(await self._value(f"{sql} AND due_at IS NOT NULL", match.id))

    async def wanting_token(self, channel_id: int) -> list[Post]:
        """List the posts that wait for someone's command in a channel, the oldest first."""
        sql = "SELECT * FROM outbox WHERE channel_id = $1 AND wants_token = 1"
        found = await self._database.fetch(f"{sql} ORDER BY owed_at, {_TIE_BREAK}", channel_id)
        return [_decode(row) for row in found]

    async def claim(self, post: Post, at: datetime) -> None:
        """Reserve a post for the caller to send, for the length of LEASE.

        Raises Conflict if another task has claimed the post since it was read.
        """
        assert post.due_at
        lease_end = at + LEASE
        args = (*post.key, post.stamp, post.due_at.timestamp(), lease_end.timestamp())
        await self._database.commit((_CLAIM, args))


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
