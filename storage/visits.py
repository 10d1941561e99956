"""One event's unit of work: the games within its reach as it found them, and its commits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from codebreaker.event import Event
from codebreaker.match import Match, Phase, make_room
from codebreaker.parents import Child, Parent
from codebreaker.seats import Seat, SeatType
from codebreaker.which_game import Current
from storage import children, rows
from storage.database import Conflict, Database, Row, Statement
from storage.matches import Matches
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
    _seats: Sequence[Row]
    """This player's seats and this channel's, each with its game's id and version."""
    displaced: list[Match] = field(default_factory=list)
    """The idle games that have been ended to make room."""
    shown_id: int | None = None
    """The game that this visit has made current."""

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
        return [game for game in games if game and not (game.ending or game.has_lapsed(self.event))]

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
        is_passer_by = match.ending and not visitor.is_enrolled if is_here else not visitor.is_known
        if (marking := self._marking(match)) and not is_passer_by:
            await self._database.commit(*(self._enrolment() if is_here else ()), *marking)
            self.shown_id = match.whole_id
        elif self.visitor.current_id:
            await self.forget_current()

    async def forget_current(self) -> None:
        sql = "DELETE FROM last_played WHERE player_id = $1 AND channel_id = $2"
        await self._database.commit((sql, (self.event.player.id, self.event.channel_id)))

    async def open(self, match: M, token: str | None = None, *, as_current: bool = False) -> M:
        """Store a new game. `token` is kept while secrets are awaited, to announce the start."""
        room = await self._make_room(match, match.seats)
        await self._commit(match, [*room, *rows.creation(match, self.event)], token, as_current)
        return match

    async def join(self, parent: Parent, child: Child) -> Child:
        room = await self._make_room(child, child.seats)
        creation = children.joining(parent, list(rows.creation(child, self.event)))
        await self._commit(child, room + creation)
        return child

    async def save(
        self, before: M, after: M, token: str | None = None, *, as_current: bool = False
    ) -> M:
        first = []
        if before.phase is not Phase.PLAYING:
            first = await self._make_room(after, after.seats - before.seats)
        if self.event.place == after.place:
            first += self._enrolment()
        after, statements = await self._matches.prepare(before, after, self.event.id)
        await self._commit(after, first + statements, token, as_current)
        return after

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

    async def _make_room(self, match: Match, wanted: set[Seat]) -> list[Statement]:
        ids = {tuple(row[part] for part in Seat._fields): row["id"] for row in self._seats}
        taken = {seat: await self.get(ids[seat]) for seat in wanted if seat in ids}
        seated = {seat: game for seat, game in taken.items() if game and not game.ending}
        statements: list[Statement] = []
        for game in make_room(match, seated, self.event):
            ended, ending = await self._matches.prepare(game, game.make_way(self.event))
            self.displaced.append(ended)
            statements += ending
        return statements

    async def _commit(
        self,
        match: Match,
        statements: list[Statement],
        token: str | None = None,
        as_current: bool = False,
    ) -> None:
        if token and match.phase is Phase.SECRETS:
            statements.append(rows.update(match, token=token))
        marking = self._marking(match) if as_current else []
        try:
            await self._database.commit(*statements, *marking)
        except Conflict as conflict:
            conflict.match_id = match.id if match.version else match.parent_id
            if await self._database.fetch(
                _HAS_MOVED if match.version else _HAS_OPENED, self.event.id
            ):
                raise Replayed from None
            if not match.version and (opponent := match.opponent_of(self.event.player)):
                await refuse_if_being_erased(self._database, opponent)
            raise
        if marking:
            self.shown_id = match.whole_id
        for game in (*self.displaced, match):
            self._matches.remember(game)
