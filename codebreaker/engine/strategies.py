"""Writes out the engine's whole plan for some rules, and counts the guesses that it takes."""

from dataclasses import dataclass
from typing import TypedDict

from codebreaker.engine.arguments import AnyRules, as_rules
from codebreaker.engine.exact import solve
from codebreaker.engine.hints import best_guess
from codebreaker.engine.position import Position
from codebreaker.scoring import Code


class Tree(TypedDict):
    guess: Code
    next: dict[str, "Tree"]
    """What follows each answer, such as "1A2B". The win has no entry."""


@dataclass(frozen=True, slots=True)
class Strategy:
    total: int
    """Guesses needed for all the secrets together, the winning ones included."""
    secrets: int
    worst: int
    optimal: bool
    tree: Tree


def strategy(rules: AnyRules) -> Strategy:
    """Follow the hints to every secret, and count the guesses. `super` takes seconds."""
    rules = as_rules(rules)
    wins: list[int] = []

    def grow(position: Position) -> Tree:
        turn = len(position.clues) + 1
        if position.left == 1:
            wins.append(turn)
            return {"guess": position.code(0), "next": {}}
        guess = best_guess(position)
        outcomes = list(position.outcomes(guess))
        if sum(outcome.left for outcome in outcomes) < position.left:
            wins.append(turn)
        branches = {str(outcome.clues[-1].feedback): grow(outcome) for outcome in outcomes}
        return {"guess": guess, "next": branches}

    tree = grow(Position.of(rules))
    solution = solve(Position.of(rules))
    optimal = solution is not None and solution.total == sum(wins)
    return Strategy(sum(wins), len(wins), max(wins), optimal, tree)
