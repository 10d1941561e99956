"""All that is left to chance. It is handed in, so that a test can decide it."""

from collections.abc import Sequence
from random import Random

from codebreaker.board import Board
from codebreaker.rules import Rules
from codebreaker.scoring import Code


class Chance:
    def __init__(self, random: Random) -> None:
        self.random = random

    def secret(self, rules: Rules) -> Code:
        return rules.draw(self.random)

    def playing_order(self, boards: Sequence[Board]) -> list[Board]:
        return self.random.sample(boards, len(boards))
