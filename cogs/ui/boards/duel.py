from codebreaker.board import Board, Player
from codebreaker.kinds.duel import Duel
from codebreaker.match import Phase
from cogs.ui.boards.base import Renderer
from cogs.ui.buttons import Action
from cogs.ui.markup import countdown, lines
from cogs.ui.reply import BLUE, ORANGE


class DuelRenderer(Renderer[Duel]):
    def called(self) -> Player | None:
        duel = self.match
        if duel.phase is Phase.INVITED:
            return duel.opponent_of(duel.starter)
        return duel.board.guesser if duel.phase is Phase.PLAYING and not duel.level else None

    def actions(self) -> list[Action]:
        if self.match.phase is Phase.INVITED:
            return [Action.ACCEPT, Action.DECLINE]
        return super().actions() + ([Action.CLAIM] if self.called() else [])

    def news(self) -> str:
        duel, starter = self.match, self.name(self.match.starter)
        if duel.invited:
            return self.words("invitation", starter=starter, opponent=self.address())
        opponent = self.name(duel.opponent_of(duel.starter))
        return self.words("duel-is-on", starter=starter, opponent=opponent)

    def call(self) -> str:
        duel, words = self.match, self.words
        turn = words("your-turn", player=self.address(), deadline=countdown(duel.turn_ends_at))
        return lines(
            turn if self.called() else None,
            words("last-chance") if duel.boards[0].is_solved else None,
        )

    def result(self) -> str:
        duel, words = self.match, self.words
        winner, loser = self.name(duel.winner), self.name(duel.opponent_of(duel.winner))
        won = words("duel-won", winner=winner, loser=loser, ending=duel.ending)
        return lines(won if duel.winner else words("drawn"), self.trophy(), self._why_unrated())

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

    def _why_unrated(self) -> str | None:
        if self.match.rated or self.match.level:
            return None
        have_guessed = all(board.moves for board in self.match.boards)
        return self.words("unrated-too-many" if have_guessed else "unrated-too-short")
