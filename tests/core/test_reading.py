import contextlib
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker.reading import read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import PRESETS

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
any_rules = st.builds(
    lambda rules, length: rules.customised(length),
    st.sampled_from(list(PRESETS.values())),
    st.integers(3, 6),
)


@pytest.mark.parametrize(
    "text",
    [
        *("1243", "１２４３", "1 2 4 3", "1,2,4,3", "1、2、4、3。", "1-2-4-3", "　1243\n"),
        *("一二四三", "ㄧ二四三", "壹貳肆參", "one two four three", "①②④③", "١٢٤٣", "1️⃣2️⃣4️⃣3️⃣"),
        *("||1243||", "`1243`", "**1243**", "「1243」", "\u200b1243", "1243?"),
        *("幺两四三", "壱弐四参", "いちによんさん", "１ー２ー４ー３", "일이사삼", "하나 둘 넷 셋"),
    ],
)
def test_digits_are_read_however_they_are_typed(text):
    assert read_code(text, PRESETS["1a2b"]) == "1243"


@pytest.mark.parametrize(
    "text",
    [
        *("yrgb", "ＹＲＧＢ", "Y R G B", "yellow red green blue", "YellowRedGreenBlue"),
        *("黃紅綠藍", "黃色 紅色 綠色 藍色", "🟡🔴🟢🔵", "🟨🟥🟩🟦", "💛❤️💚💙", "🟡🔴🟢🔵 `YRGB`"),
        *("黄红绿蓝", "黄赤緑青", "きいろ、あか、みどり、あお", "イエローレッドグリーンブルー"),
        *("노빨초파", "노랑 빨강 초록 파랑", "노란색 빨간색 녹색 파란색"),
        ":yellow_circle::red_circle::green_circle::blue_circle:",
    ],
)
def test_colours_are_read_however_they_are_typed(text):
    assert read_code(text, PRESETS["pegs"]) == "YRGB"


@pytest.mark.parametrize(
    ("rules", "text", "reason", "facts"),
    [
        ("1a2b", "123", Reason.WRONG_LENGTH, {"found": 3}),
        ("1a2b", "", Reason.WRONG_LENGTH, {"found": 0}),
        ("1a2b", "1230", Reason.NO_ZERO, {}),
        ("1a2b", "공일이삼", Reason.NO_ZERO, {}),
        ("bulls", "영공일이", Reason.REPEATED_SYMBOL, {"symbol": "0"}),
        ("pegs", "검정 빨강 빨강 빨강", Reason.UNKNOWN_SYMBOL, {"symbol": "검정"}),
        ("bulls", "1231", Reason.REPEATED_SYMBOL, {"symbol": "1"}),
        ("rygb", "RYGO", Reason.UNKNOWN_SYMBOL, {"symbol": "O"}),
        ("pegs", "黑白紅紅", Reason.UNKNOWN_SYMBOL, {"symbol": "黑"}),
        ("pegs", "red red red Black", Reason.UNKNOWN_SYMBOL, {"symbol": "Black"}),
        ("1a2b", "🔴🔴🔴🔴", Reason.UNKNOWN_SYMBOL, {"symbol": "🔴"}),
        ("pegs", "red pink red red", Reason.UNKNOWN_SYMBOL, {"symbol": "pink"}),
        ("pegs", "RYGBRYGB", Reason.WRONG_LENGTH, {"found": 8}),
        ("1a2b", "1234" + " " * 97, Reason.TOO_LONG, {"limit": 100}),
    ],
)
def test_a_refusal_carries_its_cause(rules, text, reason, facts):
    with pytest.raises(Refusal) as caught:
        read_code(text, PRESETS[rules])
    assert caught.value.reason is reason
    assert facts.items() <= caught.value.facts.items()


@seeded
@given(any_rules, st.randoms(use_true_random=False), st.sampled_from(["", " ", ", ", "－"]))
def test_every_drawn_secret_is_a_legal_guess(rules, chance, separator):
    secret = rules.draw(chance)
    assert read_code(separator.join(secret.lower()), rules) == secret


@seeded
@given(any_rules, st.text(max_size=8) | st.text("0123456789１２三rygbk紅🔴 ,|", max_size=7))
def test_any_text_is_a_legal_code_or_a_refusal(rules, text):
    with contextlib.suppress(Refusal):
        code = read_code(text, rules)
        assert len(code) == rules.length
        assert set(code) <= set(rules.symbols)
        assert rules.repeats or len(set(code)) == len(code)


@pytest.mark.parametrize(("rules", "codes"), [("1a2b", 9 * 8 * 7), ("rygb", 4**3)])
def test_every_code_can_be_drawn(rules, codes):
    chance, rules = Random(1), PRESETS[rules].customised(length=3)
    drawn = Counter(rules.draw(chance) for _ in range(codes * 50))
    assert len(drawn) == codes
    assert max(drawn.values()) < 100
