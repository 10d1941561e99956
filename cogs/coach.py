"""Hints during a game, and a review after it."""

from discord import app_commands

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.match import Kind, Match
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode
from cogs import finding
from cogs.desk import Desk
from cogs.feature import Feature, answers, on_press, with_game
from cogs.host import Host
from cogs.lessons import explain_hint, write_review
from cogs.limits import Lane
from cogs.posts import Action
from cogs.visits import Visit


class Coach(Feature):
    def __init__(self, desk: Desk, host: Host) -> None:
        super().__init__(desk, host)
        self._reviews = Lane()  # their own, so that no hint or move queues behind them

    @app_commands.command()
    @answers(public=False)
    async def hint(self, visit: Visit) -> None:
        """Get a best next guess, and why. The game becomes unranked"""
        match = await finding.nearest(self.store, visit, to_guess=True)
        hinted, board = match.take_hint(visit.act), match.board
        hard = board.mode is Mode.HARD
        hint = await self.host.lane.run(lambda: engine.hint(board.rules, board.clues, hard=hard))
        if not match.hinted:
            await visit.scene.save(match, hinted)
        await visit.whisper(explain_hint(hint, visit.words, was_ranked=match.is_ranked))

    @app_commands.command()
    @answers(public=False)
    async def review(self, visit: Visit) -> None:
        """Go over the last game here: your skill, your luck, and better guesses"""
        match = await self.store.matches.latest(visit.act)
        if not match:
            is_playing = await finding.within_reach(visit)
            raise Refusal(Reason.STILL_RUNNING if is_playing else Reason.NOTHING_TO_REVIEW)
        await self._review(visit, match)

    @on_press(Action.REVIEW)
    @answers(public=False)
    @with_game
    async def press_review(self, visit: Visit, match: Match) -> None:
        await self._review(visit, match)

    @on_press(Action.SHARE_REVIEW)
    @answers(public=True)
    @with_game
    async def share_review(self, visit: Visit, match: Match) -> None:
        await self._review(visit, match)

    async def _review(self, visit: Visit, match: Match) -> None:
        board, public = _board_to_review(visit, match), visit.public
        words = visit.public_words() if public else visit.words
        # A daily's review gives its answer away, so it has no Share button.
        share = None if public or match.kind is Kind.DAILY else match.id
        for post in await self._reviews.run(lambda: write_review(board, words, share=share)):
            await visit.send(post, public=public)


def _board_to_review(visit: Visit, match: Match) -> Board:
    """In a duel, the reader's own board; or for an onlooker, the winner's."""
    reader = visit.act.player
    if not match.ending:
        raise Refusal(Reason.STILL_RUNNING)
    if match.kind is Kind.DAILY and (reader != match.starter or visit.public):
        raise Refusal(Reason.NOT_YOUR_GAME)
    played = [board for board in match.boards if board.moves]
    if not played:
        raise Refusal(Reason.NOTHING_TO_REVIEW)
    return max(played, key=lambda board: (board.guesser == reader, board.is_solved))
