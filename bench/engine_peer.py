"""Times mastermind-ai for `engine.py`, under the peer's own interpreter. JSON in, JSON out."""

import json
import sys
from statistics import median
from time import process_time

from mastermind.jvm import MastermindSession


def suggest(symbols: str, length: int, clues: list) -> tuple[str, float]:
    """The peer's guess and its time. It knows a code by its place in dictionary order."""
    base = len(symbols)
    session = MastermindSession(base, length)
    for code, (hits, pseudo_hits) in clues:
        index = int("".join(str(symbols.index(symbol)) for symbol in code), base)
        session.recordGuess(index, 10 * hits + pseudo_hits)

    times = []
    deadline = process_time() + 3
    while len(times) < 6 or process_time() < deadline:
        started = process_time()
        index = int(session.suggestGuess())
        times.append(process_time() - started)
    guess = "".join(symbols[index // base**place % base] for place in reversed(range(length)))
    return guess, median(times[len(times) // 2 :])  # the first half warms up Java's compiler


if __name__ == "__main__":
    print(json.dumps([suggest(*position) for position in json.load(sys.stdin)]))
