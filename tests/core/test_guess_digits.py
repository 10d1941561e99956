import io

import pytest

from codebreaker import guess_digits


@pytest.mark.parametrize(
    ("answer", "limit", "typed", "won", "said"),
    [
        (1534, 2, "2134\n1534\n", True, "2 hits, 1 pseudo-hit"),
        ("0123", 1, "123\n０１２３\n", True, "that has 3"),
        (12345, 2, "11111\n22222\n12345\n", False, "The answer was 12345"),
        (1534, 5, "2134\n", False, "Oh, you lose!"),
    ],
)
def test_a_game_at_the_terminal(monkeypatch, capsys, answer, limit, typed, won, said):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert guess_digits(answer, limit) is won
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(("answer", "limit"), [("", 5), ("red", 5), ("1" * 101, 5), (1234, 0)])
def test_a_game_that_cannot_be_played_is_refused(answer, limit):
    with pytest.raises(ValueError, match="must be"):
        guess_digits(answer, limit)


@pytest.mark.parametrize("encoding", ["cp949", "cp932", "ascii"])
def test_a_slip_is_explained_whatever_the_output_can_encode(monkeypatch, encoding):
    output = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr("sys.stdout", output)
    monkeypatch.setattr("sys.stdin", io.StringIO("123\n12🙂4\n1534\n"))
    assert guess_digits(1534, 1)
    assert b"A code is 4 of 0-9" in output.buffer.getvalue()
