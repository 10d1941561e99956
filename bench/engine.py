"""The engine's speed and strength: python -m bench.engine [--peer PYTHON] [PART...]

PYTHON is an interpreter (3.12 or later) that has mastermind-ai installed. Exits 1 on a miss.
Times are CPU time, so other work on the machine does not count.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from codebreaker.engine import choose, hint, review
from codebreaker.engine.position import Position, Split
from codebreaker.engine.search import best_overall
from codebreaker.rules import PRESETS, Level, Rules
from codebreaker.scoring import Clue, Code, Feedback, score
from tests.engine.games import all_codes, turns_for_all

# The second and third moves after a usual opening, with the least helpful answers.
GAMES = {
    "pegs": [Clue("RRYY", Feedback(0, 0)), Clue("GGBO", Feedback(1, 1))],
    "mastermind": [Clue("0123", Feedback(0, 1)), Clue("1456", Feedback(0, 1))],
    "super": [Clue("RRYYG", Feedback(0, 1)), Clue("GBBOO", Feedback(1, 1))],
}
POSITIONS = [(PRESETS[name], clues[:turns]) for name, clues in GAMES.items() for turns in (1, 2)]
TOTALS = {
    "rygb": 905,
    "pegs": 5625,
    "1a2b": 14914,
    "bulls": 26274,
    "mastermind": 55_800,
    "super": 179_273,
}
"""The most guesses that the engine may take, over all secrets."""


def milliseconds(job: Callable[[], object], for_seconds: float = 0) -> float:
    """The median of at least three runs."""
    times: list[float] = []
    deadline = process_time() + for_seconds
    while len(times) < 3 or process_time() < deadline:
        started = process_time()
        job()
        times.append(1000 * (process_time() - started))
    return median(times)


def live_search(rules: Rules, clues: list[Clue]) -> Split:
    """With the book shut. Unlike the peer's time, ours includes applying the clues."""
    return best_overall(Position.of(rules, clues)).split


def race(peer: str | None) -> bool:
    """At most a third of the peer's time, for a guess that leaves no more codes on average."""
    theirs = []
    if peer:
        script = Path(__file__).with_name("engine_peer.py")
        asked = json.dumps([(rules.symbols, rules.length, clues) for rules, clues in POSITIONS])
        output = subprocess.check_output([peer, script], input=asked, text=True)
        theirs = json.loads(output.splitlines()[-1])

    passed = True
    for index, (rules, clues) in enumerate(POSITIONS):
        position, ours = Position.of(rules, clues), live_search(rules, clues)
        took = milliseconds(partial(live_search, rules, clues), for_seconds=3)
        row = f"{rules.name:10} {position.left:5} left: {took:6.2f} ms, {ours.expected_left:6.2f}"
        if theirs:
            guess, seconds = theirs[index]
            leaves, ratio = position.split(guess).expected_left, 1000 * seconds / took
            row += f" | peer {1000 * seconds:7.2f} ms, {leaves:6.2f} | {ratio:.1f} times as fast"
            passed &= ratio >= 3 and ours.expected_left <= leaves
        print(row)
    return passed


def ten_guesses(rules: Rules, chance: Random) -> tuple[list[Clue], Code]:
    """A lost game of random guesses."""
    codes: list[Code] = []
    while len(codes) < 11:
        if (code := rules.draw(chance)) not in codes:
            codes.append(code)
    secret, *guesses = codes
    return [Clue(guess, score(guess, secret)) for guess in guesses], secret


def reviews() -> bool:
    """A ten-guess review costs at most fifteen hints, taken from the same games."""
    passed = True
    for rules in (*(PRESETS[name] for name in TOTALS), PRESETS["mastermind"].customised(length=6)):
        chance = Random(0)
        whole, hints = [], []
        for clues, secret in (ten_guesses(rules, chance) for _ in range(10)):
            whole.append(milliseconds(partial(review, rules, clues, secret)))
            hints += [milliseconds(partial(hint, rules, clues[:n])) for n in range(10)]
        ratio = mean(whole) / mean(hints)
        print(
            f"{rules.name:10} {rules.length} slots: hint {mean(hints):6.2f} ms"
            f" (slowest {max(hints):5.1f}), review {mean(whole):6.1f} ms = {ratio:.1f} hints"
        )
        passed &= ratio <= 15
    return passed


def totals() -> bool:
    """The perfect level against every secret, with the game's own scorer answering."""
    passed = True
    for name, most in TOTALS.items():
        player = partial(choose, PRESETS[name], level=Level.PERFECT, chance=Random(0))
        turns = list(turns_for_all(player, all_codes(PRESETS[name])))
        print(f"{name:10} {sum(turns):6} guesses, {mean(turns):.3f} each, {max(turns)} at worst")
        passed &= sum(turns) <= most
    return passed


def turns_to_win(rules: Rules, level: Level, chance: Random) -> int:
    secret, clues = rules.draw(chance), []
    while (guess := choose(rules, clues, level, chance)) != secret:
        clues.append(Clue(guess, score(guess, secret)))
    return len(clues) + 1


def levels() -> bool:
    """Each level takes fewer guesses than the one before, over 1,000 seeded games."""
    passed = True
    for rules in (PRESETS[name] for name in TOTALS):
        row, averages = f"{rules.name:10}", []
        for level in Level:
            chance = Random(0)
            turns = [turns_to_win(rules, level, chance) for _ in range(1000)]
            in_time = mean(turn <= rules.max_guesses for turn in turns)
            row += f" | {level} {mean(turns):.2f} ({in_time:.0%} in time)"
            averages.append(mean(turns))
        print(row)
        passed &= averages == sorted(averages, reverse=True)
    return passed


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PYTHON")
    parser.add_argument("parts", nargs="*", metavar="PART", help="race, reviews, totals or levels")
    options = parser.parse_args()
    parts = {
        "race": partial(race, options.peer),
        "reviews": reviews,
        "totals": totals,
        "levels": levels,
    }
    if set(options.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    if hasattr(os, "sched_setaffinity"):  # one core each way: the peer inherits it
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    missed = []
    for name in options.parts or parts:
        print(f"\n{name}")
        if not parts[name]():
            missed.append(name)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nNothing missed.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
