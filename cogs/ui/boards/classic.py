"""Draws the games that have one board: a shared game, a solo game and a challenge."""

from codebreaker.board import Board, Player
from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.shared import Shared
from codebreaker.kinds.solo import Solo
from codebreaker.match import Ending
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import lines
from cogs.ui.reply import Action


class SharedRenderer(Renderer[Shared]):
    def opening(self) -> str:
        return self.words("opening-shared" if self.match.place.has_others else "opening-solo")

    def caption(self, board: Board) -> str | None:
        return self.words("cast-shared") if self.match.place.has_others else None


class SoloRenderer(Renderer[Solo]):
    def actions(self) -> list[Action]:
        if self.match.ending and self.match.has_guesses:
            return [Action.SHARE_GRID, *super().actions()]
        return super().actions()

    def caption(self, board: Board) -> str:
        return self.words("cast-solo", guesser=self.name(board.guesser))


class ChallengeRenderer(Renderer[Challenge]):
    def addressee(self) -> Player | None:
        """Return the setter once the secret is revealed, or else the person who should guess."""
        is_news = self.match.is_secret_out and self.match.place.has_others
        if is_news:
            return self.match.starter
        return self.match.board.guesser if self.match.reminded else self.match.called

    def result(self) -> str:
        told = self.words("your-secret-ended", setter=self.address()) if self.ping else None
        is_withdrawn = (
            self.match.ending is Ending.GAVE_UP and self.match.ended_by == self.match.starter
        )
        if is_withdrawn:
            return self.words("ended-by-setter", player=self.ender())
        return lines(super().result(), told)

    def summary(self) -> str:
        return self.words("challenge-opened", setter=self.name(self.match.starter))

    def news(self) -> str:
        setter = self.name(self.match.board.setter)
        guesser = self.name(self.match.board.guesser)
        return self.words("choosing", setter=setter, guesser=guesser)

    def call(self) -> str | None:
        is_addressed = self.match.invitee or (self.match.reminded and self.match.board.guesser)
        return self.words("your-challenge", player=self.address()) if is_addressed else None

    def caption(self, board: Board) -> str:
        setter = self.name(board.setter)
        guesser = self.name(board.guesser)
        return self.words("cast-challenge", setter=setter, guesser=guesser)
