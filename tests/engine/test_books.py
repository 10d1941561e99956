import json
from functools import cache
from random import Random

import pytest

from codebreaker.engine import choose, hint, strategy
from codebreaker.engine.book import book_for
from codebreaker.engine.position import Position
from codebreaker.rules import PRESETS, Level
from codebreaker.scoring import score
from tests.engine.games import CLASSIC, all_codes, clues_from, play, turns_for_all

STRENGTH = {  # total guesses over all secrets, the worst case, and whether it is proved
    "rygb": (905, 5, True),
    "pegs": (5625, 6, True),
    "1a2b": (14914, 7, True),
    "bulls": (26274, 7, True),
    "mastermind": (55741, 8, False),
    "super": (179033, 8, False),
}
strategy_for = cache(lambda name: strategy(PRESETS[name]))


def by_tree(name):
    def player(clues):
        node = strategy_for(name).tree
        for clue in clues:
            node = node["next"][str(clue.feedback)]
        return node["guess"]

    return player


@pytest.mark.parametrize("name", STRENGTH)
def test_the_book_finds_every_secret_in_the_stated_total(name):
    turns = list(turns_for_all(by_tree(name), all_codes(PRESETS[name])))
    found = strategy_for(name)
    assert (found.total, found.worst, found.optimal) == STRENGTH[name]
    assert (found.total, found.worst, found.secrets) == (sum(turns), max(turns), len(turns))
    assert set(book_for(PRESETS[name]).guesses.values()) <= set(all_codes(PRESETS[name]))


@pytest.mark.parametrize("name", STRENGTH)
def test_hints_and_the_perfect_level_play_the_book(name):
    rules, chance = PRESETS[name], Random(1)

    def by_hint(clues):
        advice = hint(rules, clues)
        assert advice.optimal == (STRENGTH[name][2] or advice.worst_left == 1)
        return advice.guess

    for _ in range(25):
        secret = rules.draw(chance)
        assert play(by_hint, secret) == play(by_tree(name), secret)

        # However the perfect level varies its guesses, it never leaves the book.
        disguised = play(lambda clues: choose(rules, clues, Level.PERFECT, chance), secret)
        for turn in range(len(disguised)):
            position = Position.of(rules, disguised[:turn])
            assert position.left <= 2 or book_for(rules).look_up(position)


@pytest.mark.parametrize("name", ["rygb", "pegs", "1a2b", "bulls"])
def test_the_perfect_level_keeps_the_optimum_however_it_varies(name):
    rules, chance = PRESETS[name], Random(2)
    turns = turns_for_all(lambda c: choose(rules, c, Level.PERFECT, chance), all_codes(rules))
    assert sum(turns) == STRENGTH[name][0]


def test_another_opening_is_still_in_the_book():
    usual, other = (hint(CLASSIC, clues_from(f"{code}=0A2B")) for code in ("1234", "8657"))
    assert other.optimal
    assert (other.expected_left, other.worst_left) == (usual.expected_left, usual.worst_left)


def test_a_book_depends_on_the_codes_alone():
    assert book_for(PRESETS["yinyang"]) is book_for(PRESETS["mastermind"])
    assert book_for(CLASSIC.customised(max_guesses=30)) is book_for(CLASSIC)
    assert not book_for(CLASSIC.customised(length=5)).guesses


def test_a_new_preset_is_searched_live_until_it_has_a_book(monkeypatch):
    mini = CLASSIC.customised(length=3)
    monkeypatch.setitem(PRESETS, "mini", mini)
    advice = hint(mini, [])
    assert (advice.guess, advice.optimal) == ("123", False)


def test_the_tree_is_json_with_no_entry_for_the_win():
    tree = strategy_for("rygb").tree
    assert json.loads(json.dumps(tree)) == tree
    answers = {str(score(tree["guess"], secret)) for secret in all_codes(PRESETS["rygb"])}
    assert set(tree["next"]) == answers - {"4A0B"}


def test_the_planner_writes_the_book_that_ships():
    pytest.importorskip("numba")
    from codebreaker.engine.offline.planner import Planner

    assert Planner(PRESETS["rygb"]).plan() == book_for(PRESETS["rygb"])
