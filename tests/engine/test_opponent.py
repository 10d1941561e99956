from functools import partial
from random import Random
from statistics import mean

import pytest

from codebreaker.engine import choose, evade
from codebreaker.rules import PRESETS, Level
from codebreaker.scoring import score
from tests.engine.games import CLASSIC, LARGEST, all_codes, by_answer, clues_for, play


def games(rules, level, count):
    chance = Random(5)
    player = partial(choose, rules, level=level, chance=chance)
    return [play(player, rules.draw(chance)) for _ in range(count)]


@pytest.mark.slow
def test_the_levels_differ_and_easy_usually_finishes():
    easy, normal, perfect = ([len(game) for game in games(CLASSIC, level, 300)] for level in Level)
    assert mean(easy) - 1 > mean(normal) > mean(perfect)
    assert mean(turns <= CLASSIC.max_guesses for turns in easy) > 0.8


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("rules", "count"), [(PRESETS["rygb"], 40), (CLASSIC, 20), (LARGEST, 1)])
def test_every_guess_is_legal_and_new(rules, count, level):
    for game in games(rules, level, count):
        guesses = [clue.code for clue in game]
        assert len(set(guesses)) == len(guesses)
        assert rules.repeats or all(len(set(guess)) == rules.length for guess in guesses)


def test_the_perfect_level_varies_so_no_secret_always_beats_it():
    player = partial(choose, CLASSIC, level=Level.PERFECT, chance=Random(6))
    replays = [play(player, "9876") for _ in range(20)]
    assert len({game[0].code for game in replays}) > 15
    assert len({len(game) for game in replays}) > 1


@pytest.mark.parametrize("name", ["1a2b", "rygb", "pegs"])
@pytest.mark.parametrize("seed", range(4))
def test_evil_answers_are_true_least_helpful_and_concede_last(name, seed):
    rules, chance = PRESETS[name], Random(seed)
    left, clues, guess, secret = all_codes(rules), [], "", None
    while guess != secret:
        guess = chance.choice(left)
        secret = evade(rules, clues, guess, chance)
        assert secret in left
        assert secret != guess or left == [guess]
        parts = by_answer(guess, left)
        left = parts[score(guess, secret)]
        assert len(left) == max(map(len, parts.values()))
        clues += clues_for(secret, [guess])
