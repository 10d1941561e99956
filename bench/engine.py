"""The engine's speed and strength: python -m bench.engine [PART...]

Times are CPU time, so other work on the machine does not count. Exits 1 on a miss.
"""

import os
import subprocess
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations, product
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from codebreaker.engine import Difficulty, choose, explain, hint, puzzle, review, simplest_step
from codebreaker.engine.exact import solve
from codebreaker.engine.position import Position, Split
from codebreaker.engine.search import best_overall
from codebreaker.rules import PRESETS, Level, Rules
from codebreaker.scoring import Clue, Feedback, score
from tests.engine.games import SOLVED, all_codes, clues_for, human_game, turns_for_all

# 1,248 codes are left.
LARGE_POSITION = PRESETS["super"], [Clue("RRYYG", Feedback(0, 1)), Clue("GBBOO", Feedback(1, 1))]
TOTALS = {
    "rygb": 905,
    "pegs": 5625,
    "1a2b": 14914,
    "bulls": 26274,
    "baseball": 2337,
    "hitblow": 3575,
    "mastermind": 55_703,
    "super": 179_010,
}
"""The most guesses that the engine may take, over all secrets."""

GAMES_EACH = 300
PUZZLES_EACH = 100


def once(job: Callable[[], object]) -> float:
    """Run a job, and give its CPU time in milliseconds."""
    started = process_time()
    job()
    return 1000 * (process_time() - started)


def live_search(rules: Rules, clues: list[Clue]) -> Split:
    """Find a guess by the live search alone, with no table or book."""
    return best_overall(Position.of(rules, clues)).split


