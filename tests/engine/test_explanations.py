"""Each step is checked by brute force, with nothing but the core's scorer."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from codebreaker import engine
from codebreaker.engine import Copies, Difficulty, Fact, explain, simplest_step, techniques
from codebreaker.engine.examples import examples
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS, Level
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import ENGLISH, words_for
from cogs.ui.steps import write_steps
from tests.engine.brute_force import RULES, SCALE, codes_of
from tests.engine.games import CLASSIC, clues_for, clues_from, human_game, quick_only
from tests.engine.reader import SENTENCES, Reader, slots_of, symbols_of

SIMPLE = {"count", "hits", "last"}
ROWS_READ = {"count": [1], "hits": [1], "last": [0], "compare": [2], "suppose": [0, 1, 2]}


def check_steps(rules, clues, steps):
    """Check each step's facts and its sentences. Returns the codes that all the facts leave."""
    codes = codes_of(rules)
    facts = []
    copies = []
    for step in steps:
        proved = [*step.facts, *step.copies]
        assert proved
        assert not set(proved) & {*facts, *copies}
        assert codes.prove(codes.fitting([clues[row] for row in step.rows], facts), proved)
        read = {row for inference in step.why.inferences for row in inference.clues}
        if step.technique != "cases":
            assert len(read) in ROWS_READ[step.technique]
            assert copies or read == set(step.rows)
        Reader(rules, clues, [*facts, *copies], step).check()
        facts += step.facts
        copies += step.copies
    for language in LANGUAGES:
        assert len(write_steps(steps, words_for(language))) == len(steps)
    return codes.fitting(claims=facts)


def is_solved_by_sums(rules, clues, *, compares):
    """Force the terms of any sum that is full or needs them all, until nothing changes.

    This is a second, plainer solver, with none of the engine's code.
    """
    every = symbols_of(rules.symbols * (rules.length if rules.repeats else 1))
    sums = [(every, set(), rules.length)]
    for slot in range(rules.length):
        sums.append(({Fact(symbol, slot, True) for symbol in rules.symbols}, set(), 1))
    for symbol in rules.symbols:
        sums.append((slots_of(symbol * rules.length), {t for t in every if t.symbol == symbol}, 0))
    rows = [(symbols_of(code), slots_of(code), sum(answer), answer.hits) for code, answer in clues]
    for has, holds, found, hits in rows:
        sums += [(has, set(), found), (every - has, set(), rules.length - found)]
        sums.append((holds, set(), hits))
    for one, other in combinations(rows if compares else [], 2):
        for terms, total in ((0, 2), (1, 3)):
            added = one[terms] - other[terms]
            sums.append((added, other[terms] - one[terms], one[total] - other[total]))
        neither = every - one[0] - other[0]
        sums.append((one[0] & other[0], neither, one[2] + other[2] - rules.length))
    sums += [(taken, added, -value) for added, taken, value in sums]

    true = set()
    false = set()
    for _ in range(3 * len(every)):
        for added, taken, value in sums:
            if len(added - false) - len(taken & true) == value:
                true |= added - false
                false |= taken - true
        true |= symbols_of([term.symbol for term in true - every])
    return len(true - every) == rules.length


def puzzles_each(rules):
    return SCALE * (3 if len(codes_of(rules).codes) < 1000 else 1)


@pytest.mark.parametrize("name", quick_only(RULES, "baseball", "rygb"))
def test_a_puzzle_has_no_spare_clue_and_needs_its_levels_technique_in_12_checked_steps(name):
    rules = RULES[name]
    chance = Random(name)
    codes = codes_of(rules)
    for level in [*Difficulty] * puzzles_each(rules):
        made = engine.puzzle(rules, level, chance)
        clues = made.clues
        assert 3 <= len(clues) <= 5
        assert all(clue.code in set(codes.codes) - {made.secret} for clue in clues)
        assert codes.spelt(codes.fitting(clues)) == [made.secret]
        assert all(codes.fitting(c).bit_count() > 1 for c in combinations(clues, len(clues) - 1))

        steps = explain(rules, clues)
        assert len(steps) <= 12
        assert codes.spelt(check_steps(rules, clues, steps)) == [made.secret]
        placed = [fact for step in steps for fact in step.facts if fact in slots_of(made.secret)]
        assert len(placed) == rules.length
        supposing = (step.why.inferences for step in steps if step.why.supposed)
        assert all(len({row for each in why for row in each.clues}) <= 1 for why in supposing)
        harder = {step.technique for step in steps} - SIMPLE
        if level == "hard":
            assert harder - {"compare"} == {"suppose"}
        else:
            assert harder == ({"compare"} if level == "normal" else set())
        assert level == "easy" or not is_solved_by_sums(rules, clues, compares=level == "hard")


