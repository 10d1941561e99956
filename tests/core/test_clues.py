"""Clues and codes from a game that was played elsewhere."""

from random import Random

import pytest

from codebreaker import Feedback, estimate
from codebreaker.clues import NotAClue, SecondBoard, read_notes
from codebreaker.reading import read_any_code
from codebreaker.rules import Notation
from codebreaker.terminal import describe

ONE_AND_TWO = [
    "1234=1A2B",
    "1234 1a2b",
    "1234\n1A\n2B",
    "1234 = 1 A 2 B,",
    "1234 1/2",
    "1234: 1, 2",
    "1234 (1,2)",
    "1, 2, 3, 4 = 1,2",
    "1 2 3 4 1A2B",
    "1-2-3-4 - 1A2B",
    "1234 → 1A2B",
    "1234->2B1A",
    "3. `1234` → **1A2B**",
    "1234=1 bull and 2 cows",
    "1234: two cows, one bull.",
    "1234 Bulls: 1, Cows: 2",
    "1234 1B2C",
    "1234 A1B2",
    "1234 1 black 2 white",
    "1234=1 hit, 2 pseudo-hits",
    "一二三四＝１陽２陰",
    "1234 → 1 個全對、2 個半對",
    "1234 1ヒット2ブロー",
    "1234 1S 2B",
    "1234 1✓ 2⇄",
    "1234 1양2음",
    "1: 1234 1A2B",
    "Guess 2: 1234 1A2B",
    "07 1234 1H2B",
    "✅ `1234` `1A2B`",
    "`12` `1234` `1A2B` 🤔 Rob 2c",
    "1234 1스트라이크 2볼",
    "1234 1 2",
    "1234\n1\n2",
    "1234=1A\n2B",
    "1 2 3 4 1 2",
    "1,2,3,4,1,2",
    '3;"1234";"1";"2";;',
    "1234\t1\t2",
    "| 1234 | 1 | 2 |",
    "1234 1-2",
    "[1, 2, 3, 4] (1, 2)",
    "1.2.3.4 1A2B",
    "1. 1 2 3 4 1A2B",
    "1234 1EAT 2BITE",
    "1234 2BITE 1EAT",
    "1234 1 fermi 2 pico",
    "1234 2 pico, 1 bull",
    "1234 1A2X",
    "1234 1B 2V",
    "1234 exact: 1, near: 2",
    "1234 one well placed and two misplaced",
    "1234 2⚪ 1⚫",
    "Row 1: 1234 1A2B",
    "2026-03-01 1234 1A2B",
]


def read(text):
    return [f"{read_any_code(code)}={feedback}" for _, code, feedback, _ in read_notes(text).clues]


@pytest.mark.parametrize("text", ONE_AND_TWO)
def test_a_clue_however_it_is_written(text):
    assert read(text) == ["1234=1A2B"]
    assert read(f"{text}\n{text}") == ["1234=1A2B"] * 2


@pytest.mark.parametrize(
    ("text", "clues"),
    [
        ("1234=1A 5678=2B,1357=0,0; 2468 아웃", "1234=1A0B 5678=0A2B 1357=0A0B 2468=0A0B"),
        ("1234 2B 5678 1B1C", "1234=2A0B 5678=1A1B"),
        ("RGBB=1,2 B B Y Y=1A BBRR 2B", "RGBB=1A2B BBYY=1A0B BBRR=0A2B"),
        ("RGBB=1,2 W W Y Y=1A2B", "RGBB=1A2B WWYY=1A2B"),
        ("red white black red 1 black, no whites", "RWKR=1A0B"),
        ("1, 2, 3, 4, 5 = 0/1", "12345=0A1B"),
        ("789 낫싱", "789=0A0B"),
        ("01 2345 0A3B 02 1234 1A0B", "2345=0A3B 1234=1A0B"),
        ("01\n2345\n0A3B\n02\n1234\n1A0B", "2345=0A3B 1234=1A0B"),
        ("01 :red_circle::red_circle::blue_circle: RRB 1✓ 0⇄", "RRB=1A0B"),
        ("My 1A2B game\n\n1234 1A\nAfter lunch:\n2026-03-01\n5678 2B\n", "1234=1A0B 5678=0A2B"),
        ("1A2B\n1234 1A\nBob's turn\nrgby 2B", "1234=1A0B RGBY=0A2B"),
        ("5678 → 2A0B\n1357 1A\n01 1234 0A1B", "5678=2A0B 1357=1A0B 1234=0A1B"),
        ("1234 → 0A1B\nBOB, your turn\n01 1234 0A1B\nThe code was 5671", "1234=0A1B"),
        ("5678 → 2A0B\n🔷 Ann · 1550\n01 1234 0A1B", "1234=0A1B"),
        ("01 1234 1A2B 5678 0A1B", "1234=1A2B 5678=0A1B"),
        ("1234 1A2B\n" + "5678 0A1B\r\n".encode("utf-16-le").decode(), "1234=1A2B 5678=0A1B"),
        ("Row 1 RGBY 2B", "RGBY=0A2B"),
        ("1 2 3 4 2 whites", "1234=0A2B"),
        ("guess,hits,pseudo-hits\r1234,1,2\r,,\r5678,0,1", "1234=1A2B 5678=0A1B"),
        ("紅黃綠=1A", "RYG=1A0B"),
    ],
)
def test_where_one_clue_ends_and_the_next_begins(text, clues):
    assert read(text) == clues.split()


