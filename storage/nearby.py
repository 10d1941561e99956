"""The games within reach of one event, as it found them, and its changes to them."""

from dataclasses import dataclass, field
from typing import TypeVar

from codebreaker.event import Event
from codebreaker.match import Ending, Match, Phase, make_room
from codebreaker.seats import Seat, SeatType
from storage import rows
from storage.database import Conflict, Database, Statement
from storage.matches import Matches
from storage.people import enrol
from storage.servers import ServerSettings

M = TypeVar("M", bound=Match)

_SEEN = "SELECT 1 FROM moves WHERE act_id = $1 UNION ALL SELECT 1 FROM matches WHERE id = $1"


class Replayed(Exception):
    """This event has been committed before."""


@dataclass(slots=True)
class NearbyGames:
    """Nothing is locked. If another event changes a game first, saving raises Conflict."""

    event: Event
    settings: ServerSettings
    _database: Database
    _matches: Matches
    _seated: dict[Seat, tuple[int, int]]
    """The id and version of the game in each of this player's seats, and this channel's."""
    _is_enrolled: bool
    displaced: list[Match] = field(default_factory=list)
    """The idle games that have been ended to make room."""

    async def in_seat(self, seat_type: SeatType) -> Match | None:
        """It may have lapsed."""
        found = next((game for seat, game in self._seated.items() if seat.type is seat_type), None)
        return await self._matches.get(*found) if found else None

    async def open(self, match: M, token: str | None = None) -> M:
        """Discord's `token` is kept while secrets are awaited, to announce the start with."""
        statements = [*await self._make_room(match, match.seats), *rows.creation(match, self.event)]
        await self._commit(match, statements, token)
        self._is_enrolled = True
        return match

    async def save(self, before: M, after: M, token: str | None = None) -> M:
        event = self.event
        if event.id < before.id and after.ending not in (None, Ending.PLAYED_OUT):
            raise Replayed  # ids rise with time, so this event gave up some earlier game
        first = await self._make_room(after, after.seats - before.seats)
        if not self._is_enrolled and event.place == after.place:
            first += enrol(event.player, event.place, event.language)
        after, statements = await self._matches.prepare(before, after, event.id)
        await self._commit(after, first + statements, token)
        return after

    async def _make_room(self, match: Match, wanted: set[Seat]) -> list[Statement]:
        taken = {s: await self._matches.get(*self._seated[s]) for s in wanted & self._seated.keys()}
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
        try:
            await self._database.commit(*statements)
        except Conflict:
            if await self._database.fetch(_SEEN, self.event.id):
                raise Replayed from None
            raise
        for game in (*self.displaced, match):
            self._matches.remember(game)
