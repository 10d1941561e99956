"""Duel ratings: OpenSkill's Plackett-Luce model, on a scale that chess players know."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from codebreaker.board import RatingChange

FIRST_RATING = 1500
SETTLED_AFTER_DUELS = 5
RATED_DUELS_PER_PAIR_AND_DAY = 5

# Luck decides many duels, so beta is wide: a first win is worth 50 points. Tau keeps an old
# rating able to move.
_MODEL = PlackettLuce(mu=FIRST_RATING, sigma=200, beta=200, tau=10)


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    duels: int = 0

    def since(self, before: "Rating") -> RatingChange:
        points = round(self.mu)
        return RatingChange(points, points - round(before.mu), self.duels < SETTLED_AFTER_DUELS)


def rate(ratings: Sequence[Rating], won: Sequence[bool]) -> list[Rating]:
    """Work out the ratings after a duel. If neither won, it was a draw."""
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings]
    rated = _MODEL.rate(teams, ranks=[0 if is_winner else 1 for is_winner in won])
    return [
        Rating(new.mu, new.sigma, old.duels + 1) for (new,), old in zip(rated, ratings, strict=True)
    ]
