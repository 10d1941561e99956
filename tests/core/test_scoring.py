import doctest
import itertools

import pytest

import codebreaker
from codebreaker import estimate
from codebreaker.rules import PRESETS
from codebreaker.scoring import score
from tests.source import ROOT


def by_crossing_out(guess, secret):
    """The pencil-and-paper method, which shares no step with the real scorer."""
    misplaced = [
        (ours, theirs) for ours, theirs in zip(guess, secret, strict=True) if ours != theirs
    ]
    unclaimed = [theirs for _, theirs in misplaced]
    for ours, _ in misplaced:
        if ours in unclaimed:
            unclaimed.remove(ours)
    return len(guess) - len(misplaced), len(misplaced) - len(unclaimed)


@pytest.mark.parametrize(
    ("guess", "secret", "shown"),
    [
        ("2134", "1534", "2A1B"),
        ("1212", "2121", "0A4B"),
        ("1112", "2111", "2A2B"),
        ("YRGB", "RGGB", "2A1B"),
        ("5678", "1234", "0A0B"),
        ("1567", "1234", "1A0B"),
        ("1243", "1234", "2A2B"),
        ("4321", "1234", "0A4B"),
        ("1122", "1234", "1A1B"),
        ("1111", "1234", "1A0B"),
    ],
)
def test_known_scores(guess, secret, shown):
    assert str(estimate(guess, secret)) == shown


def test_every_shape_of_pegs_guess_scores_as_by_hand_and_never_3a1b():
    codes = ["".join(code) for code in itertools.product(PRESETS["pegs"].symbols, repeat=4)]
    answers = set()
    shapes = {tuple(map(code.index, code)): code for code in codes}  # the rest differ in names only
    for guess, secret in itertools.product([*shapes.values(), *codes[::50]], codes):
        answers.add(answer := score(guess, secret))
        assert answer == by_crossing_out(guess, secret)
    assert len(answers) == 14
    assert (3, 1) not in answers


def test_estimate_names_its_parts_and_takes_numbers_or_any_typing():
    result = estimate(2134, "１ ５ ３ ４")
    assert (result.hits, result.pseudo_hits) == (2, 1)


@pytest.mark.parametrize(("guess", "secret"), [("123", "1234"), ("", ""), ("1" * 101, "1" * 101)])
def test_estimate_refuses_codes_that_cannot_be_compared(guess, secret):
    with pytest.raises(ValueError, match="code"):
        estimate(guess, secret)


def test_the_librarys_examples_are_true():
    readme = str(ROOT / "README.md")
    for results in (
        doctest.testmod(codebreaker),
        doctest.testfile(readme, module_relative=False, encoding="utf-8"),
    ):
        assert results.attempted
        assert not results.failed