@pytest.mark.parametrize("notation", Notation)
def test_our_own_answers_are_read_back(notation):
    answers = [Feedback(hits, pseudo) for hits in range(5) for pseudo in range(5 - hits)]
    text = " ".join(f"1234 {describe(answer, notation)}" for answer in answers)
    assert [clue.feedback for clue in read_notes(text).clues] == answers


UNREADABLE = [
    "5678",
    "5678=",
    "5678=12",
    "5678 1",
    "5678 ???",
    "5678 1 right",
    "5678 1A x",
    "5,678 1A1B",
    "NaN,1,2",
    ",1,2",
    "5678=1A2A",
    "5678 1 2 3",
    "5678 1A 2",
    "5678 1\ufffd 2\ufffd",
    "02 5678 1A?",
    "02 5678 1 2 3",
    "56x8 1A1B",
    "ABCD 1A1B",
    "what=1A",
    "RGBY two",
    "red red blue blue?",
    "🔴🔴🟢🟢 UNSURE",
    "1 2 3 4",
    "1 2 3 4 = 1",
    "2 9 1 - One number is correct and well placed",
    "6 8 2 1 - One correct",
    "2 0 6 - Two numbers are correct but wrongly placed",
    "五六七八 不知道",
]
IN_A_SENTENCE = ["Then I tried 5678, and got 1 cow", "我猜5678得到 1A"]


@pytest.mark.parametrize("bad", UNREADABLE + IN_A_SENTENCE)
@pytest.mark.parametrize(
    "notes",
    [
        "{}",
        "Monday\n\n1234 1A2B\n{}\n1357 0A1B",
        "1234=1A2B\n{}",
        "01 1234 1A2B\n{}\n02 1357 0A1B",
        "01 1234 1A2B\n{}",
    ],
)
def test_a_clue_that_cannot_be_read_is_refused_by_its_line(notes, bad):
    with pytest.raises(NotAClue) as refused:
        read(notes.format(bad))
    assert refused.value.line == notes.split("\n").index("{}") + 1


@pytest.mark.parametrize("clue", ["Then 8432: one bull, two cows", "I began with 9876 0A1B"])
@pytest.mark.parametrize("notes", ["{}\n01 1234 1A2B", "01 1234 1A2B\n{}"])
def test_a_clue_in_a_sentence_beside_a_board_is_not_taken_for_the_bots_words(notes, clue):
    with pytest.raises(NotAClue):
        read(notes.format(clue))


@pytest.mark.parametrize("first", ["1234 1 bull", "01 1234 1 bull"])
def test_half_an_answer_on_a_line_of_its_own_is_not_dropped(first):
    with pytest.raises(NotAClue):
        read(f"{first}\n2 cows")


def test_small_letters_are_a_code_among_codes_like_them():
    assert read("At work\n1234 1A2B") == ["1234=1A2B"]
    with pytest.raises(NotAClue):
        read("rgby 1A2B\nrrgg unsure")


def test_no_line_that_holds_a_code_is_skipped_whatever_is_around_it():
    random = Random(1)
    scraps = ["1", "2", "1A", "0B", "one", "cows", "x", "-", "=", ",", "→", "?", "I tried", "✓", ""]
    outcomes = set()
    for _ in range(600):
        codes = random.sample(["5678", "291", "13579", "2468"], 3)
        lines = [
            " ".join([random.choice(scraps), code, *random.choices(scraps, k=random.randrange(4))])
            for code in codes[:2]
        ]
        lines.insert(random.randrange(3), f"{codes[2]} 1A2B")
        for some in (lines, lines[:2], lines[1:]):
            try:
                notes = read_notes("\n".join(some))
            except NotAClue:
                outcomes.add("refused")
            else:
                outcomes.add("read")
                assert [clue.line for clue in notes.clues] == [1, 2, 3][: len(some)], some
    assert outcomes == {"read", "refused"}


def test_two_boards_are_not_mixed():
    with pytest.raises(SecondBoard):
        read("🔷 Ann\n01 1234 1A2B\n🔶 Bob\n01 5678 1A2B")


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("pink red red red", "pink"),
        ("PINK RED RED RED", "PINK"),
        ("Pink, Cyan, Teal, Grey", "Pink"),
        (":brown_circle: 🔴🔴🔴", "brown"),
        ("粉紅 紅 紅 紅", "粉紅"),
    ],
)
def test_an_unknown_colour_is_named_and_not_spelt_out(code, word):
    with pytest.raises(ValueError, match=word):
        estimate(code, code)


@pytest.mark.parametrize("code", ["ABCDEF", "abcdef", "a b c d e f", "ABC-DEF", "ab cd ef"])
def test_plain_letters_still_score(code):
    assert estimate(code, "ABCDFE") == (4, 2)
