"""The one function that scores every game."""

from typing import NamedTuple

Code = str
"""A character per slot, such as "0123" or "YRGB". Never a number, which would lose its zero."""


class Feedback(NamedTuple):
    hits: int
    """Right symbols in the right slot: A, or 陽."""
    pseudo_hits: int
    """Right symbols in another slot: B, or 陰."""

    def __str__(self) -> str:
        return f"{self.hits}A{self.pseudo_hits}B"


class Clue(NamedTuple):
    """A guess and its answer: all that a player, or the engine, ever learns of a secret."""

    code: Code
    feedback: Feedback

    def allows(self, secret: Code) -> bool:
        """Say whether `secret` would have given this feedback to this guess."""
        return score(self.code, secret) == self.feedback


def score(guess: Code, secret: Code) -> Feedback:
    """Compare two codes of one length. Hits come first, and no slot counts twice."""
    hits = 0
    shared = 0
    unmatched = list(secret)
    for ours, theirs in zip(guess, secret, strict=True):
        hits += ours == theirs
        if ours in unmatched:
            unmatched.remove(ours)
            shared += 1
    return Feedback(hits, shared - hits)
