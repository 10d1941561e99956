"""Hints, explanations, reviews, puzzles and an opponent.

Every function is pure, and safe in several threads. Names load on first use, so a bot that is
never asked for a hint never loads numpy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Copies",
    "Deduction",
    "Difficulty",
    "Fact",
    "Hint",
    "Puzzle",
    "Review",
    "Step",
    "Strategy",
    "Technique",
    "choose",
    "evade",
    "explain",
    "grade",
    "hint",
    "puzzle",
    "review",
    "simplest_step",
    "strategy",
]

_MODULES = (
    "deductions",
    "difficulty",
    "opponent",
    "hints",
    "explanations",
    "puzzles",
    "reviews",
    "strategies",
)
"""The modules that are searched for a name, in order. The first two do not load numpy."""

if TYPE_CHECKING:
    from codebreaker.engine.deductions import Copies, Deduction, Fact, Technique
    from codebreaker.engine.difficulty import Difficulty
    from codebreaker.engine.explanations import explain, simplest_step
    from codebreaker.engine.hints import Hint, hint
    from codebreaker.engine.opponent import choose, evade
    from codebreaker.engine.puzzles import Puzzle, puzzle
    from codebreaker.engine.reviews import Review, Step, grade, review
    from codebreaker.engine.strategies import Strategy, strategy
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            for module_name in _MODULES:
                module = import_module(f"{__name__}.{module_name}")
                if hasattr(module, name):
                    return getattr(module, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
