"""Draws a live duel, and the parts that live duels and slow duels share."""

from typing import TypeVar

from codebreaker.board import ENGINE, Board, Player
from codebreaker.event import Event
from codebreaker.invitations import ByInvitation
from codebreaker.kinds.duel import Duel
from codebreaker.match import Phase
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import lines
from cogs.ui.reply import BLUE, ORANGE, Action, Reply
from cogs.ui.stats import score_line
from storage.store import Store

D = TypeVar("D", bound=ByInvitation)


class InvitationRenderer(Renderer[D]):
    """Draws the parts that live duels and slow duels share."""

    _score: str | None = None

    async def draw(self, store: Store, event: Event | None) -> Reply:
        duel = self.match
        one, other = (board.guesser for board in duel.boards)
        if duel.is_secret_out and one and other:
            if other == duel.winner:  # the winner is named first
                one, other = other, one
            score = await store.records.head_to_head(one, other, duel.place)
            self._score = score_line(one, other, score, self.words)
        return await super().draw(store, event)

    def actions(self) -> list[Action]:
        if self.match.phase is Phase.INVITED:
            return [Action.ACCEPT, Action.GIVE_UP if self.match.is_open_to_all else Action.DECLINE]
        return [] if self.match.invited and self.match.ending else super().actions()

    def called_off(self) -> str:
        duel = self.match
        if not (duel.invited and duel.ended_by and duel.ended_by.is_person):
            return super().called_off()
        key = "withdrawn" if duel.ended_by == duel.starter else "declined"
        return self.words(key, player=self.ender())

    def summary(self) -> str:
        if self.match.invited:
            return self.words("invitation-spent", starter=self.name(self.match.starter))
        return super().summary()

    def result(self) -> str:
        duel = self.match
        words = self.words
        winner = self.name(duel.winner)
        loser = self.name(duel.opponent_of(duel.winner))
        won = words("duel-won", winner=winner, loser=loser, ending=duel.ending)
        could_be_rated = ENGINE not in duel.sides and not duel.restored
        why_unrated = words("unrated-too-many") if could_be_rated and not duel.rated else None
        return lines(
            won if duel.winner else words("drawn"), self._score, self.trophy(), why_unrated
        )

    def caption(self, board: Board) -> str:
        diamond = "🔷" if board is self.match.boards[0] else "🔶"
        caption = f"{diamond} {self.name(board.guesser)}"
        if not board.rating:
            return caption
        rating, change, provisional = board.rating
        key = "rating-change-provisional" if provisional else "rating-change"
        return f"{caption} · {self.words(key, rating=str(rating), change=f'{change:+}')}"

    def colour(self, board: Board) -> int:
        return BLUE if board is self.match.boards[0] else ORANGE

    def tags(self) -> list[str]:
        tags = super().tags()
        if not self.match.invited:
            tags.append("tag-rated" if self.match.rated else "tag-unrated")
        return tags


class DuelRenderer(InvitationRenderer[Duel]):
    def actions(self) -> list[Action]:
        if self.match.phase is Phase.PLAYING and self.match.called:
            return [*super().actions(), Action.CLAIM]
        return super().actions()

    def addressee(self) -> Player | None:
        """Return the person to notify, who is usually the player whom the duel waits for.

        The starter is told that the duel was accepted. If the duel lapses for want of a secret, a
        player who set no secret is told.
        """
        duel = self.match
        if duel.phase is Phase.SECRETS and not duel.level:
            return duel.starter
        if duel.ending and not (duel.invited or duel.ended_by or duel.level):
            return next((each for each in duel.owing_secrets if each.is_person), None)
        return duel.called

    def called_off(self) -> str:
        if self.addressee() and not self.match.ended_by:
            return self.words("duel-lapsed", player=self.address())
        return super().called_off()

    def guesses_left(self, board: Board) -> int:
        return 1 if self.match.is_last_chance(board) else board.guesses_left

    def news(self) -> str:
        duel = self.match
        starter = self.name(duel.starter)
        if duel.is_open_to_all:
            return self.words("open-invitation", starter=starter)
        if duel.invited:
            return self.words("invitation", starter=starter, opponent=self.address())
        opponent = self.name(duel.opponent_of(duel.starter))
        return self.words(
            "duel-is-on", starter=self.address() if self.ping else starter, opponent=opponent
        )

    def call(self) -> str:
        duel = self.match
        deadline = markup.deadline(duel.turn_ends_at(self.now), self.now)
        turn = self.words("your-turn", player=self.address(), deadline=deadline)
        last_chance = self.words("last-chance") if duel.boards[0].is_solved else None
        return lines(turn if duel.called else None, last_chance)

    def result(self) -> str:
        if not self.match.has_guesses:
            return self.words("duel-unplayed", player=self.name(self.match.board.guesser))
        return super().result()

    def tags(self) -> list[str]:
        tags = super().tags()
        if self.match.level:
            tags.insert(1, f"level-{self.match.level}")
        return tags
