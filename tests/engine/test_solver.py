from random import Random

import pytest

from codebreaker.engine import exact, hint, review
from codebreaker.engine.position import Position
from codebreaker.engine.solver import OutOfSteps, Solver
from codebreaker.rules import PRESETS
from tests.engine.games import CLASSIC, SOLVED, brute_force, clues_for, clues_from, codes_left


def small_position(rules, chance, most):
    """Random guesses, until they leave from half of `most` codes up to `most`."""
    while True:
        secret, position = rules.draw(chance), Position.of(rules)
        while position.left > most:
            position = position.after(*clues_for(secret, [rules.draw(chance)]))
        if position.left >= most // 2:
            return position


@pytest.mark.parametrize(
    ("rules", "hard", "most"),
    [
        (PRESETS["rygb"], False, 16),
        (PRESETS["pegs"], False, 10),
        (CLASSIC, False, 8),
        (PRESETS["bulls"], False, 7),
        (PRESETS["pegs"].customised(length=3), False, 14),
        (PRESETS["rygb"].customised(length=5), False, 9),
        (PRESETS["pegs"], True, 50),
        (CLASSIC, True, 36),
    ],
    ids=lambda value: getattr(value, "name", None),
)
@pytest.mark.slow
def test_hints_and_losses_equal_brute_force(rules, hard, most):
    rules, chance = rules.customised(max_guesses=30), Random(most)
    total_after, least = brute_force(rules, hard=hard)
    for _ in range(2):
        clues = small_position(rules, chance, most).clues
        left = tuple(codes_left(rules, clues))
        advice = hint(rules, clues, hard=hard)
        assert advice.optimal
        assert advice.expected_guesses == least(left) / len(left)
        assert total_after(advice.guess, left) == least(left)
        by_possible = min(total_after(code, left) for code in left)
        assert total_after(advice.best_possible, left) == by_possible
        assert advice.can_win == (by_possible == least(left))

        for guess in (chance.choice(left), chance.choice(left) if hard else rules.draw(chance)):
            played = [*clues, *clues_for(left[0], [guess])]
            step = review(rules, played, left[0], hard=hard).steps[-1]
            assert step.exact
            assert step.loss == (total_after(guess, left) - least(left)) / len(left)


@pytest.mark.parametrize("name", SOLVED)
def test_the_total_is_what_following_the_solver_takes(name):
    position = small_position(PRESETS[name], Random(0), 100)
    solution = exact.solve(position)
    assert exact.total_after(position, solution.guess) == solution.total


def test_past_the_limit_on_work_a_hint_is_only_the_best_found(monkeypatch):
    clues = clues_from("2891=0A1B 5613=0A2B 7134=0A2B")
    assert hint(CLASSIC, clues).optimal
    with pytest.raises(OutOfSteps):
        Solver(Position.of(CLASSIC, clues), steps=100).solve()

    monkeypatch.setattr(exact, "STEPS_BELOW_A_TABLE", 100)
    advice = hint(CLASSIC, clues)
    assert (advice.left, advice.optimal, advice.expected_guesses) == (70, False, None)