def test_the_plainer_solver_solves_what_it_should():
    one_row_at_a_time = clues_from("1234=0A0B 5678=4A0B")
    two_rows = clues_from("2209=1A1B 0212=2A0B 3885=2A0B 5592=0A2B")
    assert is_solved_by_sums(CLASSIC, one_row_at_a_time, compares=False)
    assert is_solved_by_sums(PRESETS["mastermind"], two_rows, compares=True)
    assert not is_solved_by_sums(PRESETS["mastermind"], two_rows, compares=False)


def check_game(rules, clues):
    """Check the explanation and the hint's step at each turn. Returns the hints' techniques."""
    codes = codes_of(rules)
    slots = (None, *range(rules.length))
    facts = [
        Fact(s, slot, holds) for s in rules.symbols for slot in slots for holds in (True, False)
    ]
    strong = [fact for fact in facts if fact.holds or fact.slot is None]
    used = Counter()
    for turn in range(1, len(clues) + 1):
        before = codes.fitting(clues[: turn - 1])
        left = codes.fitting(clues[:turn])
        known = check_steps(rules, clues, explain(rules, clues[:turn]))
        assert all(codes.prove(known, [fact]) == codes.prove(left, [fact]) for fact in facts)

        step = simplest_step(rules, clues[:turn])
        used[step and step.technique] += 1
        if not step:
            assert all(codes.prove(before, [f]) == codes.prove(left, [f]) for f in strong)
            continue
        proved = [*step.facts, *step.copies]
        assert turn - 1 in step.rows
        assert codes.prove(codes.fitting(clues[row] for row in step.rows), proved)
        assert not codes.prove(before, proved)
        # What a hint takes as known must follow from the earlier rows that it shows.
        shown = codes.fitting(clues[row] for row in step.rows if row < turn - 1)
        counts = [Copies(s, n, h) for s in rules.symbols for n in (2, 3, 4, 5, 6) for h in (1, 0)]
        given = [claim for claim in (*facts, *counts) if codes.prove(shown, [claim])]
        Reader(rules, clues, [] if step.technique == "cases" else given, step).check()
    return used


@pytest.mark.parametrize("name", quick_only(RULES, "baseball", "rygb"))
def test_at_any_turn_the_steps_prove_all_that_the_rows_do_and_the_hint_proves_something_new(name):
    rules = RULES[name]
    chance = Random(name)
    assert explain(rules, []) == []
    assert simplest_step(rules, []) is None
    for _ in range(puzzles_each(rules)):
        assert check_game(rules, human_game(rules, chance)[0])


GAMES_WITH_EVERY_SENTENCE = [
    ("baseball", "123=0A1B 456=0A0B 938=0A1B 791=3A0B"),
    ("baseball", "923=1A0B 569=1A0B 968=0A1B 386=1A1B 536=1A1B 583=3A0B"),
    ("baseball", "123=0A1B 456=0A1B 572=0A2B 735=2A0B 715=3A0B"),
    ("baseball", "326=0A1B 274=1A1B 764=0A1B 297=1A0B 245=3A0B"),
    ("baseball", "952=0A2B 297=2A0B 294=2A0B 594=1A0B 296=2A0B 298=2A0B 293=3A0B"),
    ("baseball", "216=0A2B 672=1A1B 624=2A0B 623=3A0B"),
    ("baseball", "147=0A1B 875=0A1B 251=0A1B 534=0A1B 428=1A0B 318=0A1B 723=3A0B"),
    (
        "baseball",
        "381=1A0B 357=0A0B 286=1A0B 921=1A1B 261=2A0B 583=0A0B 291=2A0B 271=2A0B 241=3A0B",
    ),
    ("baseball", "953=0A0B 147=0A0B 628=0A3B 286=3A0B"),
    ("baseball", "193=1A0B 573=0A0B 146=0A1B 894=2A0B 294=3A0B"),
    ("rygb", "GYRY=1A2B GBYR=3A0B BRGY=1A2B GRYR=4A0B"),
    ("rygb", "RRRB=2A1B RBRY=1A2B YRRR=4A0B"),
    ("rygb", "BGRR=1A2B GRGR=0A2B RYRB=2A2B RGBY=2A1B RBBG=2A0B RBRY=4A0B"),
    ("1a2b", "1234=1A1B 5678=0A2B 6283=0A2B 4837=1A1B 8135=2A0B 7136=1A1B 2735=4A0B"),
    ("pegs", "RYGB=1A2B OPRY=0A3B BYPR=0A4B PRYB=4A0B"),
]


@pytest.mark.slow
def test_every_sentence_of_a_reason_comes_up_and_is_checked():
    Reader.seen.clear()
    used = Counter()
    for name, text in GAMES_WITH_EVERY_SENTENCE:
        used += check_game(PRESETS[name], clues_from(text))
    assert SENTENCES.keys() - Reader.seen == set()
    assert used.keys() == {"count", "hits", "compare", "suppose", "cases", None}


