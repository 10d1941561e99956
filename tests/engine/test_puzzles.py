import subprocess
import sys
from functools import cache
from random import Random

import pytest

from codebreaker.engine import Difficulty, puzzle
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Rules
from tests.engine.games import CLASSIC, all_codes


@cache
def facts_by_code(rules):
    """What each slot holds, then how many there are of each symbol."""
    return {code: (*code, *map(code.count, rules.symbols)) for code in all_codes(rules)}


def case_splits(allowed, options):
    """`allowed` has the facts of each code that each clue allows. `options` are still open."""
    before = None
    while before != options:
        before = options
        for codes in allowed:
            fitting = [c for c in codes if all(f in o for f, o in zip(c, options, strict=True))]
            if not fitting:
                return 0
            options = [set(column) for column in zip(*fitting, strict=True)]
    undecided = [index for index, option in enumerate(options) if len(option) > 1]
    if not undecided:
        return 0
    at = min(undecided, key=lambda index: len(options[index]))
    cases = ([*options[:at], {fact}, *options[at + 1 :]] for fact in options[at])
    return 1 + sum(case_splits(allowed, case) for case in cases)


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("name", PRESETS)
def test_a_puzzle_has_one_answer_no_spare_clue_and_its_level(name, difficulty):
    rules, chance = PRESETS[name], Random(name)
    facts = facts_by_code(rules)
    for _ in range(max(1, min(8, 10_000 // len(facts)))):
        made = puzzle(rules, difficulty, chance)
        allowed = [set(filter(clue.allows, facts)) for clue in made.clues]
        assert 3 <= len(made.clues) <= 5
        assert all(clue.code in facts and clue.code != made.secret for clue in made.clues)
        assert set.intersection(*allowed) == {made.secret}
        for spared in range(len(allowed)):
            assert len(set.intersection(*allowed[:spared], *allowed[spared + 1 :])) > 1

        splits = case_splits(
            [[facts[code] for code in codes] for codes in allowed],
            [set(column) for column in zip(*facts.values(), strict=True)],
        )
        assert difficulty == ("easy" if not splits else "normal" if splits <= 2 else "hard")


def test_a_puzzle_follows_from_the_seed_and_keeps_its_secret_out_of_logs():
    one, again, other = (puzzle(CLASSIC, Difficulty.NORMAL, Random(seed)) for seed in (1, 1, 2))
    assert one == again != other
    assert one.secret not in repr(one)


def test_rules_too_small_for_a_puzzle_are_refused():
    tiny = Rules("tiny", "12", 1, repeats=True, notation=CLASSIC.notation, max_guesses=10)
    with pytest.raises(Refusal) as refusal:
        puzzle(tiny, Difficulty.HARD, Random(0))
    assert refusal.value.reason is Reason.OUT_OF_RANGE


def test_naming_a_level_does_not_import_numpy():
    check = (
        "import sys; from codebreaker.engine import Difficulty; sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