def spread(times: list[float]) -> tuple[float, float, float]:
    """Give the median, the 95th percentile and the greatest of some times."""
    return median(times), p95(times), max(times)


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def coach() -> bool:
    """Time hints and reviews over human-like games, beside the live search of a large position.

    In a solved game, 95% of hints take no longer than that search, 95% of reviews at most eight
    times as long, and no position hits the limit on work.
    """
    passed = True
    for name in TOTALS:
        rules = PRESETS[name]
        chance = Random(0)
        hints = []
        reviews = []
        searches = []
        solved = []
        exact = []
        for game in range(GAMES_EACH if name in SOLVED else GAMES_EACH // 3):
            clues, secret = human_game(rules, chance)
            if game % 10 == 0:
                searches.append(once(partial(live_search, *LARGE_POSITION)))
            hints += [once(partial(hint, rules, clues[:turn])) for turn in range(len(clues))]
            reviews.append(once(partial(review, rules, clues, secret)))
            exact += [step.exact for step in review(rules, clues, secret).steps]
            for turn, clue in enumerate(clues if name in SOLVED else []):
                outcomes = Position.of(rules, clues[:turn]).outcomes(clue.code)
                solved += [solve(outcome) is not None for outcome in outcomes]

        search = median(searches)
        print(f"{name:10} search {search:.1f} ms, {mean(exact):.1%} of guesses graded exactly")
        for job, times, most in (("hint", hints, 1), ("review", reviews, 8)):
            middle, high, slowest = spread(times)
            print(
                f"  {job:6} median {middle:5.1f} ms, p95 {high:5.1f}, slowest {slowest:5.1f}:"
                f" p95 is {high / search:.2f} searches"
            )
            passed &= name not in SOLVED or high <= most * search
        if solved:
            print(f"  {solved.count(False)} of {len(solved)} positions hit the limit on work")
            passed &= all(solved)
    return passed


def positions_from_play(rules: Rules) -> list[list[Clue]]:
    """List every position in which a hint could be asked for, over some human-like games."""
    chance = Random(0)
    games = [human_game(rules, chance)[0] for _ in range(GAMES_EACH)]
    return [clues[:turn] for clues in games for turn in range(len(clues))]


def steps() -> bool:
    """Time a hint's step and a whole explanation, and count the steps that fall back on cases.

    At the 95th percentile, a hint's step may take 10 ms.
    """
    passed = True
    for name in TOTALS:
        rules = PRESETS[name]
        positions = [clues for clues in positions_from_play(rules) if clues]
        found = [simplest_step(rules, clues) for clues in positions]
        techniques = [step.technique if step else None for step in found]
        step = p95([once(partial(simplest_step, rules, clues)) for clues in positions])
        whole = p95([once(partial(explain, rules, clues)) for clues in positions[::5]])
        print(
            f"{name:10} step p95 {step:.1f} ms | explanation p95 {whole:.1f} ms"
            f" | of {len(found)} hints, {techniques.count('cases') / len(found):.1%} use cases"
            f" and {techniques.count(None) / len(found):.1%} have no step"
        )
        passed &= step <= 10
    return passed


def times_to_compare(name: str) -> list[float]:
    """Give the 95th percentiles of a hint's step and of a hard puzzle, once the caches are warm."""
    rules = PRESETS[name]
    chance = Random(0)
    positions = positions_from_play(rules)
    simplest_step(rules, positions[1])
    return [
        p95([once(partial(simplest_step, rules, clues)) for clues in positions]),
        p95([once(partial(puzzle, rules, Difficulty.HARD, chance)) for _ in range(PUZZLES_EACH)]),
    ]


def beside(checkout: Path) -> bool:
    """Time this engine and another checkout's in turns. Ours may take twice as long."""

    def times_in(root: Path, name: str) -> list[float]:
        command = [sys.executable, "-B", __file__, "--times-of", name]
        settings = os.environ | {"PYTHONPATH": str(root.resolve())}
        return list(map(float, subprocess.check_output(command, env=settings).split()))

    passed = True
    for name in TOTALS:
        row = f"{name:10}"
        times = zip(
            times_in(Path(__file__).parents[1], name), times_in(checkout, name), strict=True
        )
        for job, (ours, theirs) in zip(("step", "hard puzzle"), times, strict=True):
            row += f" | {job} p95 {ours:.1f} ms beside {theirs:.1f}: {ours / theirs:.2f} times"
            passed &= ours <= 2 * theirs
        print(row)
    return passed


def stalling_games(chance: Random) -> Iterator[tuple[Rules, list[Clue], str]]:
    """Yield games of up to 30 guesses that use so few symbols that many codes stay possible."""
    for name, length in product(
        ("rygb", "pegs", "1a2b", "bulls", "mastermind", "super"), (4, 5, 6)
    ):
        rules = PRESETS[name].customised(length, 30)
        for used in (2, 3) if rules.repeats else (length, length + 1):
            few = rules.symbols[:used]
            others = rules.symbols[used:]
            codes = product(few, repeat=length) if rules.repeats else permutations(few, length)
            guesses = list(map("".join, codes))
            unseen = "".join(chance.choices(others, k=length)) if rules.repeats else None
            for secret in (rules.draw(chance), unseen or rules.symbols[-length:]):
                chance.shuffle(guesses)
                yield rules, clues_for(secret, [g for g in guesses if g != secret][:30]), secret


def worst() -> bool:
    """Time the slowest reviews. None may take over four times the 95th percentile in `bulls`."""
    chance = Random(0)
    bulls = PRESETS["bulls"]
    usual = []
    times = {}
    for rules, clues, secret in stalling_games(chance):  # interleaved, in case the machine drifts
        usual += [once(partial(review, bulls, *human_game(bulls, chance))) for _ in range(4)]
        game = f"{rules.name} of {rules.length}, secret {secret}"
        times[game] = once(partial(review, rules, clues, secret))
    high = p95(usual)
    print(f"bulls: p95 {high:.0f} ms. The slowest of {len(times)} stalling games:")
    for game in sorted(times, key=times.__getitem__)[-3:]:
        print(f"  {game}: {times[game]:.0f} ms, {times[game] / high:.1f} times as long")
    return max(times.values()) <= 4 * high


def puzzles() -> bool:
    """Time the making of puzzles. A level that cannot be made raises a refusal."""
    for name in TOTALS:
        row = f"{name:10}"
        chance = Random(0)
        for level in Difficulty:
            times = [
                once(partial(puzzle, PRESETS[name], level, chance)) for _ in range(PUZZLES_EACH)
            ]
            row += " | {} median {:.0f} ms, p95 {:.0f}, slowest {:.0f}".format(
                level, *spread(times)
            )
        print(row)
    return True


def totals() -> bool:
    """Play the perfect level against every secret, with the game's own scorer answering."""
    passed = True
    for name, most in TOTALS.items():
        player = partial(choose, PRESETS[name], level=Level.PERFECT, chance=Random(0))
        turns = list(turns_for_all(player, all_codes(PRESETS[name])))
        print(f"{name:10} {sum(turns):6} guesses, {mean(turns):.3f} each, {max(turns)} at worst")
        passed &= sum(turns) <= most
    return passed


def turns_to_win(rules: Rules, level: Level, chance: Random) -> int:
    secret = rules.draw(chance)
    clues = []
    while not clues or clues[-1].code != secret:
        guess = choose(rules, clues, level, chance)
        clues.append(Clue(guess, score(guess, secret)))
    return len(clues)


def levels() -> bool:
    """Play 1,000 seeded games at each level. Each must take fewer guesses than the one before."""
    passed = True
    for rules in (PRESETS[name] for name in TOTALS):
        row = f"{rules.name:10}"
        averages = []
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
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all of them")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="only compare with that")
    parser.add_argument("--times-of", help=SUPPRESS)  # how --beside times each checkout
    options = parser.parse_args()
    parts = {
        "coach": coach,
        "steps": steps,
        "worst": worst,
        "puzzles": puzzles,
        "totals": totals,
        "levels": levels,
    }
    if set(options.parts) - set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    if hasattr(os, "sched_setaffinity"):  # one core, so that numpy's threads add no CPU time
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    if options.times_of:
        print(*times_to_compare(options.times_of))
        return 0
    if options.beside:
        return not beside(options.beside)

    missed = []
    for name in options.parts or parts:
        print(f"\n{name}")
        if not parts[name]():
            missed.append(name)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nNothing missed.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
