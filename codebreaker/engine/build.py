"""Rebuild the books: python -m codebreaker.engine.build [RULES...]"""

from argparse import ArgumentParser
from time import perf_counter

from codebreaker.engine.strategies import strategy
from codebreaker.rules import PRESETS

WIDTHS = {"rygb": None, "pegs": None, "1a2b": None, "bulls": None, "mastermind": 10, "super": 3}
"""Guesses to try at each turn. None is all of them, which the two largest games cannot afford."""


def main() -> None:
    parser = ArgumentParser("python -m codebreaker.engine.build", description="Rebuild the books.")
    parser.add_argument("rules", nargs="*", help=f"any of {', '.join(WIDTHS)} (default: all)")
    names = parser.parse_args().rules or list(WIDTHS)
    if unknown := [name for name in names if name not in WIDTHS]:
        parser.error(f"no book is called {unknown[0]}: choose from {', '.join(WIDTHS)}")
    try:
        from codebreaker.engine.offline.planner import Planner
    except ModuleNotFoundError as missing:
        parser.error(f"{missing.name} is needed: pip install -e '.[books]'")

    for name in dict.fromkeys(names):
        started = perf_counter()
        Planner(PRESETS[name], WIDTHS[name]).plan().save(name)
        seconds = perf_counter() - started
        result = strategy(PRESETS[name])
        print(f"{name}: {result.total} guesses, {result.worst} at worst, found in {seconds:.0f} s")


if __name__ == "__main__":
    main()
