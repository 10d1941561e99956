"""play, score, solve and strategy."""

import itertools
import json
import os
import re
import signal
import subprocess

import pytest

from codebreaker import estimate
from codebreaker.clues import read_notes
from tests.operator.terminal import COMMAND, codebreaker, environment
from tests.source import ROOT


def advice(done):
    """What `solve` printed after the rows."""
    return [line for line in done.stdout.splitlines() if not line.startswith("Row ")]


def test_a_win_from_a_pipe_exits_0(tmp_path):
    done = codebreaker(tmp_path, "play", typed="1234\n12\n１２４３\n1234\n")
    assert done.returncode == 0
    assert done.stdout.splitlines() == [
        "Guess Number",
        "Set the answer...>Guess...>A code is 4 of 1–9, and that has 2.",
        "Guess...>2A2B",
        "Guess...>4A0B",
        "Great! You got it!",
    ]


def test_a_random_game_asks_for_no_answer_and_a_loss_exits_1(tmp_path):
    done = codebreaker(tmp_path, "play", "--rules", "pegs", "--random")
    assert done.returncode == 1
    assert re.fullmatch(
        r"Guess Number\nGuess...>\nThe answer was [RYGBOP]{4}.\nOh, you lose!\n", done.stdout
    )


def test_a_console_that_lacks_a_character_still_plays(tmp_path):
    typed = "1234\n一二\n1234\n"
    done = codebreaker(tmp_path, "play", "--rules=yinyang", typed=typed, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "4?0?" in done.stdout


def test_ctrl_c_at_the_prompt_leaves_no_traceback():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([COMMAND, "play"], env=environment(), text=True, **pipes) as process:
        assert process.stdout.readline() == "Guess Number\n"
        process.send_signal(signal.SIGINT)
        process.wait(30)
        assert process.stderr.read().strip() == "Aborted!"


@pytest.mark.parametrize("arguments", [["play", "--random"], ["score", "1", "1"]])
def test_a_broken_pipe_is_silent(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([COMMAND, *arguments], input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ("2134 1534", "2A1B"),
        ("ABCD abdc", "2A2B"),
        ("0123456 0123465", "5A2B"),
        ("YRGB RGGB --rules rygb", "2 hits, 1 pseudo-hit"),
        ("1112 2111 --rules YinYang", "2陽2陰"),
    ],
)
def test_score(tmp_path, arguments, printed):
    assert codebreaker(tmp_path, "score", *arguments.split()).stdout == f"{printed}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score 123 1234", "one length"),
        ("score 0123 1234 --rules 1a2b", "--rules bulls"),
        ("solve 1234=1A2B 5678=12 1357=1A", "Line 2, '5678=12', is not a clue"),
        ("solve 1234=1A2B 567=1A 1357=1A", "Line 2, 567=1A0B: A code is 4"),
        ("solve --length 4 123=1A", "A code is 4"),
        ("solve 12=1A", "12"),
        ("solve 1234=0A0B 5678=0A0B 1259=1A", "no code with a 0 would fit"),
        ("solve 1234=0A0B 5678=2A0B", "With --rules bulls, which has 0–9, 12 more codes"),
        ("score pink,red,red,red cyan,red,red,red", "'pink' is not a colour"),
        ("solve 1234", "such as 1234=1A2B"),
        ("solve 1134=1A2B", "1 is repeated"),
        ("solve 1234=0A0B 5678=4A0B 1256=0A0B", "Clue 3, 1256=0A0B, cannot be true"),
        ("solve 1234=1A 5678=4A 1256=0A0B", "no code fits both it and clue 1."),
        ("solve banana", "Line 1, 'banana', is not a clue"),
        ("solve --rules baseball 123", "such as 123=1A2B"),
        ("solve --rules pegs 1122=3B", "--symbols 123456"),
        ("solve --rules pegs --symbols ABCDEF ABCG=1A", "ABCG=1A"),
        ("solve --symbols 1123", "2 to 10 different"),
        ("solve --symbols 123", "too few symbols"),
        ("solve 1234=3A1B", "Clue 1, 1234=3A1B, cannot be true"),
    ],
)
def test_bad_input_names_its_cause_and_exits_2(tmp_path, arguments, cause):
    done = codebreaker(tmp_path, *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("clue", ["1234=0A2B", "1234=2b", "１２３４＝０陽２陰", "1 2 3 4 = 0,2"])
def test_solve_counts_the_codes_left_however_the_clue_is_written(tmp_path, clue):
    codes = map("".join, itertools.permutations("123456789", 4))
    left = sum(estimate("1234", code) == (0, 2) for code in codes)
    assert codebreaker(tmp_path, "solve", clue).stdout.splitlines()[:2] == [
        "Row 1: 1234 0A2B",
        f"{left} codes left.",
    ]


def test_solve_calls_a_probe_a_probe_and_offers_a_code_that_can_win(tmp_path):
    said = codebreaker(tmp_path, "solve", "1234=3A0B", "1235=3A0B").stdout
    assert "probe" in said
    assert "cannot win" in said
    assert not re.search(r"Next guess: 123\d", said)
    assert re.search(r"can win: 123[6789]", said)


def test_solve_claims_optimal_only_where_it_is_proved(tmp_path):
    assert "(optimal)" in codebreaker(tmp_path, "solve", "--rules=pegs").stdout
    assert "(optimal)" in codebreaker(tmp_path, "solve", "--rules=pegs", "RRRR=1A0B").stdout
    too_large = codebreaker(tmp_path, "solve", "--rules=super", "RRRRR=1A0B").stdout
    assert "(the best found)" in too_large


@pytest.mark.parametrize("clue", ["RGBY=1/2", "1123=1A1B"])
def test_solve_says_which_rules_refused_a_guess(tmp_path, clue):
    assert "Assumed --rules 1a2b" in codebreaker(tmp_path, "solve", clue).stderr


def test_solve_names_the_last_code(tmp_path):
    done = codebreaker(tmp_path, "solve", "1234=3A0B", "1253=2A2B")
    assert advice(done)[0] == "1 code left: the secret is 1235."


def test_the_strategy_tree_takes_the_total_that_is_printed(tmp_path):
    tree = json.loads(codebreaker(tmp_path, "strategy", "--rules=rygb", "--json").stdout)

    def turns(node, secret):
        if node["guess"] == secret:
            return 1
        return 1 + turns(node["next"][str(estimate(node["guess"], secret))], secret)

    assert sum(turns(tree, "".join(code)) for code in itertools.product("RYGB", repeat=4)) == 905
    assert "905 guesses" in codebreaker(tmp_path, "strategy", "--rules=rygb").stdout


def test_solve_takes_the_length_from_the_clues(tmp_path):
    lock = ["682=1A0B", "614=0A1B", "206=0A2B", "738=0A0B", "780=0A1B"]
    assert advice(codebreaker(tmp_path, "solve", "--rules=bulls", *lock)) == [
        "1 code left: the secret is 042.",
        "Assumed 3 slots, as in the clues.",
    ]
    assert codebreaker(tmp_path, "solve", "--length=3").stdout.startswith("504 codes left.")


def test_solve_says_what_it_assumed_and_what_a_zero_would_change(tmp_path):
    clues = ["1234", "3A0B", "5678=0A0B", "1235", "3", "bulls"]
    assert advice(codebreaker(tmp_path, "solve", *clues)) == [
        "1 code left: the secret is 1239.",
        "Assumed --rules 1a2b: 4 different digits of 1–9.",
        "With --rules bulls, which has 0–9, 1230 would fit.",
        "If a digit may repeat, add --rules mastermind.",
    ]
    assert "Assumed" not in codebreaker(tmp_path, "solve", "--rules=1a2b", *clues).stdout


@pytest.mark.parametrize(
    ("arguments", "left"),
    [
        (["--rules=bulls", "01 2345 0A3B"], 264),
        (["--rules=baseball", "123 1 1"], 36),
        (["--rules=bulls", "746 1EAT 1BITE"], 42),
        (["1: 5678 0A1B"], 720),
        (["1325 1✓ 2⇄"], 180),
        (["789 낫싱"], 120),
        (["--rules=hitblow", "Hit and Blow", "", "01 012 0H1B"], 252),
        (["--rules=pegs", "--symbols=123456", "1122=3 whites"], 16),
        (["--rules=pegs", "--symbols=abcdef", "aabb=3 whites"], 16),
        (["--rules=mastermind", "--symbols=1-6", "1111=3/0"], 20),
        (["01 1234 3✓ 0⇄", "02 5678 0✓ 0⇄", "Mastermind (0–9, repeats) · Hard mode"], 20),
        (["--symbols=013456", "0134=2A"], 12),
    ],
)
def test_solve_reads_rows_of_a_board_and_other_symbols(tmp_path, arguments, left):
    assert advice(codebreaker(tmp_path, "solve", *arguments))[0] == f"{left} codes left."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_solve_reads_standard_input_and_names_the_lines_with_no_clue(tmp_path, encoding):
    (tmp_path / "game.txt").write_bytes("Monday\r\n\r\n1: 5678 0✓ 1⇄\r\n".encode(encoding))
    done = codebreaker(tmp_path, through=["sh", "-c", 'exec "$0" solve < game.txt'])
    assert done.stdout.startswith("Row 1: 5678 0A1B\n720 codes left.\n")
    assert done.stderr == "Lines with no clue: 1.\n"


def test_the_manuals_clues_read_as_it_says():
    manual = (ROOT / "docs/operating.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| (`1234.*) \| (\dA\dB) \|$", manual)
    assert len(rows) == 4
    for examples, answer in rows:
        for example in re.findall("`(.*?)`", examples):
            assert [str(clue.feedback) for clue in read_notes(example).clues] == [answer]


def test_solve_refuses_a_riddle_and_says_how_to_write_it(tmp_path):
    riddle = "2 9 1 - One number is correct and well placed"
    done = codebreaker(tmp_path, "solve", "--rules=hitblow", "682=1A0B", riddle)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"Line 2, {riddle!r}, is not a clue" in done.stderr
    assert "012=1A2B for 1 hit and 2 pseudo-hits" in done.stderr


def test_solve_does_not_guess_at_labels_that_an_old_encoding_has_lost(tmp_path):
    (tmp_path / "game.txt").write_bytes("1234 2陰1陽".encode("big5"))
    done = codebreaker(tmp_path, through=["sh", "-c", 'exec "$0" solve < game.txt'])
    assert (done.returncode, "Save the file as UTF-8" in done.stderr) == (2, True)


def test_solve_explains_and_lists_a_few_codes(tmp_path):
    done = codebreaker(tmp_path, "solve", "--rules=1a2b", "--explain", "1234=0A0B", "5678=3A0B")
    assert done.stdout.splitlines()[:3] == ["Row 1: 1234 0A0B", "Row 2: 5678 3A0B", ""]
    assert "1. Count: Row 1 finds nothing. So 1, 2, 3 and 4 are out.\n" in done.stdout
    assert "That leaves only 9. So 9 is in the code." in done.stdout
    assert "4 codes left.\nThey are 5679, 5698, 5978, 9678.\n" in done.stdout


def test_play_takes_a_length(tmp_path):
    done = codebreaker(tmp_path, "play", "--length=3", typed="123\n132\n123\n")
    assert done.returncode == 0
    assert "1A2B" in done.stdout
    drawn = codebreaker(tmp_path, "play", "--length=6", "--random")
    assert re.search(r"The answer was \d{6}\.", drawn.stdout)


@pytest.mark.needs("Linux")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play <&-", "closed"),
        ("play >&-", "closed"),
        ("play 0>/dev/null", "input"),
        ("play </dev/zero", "characters long"),
        ("play >/dev/full", "No space left"),
        ("solve </dev/zero", "bytes long"),
        ("solve >/dev/full", "No space left"),
        ("--help >/dev/full", "No space left"),
    ],
)
def test_an_unusable_input_or_output_costs_one_line(tmp_path, line, cause):
    done = codebreaker(tmp_path, through=["sh", "-c", f'exec "$0" {line}'])
    assert done.returncode == 2
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_solve_says_when_it_does_not_know_the_labels(tmp_path):
    done = codebreaker(tmp_path, "solve", "1234 2 vacas 1 toro")
    assert done.stdout.startswith("Row 1: 1234 2A1B")
    assert "first count is the hits: vacas, toro" in done.stderr


def test_solve_never_leaves_a_file_of_clues_unread_in_silence(tmp_path):
    both = codebreaker(tmp_path, "solve", "-", "1596=1A0B", typed="1234 1A2B\n")
    assert both.stdout.startswith("Row 1: 1234 1A2B\nRow 2: 1596 1A0B")
    (tmp_path / "clues.txt").write_text("1234 1A2B")
    from_file = ("sh", "-c", '"$0" "$@" < clues.txt')
    assert "not read" in codebreaker(tmp_path, "solve", "1596=1A0B", through=from_file).stderr
