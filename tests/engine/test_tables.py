from random import Random

import pytest

from codebreaker.engine import exact, table
from codebreaker.engine.book import SHELF
from codebreaker.engine.offline import tables
from codebreaker.engine.position import Position
from codebreaker.engine.solver import Solver
from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue
from tests.engine.games import SOLVED, clues_for


def large_positions(name, chance, count, *, hard=False):
    """Guesses that differ little from the one before tell little, so these go many clues deep."""
    rules = PRESETS[name]
    while count > 0:
        secret, guess, position = rules.draw(chance), rules.draw(chance), Position.of(rules)
        while position.left > table.cut_off(name, len(position.clues)):
            yield position
            count -= 1
            if hard:
                guess = position.code(chance.randrange(position.left))
            elif chance.random() < 0.6:
                guess = "".join(chance.sample(guess, rules.length))
            else:
                guess = rules.draw(chance)
            position = position.after(*clues_for(secret, [guess]))


def in_disguise(position, chance):
    rules = position.rules
    slots = chance.sample(range(rules.length), rules.length)
    names = dict(zip(rules.symbols, chance.sample(rules.symbols, len(rules.symbols)), strict=True))
    clues = [Clue("".join(names[code[s]] for s in slots), got) for code, got in position.clues]
    return Position.of(rules, chance.sample(clues, len(clues)))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.slow
def test_a_large_position_is_in_the_table_in_any_disguise(name, hard):
    chance = Random(0)
    for position in large_positions(name, chance, 80, hard=hard):
        disguised = in_disguise(position, chance)
        ours, theirs = (table.look_up(either, hard=hard) for either in (position, disguised))
        assert ours.total == theirs.total
        assert position.split(ours.guess).sizes == disguised.split(theirs.guess).sizes
        assert disguised.split(theirs.best_possible).can_win


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("name", SOLVED)
@pytest.mark.slow
def test_the_table_agrees_with_the_solver_and_with_itself(name, hard):
    for position in large_positions(name, Random(1), 6, hard=hard):
        found = table.look_up(position, hard=hard)
        assert exact.total_after(position, found.guess, hard=hard) == found.total
        if position.left < 160:
            assert Solver(position, hard=hard).solve().total == found.total


def test_an_interrupted_build_resumes_and_writes_the_table_that_ships(tmp_path, monkeypatch):
    file, solve, solved = tmp_path / "rygb.table.gz", Solver.solve, []

    def interrupted_once(solver):
        solved.append(solver.position)
        if len(solved) == 25:
            raise KeyboardInterrupt
        return solve(solver)

    monkeypatch.setattr(Solver, "solve", interrupted_once)
    monkeypatch.setattr(tables, "SAVE_EVERY", 10)
    with pytest.raises(KeyboardInterrupt):
        tables.build_table("rygb", file)
    assert not file.exists()
    tables.build_table("rygb", file)

    shipped = table.read(table.file_for("rygb")).tolist()
    assert table.read(file).tolist() == shipped
    assert len(solved) == len(shipped) + 5  # only those since the last save are solved twice
    assert list(tmp_path.iterdir()) == [file]


def test_the_shipped_data_is_under_two_megabytes():
    assert sum(file.stat().st_size for file in SHELF.iterdir()) < 2_000_000
