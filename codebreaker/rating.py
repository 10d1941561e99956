"""Duel ratings: OpenSkill's Plackett-Luce model, on a scale that chess players know."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from openskill.models import PlackettLuce

from codebreaker.board import Board, RatingChange
from codebreaker.match import Match
from codebreaker.results import Ranking, Result, Tally

M = TypeVar("M", bound=Match)

FIRST_RATING = 1500
SETTLED_AFTER_DUELS = 5
RATED_DUELS_PER_PAIR_AND_DAY = 5

# Luck decides many duels, so beta is wide: a first win is worth 50 points. Tau lets a rating still
# change after many duels.
_MODEL = PlackettLuce(mu=FIRST_RATING, sigma=200, beta=200, tau=10)


class Rating(NamedTuple):
    """A player's estimated strength `mu`, and the uncertainty `sigma` of that estimate."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    duels: int = 0

    def since(self, before: "Rating") -> RatingChange:
        """Return how this rating differs from the rating `before`, in whole points."""
        points = round(self.mu)
        return RatingChange(points, points - round(before.mu), self.duels < SETTLED_AFTER_DUELS)


def rate(match: M, before: Sequence[Rating]) -> tuple[M, list[Rating]]:
    """Rate a finished duel, given its guessers' ratings in the order of its boards.

    Returns the duel with the changes written on its boards, and the new ratings.
    """
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    ranks: list[float] = [0 if board.guesser == match.winner else 1 for board in match.boards]
    rated = _MODEL.rate(teams, ranks=ranks)
    after = [
        Rating(new.mu, new.sigma, old.duels + 1) for (new,), old in zip(rated, before, strict=True)
    ]
    boards = tuple(
        board._replace(rating=new.since(old))
        for board, old, new in zip(match.boards, before, after, strict=True)
    )
    return replace(match, boards=boards), after


def with_rating(result: Result, board: Board) -> Result:
    """Return `result` with the board's change of rating added, if the board has such a change."""
    if not board.rating:
        return result
    return result.adding(Tally(Ranking.RATING, total=board.rating.change))
