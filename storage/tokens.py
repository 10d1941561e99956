"""Stores interaction tokens. For 15 minutes, one lets the bot reply where it may not post."""

from datetime import datetime, timedelta
from typing import NamedTuple

from storage.database import Statement, StorePart
from storage.rows import moment

TOKEN_LASTS = timedelta(minutes=14, seconds=30)  # Discord honours one for 15 minutes

_KEEP = """
    INSERT INTO tokens SELECT $1, $2, $3, $4
    WHERE EXISTS (SELECT 1 FROM outbox WHERE channel_id = $2 AND recipient_id = 0)
    ON CONFLICT DO NOTHING
"""
_FRESH = """
    SELECT token, issued_at, posts_left FROM tokens
    WHERE channel_id = $1 AND issued_at > $2 AND posts_left > 0
    ORDER BY issued_at DESC, token DESC LIMIT 5
"""
_MAY_POST = "UPDATE outbox SET may_post = $2 WHERE channel_id = $1 AND may_post <> $2"


class StoredToken(NamedTuple):
    value: str
    issued_at: datetime
    posts_left: int


def keeping(token: StoredToken, channel_id: int, *, may_post: bool) -> list[Statement]:
    """Return the statements that store a token, and whether the bot may post in its channel.

    The token is stored only if the channel has a row in the outbox, and so may be owed a post.
    """
    return [
        (_KEEP, (token.value, channel_id, token.issued_at.timestamp(), token.posts_left)),
        (_MAY_POST, (channel_id, int(may_post))),
    ]


def leaving(token: StoredToken, posts_left: int) -> Statement:
    """Return the statement that records how many more posts a token can make."""
    return "UPDATE tokens SET posts_left = $2 WHERE token = $1", (token.value, posts_left)


class Tokens(StorePart):
    async def fresh(self, channel_id: int, at: datetime) -> list[StoredToken]:
        """List a channel's newest few tokens that can still post, the freshest first."""
        found = await self._database.fetch(_FRESH, channel_id, (at - TOKEN_LASTS).timestamp())
        return [StoredToken(value, moment(issued_at), left) for value, issued_at, left in found]

    async def forget_expired(self, at: datetime) -> None:
        """Delete the tokens that have expired, and any that a wrong clock has dated ahead."""
        expired = "FROM tokens WHERE issued_at NOT BETWEEN $1 AND $2"
        earliest = (at - TOKEN_LASTS).timestamp()
        latest = (at + TOKEN_LASTS).timestamp()
        if await self._value(f"SELECT 1 {expired} LIMIT 1", earliest, latest):
            await self._database.probe((f"DELETE {expired}", (earliest, latest)))
