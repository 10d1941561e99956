"""One event's unit of work: the games within its reach as it found them, and its commits."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from codebreaker.event import Event
from codebreaker.match import Match, Phase, make_room
from codebreaker.parents import Child, Parent
from codebreaker.seats import Seat, SeatType
from codebreaker.which_game import LastPlayed
from storage import children, rows
from storage.database import Conflict, Database, Row, Statement
from storage.matches import Matches
from storage.people import enrol, refuse_if_being_erased
from storage.servers import ServerSettings, enrol_server

M = TypeVar("M", bound=Match)

_HAS_MOVED = "SELECT 1 FROM moves WHERE act_id = $1"
_HAS_OPENED = "SELECT 1 FROM matches WHERE id = $1"
SET_LAST_PLAYED = """
    INSERT INTO last_played (player_id, channel_id, match_id) VALUES ($1, $2, $3)
    ON CONFLICT (player_id, channel_id) DO UPDATE SET match_id = excluded.match_id, called_since = 0
"""


class Replayed(Exception):
    """Raised for an event that has been committed before."""


class Visitor(NamedTuple):
    """What is stored of the event's player, in its place and channel."""

    is_enrolled: bool
    streak: int
    last_played_id: int | None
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

    async def last_played(self, known: Sequence[Match] = ()) -> LastPlayed | None:
        if not (wanted := self.visitor.last_played_id):
            return None
        match = next((game for game in known if game.id == wanted), None) or await self.get(wanted)
        return LastPlayed(match, self.visitor.called_since) if match else None

    async def mark_played(self, match: Match) -> None:
        """Note the game as the player's last here. Opening and saving a game do that too."""
        if statements := self._marking(match):
            await self._database.commit(*self._enrolment(), *statements)
            self._marked(match)

    async def forget_last_played(self) -> None:
        sql = "DELETE FROM last_played WHERE player_id = $1 AND channel_id = $2"
        await self._database.commit((sql, (self.event.player.id, self.event.channel_id)))

    async def open(self, match: M, token: str | None = None) -> M:
        """Store a new game. `token` is kept while secrets are awaited, to announce the start."""
        room = await self._make_room(match, match.seats)
        await self._commit(match, [*room, *rows.creation(match, self.event)], token)
        return match

    async def join(self, parent: Parent, child: Child) -> Child:
        room = await self._make_room(child, child.seats)
        creation = children.joining(parent, list(rows.creation(child, self.event)))
        await self._commit(child, room + creation, None)
        return child

    async def save(self, before: M, after: M, token: str | None = None) -> M:
        first = []
        if before.phase is not Phase.PLAYING:
            first = await self._make_room(after, after.seats - before.seats)
        if self.event.place == after.place:
            first += self._enrolment()
        after, statements = await self._matches.prepare(before, after, self.event.id)
        await self._commit(after, first + statements, token)
        return after

    def _enrolment(self) -> list[Statement]:
        event = self.event
        if self.visitor.is_enrolled:
            return []
        return [enrol_server(event.place), *enrol(event.player, event.place, event.language)]

    def _marking(self, match: Match) -> list[Statement]:
        event, visitor = self.event, self.visitor
        is_marked = visitor.last_played_id == match.id and not visitor.called_since
        if is_marked or not (match.channel_id == event.channel_id or match.follows(event)):
            return []
        return [(SET_LAST_PLAYED, (event.player.id, event.channel_id, match.id))]

    def _marked(self, match: Match) -> None:
        self.visitor = Visitor(True, self.visitor.streak, match.id, called_since=False)

    async def _make_room(self, match: Match, wanted: set[Seat]) -> list[Statement]:
        ids = {tuple(row[part] for part in Seat._fields): row["id"] for row in self._seats}
        taken = {seat: await self.get(ids[seat]) for seat in wanted if seat in ids}
        seated = {seat: game for seat, game in taken.items() if game and not game.ending}
        statements: list[Statement] = []
        for game in make_room(match, seated, self.event):
            ended, ending = await self._matches.prepare(game, game.abandon(self.event.at))
            self.displaced.append(ended)
            statements += ending
        return statements

    async def _commit(self, match: Match, statements: list[Statement], token: str | None) -> None:
        if token and match.phase is Phase.SECRETS:
            statements.append(rows.update(match, token=token))
        marking = self._marking(match)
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
            self._marked(match)
        for game in (*self.displaced, match):
            self._matches.remember(game)
