"""Draws a player's own board in a race, a slow duel or a challenge on separate boards."""

from typing import Generic, TypeVar

from codebreaker.board import Board, Move
from codebreaker.event import Event
from codebreaker.kinds.race import Race, points
from codebreaker.match import Ending, Match
from codebreaker.parents import OwnBoard
from codebreaker.uptime import Now
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import lines
from cogs.ui.reply import Action, Reply, buttons
from storage.store import Store

P = TypeVar("P", bound=Match)


class OwnBoardRenderer(Renderer[OwnBoard], Generic[P]):
    """Draws a player's own board, which takes its name and its deadline from the parent game."""

    def __init__(self, parent: P, match: OwnBoard, words: Words, now: Now, **options: bool) -> None:
        super().__init__(match, words, now, **options)
        self.parent = parent

    def actions(self) -> list[Action]:
        if not self.match.ending:
            return super().actions()
        return self.review_action()

    def call(self) -> str | None:
        lapses_at = self.parent.lapses_at(self.now)
        if not lapses_at:
            return None
        return self.words("own-board-ends", when=markup.deadline(lapses_at, self.now))

    def result(self) -> str:
        if self.match.ending is Ending.ABANDONED:
            return self.words("own-board-closed")
        waits = self.words(f"own-board-waits-{self.parent.kind}") if self.match.sealed else None
        return lines(super().result(), waits)

    def whose(self, move: Move) -> str | None:
        return self.caption(self.match.board)

    def caption(self, board: Board) -> str | None:
        return markup.title(self.parent, self.match.starter, self.words)


class RacersBoardRenderer(OwnBoardRenderer[Race]):
    async def draw(self, store: Store, event: Event | None) -> Reply:
        """Draw the board. A finished board gets a button that leads to the race's next round."""
        race = self.parent
        if race.invited and not race.ending:
            joined = self.words("race-joined", when=markup.countdown(race.deadline(self.now)))
            return Reply(joined, headline=f"-# {self.caption(self.match.board)}")
        board = await super().draw(store, event)
        if not self.match.ending:
            return board
        onward = buttons(self.words, Action.NEXT_ROUND, about=race.id)
        return board._replace(buttons=[*onward, *board.buttons])

    def opening(self) -> str:
        return self.words("opening-own-race")

    def call(self) -> str:
        return self.words("race-board-ends", when=markup.countdown(self.parent.deadline(self.now)))

    def result(self) -> str:
        match = self.match
        words = self.words
        earned = points(match.rules, len(match.board.moves)) if match.winner else 0
        return lines(
            words("race-board-closed") if match.ending is Ending.ABANDONED else None,
            words("race-board-result", points=earned),
            None if match.is_secret_out else words("race-board-waits", solved=int(bool(earned))),
        )

    def caption(self, board: Board) -> str:
        return self.words("cast-own-race", round=self.match.round)
