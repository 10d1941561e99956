"""Every random choice that a game makes. A `Chance` is passed in, so that a test can fix them."""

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
        """Return a day's secret, which is always the same for one key and date.

        Nobody can predict the secret without the key.
        """
        number = int.from_bytes(hmac.digest(key.encode(), day.isoformat().encode(), "sha256"))
        codes = list(itertools.permutations(rules.symbols, rules.length))
        return "".join(codes[number % len(codes)])

    def playing_order(self, boards: Sequence[Board]) -> list[Board]:
        return self.random.sample(boards, len(boards))
