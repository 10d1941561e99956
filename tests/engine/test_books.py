import json
from functools import cache
from random import Random

import pytest

from codebreaker.engine import choose, hint, strategy
from codebreaker.engine.book import book_for
from codebreaker.engine.exact import solve
from codebreaker.engine.position import Position
from codebreaker.results import ENGINE_AVERAGE
from codebreaker.rules import PRESETS, Level
from codebreaker.scoring import score
from tests.engine.games import (
    CLASSIC,
    SOLVED,
    all_codes,
    clues_from,
    play,
    quick_only,
    turns_for_all,
)

STRENGTH = {  # total guesses over all secrets, the worst case, and whether it is proved
    "rygb": (905, 5, True),
    "pegs": (5625, 6, True),
    "1a2b": (14914, 7, True),
    "bulls": (26274, 7, True),
    "baseball": (2337, 6, True),
    "hitblow": (3575, 7, True),
    "mastermind": (55703, 8, False),
    "super": (179010, 8, False),
}
strategy_for = cache(lambda name: strategy(PRESETS[name]))


def by_tree(name):
    def player(clues):
        node = strategy_for(name).tree
        for clue in clues:
            node = node["next"][str(clue.feedback)]
        return node["guess"]

    return player


@pytest.mark.parametrize("name", quick_only(STRENGTH, "rygb", "baseball", "1a2b"))
def test_the_strategy_finds_every_secret_in_the_stated_total(name):
    turns = list(turns_for_all(by_tree(name), all_codes(PRESETS[name])))
    found = strategy_for(name)
    assert (found.total, found.worst, found.optimal) == STRENGTH[name]
    assert (found.total, found.worst, found.secrets) == (sum(turns), max(turns), len(turns))
    assert ENGINE_AVERAGE[name] == round(found.total / found.secrets, 3)
    assert set(book_for(PRESETS[name]).guesses.values()) <= set(all_codes(PRESETS[name]))
    check_that_hints_and_the_perfect_level_play_it(name)  # here, as the strategy is slow to make


def check_that_hints_and_the_perfect_level_play_it(name):
    rules, chance = PRESETS[name], Random(1)

    def by_hint(clues):
        advice = hint(rules, clues)
        assert advice.optimal or not STRENGTH[name][2]
        return advice.guess

    for _ in range(10):
        secret = rules.draw(chance)
        assert play(by_hint, secret) == play(by_tree(name), secret)

        # However the perfect level varies its guesses, it never needs the live search.
        disguised = play(lambda clues: choose(rules, clues, Level.PERFECT, chance), secret)
        for turn in range(len(disguised)):
            position = Position.of(rules, disguised[:turn])
            assert solve(position) or book_for(rules).look_up(position)


@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.slow
def test_the_perfect_level_keeps_the_optimum_however_it_varies(name):
    rules, chance = PRESETS[name], Random(2)
    turns = turns_for_all(lambda c: choose(rules, c, Level.PERFECT, chance), all_codes(rules))
    assert sum(turns) == STRENGTH[name][0]


def test_another_opening_is_still_in_the_book():
    rules = PRESETS["mastermind"]
    opening = hint(rules, []).guess
    other = opening[::-1].translate(str.maketrans("0123", "9876"))
    usual, disguised = (Position.of(rules, clues_from(f"{c}=0A1B")) for c in (opening, other))
    ours, theirs = (p.split(book_for(rules).look_up(p)) for p in (usual, disguised))
    assert ours.sizes == theirs.sizes


def test_a_book_or_a_table_depends_on_the_codes_alone():
    assert book_for(PRESETS["yinyang"]) is book_for(PRESETS["mastermind"])
    assert not book_for(PRESETS["mastermind"].customised(length=5)).guesses
    assert hint(CLASSIC.customised(max_guesses=30), []) == hint(CLASSIC, [])


def test_a_new_preset_is_searched_live_until_it_has_a_book(monkeypatch):
    mini = PRESETS["pegs"].customised(length=3)
    monkeypatch.setitem(PRESETS, "mini", mini)
    advice = hint(mini, [])
    assert (advice.guess, advice.optimal) == ("RYG", False)


def test_the_tree_is_json_with_no_entry_for_the_win():
    tree = strategy_for("rygb").tree
    assert json.loads(json.dumps(tree)) == tree
    answers = {str(score(tree["guess"], secret)) for secret in all_codes(PRESETS["rygb"])}
    assert set(tree["next"]) == answers - {"4A0B"}


@pytest.mark.needs("numba")
def test_a_wide_enough_planner_finds_the_optimum():
    from codebreaker.engine.offline.planner import Planner

    rules = PRESETS["rygb"]
    book = Planner(rules, width=10).plan()

    def player(clues):
        position = Position.of(rules, clues)
        return book.look_up(position) or position.code(0)

    assert sum(turns_for_all(player, all_codes(rules))) == 905
