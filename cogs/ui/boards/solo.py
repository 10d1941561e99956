from codebreaker.board import Board
from codebreaker.kinds.solo import Solo
from cogs.ui.boards.base import Renderer
from cogs.ui.buttons import Action


class SoloRenderer(Renderer[Solo]):
    def actions(self) -> list[Action]:
        may_share = self.match.ending and self.match.has_guesses
        return ([Action.SHARE_GRID] if may_share else []) + super().actions()

    def caption(self, board: Board) -> str:
        return self.words("cast-solo", guesser=self.name(board.guesser))

    def tags(self) -> list[str]:
        return super().tags() + ([] if self.match.is_ranked else ["tag-unranked"])
