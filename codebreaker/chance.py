"""All that is left to chance. It is handed in, so that a test can decide it."""

import hmac
import itertools
from collections.abc import Sequence
from datetime import date
from random import Random

from codebreaker.board import Board
from codebreaker.rules import Rules
from codebreaker.scoring import Code


class Chance:
    def __init__(self, random: Random) -> None:
        self.random = random

    def secret(self, rules: Rules) -> Code:
        return rules.draw(self.random)

    def secret_of_the_day(self, rules: Rules, key: str, day: date) -> Code:
        """Give the same secret for the same key and date. Without the key it cannot be foretold."""
        number = int.from_bytes(hmac.digest(key.encode(), day.isoformat().encode(), "sha256"))
        codes = list(itertools.permutations(rules.symbols, rules.length))
        return "".join(codes[number % len(codes)])

    def playing_order(self, boards: Sequence[Board]) -> list[Board]:
        return self.random.sample(boards, len(boards))
