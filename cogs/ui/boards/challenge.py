from codebreaker.board import Board, Player
from codebreaker.kinds.challenge import Challenge
from codebreaker.match import Phase
from cogs.ui.boards.base import Renderer


class ChallengeRenderer(Renderer[Challenge]):
    def called(self) -> Player | None:
        board = self.match.board
        return board.guesser if self.match.phase is Phase.PLAYING and not board.moves else None

    def news(self) -> str:
        board = self.match.board
        return self.words(
            "choosing", setter=self.name(board.setter), guesser=self.name(board.guesser)
        )

    def call(self) -> str | None:
        return self.words("your-challenge", player=self.address()) if self.called() else None

    def caption(self, board: Board) -> str:
        return self.words(
            "cast-challenge", setter=self.name(board.setter), guesser=self.name(board.guesser)
        )
