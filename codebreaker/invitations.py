"""What a live duel and a slow one share: one person invites, and another accepts or declines."""

from dataclasses import dataclass
from typing import Self

from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Ending, Match, Phase
from codebreaker.rating import RATED_DUELS_PER_PAIR_AND_DAY
from codebreaker.refusals import Reason, Refusal


@dataclass(frozen=True, kw_only=True, repr=False)
class ByInvitation(Match):
    """A game for two, in which each sets a secret for the other."""

    invited: bool = False
    """Whether the invitation has yet to be accepted."""

    @property
    def phase(self) -> Phase:
        if self.ending or not self.invited:
            return super().phase
        return Phase.SECRETS if self.owing_secrets else Phase.INVITED

    @property
    def owing_secrets(self) -> list[Player]:
        return [] if self.invited else super().owing_secrets

    @property
    def is_open_to_all(self) -> bool:
        return self.invited and len(self.sides) == 1

    @property
    def invitee(self) -> Player | None:
        return self.opponent_of(self.starter) if self.phase is Phase.INVITED else None

    @property
    def told_by_dm(self) -> set[Player]:
        return {self.starter} if self.invited else self.sides

    def accept(self, event: Event, rated_today: int) -> Self:
        """Accept the invitation. `rated_today` counts the pair's rated duels so far today."""
        guest = event.player
        if self.is_open_to_all and guest == self.starter:
            raise Refusal(Reason.AGAINST_ONESELF)
        self._check_invited(event, self.opponent_of(self.starter) or guest)
        boards = tuple(
            board._replace(guesser=board.guesser or guest, setter=board.setter or guest)
            for board in self.boards
        )
        rated = rated_today < RATED_DUELS_PER_PAIR_AND_DAY and not self.restored
        return self._touched(event.at, boards=boards, invited=False, rated=rated, mentioned_at=None)

    def decline(self, event: Event) -> Self:
        """Decline the invitation, or as its starter, take it back."""
        self._check_invited(event, *self.sides)
        return self._end(Ending.CALLED_OFF, event.at, event.player)

    def _rematch_opponent(self, event: Event) -> Player | None:
        if event.player not in self.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        return self.opponent_of(event.player)

    def _check_invited(self, event: Event, *allowed: Player | None) -> None:
        self._check_open(event)
        if not self.invited:
            raise Refusal(Reason.ALREADY_ACCEPTED)
        if event.player not in allowed:
            raise Refusal(Reason.NOT_INVITED)
