"""Gives one event, such as a command or a click, its access to the stored games."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from codebreaker.event import Event
from codebreaker.match import InTheWay, Match, Phase
from codebreaker.parents import OwnBoard, Parent
from codebreaker.seats import Seat, SeatType
from storage import children, direct_chats
from storage.changes import Change, Changes
from storage.children import Children
from storage.database import Conflict, Database, Statement
from storage.matches import Matches
from storage.outbox import Post
from storage.people import enrol, refuse_if_being_erased
from storage.screens import StoredScreen
from storage.servers import ServerSettings, enrol_server

M = TypeVar("M", bound=Match)

_HAS_MOVED = "SELECT 1 FROM moves WHERE act_id = $1"
_HAS_OPENED = "SELECT 1 FROM matches WHERE id = $1"


class Replayed(Exception):
    """Raised for an event that has been committed before."""


class Visitor(NamedTuple):
    """What is stored of the event's player, in its place and channel."""

    is_known: bool
    """Whether the player is stored at all."""
    is_enrolled: bool
    """Whether the player's name in this place is stored."""
    streak: int
    screen: StoredScreen | None


class Ended(NamedTuple):
    """A public game that has just ended in the event's channel."""

    match_id: int
    posted_id: int
    """Discord's id for its last post."""


class Nearby(NamedTuple):
    """An open game that an event can reach, as it was when the event began."""

    version: int
    posted_id: int


@dataclass(slots=True)
class Visit:
    """Loads and saves games for one event.

    Nothing is locked. If another event saves the same game first, saving raises Conflict.
    """

    event: Event
    settings: ServerSettings
    visitor: Visitor
    contested_id: int | None
    """If this event is being tried again after a Conflict, the game that the Conflict was about."""
    seats: dict[Seat, int]
    """This player's seats and this channel's, each with its game's id."""
    nearby: dict[int, Nearby]
    """The games in `seats` by id, or in the bot's DM, all of the player's open games."""
    last_ended: Ended | None
    _database: Database
    _matches: Matches
    _changes: Changes
    _children: Children
    _own_boards: dict[int, Match | None] = field(default_factory=dict)
    """The player's own boards that have been loaded since the last commit, by their parent's id."""
    displaced: list[Match] = field(default_factory=list)
    """The idle games that have made room for a new one."""
    changed: list[Match] = field(default_factory=list)
    """The games that this visit has stored."""
    owed: list[Post] = field(default_factory=list)
    """The news that this visit has stored, and has yet to deliver."""

    async def get(self, match_id: int) -> Match | None:
        """Load a game. If it is private or in this place, it shows the player's present name."""
        nearby = self.nearby.get(match_id)
        match = await self._matches.get(match_id, nearby.version if nearby else None)
        if match and (match.place == self.event.place or match.is_private):
            return match.renamed(self.event.player)
        return match

    async def own_board(self, game: Match) -> Match | None:
        """Load the player's own board in a game's present round. None if they have none."""
        if not isinstance(game, Parent):
            return None
        player = self.event.player
        if game.id not in self._own_boards:
            board = await self._children.own(game, player)
            self._own_boards[game.id] = board and board.renamed(player)
        return self._own_boards[game.id]

    async def in_seat(self, seat_type: SeatType) -> Match | None:
        """Load the game in this type of seat, even if its time has run out."""
        for seat, match_id in self.seats.items():
            if seat.type == seat_type:
                return await self.get(match_id)
        return None

    async def open_games(self) -> list[Match]:
        """Load the games within reach that can still be played, the oldest first."""
        now = self.event.now
        games = []
        for match_id in sorted(self.nearby):
            game = await self.get(match_id)
            if game and not (game.ending or game.has_lapsed(now)):
                games.append(game)
        return games

    async def open(self, match: M, *more: Statement) -> M:
        """Store a new game, together with `more`."""
        room = await self._make_room(match, match.seats)
        return await self._commit(room, await self._changes.opening(match, self.event), *more)

    async def join(self, parent: Parent, child: OwnBoard) -> OwnBoard:
        """Store a player's own board in a parent game."""
        opening = await self._changes.opening(child, self.event)
        guarded = children.joining(parent, opening.statements)
        waking = children.waking(child, self.event.at)
        return await self._commit([], opening._replace(statements=guarded), waking)

    async def save(self, before: M, after: M, *more: Statement) -> M:
        """Store a player's change to a game, together with `more`."""
        event = self.event
        room = []
        if before.phase is not Phase.PLAYING:
            room = await self._make_room(after, after.seats - before.seats)
        is_here = event.place == after.place
        if is_here and not event.place.has_bot:  # `has_bot` is not stored, so take the event's
            after = replace(after, place=event.place)
        change = await self._changes.prepare(before, after, event.now, event)
        if is_here:
            change.statements[:0] = self._enrolment()
        return await self._commit(room, change, *more)

    async def note(self, *statements: Statement) -> None:
        """Commit statements about the player that change no game. A new player is stored first."""
        enrolment = [] if self.visitor.is_known else self._enrolment()
        await self._database.commit(*enrolment, *statements)

    def _enrolment(self) -> list[Statement]:
        """Return the statements that store the player in this place, if that is still needed."""
        event = self.event
        if self.visitor.is_enrolled:
            return []
        return [enrol_server(event.place), *enrol(event.player, event.place, event.language)]

    async def _make_room(self, match: Match, wanted: set[Seat]) -> list[Change[Match]]:
        """Return the changes that move other games out of the seats that `match` wants.

        Raises InTheWay if one of those games will not give way.
        """
        event = self.event
        room = {}
        for seat in sorted(wanted & self.seats.keys(), reverse=True):
            game = await self.get(self.seats[seat])
            if not game or game.ending or game.id in room:
                continue
            attempts = await self._children.attempts(game)
            if not game.gives_way(match, event, attempts):
                raise InTheWay(seat.type, game)
            room[game.id] = await self._changes.prepare(game, game.make_way(event), event.now)
        return list(room.values())

    async def _commit(self, room: list[Change[Match]], change: Change[M], *more: Statement) -> M:
        """Commit the changes that make `room`, then `change` and `more`. Return the saved game."""
        event = self.event
        match = change.match
        statements = [statement for each in room for statement in each.statements]
        statements += [*change.statements, *more]
        if not event.place.has_others:
            statements += direct_chats.playing(event)
        try:
            await self._database.commit(*statements)
        except Conflict as conflict:
            await self._explain(conflict, match)
            raise
        self._own_boards.clear()
        self.displaced = [self._matches.remember(each.match) for each in room]
        for each in room:
            self.owed += each.posts
        self.owed += change.posts
        self.changed.append(match)
        return self._matches.remember(match)

    async def _explain(self, conflict: Conflict, match: Match) -> None:
        """Record on a Conflict which game it was about.

        If trying again cannot help, raise the real cause instead: Replayed, or a Refusal because
        the opponent is being erased.
        """
        is_new = not match.version
        if await self._database.fetch(_HAS_OPENED if is_new else _HAS_MOVED, self.event.id):
            raise Replayed from None
        opponent = match.opponent_of(self.event.player)
        if is_new and opponent:
            await refuse_if_being_erased(self._database, opponent)
        conflict.match_id = match.parent_id if is_new else match.id
