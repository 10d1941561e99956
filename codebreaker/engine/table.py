"""The solutions of positions too large to solve on demand, which ship in `books/`."""

import gzip
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.book import SHELF, preset_like
from codebreaker.engine.canonical import canonical
from codebreaker.engine.position import Position
from codebreaker.engine.solver import Solution

CUT_OFFS = {"rygb": 60, "pegs": 100, "1a2b": 100, "bulls": 120, "baseball": 60, "hitblow": 60}
"""A table holds every position with more codes than this that legal guesses can reach."""

EARLY_CLUES = 2
EARLY_CUT_OFF = 20
"""The cut-off for early positions. Every review needs a dozen of them, and they are few."""

LOOK_UP_WORK = 200_000


class Row(NamedTuple):
    """A `Solution` under the key of its position, with its codes in the canonical order."""

    key: int
    total: int
    guess: int
    best_possible: int
    turns: int


_ROW = np.dtype(list(zip(Row._fields, ("<u8", "<u2", "<u2", "<u2", "<u2"), strict=True)))


def cut_off(name: str, clues: int) -> int:
    """Return the size up to which a preset's positions are searched live, after so many clues.

    The best guess for a position with more codes than that is looked up in a precomputed table.
    """
    return EARLY_CUT_OFF if clues <= EARLY_CLUES else CUT_OFFS[name]


def look_up(position: Position, *, hard: bool = False) -> Solution | None:
    """Find a position's solution in its preset's table, if the table holds it."""
    rules = position.rules
    name = preset_like(rules)
    if name not in CUT_OFFS or position.left <= cut_off(name, len(position.clues)):
        return None
    position.budget.left -= LOOK_UP_WORK
    form = canonical(rules, position.possible)
    keys, rows = _load(name, hard)
    index = keys.searchsorted(np.uint64(form.key))
    if index == len(keys) or keys.item(index) != form.key:
        return None  # only a guess that the rules or the mode forbid leads here
    row = Row(*rows.item(index))
    guess = form.decode(rules, row.guess)
    best_possible = form.decode(rules, row.best_possible)
    return Solution(row.total, guess, best_possible, row.turns)


def file_for(name: str, *, hard: bool = False) -> Path:
    return SHELF / (f"{name}-hard.table.gz" if hard else f"{name}.table.gz")


def read(file: Path) -> NDArray[np.void]:
    return np.frombuffer(gzip.decompress(file.read_bytes()), _ROW)


def write(file: Path, rows: list[Row]) -> None:
    """Write a table, replacing the file at once so that an interruption spoils nothing."""
    draft = file.with_suffix(".draft")
    draft.write_bytes(gzip.compress(np.array(sorted(rows), _ROW).tobytes(), mtime=0))
    draft.replace(file)


@cache
def _load(name: str, hard: bool) -> tuple[NDArray[np.uint64], NDArray[np.void]]:
    rows = read(file_for(name, hard=hard))
    return rows["key"].copy(), rows
