"""Puzzles, solved here by trying every code against the clues on the screen."""

import asyncio
import json
import re
from itertools import permutations, product
from random import Random

import pytest

from codebreaker.engine import Deduction, Fact, explain
from codebreaker.engine import puzzle as make_puzzle
from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue, Feedback, score
from cogs.i18n.words import ENGLISH, words_for
from cogs.ui.steps import say_steps
from tests.chat.harness import labels, private, refused, rows

pytestmark = pytest.mark.sqlite_only


def clues_on(shown):
    found = (re.search(r"(\w+) (\d)\D+(\d)\D", row[3:]).groups() for row in rows(shown))
    return [Clue(code, Feedback(int(hits), int(pseudo))) for code, hits, pseudo in found]


def fitting(clues, rules="1a2b"):
    rules = PRESETS[rules]
    symbols, length = rules.symbols, rules.length
    codes = product(symbols, repeat=length) if rules.repeats else permutations(symbols, length)
    return [code for code in map("".join, codes) if all(clue.allows(code) for clue in clues)]


def answer_to(shown, rules="1a2b"):
    (answer,) = fitting(clues_on(shown), rules)
    return answer


def near_miss(shown, rules="1a2b"):
    """A code that fits every clue but the last."""
    answer = answer_to(shown, rules)
    return next(code for code in fitting(clues_on(shown)[:-1], rules) if code != answer)


@pytest.mark.parametrize(
    ("rules", "level"), list(zip(PRESETS, ["easy", "normal", "hard"] * 3, strict=False))
)
async def test_the_only_code_that_fits_solves_it_and_next_is_another_like_it(
    chat, player, rules, level
):
    puzzle = await player.types("/puzzle", rules=rules, level=level)
    assert private(puzzle, "one try", level.title())
    assert 3 <= len(rows(puzzle)) <= 5
    given, answer = rows(puzzle), answer_to(puzzle, rules)
    solved = await player.guesses(answer)
    assert private(solved, "Solved!", "Streak: 1 (best 1)")
    assert labels(solved) == ["Next", "How to solve"]
    steps = await player.presses("How to solve", solved)
    assert private(steps, "that ", "So the code is", f"`{answer}`.")
    assert rows(steps) == given
    following = await player.presses("Next", solved)
    assert private(following, level.title())
    assert private(await player.guesses(answer_to(following, rules)), "Streak: 2 (best 2)")
    assert chat.public() == []


async def test_a_wrong_answer_is_shown_the_clue_that_it_breaks_and_ends_the_streak(player):
    await player.guesses(answer_to(await player.types("/puzzle")))
    puzzle = await player.types("/puzzle")
    clues, answer, wrong = clues_on(puzzle), answer_to(puzzle), near_miss(puzzle)
    missed, (code, feedback) = await player.guesses(wrong), clues[-1]
    why = f"`{code}` would get `{score(code, wrong)}`, not `{feedback}`"
    assert private(missed, f"breaks row {len(clues)}", why, f"was `{answer}`", "0 (best 1)")
    assert re.findall("[✅❌]", missed.text) == ["✅"] * (len(clues) - 1) + ["❌"]
    assert rows(missed)[-1] == f"{len(clues):02} {code} {feedback} ❌"
    assert refused(await player.guesses(answer), "That game ended")
    stats = (await player.types("/stats")).text
    assert "Puzzles solved: **1**\nPuzzle streak: **0** (best 1)" in stats


async def test_how_to_solve_is_only_for_ones_own_puzzle_once_it_is_over(chat, player, friend):
    puzzle = await player.types("/puzzle")
    assert "How to solve" not in labels(puzzle)
    early = puzzle.messages[0].buttons[0]["custom_id"].replace("guess", "how_to_solve")
    assert refused(await player.presses_id(early, puzzle), "once it is over")
    answer, ended = answer_to(puzzle), await player.gives_up()
    assert refused(await friend.presses_id(early, await friend.types("/help")))
    await chat.restart()
    assert private(await player.presses("How to solve", ended), f"is `{answer}`.")


@pytest.mark.parametrize("rules", ["baseball", "hitblow"])
async def test_a_three_digit_puzzle_shows_no_longer_code(player, rules):
    puzzle = await player.types("/puzzle", rules=rules)
    opening, form = puzzle.text, (await player.presses("Guess", puzzle)).modal
    steps = await player.presses("How to solve", await player.guesses(near_miss(puzzle, rules)))
    assert '"placeholder": "987"' in json.dumps(form)
    assert not re.search(r"\d{4}", opening + steps.text)


