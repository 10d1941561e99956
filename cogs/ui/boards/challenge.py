from discord.utils import format_dt

from codebreaker.board import Board
from codebreaker.kinds.challenge import Challenge
from cogs.ui.boards.base import Renderer


class ChallengeRenderer(Renderer[Challenge]):
    def news(self) -> str:
        board = self.match.board
        return self.words(
            "choosing", setter=self.name(board.setter), guesser=self.name(board.guesser)
        )

    def call(self) -> str | None:
        if until := self.match.keeps_channel_until:
            return self.words("keeps-channel", until=format_dt(until, "t"))
        return self.words("your-challenge", player=self.address()) if self.match.called else None

    def caption(self, board: Board) -> str:
        return self.words(
            "cast-challenge", setter=self.name(board.setter), guesser=self.name(board.guesser)
        )
