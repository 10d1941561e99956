"""What a guess cost beside the hint, in guesses on average."""

from typing import NamedTuple

from codebreaker.engine.estimates import likely_guesses, margin_of_error
from codebreaker.engine.exact import total_after
from codebreaker.engine.hints import Hint
from codebreaker.engine.position import Position, Split
from codebreaker.engine.solver import Solution


class Loss(NamedTuple):
    guesses: float
    exact: bool
    certain: bool
    """The hint is better beyond doubt."""


def loss_of(
    position: Position, played: Split, best: Hint, solution: Solution | None, *, hard: bool
) -> Loss:
    exact = best.expected_guesses is not None
    if played.guess == best.guess:
        return Loss(0.0, exact, certain=False)
    if not position.has_time_for(2):  # too late to learn anything, and every code is as likely
        return Loss(float(not played.can_win), exact, certain=not played.can_win)

    advised = position.split(best.guess)
    followed = solution if solution and solution.guess == best.guess else None
    if followed and (total := total_after(position, played.guess, hard=hard)):
        lost = max(0, total - followed.total) / position.left
        if exact:
            return Loss(lost, exact=True, certain=lost > 0)
    else:
        lost = max(0.0, likely_guesses(played) - likely_guesses(advised))
    if not position.has_time_for(3) and played.last_chances >= advised.last_chances:
        lost = 0.0
    return Loss(lost, exact=False, certain=lost >= margin_of_error(position.left))
