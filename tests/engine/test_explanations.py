"""Each step is checked by brute force, with nothing but the core's scorer."""

from itertools import combinations
from random import Random

import pytest

from codebreaker import engine
from codebreaker.engine import Difficulty, Fact, explain, explanations, simplest_step
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Level
from tests.engine.games import CLASSIC, all_codes, clues_for, clues_from, human_game, quick_only

CUSTOM = {
    "long": PRESETS["rygb"].customised(6, 30),
    "short": PRESETS["pegs"].customised(3),
    "five": PRESETS["1a2b"].customised(5),
}
RULES = PRESETS | CUSTOM


def is_true(fact, code):
    return (fact.symbol in (code if fact.slot is None else code[fact.slot])) == fact.holds


def proves(codes, facts):
    return all(is_true(fact, code) for fact in facts for code in codes)


def fitting(rules, clues):
    """All the codes, and those that each row allows."""
    codes = set(all_codes(rules))
    return codes, [set(filter(clue.allows, codes)) for clue in clues]


def check_steps(steps, known, allowed):
    """Returns the codes that all the facts leave."""
    for rows, facts in steps:
        assert rows
        assert facts
        assert proves(known.intersection(*(allowed[row] for row in rows)), facts)
        for fewer in combinations(rows, len(rows) - 1):
            left = known.intersection(*(allowed[row] for row in fewer))
            assert not any(proves(left, [fact]) for fact in facts)
        known = {code for code in known if proves([code], facts)}
    return known


@pytest.mark.parametrize("name", quick_only(RULES, "baseball", "rygb"))
def test_a_puzzle_has_no_spare_clue_and_its_steps_reach_its_code_and_set_its_level(name):
    rules, chance = RULES[name], Random(name)
    size = len(all_codes(rules))
    for level in [*Difficulty] * max(1, 2_000 // size) if size < 10_000 else [Difficulty.HARD]:
        made = engine.puzzle(rules, level, chance)
        codes, allowed = fitting(rules, made.clues)
        assert 3 <= len(made.clues) <= 5
        assert all(clue.code in codes - {made.secret} for clue in made.clues)
        assert set.intersection(*allowed) == {made.secret}
        assert all(len(set.intersection(*c)) > 1 for c in combinations(allowed, len(allowed) - 1))

        steps = explain(rules, made.clues)
        assert check_steps(steps, codes, allowed) == {made.secret}
        wide = [len(step.rows) for step in steps if len(step.rows) > 1]
        assert level == ("easy" if not wide else "normal" if wide == [2] else "hard")


@pytest.mark.parametrize("name", quick_only(RULES, "baseball", "rygb"))
def test_at_any_turn_of_a_game_the_steps_prove_all_that_the_rows_do(name):
    rules, chance = RULES[name], Random(name)
    clues, _ = human_game(rules, chance)
    codes, allowed = fitting(rules, clues)
    slots = (None, *range(rules.length))
    facts = [
        Fact(s, slot, holds) for s in rules.symbols for slot in slots for holds in (True, False)
    ]
    strong = [fact for fact in facts if fact.holds or fact.slot is None]
    for turn in range(len(clues) + 1):
        left = codes.intersection(*allowed[:turn])
        known = check_steps(explain(rules, clues[:turn]), codes, allowed)
        assert all(proves(known, [fact]) == proves(left, [fact]) for fact in facts)

        first = simplest_step(rules, clues[:turn])
        assert bool(first) == any(proves(left, [fact]) for fact in strong)
        if first:
            check_steps([first], codes, allowed)
            assert set(first.facts) <= set(strong)
            for fewer in combinations(allowed[:turn], len(first.rows) - 1):
                some = codes.intersection(*fewer)
                assert not any(proves(some, [fact]) for fact in strong)


def test_with_too_many_groups_of_rows_to_try_a_step_still_has_none_spare(monkeypatch):
    made = [engine.puzzle(CLASSIC, Difficulty.HARD, Random(seed)) for seed in range(3)]
    monkeypatch.setattr(explanations, "MOST_GROUPS", 0)
    for each in made:
        steps = explain(CLASSIC, each.clues)
        assert check_steps(steps, *fitting(CLASSIC, each.clues)) == {each.secret}


def test_a_contradiction_names_rows_that_clash_and_no_other():
    rules, chance, sizes = PRESETS["baseball"], Random(0), set()
    for _ in range(30):
        clues = [clues_for(rules.draw(chance), [rules.draw(chance)])[0] for _ in range(7)]
        codes, allowed = fitting(rules, clues)
        if set.intersection(*allowed):
            continue
        with pytest.raises(Refusal) as refusal:
            explain(rules, clues)
        assert refusal.value.reason is Reason.CONTRADICTION
        named = [allowed[row] for row in refusal.value.facts["rows"]]
        assert not codes.intersection(*named)
        assert all(codes.intersection(*fewer) for fewer in combinations(named, len(named) - 1))
        sizes.add(len(named))
    assert sizes >= {2, 3}


def test_every_function_takes_a_presets_name_and_plain_tuples():
    plain, clues = [("1234", (0, 1)), ("5678", (1, 1))], clues_from("1234=0A1B 5678=1A1B")
    for ask in (
        engine.hint,
        engine.explain,
        engine.simplest_step,
        engine.grade,
        lambda rules, clues: engine.review(rules, clues, "5197"),
        lambda rules, clues: engine.choose(rules, clues, Level.PERFECT, Random(0)),
        lambda rules, clues: engine.evade(rules, clues, "5197", Random(0)),
        lambda rules, _: engine.puzzle(rules, "easy", Random(0)),
    ):
        assert ask("1a2b", plain) == ask(CLASSIC, clues)
    assert engine.hint("1a2b", []).left == 3024
    assert engine.strategy("rygb").total == 905


def test_a_name_or_a_code_that_is_not_the_games_is_refused():
    with pytest.raises(ValueError, match="1a2b, bulls"):
        engine.hint("chess", [])
    for code, reason in (("123", Reason.WRONG_LENGTH), ("0123", Reason.NO_ZERO)):
        with pytest.raises(Refusal) as refusal:
            explain("1a2b", [(code, (0, 0))])
        assert refusal.value.reason is reason
