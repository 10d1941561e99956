from codebreaker.board import Board
from codebreaker.kinds.solo import Solo
from cogs.ui.boards.base import Renderer


class SoloRenderer(Renderer[Solo]):
    def caption(self, board: Board) -> str:
        return self.words("cast-solo", guesser=self.name(board.guesser))

    def tags(self) -> list[str]:
        return super().tags() + ([] if self.match.is_ranked else ["tag-unranked"])
