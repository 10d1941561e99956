"""What one act finds when it arrives, and how it changes that."""

from dataclasses import dataclass, field

from codebreaker.holds import Hold, InTheWay, Slot, gives_way, holds_of
from codebreaker.match import Act, Ending, Match
from storage import rows
from storage.database import Conflict, Database, Statement
from storage.matches import Matches
from storage.people import enrol
from storage.servers import ServerSettings

_SEEN = "SELECT 1 FROM moves WHERE act_id = $1 UNION ALL SELECT 1 FROM matches WHERE id = $1"


class Replayed(Exception):
    """This act has been committed before."""


@dataclass(slots=True)
class Scene:
    """Nothing is locked. If another act changes a game first, saving raises Conflict."""

    act: Act
    settings: ServerSettings
    _database: Database
    _matches: Matches
    _held: dict[Slot, tuple[int, int]]
    _is_enrolled: bool
    displaced: list[Match] = field(default_factory=list)
    """The idle games that have been ended to make room."""

    async def holding(self, slot: Slot) -> Match | None:
        """The game in one of this player's slots, or this channel's. It may have lapsed."""
        return await self._matches.get(*self._held[slot]) if slot in self._held else None

    async def open(self, match: Match) -> Match:
        room = await self._make_room(holds_of(match))
        await self._commit([*room, *rows.creation(match, self.act)])
        self._is_enrolled = True
        return self._matches.remember(match)

    async def save(self, before: Match, after: Match) -> Match:
        act, first = self.act, []
        if act.id < before.id and after.ending not in (None, Ending.PLAYED_OUT):
            raise Replayed  # ids rise with time, so this act gave up some earlier game
        if before.invited:
            first = await self._make_room(holds_of(after) - holds_of(before), accepting=True)
        if not self._is_enrolled and act.server_id == after.server_id:
            first += enrol(act.player, act.server_id, act.language)
        after, statements = await self._matches.prepare(before, after, act.id)
        await self._commit(first + statements)
        return self._matches.remember(after)

    async def _make_room(self, wanted: set[Hold], *, accepting: bool = False) -> list[Statement]:
        statements: list[Statement] = []
        for slot in sorted({hold.slot for hold in wanted}, reverse=True):
            holder = await self.holding(slot)
            if not holder or holder.ending or holder.id in [m.id for m in self.displaced]:
                continue
            if not gives_way(holder, self.act, accepting=accepting):
                raise InTheWay(slot, holder)
            ended, ending = await self._matches.prepare(holder, holder.abandon(self.act.at))
            self.displaced.append(ended)
            statements += ending
        return statements

    async def _commit(self, statements: list[Statement]) -> None:
        try:
            await self._database.commit(*statements)
        except Conflict:
            if await self._database.fetch(_SEEN, self.act.id):
                raise Replayed from None
            raise
        for match in self.displaced:
            self._matches.remember(match)
