import subprocess
import sys
from random import Random

import pytest

from codebreaker.engine import Difficulty, puzzle
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Rules
from tests.engine.games import CLASSIC


def test_a_puzzle_follows_from_the_seed_and_keeps_its_secret_out_of_logs():
    one, again, other = (puzzle(CLASSIC, Difficulty.NORMAL, Random(seed)) for seed in (1, 1, 2))
    assert one == again != other
    assert one.secret not in repr(one)


@pytest.mark.parametrize(
    ("symbols", "length", "repeats"),
    [
        ("12", 1, True),
        ("1", 4, True),
        ("123", 4, False),
        ("1123", 3, False),
        ("123456789", 7, True),
    ],
)
def test_rules_that_the_engine_cannot_play_are_refused(symbols, length, repeats):
    own = Rules("own", symbols, length, repeats=repeats, notation=CLASSIC.notation, max_guesses=10)
    with pytest.raises(Refusal) as refusal:
        puzzle(own, Difficulty.HARD, Random(0))
    assert refusal.value.reason is Reason.OUT_OF_RANGE


def test_naming_a_level_does_not_import_numpy():
    check = (
        "import sys; from codebreaker.engine import Difficulty; sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
