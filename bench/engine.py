"""The engine's speed and strength: python -m bench.engine [PART...]

Times are CPU time, so other work on the machine does not count. Exits 1 on a miss.
"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations, product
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


def once(job: Callable[[], object]) -> float:
    started = process_time()
    job()
    return 1000 * (process_time() - started)


def live_search(rules: Rules, clues: list[Clue]) -> Split:
    """With the book shut."""
    return best_overall(Position.of(rules, clues)).split


def spread(times: list[float]) -> tuple[float, float, float]:
    """The median, the 95th percentile and the greatest."""
    return median(times), quantiles(times, n=20)[-1], max(times)


def coach() -> bool:
    """Hints and reviews over human-like games, beside the live search of a large position.

    In a solved game, 95% of hints take no longer than that search, 95% of reviews at most eight
    times as long, and no position hits the limit on work.
    """
    passed = True
    for name in TOTALS:
        rules, chance = PRESETS[name], Random(0)
        hints, reviews, searches, solved, exact = [], [], [], [], []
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


def steps() -> bool:
    """At the 95th percentile, a hint's first step takes at most 10 ms.

    And no game's whole explanation takes longer than its review.
    """
    passed = True
    for name in TOTALS:
        rules, chance = PRESETS[name], Random(0)
        firsts, wholes, shares = [], [], []
        for _ in range(GAMES_EACH // 3):
            clues, secret = human_game(rules, chance)
            firsts += [once(partial(simplest_step, rules, clues[:n])) for n in range(len(clues))]
            wholes.append(once(partial(explain, rules, clues)))
            shares.append(wholes[-1] / once(partial(review, rules, clues, secret)))
        print(
            f"{name:10} first step p95 {spread(firsts)[1]:.1f} ms | explanation p95"
            f" {spread(wholes)[1]:.1f} ms, at most {max(shares):.2f} of its review"
        )
        passed &= spread(firsts)[1] <= 10 and max(shares) <= 1
    return passed


def stalling_games(chance: Random) -> Iterator[tuple[Rules, list[Clue], str]]:
    """Games of up to 30 guesses that use only a few symbols, so that many codes stay possible."""
    for name, length in product(
        ("rygb", "pegs", "1a2b", "bulls", "mastermind", "super"), (4, 5, 6)
    ):
        rules = PRESETS[name].customised(length, 30)
        for used in (2, 3) if rules.repeats else (length, length + 1):
            few, others = rules.symbols[:used], rules.symbols[used:]
            codes = product(few, repeat=length) if rules.repeats else permutations(few, length)
            guesses = list(map("".join, codes))
            unseen = "".join(chance.choices(others, k=length)) if rules.repeats else None
            for secret in (rules.draw(chance), unseen or rules.symbols[-length:]):
                chance.shuffle(guesses)
                yield rules, clues_for(secret, [g for g in guesses if g != secret][:30]), secret


def worst() -> bool:
    """No review takes over four times the 95th percentile of those in `bulls`."""
    chance, bulls = Random(0), PRESETS["bulls"]
    usual, times = [], {}
    for rules, clues, secret in stalling_games(chance):  # interleaved, in case the machine drifts
        usual += [once(partial(review, bulls, *human_game(bulls, chance))) for _ in range(4)]
        game = f"{rules.name} of {rules.length}, secret {secret}"
        times[game] = once(partial(review, rules, clues, secret))
    high = spread(usual)[1]
    print(f"bulls: p95 {high:.0f} ms. The slowest of {len(times)} stalling games:")
    for game in sorted(times, key=times.__getitem__)[-3:]:
        print(f"  {game}: {times[game]:.0f} ms, {times[game] / high:.1f} times as long")
    return max(times.values()) <= 4 * high


def puzzles() -> bool:
    """The time to make a puzzle. A level that cannot be made raises a refusal."""
    for name in TOTALS:
        row, chance = f"{name:10}", Random(0)
        for level in Difficulty:
            times = [once(partial(puzzle, PRESETS[name], level, chance)) for _ in range(100)]
            row += " | {} median {:.0f} ms, p95 {:.0f}, slowest {:.0f}".format(
                level, *spread(times)
            )
        print(row)
    return True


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
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all of them")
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

    missed = []
    for name in options.parts or parts:
        print(f"\n{name}")
        if not parts[name]():
            missed.append(name)
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nNothing missed.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
