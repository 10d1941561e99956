"""How each of a person's games stands for them: whose move it is, or how it went."""

import math
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from codebreaker.attempts import Attempt
from codebreaker.board import Player
from codebreaker.match import Ending, Match
from codebreaker.results import Outcome
from codebreaker.uptime import Now
from codebreaker.which_game import Seen


class Turn(StrEnum):
    YOURS = auto()
    ANYONES = auto()
    OTHERS = auto()


class Verdict(StrEnum):
    WON = auto()
    LOST = auto()
    DRAWN = auto()
    CRACKED = auto()
    """They set the secret, and somebody cracked it."""
    HELD = auto()
    UNCOUNTED = auto()
    CALLED_OFF = auto()


class Waiting(NamedTuple):
    game: Match
    turn: Turn
    until: datetime | None

    @property
    def urgency(self) -> tuple[int, float, int]:
        """A key that sorts the most urgent game first, and then the newest."""
        deadline = self.until.timestamp() if self.until else math.inf
        return list(Turn).index(self.turn), deadline, -self.game.id


class Finished(NamedTuple):
    game: Match
    verdict: Verdict
    guesses: int
    """The person's own, or for a setter, everyone's."""


def waiting(game: Match, own_board: Match | None, player: Player, now: Now) -> Waiting:
    """Work out whether an open game waits for `player`, and until when."""
    seen = Seen(game, own_board=own_board)
    if player == game.called or game.asks_secret_of(player):
        turn = Turn.YOURS
    elif game.called or not seen.can_take_guess(player) or (own_board and own_board.ending):
        turn = Turn.OTHERS
    else:
        is_named = any(board.guesser == player for board in game.boards)
        turn = Turn.YOURS if is_named or own_board else Turn.ANYONES
    return Waiting(game, turn, game.waits_until(now))


def finished(game: Match, attempts: Sequence[Attempt], player: Player) -> Finished:
    """Work out how a finished game went for `player`, from the results that the records got."""
    results = list(game.results(attempts))
    for attempt in attempts:
        if attempt.is_counted:
            results += game.early_results(attempt)
    outcomes = {result.outcome for result in results if result.player == player}
    guesses = [move.player for board in game.boards for move in board.moves]
    guesses += [attempt.player for attempt in attempts for _ in range(attempt.guesses)]
    if Outcome.NEITHER in outcomes:
        is_cracked = game.winner or any(attempt.is_solved for attempt in attempts)
        return Finished(game, Verdict.CRACKED if is_cracked else Verdict.HELD, len(guesses))
    return Finished(game, _verdict(game, outcomes), guesses.count(player))


def _verdict(game: Match, outcomes: set[Outcome]) -> Verdict:
    if outcomes & {Outcome.WIN, Outcome.PUZZLE_SOLVED}:
        return Verdict.WON
    if outcomes:
        is_for_two = len(game.boards) == 2 and game.is_personal
        return Verdict.DRAWN if is_for_two and not game.winner else Verdict.LOST
    return Verdict.CALLED_OFF if game.ending is Ending.CALLED_OFF else Verdict.UNCOUNTED
