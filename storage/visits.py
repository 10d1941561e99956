"""One event's unit of work: the games within its reach as it found them, and its commits."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from codebreaker.event import Event
from codebreaker.match import Match, Phase, make_room
from codebreaker.parents import Child, Parent
from codebreaker.seats import Seat, SeatType
from codebreaker.which_game import Current
from storage import children, direct_chats, rows
from storage.changes import Change, Changes
from storage.database import Conflict, Database, Row, Statement
from storage.matches import Matches
from storage.outbox import Post
from storage.people import enrol, refuse_if_being_erased
from storage.servers import ServerSettings, enrol_server

M = TypeVar("M", bound=Match)

_HAS_MOVED = "SELECT 1 FROM moves WHERE act_id = $1"
_HAS_OPENED = "SELECT 1 FROM matches WHERE id = $1"
SET_CURRENT = """
    INSERT INTO last_played (player_id, channel_id, match_id, seen_at) VALUES ($1, $2, $3, $4)
    ON CONFLICT (player_id, channel_id)
    DO UPDATE SET match_id = excluded.match_id, seen_at = excluded.seen_at, called_since = 0
"""


class Replayed(Exception):
    """Raised for an event that has been committed before."""


class Visitor(NamedTuple):
    """What is stored of the event's player, in its place and channel."""

    is_known: bool
    """Whether they are stored at all. If they are enrolled, so is their name in this place."""
    is_enrolled: bool
    streak: int
    current_id: int | None
    seen_at: float
    called_since: bool


@dataclass(slots=True)
class Visit:
    """One event's access to games. Nothing is locked: if another saves first, it is a Conflict."""

    event: Event
    settings: ServerSettings
    visitor: Visitor
    contested_id: int | None
    """The game that the attempt before this one tried to change, and lost to another event."""
    _database: Database
    _matches: Matches
    _changes: Changes
    _seats: Sequence[Row]
    """This player's seats and this channel's, each with its game's id and version."""
    displaced: list[Match] = field(default_factory=list)
    """The idle games that have been ended to make room."""
    changed: list[Match] = field(default_factory=list)
    """The games that this visit has stored."""
    owed: list[Post] = field(default_factory=list)
    """The news that this visit has stored, and has yet to deliver."""

    async def get(self, match_id: int) -> Match | None:
        version = next((row["version"] for row in self._seats if row["id"] == match_id), None)
        match = await self._matches.get(match_id, version)
        if match and (match.place == self.event.place or match.is_private):
            return match.renamed(self.event.player)
        return match

    async def in_seat(self, seat_type: SeatType) -> Match | None:
        """Find the game in this type of seat, even if it has lapsed (run out of time)."""
        found = next((row["id"] for row in self._seats if row["type"] == seat_type), None)
        return await self.get(found) if found else None

    async def open_games(self) -> list[Match]:
        games = [await self.get(each) for each in sorted({row["id"] for row in self._seats})]
        return [
            game for game in games if game and not (game.ending or game.has_lapsed(self.event.now))
        ]

    async def current(self, known: Sequence[Match] = ()) -> Current | None:
        """Load the player's current game in this channel, unless it is among the `known`."""
        *_, wanted, seen_at, called_since = self.visitor
        if not wanted:
            return None
        match = next((game for game in known if game.id == wanted), None) or await self.get(wanted)
        return Current(match, rows.moment(seen_at), called_since) if match else None

    async def make_current(self, match: Match) -> None:
        """Make a game the player's current one. After another channel's, they have none."""
        is_here, visitor = match.place == self.event.place, self.visitor
        # Nothing is stored about someone who only looks.
        is_passer_by = not (visitor.is_enrolled if is_here else visitor.is_known)
        if (marking := self._marking(match)) and (match.is_private or not is_passer_by):
            await self._database.commit(*(self._enrolment() if is_here else ()), *marking)
        elif self.visitor.current_id:
            await self.forget_current()

    async def forget_current(self) -> None:
        sql = "DELETE FROM last_played WHERE player_id = $1 AND channel_id = $2"
        await self._database.commit((sql, (self.event.player.id, self.event.channel_id)))

    async def open(self, match: M, *, as_current: bool = False) -> M:
        """Store a new game."""
        room = await self._make_room(match, match.seats)
        return await self._commit(room, await self._changes.opening(match, self.event), as_current)

    async def join(self, parent: Parent, child: Child) -> Child:
        room = await self._make_room(child, child.seats)
        opening = await self._changes.opening(child, self.event)
        guarded = children.joining(parent, opening.statements)
        waking = children.waking(child, self.event.at)
        return await self._commit(room, opening._replace(statements=[*guarded, waking]))

    async def save(self, before: M, after: M, *more: Statement, as_current: bool = False) -> M:
        """Store a player's change to a game, together with `more`."""
        event = self.event
        room = []
        if before.phase is not Phase.PLAYING:
            room = await self._make_room(after, after.seats - before.seats)
        is_here = event.place == after.place
        if is_here and not event.place.has_bot:  # which a stored game does not know
            after = replace(after, place=event.place)
        change = await self._changes.prepare(before, after, event.now, event.id)
        statements = [*(self._enrolment() if is_here else ()), *change.statements, *more]
        return await self._commit(room, change._replace(statements=statements), as_current)

    def _enrolment(self) -> list[Statement]:
        event = self.event
        if self.visitor.is_enrolled:
            return []
        return [enrol_server(event.place), *enrol(event.player, event.place, event.language)]

    def _marking(self, match: Match) -> list[Statement]:
        event = self.event
        if match.channel_id != event.channel_id and not match.follows(event):
            return []
        seen_at = event.at.timestamp()
        return [(SET_CURRENT, (event.player.id, event.channel_id, match.whole_id, seen_at))]

    async def _make_room(self, match: Match, wanted: set[Seat]) -> list[Change[Match]]:
        """Prepare what the games in the `wanted` seats must do to make way for `match`."""
        event = self.event
        ids = {tuple(row[part] for part in Seat._fields): row["id"] for row in self._seats}
        taken = {seat: await self.get(ids[seat]) for seat in wanted if seat in ids}
        seated = {seat: game for seat, game in taken.items() if game and not game.ending}
        return [
            await self._changes.prepare(game, game.make_way(event), event.now, event.id)
            for game in make_room(match, seated, event)
        ]

    async def _commit(
        self, room: list[Change[Match]], change: Change[M], as_current: bool = False
    ) -> M:
        event = self.event
        match = change.match
        marking = self._marking(match) if as_current else []
        statements = [statement for each in room for statement in each.statements]
        statements += change.statements + marking
        if not event.place.has_others:
            statements += direct_chats.playing(event)
        try:
            await self._database.commit(*statements)
        except Conflict as conflict:
            await self._explain(conflict, match)
            raise
        self.displaced = [self._matches.remember(each.match) for each in room]
        self.owed += [post for each in room for post in each.posts] + change.posts
        self.changed.append(match)
        return self._matches.remember(match)

    async def _explain(self, conflict: Conflict, match: Match) -> None:
        """Raise the real cause of a conflict if trying again cannot help, or else name its game."""
        is_new = not match.version
        if await self._database.fetch(_HAS_OPENED if is_new else _HAS_MOVED, self.event.id):
            raise Replayed from None
        opponent = match.opponent_of(self.event.player)
        if is_new and opponent:
            await refuse_if_being_erased(self._database, opponent)
        conflict.match_id = match.parent_id if is_new else match.id
