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
"""How many unanswered invitations from one person may mention another person in 24 hours."""

# An erased person could be anyone, so their invitations count for everyone.
_UNANSWERED_MENTIONS = """
    SELECT COUNT(*) FROM matches JOIN boards ON match_id = id
    WHERE mentioned_at BETWEEN $3 AND $4 AND guesser_id + 0 = $2
        AND (starter_id + 0 = $1 OR starter_id + 0 < 0)
"""


class Change(NamedTuple, Generic[M]):
    """A change to a game that is ready to commit."""

    match: M
    """The game as it will be after the commit."""
    statements: list[Statement]
    posts: list[Post]
    """The posts that the change causes. Whoever commits the change must deliver them."""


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
        """Return the change that stores a new game. Nothing is committed yet."""
        match = await self._with_mention(match, event.at)
        posts = outbox.posts_about(match, event.at, event.id)
        statements = [
            *rows.creation(match, event),
            *parts.creation(match),
            *map(outbox.owing, posts),
        ]
        return Change(match, statements, posts)

    async def prepare(self, before: M, after: M, now: Now, event: Event | None = None) -> Change[M]:
        """Return the change that turns the stored game `before` into `after`, uncommitted.

        `event` is the player's action that caused the change. A timer's change has no event.
        """
        event_id = event.id if event else None
        waking = [children.waking(after, now.at)] if after.parent_id else []
        # This comes first: its statements refuse the commit if the children change after this
        # read, and so they also protect what `_ending` reads about the children.
        of_children = await self._of_children(before, after)
        counting: list[Statement] = []
        if after.ending and not before.ending:
            after, counting = await self._ending(after)
        if after.invitee and not before.invitee:
            after = await self._with_mention(after, now.at)
        posts = []
        if not after.is_private and after.is_news_since(before):
            posts = outbox.posts_about(after, now.at, event_id or after.id)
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
        """Commit a change that no player made, together with the statements `more`.

        A player's change goes through `Visit.save`.
        """
        change = await self.prepare(before, after, now)
        await self._database.commit(*change.statements, *more)
        self._matches.remember(change.match)
        return change

    async def advanced(self, match: Match, now: Now, attempts: Sequence[Attempt]) -> Match:
        """Return the game as its deadlines leave it at `now`, without saving it.

        The game is abandoned if going on would need a seat that is taken, or would put its
        starter over the limit on games for friends.
        """
        after = match.advance(now, attempts)
        wanted = after.seats - match.seats
        if not wanted:
            return after
        if await self._matches.is_any_taken(wanted) or await self._matches.is_one_too_many(after):
            return match.abandon(now.at)
        return after

    async def _of_children(self, before: Match, after: Match) -> list[Statement]:
        """Return the statements that pass a parent's ending or new secret on to its children."""
        if before.ending or not before.has_children:
            return []
        if after.ending or (after.is_secret_out and not before.is_secret_out):
            return [*await self._children.closing(after), parts.clearing_notes(after)]
        for old, new in zip(before.boards, after.boards, strict=True):
            if old.secret and old.secret != new.secret:
                return await self._children.changing_secret(after, new)
        return []

    async def _ending(self, match: M) -> tuple[M, list[Statement]]:
        """Decide a game that has just ended. Return it with the statements that count it."""
        attempts = await self._children.attempts(match)
        settings = await self._servers.settings(match.place)
        today = settings.date_at(match.touched_at)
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
        if day < today:  # that date's recap has been waiting for this game to end
            statements.append(homes.making_due(match.place, match.touched_at))
        return match, statements

    async def _with_mention(self, match: M, at: datetime) -> M:
        """Return the game with `mentioned_at` set, if its post may mention the invitee.

        It may not if the invitee has left MENTIONS_A_DAY of the starter's mentions unanswered.
        """
        if not (match.invitee and match.invitee.is_person):
            return match
        since = (at - timedelta(days=1)).timestamp() + 1
        until = at.timestamp() + 60
        mentions = await self._value(
            _UNANSWERED_MENTIONS, match.starter.id, match.invitee.id, since, until
        )
        return replace(match, mentioned_at=at) if mentions < MENTIONS_A_DAY else match


def _shows_a_guess(before: Match, after: Match, event: Event | None) -> bool:
    """Say whether a change is a guess that is answered with a board in the game's own channel."""
    is_in_channel = event is not None and event.channel_id == after.channel_id
    has_guess = any(
        old.moves != new.moves for old, new in zip(before.boards, after.boards, strict=True)
    )
    return is_in_channel and has_guess and not after.is_private
