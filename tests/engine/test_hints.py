import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from codebreaker.engine import choose, evade, explain, hint, review
from codebreaker.engine.hints import best_guess
from codebreaker.engine.position import Position
from codebreaker.engine.search import best_overall, best_possible
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Level
from tests.engine.games import (
    CLASSIC,
    LARGEST,
    all_codes,
    by_answer,
    clues_for,
    clues_from,
    codes_left,
    play,
)

PEGS = PRESETS["pegs"]
PROBE_IS_BEST = clues_from("1234=3A0B 1235=3A0B")  # 1236, 1237, 1238 or 1239


def test_importing_the_engine_does_not_import_numpy():
    check = "import sys, codebreaker.engine; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("rules", [PRESETS["rygb"], PEGS.customised(3), CLASSIC.customised(3)])
@pytest.mark.parametrize("seed", range(6))
def test_the_live_search_equals_trying_every_guess(rules, seed):
    chance = Random(seed)
    clues = clues_for(rules.draw(chance), [rules.draw(chance) for _ in range(1 + seed % 3)])
    left = codes_left(rules, clues)

    def badness(guess):
        return sum(len(part) ** 2 for part in by_answer(guess, left).values()), guess not in left

    position = Position.of(rules, clues)
    possible = best_possible(position)
    assert possible.split.guess == min(left, key=badness)
    assert best_overall(position, possible).split.guess == min(all_codes(rules), key=badness)
    assert best_overall(position) == best_overall(position, possible)


def test_with_two_turns_left_the_hint_has_the_best_chance_to_win():
    rules = PEGS.customised(length=3, max_guesses=3)
    for clues in (clues_for(secret, ["RRY"]) for secret in ("GGG", "RGB", "YGB", "RYG")):
        left = codes_left(rules, clues)
        most = max(len(by_answer(guess, left)) for guess in all_codes(rules))
        advice = hint(rules, clues)
        assert len(by_answer(advice.guess, left)) == most
        assert (advice.optimal, advice.expected_guesses) == (False, None)


def test_a_probe_is_called_a_probe_and_comes_with_a_code_that_can_win():
    advice = hint(CLASSIC, PROBE_IS_BEST)
    assert (advice.left, advice.can_win, advice.best_possible) == (4, False, "1236")
    assert (advice.expected_left, advice.worst_left) == (1.5, 2)


def test_the_last_turn_is_never_spent_on_a_probe():
    assert hint(CLASSIC.customised(max_guesses=3), PROBE_IS_BEST).guess == "1236"


def test_a_hard_hint_fits_every_clue():
    for secret in Random(0).sample(all_codes(PEGS), 20):
        clues = play(lambda clues: hint(PEGS, clues, hard=True).guess, secret)
        for turn, clue in enumerate(clues):
            assert all(earlier.allows(clue.code) for earlier in clues[:turn])


@pytest.mark.parametrize("guesses", ["1234", "1234 1235"], ids=["early", "late"])
def test_two_secrets_with_the_same_clues_get_the_same_hint(guesses):
    advice = hint(CLASSIC, clues_for("1236", guesses.split()))
    for secret in ("1236", "1239"):  # a review is told the secret, and must not use it to advise
        clues = clues_for(secret, [*guesses.split(), "9876"])
        assert review(CLASSIC, clues, secret).steps[-1].best == advice


def test_only_a_proof_makes_a_hint_optimal():
    assert hint(PEGS, []).expected_guesses == 5625 / 1296
    assert hint(PEGS, [], hard=True).optimal
    assert hint(PEGS, clues_from("RRRR=0A0B")).optimal
    for rules in (PRESETS["super"], PEGS.customised(max_guesses=5)):
        advice = hint(rules, [])
        assert (advice.optimal, advice.expected_guesses) == (False, None)


@pytest.mark.parametrize("name", ["1a2b", "bulls", "mastermind", "rygb", "pegs", "super"])
@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_hints_win_every_kind_of_game(name, length):
    rules = PRESETS[name].customised(length=length)
    clues = play(lambda clues: hint(rules, clues).guess, rules.draw(Random(length)))
    assert len(clues) <= rules.max_guesses


def test_the_largest_game_samples_says_so_and_gives_the_same_hint_in_any_thread():
    clues = clues_from("000000=0A0B")
    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(lambda _: hint(LARGEST, clues), range(2))
    assert one == other
    assert one.guess == best_guess(Position.of(LARGEST, clues))
    assert (one.left, one.sampled, one.optimal) == (9**6, True, False)


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("1234=3A1B", 1),
        ("1234=9A9B", 1),
        ("1234=0A7B", 1),
        ("1234=0A0B 5678=0A0B 1235=0A0B", 2),
        ("1234=1A0B 5678=0A2B 1234=0A1B", 3),
    ],
)
def test_a_contradiction_names_the_first_clue_that_cannot_be_true(text, turn):
    clues = clues_from(text)
    code, (hits, pseudo_hits) = clues[turn - 1]
    facts = {"turn": turn, "code": code, "hits": hits, "pseudo_hits": pseudo_hits}
    for ask in (
        lambda: hint(CLASSIC, clues),
        lambda: explain(CLASSIC, clues),
        lambda: review(CLASSIC, clues, "9876"),
        lambda: choose(CLASSIC, clues, Level.EASY, Random(0)),
        lambda: evade(CLASSIC, clues, "9876", Random(0)),
    ):
        with pytest.raises(Refusal) as refusal:
            ask()
        assert refusal.value.reason is Reason.CONTRADICTION
        assert refusal.value.facts.items() >= facts.items()
