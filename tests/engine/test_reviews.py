from itertools import islice, product
from random import Random
from statistics import mean

import pytest

from codebreaker.engine import choose, hint, review
from codebreaker.engine.estimates import likely_guesses, margin_of_error
from codebreaker.engine.exact import total_after
from codebreaker.engine.position import Budget, Position
from codebreaker.results import ENGINE_AVERAGE
from codebreaker.rules import PRESETS, Level
from tests.engine.games import (
    CLASSIC,
    LARGEST,
    SOLVED,
    all_codes,
    clues_for,
    clues_from,
    codes_left,
    human_game,
    play,
)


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
        result = review(rules, clues, secret)
        assert {step.skill for step in result.steps} == {100}
        assert len(result.engine_left) - 1 == len(clues)


@pytest.mark.slow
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
    assert (step.best.expected_guesses, step.skill) == (15 / 6, 100)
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


def graded(text, guess):
    clues = clues_from(text)
    secret = codes_left(CLASSIC, clues)[0]
    return review(CLASSIC, [*clues, *clues_for(secret, [guess])], secret).steps[-1]


def test_an_optimal_guess_is_not_marked_down_for_leaving_more_codes():
    clues = "1234=1A2B 5678=0A1B 8432=1A2B"
    optimal, other = graded(clues, "8124"), graded(clues, "8231")
    assert (optimal.skill, optimal.loss, optimal.better) == (100, 0, None)
    assert optimal.best.expected_guesses == 20 / optimal.before
    assert other.expected_left < optimal.expected_left
    assert other.loss == 1 / other.before


def test_a_guess_that_only_looks_best_is_marked_down():
    clues = "8764=0A3B 5876=1A1B 7468=1A2B"
    step = graded(clues, "7346")
    assert (step.best.expected_guesses, step.loss) == (51 / step.before, 4 / step.before)
    assert step.skill < 100
    assert graded(clues, step.better).loss == graded(clues, "1842").loss == 0


def assert_true_to_itself(clues, secret, result):
    for turn, step in enumerate(result.steps):
        fits = all(clue.allows(step.clue.code) for clue in clues[:turn])
        assert step.can_win == fits == (step.ignored is None)
        assert step.best.can_win == all(clue.allows(step.best.guess) for clue in clues[:turn])
        assert all(clue.allows(step.best.best_possible) for clue in clues[:turn])
        assert step.loss >= 0
        assert 0 <= step.skill <= 100
        assert (step.skill == 100) == (step.loss == 0)
        assert step.better in ((None, step.best.guess) if step.loss else (None,))
        if step.exact:
            assert (step.better is None) == (step.loss == 0)
        elif step.better:
            assert step.loss >= margin_of_error(step.before)
    assert result.loss == pytest.approx(sum(step.loss for step in result.steps))
    assert len(clues) + result.to_go == pytest.approx(result.par + result.loss - result.luck)
    assert (result.to_go == 0) == (clues[-1].code == secret)
    assert not result.exact or all(step.exact for step in result.steps)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.slow
def test_in_a_solved_game_every_figure_of_a_review_is_exact(name, hard):
    rules, chance = PRESETS[name].customised(max_guesses=30), Random(7)
    for _ in range(4):
        clues, secret = human_game(rules, chance, hard=hard)
        clues = clues[: chance.choice([2, 30, 30])]
        result = review(rules, clues, secret, hard=hard)
        assert result.exact
        assert_true_to_itself(clues, secret, result)

        # Luck is what each answer left to do, beside what the guess stood to leave.
        to_do = [*(step.best.expected_guesses for step in result.steps), result.to_go]
        stood = [step.best.expected_guesses + step.loss - 1 for step in result.steps]
        assert result.par == to_do[0]
        assert result.luck == pytest.approx(sum(stood) - sum(to_do[1:]))

        for turn, step in enumerate(result.steps):
            position = Position.of(rules, clues[:turn])
            ours, theirs = (
                total_after(position, guess, hard=hard)
                for guess in (step.clue.code, step.best.guess)
            )
            assert (ours > theirs) == (step.better is not None) == (step.skill < 100)


@pytest.mark.parametrize(
    "rules",
    [
        PRESETS["mastermind"],
        PRESETS["super"],
        PRESETS["pegs"].customised(length=3),
        CLASSIC.customised(max_guesses=5),
        PRESETS["pegs"].customised(max_guesses=3),
    ],
    ids=lambda rules: f"{rules.name} {rules.length} {rules.max_guesses}",
)
@pytest.mark.parametrize("hard", [False, True])
def test_elsewhere_a_review_says_that_it_is_an_estimate(rules, hard):
    chance = Random(8)
    for _ in range(3):
        clues, secret = human_game(rules, chance, hard=hard)
        result = review(rules, clues, secret, hard=hard)
        assert not result.exact
        assert_true_to_itself(clues, secret, result)


@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.slow
def test_an_estimate_beyond_the_margin_has_the_guesses_in_their_true_order(name):
    rules, chance, beyond = PRESETS[name], Random(9), 0
    for _ in range(8):
        clues, secret = human_game(rules, chance)
        for turn, step in enumerate(review(rules, clues, secret).steps):
            position = Position.of(rules, clues[:turn])
            ours, theirs = (position.split(code) for code in (step.clue.code, step.best.guess))
            gap = likely_guesses(ours) - likely_guesses(theirs)
            assert gap > -margin_of_error(step.before) or not step.exact
            if step.exact and gap >= margin_of_error(step.before):
                beyond += 1
                assert step.loss > 0
    assert beyond


def test_in_a_large_game_only_a_clear_slip_is_told_of_a_better_guess():
    slip, near = (last_step("RYGBO", guess, PRESETS["super"]) for guess in ("RRRRR", "RRRYG"))
    assert (slip.exact, slip.better) == (False, slip.best.guess)
    assert (near.exact, near.better) == (False, None)
    assert 0 < near.loss < slip.loss


@pytest.mark.slow
def test_luck_in_guesses_averages_zero():
    rules = PRESETS["rygb"]
    games = ((clues_for(secret, ["RRRY"]), secret) for secret in all_codes(rules))
    assert mean(review(rules, *game).luck for game in games) == pytest.approx(0)


@pytest.mark.parametrize("name", ["mastermind", "yinyang", "super"])
def test_par_is_never_above_what_the_engine_itself_takes(name):
    rules = PRESETS[name]
    assert review(rules, [], rules.draw(Random(0))).par <= ENGINE_AVERAGE[name]


def test_a_review_that_runs_out_of_work_estimates_the_rest_and_still_adds_up(monkeypatch):
    rules, secret = PRESETS["rygb"].customised(6, 30), "GBBGGB"
    clues = clues_for(secret, map("".join, islice(product("RY", repeat=6), 30)))
    budget = Budget(20_000_000)
    monkeypatch.setattr("codebreaker.engine.reviews.Budget", lambda _: budget)
    result = review(rules, clues, secret)
    assert -5_000_000 < budget.left <= 0
    assert not result.exact
    assert all(step.better for step in result.steps[1:])
    assert len(clues) + result.to_go == pytest.approx(result.par + result.loss - result.luck)
