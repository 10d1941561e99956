"""Grades a finished game guess by guess, and tells skill apart from luck."""

from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from codebreaker.engine.arguments import AnyClues, AnyRules, as_clues, as_code, as_rules
from codebreaker.engine.book import preset_like
from codebreaker.engine.estimates import likely_guesses, likely_par, margin_of_error
from codebreaker.engine.exact import solve, total_after
from codebreaker.engine.hints import Hint, advise, best_guess
from codebreaker.engine.position import Budget, Position, Split
from codebreaker.engine.solver import Solution
from codebreaker.results import ENGINE_AVERAGE
from codebreaker.scoring import Clue, Code, Feedback, score

MOST_WORK = 130_000_000
"""The budget of a whole review. Once it is spent, the guesses that remain get estimates."""


@dataclass(frozen=True, slots=True)
class Step:
    """One graded guess. `before` and `after` count the codes left."""

    clue: Clue
    before: int
    after: int
    expected_left: float
    """What this guess leaves on average."""
    skill: int
    """100 if nothing was lost, down to 0 for a whole guess lost. The answer plays no part."""
    luck: int
    """0 to 100: the answer's percentile among those the guess could have got. 50 is neutral."""
    best: Hint
    ignored: int | None
    """The turn, from 1, of the first earlier clue that had ruled this guess out."""
    loss: float = 0.0
    """Guesses lost on average, compared with perfect play."""
    exact: bool = False
    """False if `loss` and `skill` are estimates."""
    better: Code | None = None
    """The hint's guess, if it is better beyond doubt."""
    can_win: bool = False


@dataclass(frozen=True, slots=True)
class Review:
    """A graded game. Its figures add up: len(steps) + to_go == par + loss - luck."""

    steps: tuple[Step, ...]
    engine_left: tuple[int, ...]
    """Codes left as the engine plays the same secret: at the start, then after each guess.

    The engine copies the player's guesses for as long as those guesses lose nothing.
    """
    sampled: bool
    """Whether any guess was graded against the best of a sample."""
    par: float = 0.0
    """The guesses that perfect play takes on average."""
    loss: float = 0.0
    luck: float = 0.0
    """Guesses saved by the answers that came, against the average answer. Negative if unlucky."""
    to_go: float = 0.0
    """The guesses that perfect play would still take on average. 0 for a game that was won."""
    exact: bool = False
    """False if some of these figures are estimates."""


def review(
    rules: AnyRules,
    clues: AnyClues,
    secret: Code,
    *,
    hard: bool = False,
    last_chance: bool = False,
) -> Review:
    """Grade each guess from the clues before it. The secret serves only for `engine_left`.

    With `last_chance`, the player knew that the last guess was the last, whatever `rules` allow.
    """
    rules = as_rules(rules)
    clues = as_clues(clues, rules)
    secret = as_code(secret, rules)
    start = replace(Position.of(rules), budget=Budget(MOST_WORK))
    position = start
    steps = []
    for turn, clue in enumerate(clues, 1):
        following = position.after(clue)
        if last_chance and turn == len(clues):
            position = replace(position, rules=replace(rules, max_guesses=turn))
        steps.append(_grade(position, clue, hard))
        position = following

    par, par_is_exact = _average(start, hard, steps[0].best.guess if steps else None)
    won = any(clue.feedback.hits == rules.length for clue in clues)
    if won:
        to_go = 0.0
        to_go_is_exact = True
    else:
        to_go, to_go_is_exact = _average(position, hard)
    loss = sum((step.loss for step in steps), 0.0)
    return Review(
        steps=tuple(steps),
        engine_left=tuple(_engine_left(start, steps, secret, hard)),
        sampled=any(step.best.sampled for step in steps),
        par=par,
        loss=loss,
        luck=par + loss - len(steps) - to_go,
        to_go=to_go,
        exact=par_is_exact and to_go_is_exact and all(step.exact for step in steps),
    )


def grade(rules: AnyRules, clues: AnyClues, *, hard: bool = False) -> Step:
    """Grade only the last clue's guess, as `review` would."""
    rules = as_rules(rules)
    *earlier, clue = as_clues(clues, rules)
    position = replace(Position.of(rules, earlier), budget=Budget(MOST_WORK / 2))
    position.after(clue)  # refuses a contradiction
    return _grade(position, clue, hard)


