"""The rules of 1A2B, Bulls and Cows and Mastermind. The names here are the public library.

>>> estimate("1243", "1234")
Feedback(hits=2, pseudo_hits=2)
"""

from codebreaker.reading import estimate
from codebreaker.scoring import Feedback
from codebreaker.terminal import guess_digits

__all__ = ["Feedback", "estimate", "guess_digits"]
