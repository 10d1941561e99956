"""Works out all that a change to a game must commit: its rows, its results and its news."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Generic, NamedTuple, TypeVar

from codebreaker.attempts import Attempt
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.parents import OwnBoard
from codebreaker.uptime import Now
from storage import children, homes, outbox, parts, rows
from storage.children import Children
from storage.database import Database, Statement, StorePart
from storage.matches import Matches
from storage.outbox import Post
from storage.results import Results
from storage.servers import Servers

M = TypeVar("M", bound=Match)

MENTIONS_A_DAY = 3
"""How often one person's invitations may mention another who does not take them up."""

# An erased person could be anyone, so their invitations count for everyone.
_UNANSWERED_MENTIONS = """
    SELECT COUNT(*) FROM matches JOIN boards ON match_id = id
    WHERE mentioned_at BETWEEN $3 AND $4 AND guesser_id + 0 = $2
        AND (starter_id + 0 = $1 OR starter_id + 0 < 0)
"""


class Change(NamedTuple, Generic[M]):
    match: M
    """As it will be once the statements are committed."""
    statements: list[Statement]
    posts: list[Post]
    """Whoever commits the change has these in hand, to deliver."""


class Changes(StorePart):
    def __init__(
        self,
        database: Database,
        matches: Matches,
        children: Children,
        servers: Servers,
        results: Results,
    ) -> None:
        super().__init__(database)
        self._matches = matches
        self._children = children
        self._servers = servers
        self._results = results

    async def opening(self, match: M, event: Event) -> Change[M]:
        """Prepare to store a new game."""
        match = await self._with_mention(match, event.at)
        posts = outbox.news(None, match, event.at, event.id)
        statements = [*rows.creation(match, event), *parts.changes(None, match)]
        return Change(match, [*statements, *map(outbox.owing, posts)], posts)

    async def prepare(self, before: M, after: M, now: Now, event: Event | None = None) -> Change[M]:
        """Prepare to store a change to a game. `event` is None if no player has made it."""
        event_id = event.id if event else None
        waking = [children.waking(after, now.at)] if after.parent_id else []
        of_children = await self._of_children(
            before, after
        )  # first, as it guards what is read next
        counting: list[Statement] = []
        if after.ending and not before.ending:
            after, counting = await self._ending(after)
        if after.invitee and not before.invitee:
            after = await self._with_mention(after, now.at)
        posts = outbox.news(before, after, now.at, event_id)
        posted_id = event_id if posts or _shows_a_guess(before, after, event) else None
        statements = [
            *waking,  # a parent's row is always locked before its child's
            *rows.changes(before, after, now, event_id, posted_id),
            *of_children,
            *parts.changes(before, after),
            *counting,
            *map(outbox.owing, posts),
        ]
        return Change(after.saved(), statements, posts)

    async def save(self, before: M, after: M, now: Now, *more: Statement) -> Change[M]:
        """Commit a change that no player has made. A player's change goes through Visit."""
        change = await self.prepare(before, after, now)
        await self._database.commit(*change.statements, *more)
        self._matches.remember(change.match)
        return change

    async def advanced(self, match: Match, now: Now, attempts: Sequence[Attempt]) -> Match:
        """Work out what time has done to a game. One with no room to go on as it would, lapses."""
        after = match.advance(now, attempts)
        wanted = after.seats - match.seats
        is_blocked = wanted and (
            await self._matches.is_any_taken(wanted) or await self._matches.is_one_too_many(after)
        )
        return match.abandon(now.at) if is_blocked else after

    async def _of_children(self, before: Match, after: Match) -> list[Statement]:
        """Write what a change to a parent does to its players' own boards."""
        if before.ending or not before.has_children:
            return []
        if after.ending or (after.is_secret_out and not before.is_secret_out):
            return [*await self._children.closing(after), parts.clearing_notes(after)]
        for old, new in zip(before.boards, after.boards, strict=True):
            if old.secret and old.secret != new.secret:
                return await self._children.changing_secret(after, new)
        return []

    async def _ending(self, match: M) -> tuple[M, list[Statement]]:
        """Settle a game that has just ended, and write what it adds to the records."""
        attempts = await self._children.attempts(match)
        today = (await self._servers.settings(match.place)).date_at(match.touched_at)
        day = match.counts_for(today)
        match = replace(match.decided(attempts), day=day)
        statements: list[Statement] = []
        if match.rated:
            match, statements = await self._results.rating(match)
        whole: Match = match
        results = list(match.results(attempts))
        if isinstance(match, OwnBoard):
            whole = await self._matches.parent_of(match)
            results = list(whole.early_results(match.attempt))
            match = replace(match, counted=bool(results))
        statements += await self._results.counting(whole, results, day)
        if day < today:  # that date's recap has been waiting for it
            statements.append(homes.making_due(match.place, match.touched_at))
        return match, statements

    async def _with_mention(self, match: M, at: datetime) -> M:
        """Let a game mention its invitee, unless its starter has done that too often today."""
        if not (match.invitee and match.invitee.is_person):
            return match
        pair = match.starter.id, match.invitee.id
        past_day = (at - timedelta(days=1)).timestamp() + 1, at.timestamp() + 60
        mentions = await self._value(_UNANSWERED_MENTIONS, *pair, *past_day)
        return replace(match, mentioned_at=at) if mentions < MENTIONS_A_DAY else match


def _shows_a_guess(before: Match, after: Match, event: Event | None) -> bool:
    """Say whether a change is a guess that is answered with a board in the game's own channel."""
    is_in_channel = event is not None and event.channel_id == after.channel_id
    has_guess = any(
        old.moves != new.moves for old, new in zip(before.boards, after.boards, strict=True)
    )
    return is_in_channel and has_guess and not after.is_private