def _grade(position: Position, clue: Clue, hard: bool) -> Step:
    split = position.split(clue.code)
    solution = solve(position, hard=hard)
    best = advise(position, solution, hard=hard)
    loss = _loss_of(position, split, best, solution, hard=hard)
    if split.can_win and not best.can_win and _no_worse(position, split, best.best_possible):
        best = replace(best, best_possible=clue.code)
    broken = (turn for turn, old in enumerate(position.clues, 1) if not old.allows(clue.code))
    return Step(
        clue=clue,
        before=position.left,
        after=split.sizes[clue.feedback],
        expected_left=split.expected_left,
        skill=max(0, min(99, round(100 * (1 - loss.guesses)))) if loss.guesses else 100,
        luck=_luck(split, clue.feedback),
        best=best,
        ignored=next(broken, None),
        loss=loss.guesses,
        exact=loss.exact,
        better=best.guess if loss.certain else None,
        can_win=split.can_win,
    )


class Loss(NamedTuple):
    guesses: float
    """The guesses lost on average, compared with the hint."""
    exact: bool
    certain: bool
    """Whether the hint is better beyond doubt."""


def _loss_of(
    position: Position, played: Split, best: Hint, solution: Solution | None, *, hard: bool
) -> Loss:
    """Work out how many guesses `played` loses compared with the hint, or else estimate that."""
    exact = best.expected_guesses is not None
    if played.guess == best.guess:
        return Loss(0.0, exact, certain=False)
    if not position.has_time_for(2):  # too late to learn anything, and every code is as likely
        return Loss(0.0 if played.can_win else 1.0, exact, certain=not played.can_win)

    advised = position.split(best.guess)
    followed = solution if solution and solution.guess == best.guess else None
    total = total_after(position, played.guess, hard=hard) if followed else None
    if followed and total:
        lost = max(0, total - followed.total) / position.left
        if exact:
            return Loss(lost, exact=True, certain=lost > 0)
    else:
        lost = max(0.0, likely_guesses(played) - likely_guesses(advised))
    if not position.has_time_for(3) and played.last_chances >= advised.last_chances:
        lost = 0.0
    return Loss(lost, exact=False, certain=lost >= margin_of_error(position.left))


def _no_worse(position: Position, played: Split, other: Code) -> bool:
    """Say whether the guess that was played is at least as good as another."""
    if played.guess == other:
        return True
    played_total = total_after(position, played.guess)
    other_total = total_after(position, other) if played_total else None
    if played_total and other_total:
        return played_total <= other_total
    return played.cost <= position.split(other).cost


def _average(position: Position, hard: bool, best: Code | None = None) -> tuple[float, bool]:
    """Return the guesses that perfect play still takes on average, and whether that is exact."""
    solution = solve(position, hard=hard)
    if solution:
        return solution.total / position.left, True
    split = position.split(best or best_guess(position, hard=hard))
    if position.clues:
        return likely_guesses(split), False
    achieved = ENGINE_AVERAGE.get(preset_like(position.rules) or "", inf)
    return min(likely_par(split), achieved), False


def _engine_left(position: Position, steps: list[Step], secret: Code, hard: bool) -> list[int]:
    """Count the codes left at each turn, as the engine plays against the same secret."""
    clues = tuple(step.clue for step in steps)
    known = {
        clues[:turn]: step.best.guess if step.loss else step.clue.code
        for turn, step in enumerate(steps)
    }
    left = [position.left]
    while secret not in position.guesses:
        guess = known.get(position.clues) or best_guess(position, hard=hard)
        position = position.after(Clue(guess, score(guess, secret)))
        left.append(position.left)
    return left


def _luck(split: Split, feedback: Feedback) -> int:
    """Return the percentile of an answer among those that a guess could have got."""

    def still_to_find(answer: Feedback) -> int:
        return 0 if answer.hits == len(split.guess) else split.sizes[answer]

    got = still_to_find(feedback)
    worse = sum(size for answer, size in split.sizes.items() if still_to_find(answer) > got)
    same = sum(size for answer, size in split.sizes.items() if still_to_find(answer) == got)
    return round(100 * (worse + same / 2) / sum(split.sizes.values()))
