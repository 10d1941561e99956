from random import Random
from statistics import mean

import pytest

from codebreaker.engine import choose, hint, review
from codebreaker.rules import PRESETS, Level
from tests.engine.games import CLASSIC, LARGEST, all_codes, clues_for, play


def last_step(secret, guesses, rules=CLASSIC):
    return review(rules, clues_for(secret, guesses.split()), secret).steps[-1]


@pytest.mark.parametrize("rules", [*PRESETS.values(), LARGEST], ids=lambda r: f"{r.name}{r.length}")
@pytest.mark.parametrize("hard", [False, True])
def test_following_the_hints_gets_full_marks_and_matches_the_engines_line(rules, hard):
    secret = rules.draw(Random(3))
    clues = play(lambda clues: hint(rules, clues, hard=hard).guess, secret)
    result = review(rules, clues, secret, hard=hard)
    assert {step.skill for step in result.steps} == {100}
    assert result.engine_left == (result.steps[0].before, *(step.after for step in result.steps))
    assert result.sampled == (rules is LARGEST)


@pytest.mark.parametrize("name", PRESETS)
def test_a_guess_that_equals_the_hint_by_symmetry_gets_full_marks(name):
    rules, chance = PRESETS[name], Random(4)
    for _ in range(5):
        secret = rules.draw(chance)
        clues = play(lambda clues: choose(rules, clues, Level.PERFECT, chance), secret)
        assert {step.skill for step in review(rules, clues, secret).steps} == {100}


def test_skill_ignores_the_answer_and_luck_averages_fifty():
    rules = PRESETS["rygb"]
    steps = [last_step(secret, "RRRY", rules) for secret in all_codes(rules)]
    assert len({step.skill for step in steps}) == 1
    assert 0 < steps[0].skill < 100
    assert mean(step.luck for step in steps) == pytest.approx(50, abs=0.5)
    assert mean(step.after for step in steps) == pytest.approx(steps[0].expected_left)
    assert max(steps, key=lambda step: step.luck).after == 1


def test_with_one_code_left_only_that_code_is_good():
    known = "1234 1235 1237 1238 1239"
    right, wrong = last_step("1236", f"{known} 1236"), last_step("1236", f"{known} 1263")
    assert (right.before, right.skill, right.luck) == (1, 100, 50)
    assert (wrong.before, wrong.skill, wrong.luck) == (1, 0, 50)


def test_a_guess_that_can_win_beats_a_probe_that_splits_as_well():
    known = "1234 1235 1236 1237"  # 1238 or 1239
    shot, probe = last_step("1239", f"{known} 1238"), last_step("1239", f"{known} 8567")
    assert shot.expected_left == probe.expected_left
    assert 0 < probe.skill < shot.skill == 100


def test_near_the_end_a_guess_that_finishes_as_soon_as_the_best_gets_full_marks():
    step = last_step("1234", "5678 5679 1243 1234")  # 15 guesses for the 6 codes, either way
    assert step.best.expected_left < step.expected_left
    assert step.skill == 100
    assert last_step("1234", "5678 5679 1243 1678").skill < 100


def test_a_guess_that_ties_with_the_best_possible_is_the_best_possible():
    step = last_step("5678", "5612 5678")
    assert (step.best.can_win, step.best.best_possible) == (False, "5678")


def test_on_the_last_turn_only_a_possible_code_is_good():
    rules = CLASSIC.customised(max_guesses=2)
    assert last_step("1236", "1234 1239", rules).skill == 100
    assert last_step("1236", "1234 5678", rules).skill == 0


def test_a_step_names_the_first_clue_that_the_guess_ignored():
    clues = clues_for("1236", ["1234", "1235", "1534", "9876", "1236"])
    ignored = [step.ignored for step in review(CLASSIC, clues, "1236").steps]
    assert ignored == [None, None, 2, 1, None]


def test_a_game_given_up_at_once_still_shows_the_engines_line():
    result = review(CLASSIC, [], "9876")
    assert (result.steps, result.engine_left[0], result.engine_left[-1]) == ((), 3024, 1)
