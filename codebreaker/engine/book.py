"""Strategies for the presets that are too large to solve exactly, which ship in `books/`."""

import gzip
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from codebreaker.engine.position import Position
from codebreaker.engine.symmetry import symmetries
from codebreaker.rules import PRESETS, Rules
from codebreaker.scoring import Clue, Code

SHELF = Path(__file__).with_name("books")


class Book(NamedTuple):
    """The guesses to make in one preset, for every series of answers."""

    guesses: dict[str, Code]
    """The guess for each `line` of answers. With one or two codes left, no book is needed."""

    def look_up(self, position: Position) -> Code | None:
        """Return the book's next guess, or None if the game has left the book.

        The guesses so far may differ from the book's by the order of slots and the names of
        symbols.
        """
        rules = position.rules
        clues = position.clues
        if line(clues) not in self.guesses:
            return None
        *earlier, guess = (self.guesses[line(clues[:turn])] for turn in range(len(clues) + 1))
        symmetry = next(symmetries(rules, earlier, position.guesses), None)
        return symmetry.apply(rules, guess) if symmetry else None

    def save(self, name: str) -> None:
        text = json.dumps(self._asdict(), separators=(",", ":"), sort_keys=True)
        # With no timestamp, rebuilding the same strategy writes the same bytes.
        (SHELF / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def line(clues: Iterable[Clue]) -> str:
    """Join the answers so far, as in "0A1B 1A2B". Within a book, they imply the guesses."""
    return " ".join(str(clue.feedback) for clue in clues)


def preset_like(rules: Rules) -> str | None:
    """Name the first preset with the same codes as `rules`, whatever its symbols are called."""
    alike = (preset.name for preset in PRESETS.values() if _shape(preset) == _shape(rules))
    return next(alike, None)


def _shape(rules: Rules) -> tuple[int, int, bool]:
    return len(rules.symbols), rules.length, rules.repeats


def book_for(rules: Rules) -> Book:
    """Load the book of a preset with the same codes, or an empty book if there is none."""
    name = preset_like(rules)
    return _load(name if name and PRESETS[name].symbols == rules.symbols else None)


@cache
def _load(name: str | None) -> Book:
    file = SHELF / f"{name}.json.gz"
    return Book(**json.loads(gzip.decompress(file.read_bytes()))) if file.exists() else Book({})
