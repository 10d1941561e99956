"""Draws a player's own board in a race, a slow duel or a challenge on separate boards."""

from codebreaker.board import Board, Move
from codebreaker.event import Event
from codebreaker.kinds.race import Race, points
from codebreaker.match import Ending, Match
from codebreaker.parents import OwnBoard
from cogs.ui import markup
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import lines
from cogs.ui.reply import Action, Reply, buttons
from storage.store import Store


class OwnBoardRenderer(Renderer[OwnBoard]):
    _parent: Match

    async def draw(self, store: Store, event: Event | None) -> Reply:
        self._parent = await store.matches.parent_of(self.match)
        if isinstance(self._parent, Race):
            return await _RacersBoard(self, self._parent).draw(store, event)
        return await super().draw(store, event)

    def actions(self) -> list[Action]:
        if not self.match.ending:
            return super().actions()
        return self.review_action() if self.match.is_secret_out else []

    def call(self) -> str | None:
        lapses_at = self._parent.lapses_at(self.now)
        if not lapses_at:
            return None
        return self.words("own-board-ends", when=markup.deadline(lapses_at, self.now))

    def result(self) -> str:
        if self.match.ending is Ending.ABANDONED:
            return self.words("own-board-closed")
        waits = self.words(f"own-board-waits-{self._parent.kind}") if self.match.sealed else None
        return lines(super().result(), waits)

    def whose(self, move: Move) -> str | None:
        return self.caption(self.match.board)

    def caption(self, board: Board) -> str | None:
        return markup.escape(markup.title(self._parent, self.match.starter, self.words))


class _RacersBoard(OwnBoardRenderer):
    """Draws a player's own board in a race."""

    def __init__(self, general: OwnBoardRenderer, race: Race) -> None:
        vars(self).update(vars(general))  # take over the match, the words and the options
        self._race = race

    async def draw(self, store: Store, event: Event | None) -> Reply:
        """Draw the board. A finished board gets a button that leads to the race's next round."""
        race = self._race
        if race.invited and not race.ending:
            joined = self.words("race-joined", when=markup.countdown(race.deadline(self.now)))
            return Reply(joined, headline=f"-# {self.caption(self.match.board)}")
        board = await Renderer.draw(self, store, event)
        if not self.match.ending:
            return board
        onward = buttons(self.words, Action.NEXT_ROUND, about=race.id)
        return board._replace(buttons=[*onward, *board.buttons])

    def opening(self) -> str:
        return self.words("opening-own-race")

    def call(self) -> str:
        return self.words("race-board-ends", when=markup.countdown(self._race.deadline(self.now)))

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
