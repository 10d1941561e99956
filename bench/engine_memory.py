"""The engine's peak added memory, imports included: python -m bench.engine_memory

Two threads work through every preset at every length in one process, so caches fill as they
would in a bot that has run for a long time. Meanwhile the main thread stands in for the event
loop, and notes how late it wakes. Needs Linux. Exits 1 over the budget.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from time import perf_counter, sleep

from codebreaker import engine
from codebreaker.rules import PRESETS, Level, Rules
from codebreaker.scoring import Clue, score

BUDGET_MIB = 80


def mebibytes(field: str) -> float:
    """Read one figure of this process's memory from the kernel."""
    status = dict(row.split(":", 1) for row in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


def work(rules: Rules, seed: int) -> None:
    """Ask the engine for one of everything, at its most costly."""
    from cogs.ui.chart import draw_chart  # here, so that Pillow is counted

    chance = Random(seed)
    secret = rules.draw(chance)
    # The weakest opening leaves the most codes to hold.
    opening = rules.symbols[0] * rules.length if rules.repeats else rules.draw(chance)
    guesses = [opening, *(rules.draw(chance) for _ in range(29))]
    clues = [Clue(guess, score(guess, secret)) for guess in guesses]
    engine.hint(rules, clues[:1])
    engine.hint(rules, clues[:1], hard=True)
    engine.simplest_step(rules, clues)
    if not rules.is_custom:
        engine.explain(rules, engine.puzzle(rules, engine.Difficulty.HARD, chance).clues)
    engine.evade(rules, [], opening, chance)
    for level in Level:
        engine.choose(rules, clues[:1], level, chance)
    review = engine.review(rules, clues, secret)
    left = [review.steps[0].before, *(step.after for step in review.steps)]
    draw_chart(left, [step.best.expected_left for step in review.steps])


def main() -> int:
    baseline = mebibytes("VmRSS")
    longest_wait = 0.0
    games = [r.customised(length=length) for length in (3, 4, 5, 6) for r in PRESETS.values()]
    with ThreadPoolExecutor(2) as threads:
        for name, batch in (("presets", PRESETS.values()), ("any rules", games * 2)):
            jobs = [threads.submit(work, rules, seed) for rules in batch for seed in range(4)]
            while not all(job.done() for job in jobs):
                started = perf_counter()
                sleep(0.001)
                longest_wait = max(longest_wait, perf_counter() - started)
            for job in jobs:
                job.result()
            added = mebibytes("VmHWM") - baseline
            print(f"{name}: {added:.1f} MiB added, longest wait {1000 * longest_wait:.0f} ms")
    return added > BUDGET_MIB


if __name__ == "__main__":
    sys.exit(main())
