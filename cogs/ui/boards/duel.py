from codebreaker.board import Board, Player
from codebreaker.event import Event
from codebreaker.kinds.duel import Duel
from codebreaker.match import Phase
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import countdown, lines
from cogs.ui.reply import BLUE, ORANGE, Action, Reply
from cogs.ui.stats import score_line
from storage.store import Store


class DuelRenderer(Renderer[Duel]):
    _score: str | None = None

    async def draw(self, store: Store, event: Event | None) -> Reply:
        duel = self.match
        one, other = (board.guesser for board in duel.boards)
        if duel.is_secret_out and one and other:
            one, other = (other, one) if other == duel.winner else (one, other)
            score = await store.records.head_to_head(one, other, duel.place)
            self._score = score_line(one, other, score, self.words)
        return await super().draw(store, event)

    def actions(self) -> list[Action]:
        if self.match.phase is Phase.INVITED:
            return [Action.ACCEPT, Action.GIVE_UP if self.match.is_open_to_all else Action.DECLINE]
        if self.match.invited and self.match.ending:
            is_unanswered = not (self.match.ended_by or self.match.is_open_to_all)
            return [Action.START_SLOW] if is_unanswered else []
        return super().actions() + ([Action.CLAIM] if self.match.called else [])

    def addressee(self) -> Player | None:
        """Tell the starter that their duel is on, and whoever set no secret that it has lapsed."""
        duel = self.match
        if duel.phase is Phase.SECRETS and not duel.level:
            return duel.starter
        if duel.ending and not (duel.invited or duel.ended_by or duel.level):
            return next((each for each in duel.owing_secrets if each.is_person), None)
        return duel.called

    def called_off(self) -> str:
        duel = self.match
        if self.addressee() and not duel.ended_by:
            return self.words("duel-lapsed", player=self.address())
        if not (duel.invited and duel.ended_by and duel.ended_by.is_person):
            return super().called_off()
        key = "withdrawn" if duel.ended_by == duel.starter else "declined"
        return self.words(key, player=self.ender())

    def summary(self) -> str:
        if self.match.invited:
            return self.words("invitation-spent", starter=self.name(self.match.starter))
        return super().summary()

    def guesses_left(self, board: Board) -> int:
        return 1 if self.match.is_last_chance(board) else board.guesses_left

    def news(self) -> str:
        duel, starter = self.match, self.name(self.match.starter)
        if duel.is_open_to_all:
            return self.words("open-invitation", starter=starter)
        if duel.invited:
            return self.words("invitation", starter=starter, opponent=self.address())
        opponent = self.name(duel.opponent_of(duel.starter))
        return self.words(
            "duel-is-on", starter=self.address() if self.ping else starter, opponent=opponent
        )

    def call(self) -> str:
        duel, words = self.match, self.words
        turn = words(
            "your-turn", player=self.address(), deadline=countdown(duel.turn_ends_at(self.now))
        )
        last_chance = words("last-chance") if duel.boards[0].is_solved else None
        return lines(turn if duel.called else None, last_chance)

    def result(self) -> str:
        duel, words = self.match, self.words
        if not duel.has_guesses:
            return words("duel-unplayed", player=self.name(duel.board.guesser))
        winner, loser = self.name(duel.winner), self.name(duel.opponent_of(duel.winner))
        won = words("duel-won", winner=winner, loser=loser, ending=duel.ending)
        why_unrated = (
            None if duel.rated or duel.level or duel.restored else words("unrated-too-many")
        )
        return lines(
            won if duel.winner else words("drawn"), self._score, self.trophy(), why_unrated
        )

    def caption(self, board: Board) -> str:
        caption = f"{'🔷' if board is self.match.boards[0] else '🔶'} {self.name(board.guesser)}"
        if not board.rating:
            return caption
        rating, change, provisional = board.rating
        key = "rating-change-provisional" if provisional else "rating-change"
        return f"{caption} · {self.words(key, rating=str(rating), change=f'{change:+}')}"

    def colour(self, board: Board) -> int:
        return BLUE if board is self.match.boards[0] else ORANGE

    def tags(self) -> list[str]:
        duel, tags = self.match, super().tags()
        if duel.level:
            tags.insert(1, f"level-{duel.level}")
        return tags if duel.invited else [*tags, "tag-rated" if duel.rated else "tag-unrated"]
