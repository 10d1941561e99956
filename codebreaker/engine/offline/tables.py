"""Finds every position that a table must hold, and solves them, the smallest first."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from codebreaker.engine import table
from codebreaker.engine.canonical import canonical
from codebreaker.engine.codes import every_code, score_many, spell, unpack, winning_answer
from codebreaker.engine.position import Position
from codebreaker.engine.solver import Part, Solver
from codebreaker.engine.symmetry import distinct
from codebreaker.engine.table import CUT_OFFS, Row
from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue

SAVE_EVERY = 200


def build_table(name: str, file: Path, *, hard: bool = False) -> None:
    """Write a table. Progress is kept beside `file`, so an interrupted build carries on."""
    partial = file.with_suffix(".partial")
    saved = table.read(partial).tolist() if partial.exists() else []
    rows = {row.key: row for row in map(Row._make, saved)}
    positions = sorted(_reachable(name, hard), key=lambda position: position.left)
    for position in tqdm(positions, f"Solving {file.name}", unit=" positions"):
        form = canonical(position.rules, position.possible)
        if form.key not in rows:
            solver = _SolverWithRows(position, hard, rows, CUT_OFFS[name])
            total, best, possible, turns = solver.solve()
            guess = form.encode(position.rules, best)
            best_possible = form.encode(position.rules, possible)
            rows[form.key] = Row(form.key, total, guess, best_possible, turns)
            if len(rows) % SAVE_EVERY == 0:
                table.write(partial, list(rows.values()))
    table.write(file, list(rows.values()))
    partial.unlink(missing_ok=True)


def _reachable(name: str, hard: bool) -> list[Position]:
    """List the positions that a table must hold, each as reached by the fewest clues."""
    rules = PRESETS[name]
    positions = [Position.of(rules)]
    keys = set()
    # The list grows as it is read, so the bar has no total.
    for position in tqdm(iter(positions), f"Listing {name}", unit=" positions"):
        for outcome in _outcomes(position, hard, table.cut_off(name, len(position.clues) + 1)):
            key = canonical(rules, outcome.possible).key
            if key not in keys:
                keys.add(key)
                positions.append(outcome)
    return positions


def _outcomes(position: Position, hard: bool, cut_off: int) -> Iterator[Position]:
    """Yield the positions one guess away that have fewer codes, but more than `cut_off`."""
    rules = position.rules
    possible = position.possible
    guesses = possible if hard else every_code(rules)
    guesses = guesses.take(distinct(rules, guesses, position.guesses, possible), axis=1)
    answers = np.vstack(list(score_many(rules, possible, guesses)))
    seen = set()
    for answer in range(winning_answer(rules)):
        fits = answers == answer
        sizes = fits.sum(axis=0, dtype=np.uint16)
        for guess in np.flatnonzero((cut_off < sizes) & (sizes < position.left)).tolist():
            which = fits[:, guess].tobytes()
            if which not in seen:
                seen.add(which)
                clue = Clue(spell(rules, guesses, guess), unpack(rules, answer))
                left = possible.compress(fits[:, guess], axis=1)
                yield Position(rules, (*position.clues, clue), left)


class _SolverWithRows(Solver):
    """A solver that looks up large parts in `rows`.

    A part is smaller than its position, so the part has been solved already.
    """

    def __init__(self, position: Position, hard: bool, rows: dict[int, Row], cut_off: int) -> None:
        super().__init__(position, hard=hard)
        self.rows = rows
        self.cut_off = cut_off

    def _floor(self, left: Part) -> int:
        if len(left) > self.cut_off and left not in self.floors:
            self.floors[left] = self._row(left).total
            self.choices[left] = -1  # settled, and `_turns` has no need of the guess
        return super()._floor(left)

    def _turns(self, left: Part) -> int:
        is_in_rows = self.cut_off < len(left) < self.position.left
        return self._row(left).turns if is_in_rows else super()._turns(left)

    def _row(self, left: Part) -> Row:
        return self.rows[canonical(self.rules, self.position.possible.take(left, axis=1)).key]