@pytest.mark.parametrize(
    ("rules", "text", "first_step"),
    [
        (
            "1a2b",
            "1284=1A2B 9613=1A1B",
            "1. Compare: Rows 1 and 2 find 3 + 2 = 5 digits. The code has only 4 digits, so we "
            "counted at least 1 digit twice. Only what both rows have can be counted twice, so "
            "that is 1. With each counted once, we have 5 − 1 = 4 digits: the whole code. There is "
            "no room for more from outside these two rows. "
            "So 1 is in the code, and 5 and 7 are out.",
        ),
        (
            "pegs",
            "RRYY=3A0B",
            "1. Count: Row 1 finds 3 pegs. Apart from R, there is only Y\N{NO-BREAK SPACE}×2, "
            "which makes 2 pegs at most. The rest must be R. So R is in the code.",
        ),
    ],
)
def test_a_step_gives_its_reason(rules, text, first_step):
    steps = explain(rules, clues_from(text))
    assert write_steps(steps, ENGLISH, lambda symbol, _: symbol)[0] == first_step


def test_a_step_that_leans_on_a_repeat_lists_the_row_that_proved_it():
    steps = explain("pegs", clues_from("RRRR=2A0B RRYG=1A1B"))
    assert (steps[0].rows, steps[0].copies) == ((0,), (Copies("R", 2, True),))
    leaning = next(step for step in steps if Fact("Y", None, False) in step.facts)
    assert (leaning.technique, leaning.rows) == ("count", (0, 1))


def test_three_rows_that_once_gave_five_claims_in_one_step_get_a_reason_for_each():
    clues = clues_from("7159=1A2B 2963=1A1B 2194=2A0B")
    steps = explain(CLASSIC, clues)
    assert codes_of(CLASSIC).spelt(check_steps(CLASSIC, clues, steps)) == ["5193"]
    assert "cases" not in {step.technique for step in steps}


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("rygb", "RGYY=0A2B BRBG=0A2B RRRR=2A0B"),  # a step that is put off becomes needless
        ("rygb", "YBYY=0A1B GBGG=2A1B RBGG=2A2B"),  # an assumption adds to a row that finds all
        ("pegs", "PORP=0A2B OGBO=1A1B BRPP=2A0B BYRG=2A0B YPBB=0A3B"),  # later facts spoil one
    ],
)
def test_rare_positions_are_explained_as_well(rules, text):
    assert check_game(PRESETS[rules], clues_from(text))


def test_a_guess_may_repeat_a_digit_that_the_code_cannot():
    rules = PRESETS["baseball"]
    codes = codes_of(rules)
    chance = Random(1)
    for _ in range(20):
        guesses = ["".join(chance.choices(rules.symbols[:5], k=3)) for _ in range(4)]
        clues = clues_for(rules.draw(chance), guesses)
        steps = explain(rules, clues)
        facts = []
        for step in steps:
            assert codes.prove(codes.fitting([clues[row] for row in step.rows], facts), step.facts)
            facts += step.facts
        assert len(write_steps(steps, ENGLISH)) == len(steps)


@pytest.mark.parametrize("length", quick_only([3, 4, 5], 3))
@pytest.mark.parametrize("name", ["1a2b", "rygb", "pegs"])
def test_each_technique_has_a_true_example_in_any_rules(name, length):
    rules = PRESETS[name].customised(length)
    shown = list(examples(rules))
    assert [step.technique for _, step in shown] == ["count", "hits", "last", "compare", "suppose"]
    for clues, step in shown:
        inference = step.why.inferences[0]
        given = [] if step.why.supposed else [*inference.certain, *inference.ruled_out.values()]
        assert codes_of(rules).fitting(clues, given)
        Reader(rules, clues, given, step).check()


def test_with_too_many_groups_of_rows_to_try_cases_still_prove_it_all(monkeypatch):
    monkeypatch.setattr(techniques, "MOST_GROUPS", 0)
    rules = PRESETS["rygb"]
    chance = Random(2)
    used = Counter()
    while not used["cases"]:
        used += check_game(rules, human_game(rules, chance)[0])


def test_a_contradiction_names_rows_that_clash_and_no_other():
    rules = PRESETS["baseball"]
    chance = Random(0)
    codes = codes_of(rules)
    sizes = set()
    for _ in range(30):
        clues = [clues_for(rules.draw(chance), [rules.draw(chance)])[0] for _ in range(7)]
        if codes.fitting(clues):
            continue
        with pytest.raises(Refusal) as refusal:
            explain(rules, clues)
        assert refusal.value.reason is Reason.CONTRADICTION
        named = [clues[row] for row in refusal.value.facts["rows"]]
        assert not codes.fitting(named)
        assert all(codes.fitting(fewer) for fewer in combinations(named, len(named) - 1))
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
