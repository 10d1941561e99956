from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker.engine.codes import every_code, score_many, score_one, spell, unpack
from codebreaker.engine.position import Position
from codebreaker.rules import PRESETS
from codebreaker.scoring import score
from tests.engine.games import all_codes, clues_for

any_rules = st.builds(
    lambda rules, length: rules.customised(length=length),
    st.sampled_from(list(PRESETS.values())),
    st.integers(3, 6),
)
seeded = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def as_array(rules, codes):
    return np.array([[rules.symbols.index(s) for s in code] for code in codes], np.uint8).T


@pytest.mark.parametrize("name", PRESETS)
def test_every_code_is_listed_once_in_order(name):
    rules = PRESETS[name]
    codes = every_code(rules)
    assert [spell(rules, codes, index) for index in range(codes.shape[1])] == all_codes(rules)


@seeded
@given(any_rules, st.integers())
def test_both_vector_scorers_equal_the_cores(rules, seed):
    chance = Random(seed)
    codes = [rules.draw(chance) for _ in range(25)]
    array = as_array(rules, codes)
    for guess, row in zip(codes, np.vstack(list(score_many(rules, array, array))), strict=True):
        assert [unpack(rules, answer) for answer in row] == [score(guess, s) for s in codes]
        assert score_one(rules, guess, array).tolist() == row.tolist()


@seeded
@given(any_rules, st.integers(), st.integers(0, 30))
def test_the_secret_is_always_among_the_codes_left(rules, seed, turns):
    chance = Random(seed)
    secret = rules.draw(chance)
    clues = clues_for(secret, [rules.draw(chance) for _ in range(turns)])
    position = Position.of(rules, clues)
    assert (position.possible == as_array(rules, [secret])).all(axis=0).any()
    another = position.code(chance.randrange(position.left))
    assert all(clue.allows(another) for clue in clues)
