"""Which messages are a code, which are a slip for one, and which are chat."""

from random import Random

import pytest

from codebreaker.overhearing import code_among_words, typed_code
from codebreaker.rules import COLOURS, PRESETS


@pytest.mark.parametrize(
    ("text", "rules", "slips"),
    [
        *((text, "1a2b", 0) for text in ("1243", "1243?", "1 2 4 3", "一二四三", "１２４３！")),
        *((text, "1a2b", 1) for text in ("0123", "123", "12345", "1123", "12o3")),
        *((text, "1a2b", 2) for text in ("2026", "1122", "123456")),
        *((text, "pegs", 0) for text in ("Rygb", "RRRR", "🔴🔴🔴🔴", "❤️💛💚💙")),
        ("RYG", "pegs", 1),
    ],
)
def test_how_far_a_message_is_from_a_code(text, rules, slips):
    assert typed_code(text).slips(PRESETS[rules]) == slips


@pytest.mark.parametrize(
    "text",
    ["18:45", "$1299", "12.99", "1,299", "50%", "ok", "wow", "wwww", "❤️❤️❤️❤️", "1243元", "1" * 99],
)
def test_chat_is_no_code(text):
    assert typed_code(text) is None


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("I think 1243, no?", "1243"),
        ("我猜1243", "1243"),
        ("maybe RYGB", "RYGB"),
        ("1234 or 5678", None),
        ("see you at 18:45", None),
        ("it costs $1299", None),
    ],
)
def test_one_code_among_words(text, code):
    found = code_among_words(text)
    assert (found and found.symbols) == code


def test_any_code_is_read_however_it_is_spaced_and_never_inside_a_sentence():
    random = Random(0)
    for _ in range(500):
        code = random.choice(list(PRESETS.values())).draw(random)
        forms = ([s, chr(ord(s) + 0xFEE0), COLOURS.get(s, s + "\ufe0f\u20e3")] for s in code)
        typed = "".join(random.choice(each) + random.choice(["", " ", "\u3000"]) for each in forms)
        assert typed_code(typed).symbols == code
        assert typed_code(random.choice(["see you at ", "$", "大概"]) + typed) is None