async def test_the_form_shows_the_clues_and_a_slip_costs_nothing(chat, player):
    puzzle = await player.types("/puzzle")
    answer, form = answer_to(puzzle), await player.presses("Guess", puzzle)
    assert all(f"`{code}` `{got}`" in json.dumps(form.modal) for code, got in clues_on(puzzle))
    assert refused(await player.guesses("112"), "Wrong length")
    assert refused(await player.types("/hint"), "puzzles")
    await player.fills_in("Guess", puzzle, answer)
    assert "Solved!" in puzzle.messages[0].text


@pytest.mark.both_databases
async def test_an_open_puzzle_survives_a_restart_and_cannot_be_skipped(chat, player):
    first, second = await asyncio.gather(player.types("/puzzle"), player.types("/puzzle"))
    clues = clues_on(first) or clues_on(second)
    await chat.restart()
    again = await player.types("/puzzle", level="easy", rules="pegs", at=chat.other_channel)
    assert private(again, "still open", "Normal")
    assert clues_on(again) == clues
    assert private(await player.guesses(answer_to(again), at=chat.other_channel), "Solved!")


async def test_giving_up_asks_first_and_ends_the_streak(player):
    await player.guesses(answer_to(await player.types("/puzzle")))
    answer = answer_to(await player.types("/puzzle"))
    question = await player.types("/giveup")
    assert private(question, "ends a puzzle streak")
    assert private(await player.presses("Give up", question), f"`{answer}`", "0 (best 1)")
    assert private(await player.types("/review"), "no guesses to review", f"`{answer}`")


async def test_puzzles_touch_no_other_record_and_stay_in_their_server(chat, player):
    await player.wins("5678")

    async def records():
        shown = [await player.types(line) for line in ("/stats", "/leaderboard")]
        return [line for each in shown for line in each.text.split("\n") if "Puzzle" not in line]

    before = await records()
    await player.guesses(answer_to(await player.types("/puzzle")))
    await player.guesses(near_miss(await player.types("/puzzle")))
    assert await records() == before
    assert "No finished games" in (await player.types("/stats", at=chat.abroad)).text


async def test_a_second_answer_is_not_posted_in_the_channels_game(player, friend):
    await friend.starts("1234")
    await player.types(f"/guess {near_miss(await player.types('/puzzle'))}")
    assert refused(await player.types("/guess 5678"), "That game ended: ")


async def test_a_puzzle_is_exported_without_an_open_answer_and_then_erased(chat, player):
    puzzle = await player.types("/puzzle")
    given, answer = " ".join(clue.code for clue in clues_on(puzzle)), answer_to(puzzle)
    (export,) = (await player.types("/privacy export")).messages[0].files.values()
    assert f'"{given}"' in export.decode()
    assert f'"{answer}"' not in export.decode()
    await player.erases()
    assert given not in await chat.everything()


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "Rows 1 and 3 then show that 2 and 4 are not in the code, and 8 is in slot 2."),
        ("zh-TW", "再從第 1、3 列可知：謎底沒有 2、4，8 在第 2 位。"),
        ("zh-CN", "再从第 1、3 行可知：答案里没有 2、4，8 在第 2 位。"),
        ("ja", "すると1・3行目から、2・4は入っておらず、8は左から2番目だと分かります。"),
        ("ko", "이어서 1, 3번 줄을 보면 2, 4는 정답에 없고, 8은 2번 자리예요."),
    ],
)
def test_a_step_is_one_sentence(language, said):
    step = Deduction((0, 2), (Fact("2", None, False), Fact("4", None, False), Fact("8", 1, True)))
    assert say_steps([step, step], words_for(language))[1] == said


def test_a_sentence_says_each_of_its_steps_facts_and_no_other():
    for rules, seed in product(("1a2b", "pegs", "rygb"), range(8)):
        steps = explain(rules, make_puzzle(rules, "normal", Random(seed)).clues)
        for step, said in zip(steps, say_steps(steps, ENGLISH, lambda s, _: s), strict=True):
            numbers, _, claims = said.partition(" that ")
            assert [int(row) - 1 for row in re.findall(r"\d", numbers)] == list(step.rows)
            clause = (
                r"(.+?) (?:is|are) (not )?in (?:the code|slots? (\d(?:(?:, \d)* (?:and|or) \d)?))"
            )
            heard = {
                Fact(symbol, slot and int(slot) - 1, not negated)
                for symbols, negated, slots in re.findall(clause, claims)
                for symbol in re.findall(r"[\dA-Z]", symbols)
                for slot in re.findall(r"\d", slots) or [None]
            }
            assert heard == set(step.facts), said
