"""Puzzles, solved here by trying every code against the clues on the screen."""

import asyncio
import json
import re
from itertools import permutations, product
from random import Random

import pytest

from codebreaker.engine import Difficulty, explain
from codebreaker.engine import puzzle as make_puzzle
from codebreaker.engine.difficulty import PastPuzzle, next_difficulty
from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue, Feedback, score
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import words_for
from cogs.ui.solutions import write_solution
from cogs.ui.steps import write_reason
from tests.chat.harness import labels, private, refused, rows
from tests.engine.games import clues_from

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
    assert private(steps, "\n1. ", "**So ", "So the code is", f"`{answer}`.")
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
    assert private(missed, f"breaks row {len(clues)}", why, f"was `{answer}`", "Best streak: 1")
    assert "🔥" not in missed.text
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
    again = await player.types("/puzzle", level="hard", rules="pegs", at=chat.other_channel)
    assert private(again, "still open", "Easy")
    assert clues_on(again) == clues
    assert private(await player.guesses(answer_to(again), at=chat.other_channel), "Solved!")


async def test_giving_up_asks_first_and_ends_the_streak(player):
    await player.guesses(answer_to(await player.types("/puzzle")))
    answer = answer_to(await player.types("/puzzle"))
    question = await player.types("/giveup")
    assert private(question, "ends a puzzle streak")
    assert private(await player.presses("Give up", question), f"`{answer}`", "Best streak: 1")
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
    ("record", "level"),
    [
        ("", "easy"),
        ("easy easy", "easy"),
        ("easy easy easy", "normal"),
        ("easy easy easy normal", "normal"),
        ("easy easy normal normal normal", "hard"),
        ("hard hard hard", "hard"),
        ("hard !hard", "normal"),
        ("!normal", "easy"),
        ("!easy !easy !easy", "easy"),
        ("!easy easy easy", "easy"),
        ("normal normal !hard normal", "normal"),
    ],
)
def test_the_level_goes_up_after_three_right_and_down_after_a_miss(record, level):
    """The record is oldest first, and "!" marks a miss."""
    past = [PastPuzzle(Difficulty(each.lstrip("!")), "!" not in each) for each in record.split()]
    assert next_difficulty(past[::-1]) == level


@pytest.mark.both_databases
async def test_with_no_level_and_on_next_a_puzzle_follows_ones_record_here(chat, player, friend):
    puzzle = await player.types("/puzzle", rules="baseball")
    for _ in range(3):
        assert private(puzzle, "Easy", "Baseball")
        solved = await player.guesses(answer_to(puzzle, "baseball"))
        await chat.restart()
        puzzle = await player.presses("Next", solved)
    assert private(puzzle, "Normal")
    assert private(await friend.types("/puzzle"), "Easy")
    assert private(await player.types("/puzzle", at=chat.abroad), "Easy")
    await player.gives_up()
    assert private(await player.types("/puzzle"), "Easy")


async def test_a_next_button_that_names_a_level_still_opens_a_puzzle_of_its_rules(player):
    puzzle = await player.presses_id("next_puzzle:hard:pegs", await player.types("/help"))
    assert private(puzzle, "6 colours")


def steps_of(clues, secret, rules="1a2b", language="en"):
    replies = write_solution(PRESETS[rules], clues, secret, words_for(language))
    return [field for reply in replies for field in reply.embeds[0].fields]


def test_how_to_solve_numbers_each_step_and_sums_up_what_is_known():
    first, second, *_ = steps_of(clues_from("7159=1A2B 2963=1A1B 2194=2A0B"), "5193")
    assert (first.name, second.name) == ("1. Compare", "2. Hits")
    assert first.value.startswith("Row 1: `7159` `1A2B`\nRow 2: `2963` `1A1B`\nRows 1 and 2 find")
    assert first.value.endswith("4 and 8 are out.**\n`? ? ? ?` · in: `9` · out: `4 8`")
    assert second.value.endswith("**So 9 is in slot 3.**\n`? ? 9 ?` · out: `4 8`")


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "So 1 is in the code, and 5 and 7 are out."),
        ("zh-TW", "所以 1 在謎底裡；5、7 都不在謎底裡。"),
        ("zh-CN", "所以 1 在答案里；5、7 都不在答案里。"),
        ("ja", "よって、1は入っていて、5・7は入っていないと分かります。"),
        ("ko", "그래서 1은 정답에 있고, 5, 7은 정답에 없어요."),
    ],
)
def test_each_fact_has_a_clause_of_its_own(language, said):
    step = explain("1a2b", clues_from("1284=1A2B 9613=1A1B"))[0]
    assert write_reason(step, words_for(language)).conclusion == said


@pytest.mark.parametrize(("rules", "count"), [("pegs", 2), ("hitblow", 4)])
def test_how_to_solve_is_one_message_that_discord_draws_in_any_language(rules, count):
    for seed in range(count):
        made = make_puzzle(rules, "hard", Random(seed))
        for language in LANGUAGES:
            (reply,) = write_solution(PRESETS[rules], made.clues, made.secret, words_for(language))
            (embed,) = reply.embeds
            assert len(embed) <= 6000
            assert all(len(field.value) <= 1024 for field in embed.fields)
            said = "\n".join(field.value for field in embed.fields)
            assert not language.startswith("zh") or not re.search(r"\d[，；] ?\d", said)
