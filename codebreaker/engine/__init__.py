"""Hints, reviews and an opponent. Every function is pure, and safe to run in several threads.

Names load on first use, so a bot that is never asked for a hint never pays for numpy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Hint", "Review", "Step", "Strategy", "choose", "evade", "hint", "review", "strategy"]

_HOMES = {
    "Hint": "hints",
    "hint": "hints",
    "Review": "reviews",
    "Step": "reviews",
    "review": "reviews",
    "choose": "opponent",
    "evade": "opponent",
    "Strategy": "strategies",
    "strategy": "strategies",
}

if TYPE_CHECKING:
    from codebreaker.engine.hints import Hint, hint
    from codebreaker.engine.opponent import choose, evade
    from codebreaker.engine.reviews import Review, Step, review
    from codebreaker.engine.strategies import Strategy, strategy
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
