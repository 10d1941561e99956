"""Rebuild the tables and the books: python -m codebreaker.engine.build [RULES...]"""

from argparse import ArgumentParser
from importlib.util import find_spec
from time import perf_counter

from codebreaker.engine.offline.tables import build_table
from codebreaker.engine.strategies import strategy
from codebreaker.engine.table import CUT_OFFS, file_for
from codebreaker.rules import PRESETS

WIDTHS = {"mastermind": 10, "super": 3}
"""The presets that get a book in place of a table, and the guesses to try at each turn."""


def main() -> None:
    known = [*CUT_OFFS, *WIDTHS]
    parser = ArgumentParser(
        "python -m codebreaker.engine.build",
        description="Rebuild the tables and the books. An interrupted table resumes.",
    )
    parser.add_argument("rules", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    names = parser.parse_args().rules or known
    unknown = [name for name in names if name not in known]
    if unknown:
        parser.error(f"no book is called {unknown[0]}: choose from {', '.join(known)}")
    if WIDTHS.keys() & names and not find_spec("numba"):
        parser.error("numba is needed: pip install -e '.[books]'")

    for name in dict.fromkeys(names):
        started = perf_counter()
        try:
            _build(name)
        except KeyboardInterrupt:
            rest = " ".join(names[names.index(name) :])
            parser.exit(130, f"\nStopped. To carry on: {parser.prog} {rest}\n")
        seconds = perf_counter() - started
        result = strategy(PRESETS[name])
        print(f"{name}: {result.total} guesses, {result.worst} at worst, found in {seconds:.0f} s")


def _build(name: str) -> None:
    if name in CUT_OFFS:
        for hard in (True, False):
            build_table(name, file_for(name, hard=hard), hard=hard)
    else:
        from codebreaker.engine.offline.planner import Planner

        Planner(PRESETS[name], WIDTHS[name]).plan().save(name)


if __name__ == "__main__":
    main()
