"""A finished game, guess by guess, with skill told apart from luck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log

from codebreaker.engine.hints import Hint, advise, best_guess
from codebreaker.engine.position import Position, Split
from codebreaker.rules import Rules
from codebreaker.scoring import Clue, Code, Feedback, score

PLAYED_OUT_UP_TO = 8
"""With this few codes left, looking one guess ahead is too crude, and playing on is cheap."""


@dataclass(frozen=True, slots=True)
class Step:
    clue: Clue
    before: int
    after: int
    expected_left: float
    """What this guess leaves on average."""
    skill: int
    """0 to 100: what the guess stood to learn, as a share of what the best guess stood to."""
    luck: int
    """0 to 100: the answer's percentile among those the guess could have got. 50 is neutral."""
    best: Hint
    ignored: int | None
    """The turn, from 1, of the first earlier clue that had ruled this guess out."""


@dataclass(frozen=True, slots=True)
class Review:
    steps: tuple[Step, ...]
    engine_left: tuple[int, ...]
    """Codes left as the engine plays the same secret: at the start, then after each guess."""
    sampled: bool
    """Whether any guess was graded against the best of a sample."""


def review(rules: Rules, clues: Sequence[Clue], secret: Code, *, hard: bool = False) -> Review:
    """Costs a hint for each guess, and one for each of the engine's own that is in no book."""
    steps = []
    position = Position.of(rules)
    for clue in clues:
        following = position.after(clue)
        steps.append(_grade(position, clue, hard))
        position = following

    known = {tuple(clues[:turn]): step.best.guess for turn, step in enumerate(steps)}
    position = Position.of(rules)
    engine_left = [position.left]
    while secret not in position.guesses:
        guess = known.get(position.clues) or best_guess(position, hard=hard)
        position = position.after(Clue(guess, score(guess, secret)))
        engine_left.append(position.left)

    return Review(tuple(steps), tuple(engine_left), any(step.best.sampled for step in steps))


def _grade(position: Position, clue: Clue, hard: bool) -> Step:
    split, best = position.split(clue.code), advise(position, hard=hard)
    if split.can_win and not best.can_win and split.cost <= position.split(best.best_possible).cost:
        best = replace(best, best_possible=clue.code)
    broken = (turn for turn, old in enumerate(position.clues, 1) if not old.allows(clue.code))
    return Step(
        clue=clue,
        before=position.left,
        after=split.sizes[clue.feedback],
        expected_left=split.expected_left,
        skill=_skill(position, split, position.split(best.guess), hard),
        luck=_luck(split, clue.feedback),
        best=best,
        ignored=next(broken, None),
    )


def _skill(position: Position, split: Split, best: Split, hard: bool) -> int:
    if position.is_last_turn:  # too late to learn anything, and every possible code is as likely
        return 100 if split.can_win else 0
    share = log(position.left / split.cost) / log(position.left / best.cost)
    if share >= 1:  # the book looks further ahead than this measure, so a guess can seem to beat it
        return 100
    if split.can_win and position.left <= PLAYED_OUT_UP_TO:
        ours, theirs = (_guesses_to_finish(position, s.guess, hard) for s in (split, best))
        if ours <= theirs:
            return 100
    return int(100 * share)


def _guesses_to_finish(position: Position, guess: Code, hard: bool) -> int:
    """For all the possible codes together, if the engine plays on after `guess`."""
    return position.left + sum(
        _guesses_to_finish(outcome, best_guess(outcome, hard=hard), hard)
        for outcome in position.outcomes(guess)
    )


def _luck(split: Split, feedback: Feedback) -> int:
    def still_to_find(answer: Feedback) -> int:
        return 0 if answer.hits == len(split.guess) else split.sizes[answer]

    got = still_to_find(feedback)
    worse = sum(size for answer, size in split.sizes.items() if still_to_find(answer) > got)
    same = sum(size for answer, size in split.sizes.items() if still_to_find(answer) == got)
    return round(100 * (worse + same / 2) / sum(split.sizes.values()))
