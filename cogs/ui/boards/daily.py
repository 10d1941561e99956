from codebreaker.board import Board
from codebreaker.kinds.daily import Daily
from codebreaker.match import Match
from cogs.i18n.words import Words
from cogs.ui.boards.base import Renderer
from cogs.ui.buttons import Action
from cogs.ui.markup import bold_name, lines
from cogs.ui.reply import Reply


class DailyRenderer(Renderer[Daily]):
    def actions(self) -> list[Action]:
        if self.match.ending:
            return [Action.SHARE_GRID, *self.review_action()]
        return super().actions()

    def caption(self, board: Board) -> str:
        return self.words("cast-daily", day=str(self.match.day))


def draw_grid(daily: Match, words: Words) -> Reply:
    """Feedback without its guesses says nothing about the digits."""
    board, rules = daily.board, daily.rules
    heading = words(
        "grid-heading",
        player=bold_name(daily.starter, words),
        day=str(daily.day),
        score=f"{len(board.moves) if board.is_solved else 'X'}/{rules.max_guesses}",
    )
    grid = (
        ("🟩" * hits + "🟨" * pseudo_hits).ljust(rules.length, "⬛")
        for _, (hits, pseudo_hits) in board.clues
    )
    return Reply(lines(heading, *grid, words("grid-invitation")))
