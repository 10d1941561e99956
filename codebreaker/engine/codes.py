"""Holds many codes in one array, and scores them all at once as `scoring.score` would."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from codebreaker.rules import Rules
from codebreaker.scoring import Code, Feedback

Codes = NDArray[np.uint8]
"""Codes, with a row per slot and a column per code. A symbol is its index in `Rules.symbols`."""

Answers = NDArray[np.uint8]
"""Feedback in a byte: hits * (length + 1) + pseudo-hits. The win is the greatest.

That equals hits * length + shared symbols, which can be added up one slot at a time.
"""

Numbers = NDArray[np.int64]

BATCH = 1 << 16
"""How many answers are handled at once: few, so they fit the CPU's cache and other threads run."""


def is_possible(rules: Rules, feedback: Feedback) -> bool:
    """Say whether feedback is in range. Nonsense such as 0A7B packs into the same byte as 1A2B."""
    hits, pseudo_hits = feedback
    return 0 <= hits <= hits + pseudo_hits <= rules.length


def pack(rules: Rules, feedback: Feedback) -> int:
    """Turn feedback into one byte, as `Answers` describes."""
    return feedback.hits * (rules.length + 1) + feedback.pseudo_hits


def unpack(rules: Rules, answer: int) -> Feedback:
    return Feedback(*divmod(answer, rules.length + 1))


def winning_answer(rules: Rules) -> int:
    return pack(rules, Feedback(rules.length, 0))


def spell(rules: Rules, codes: Codes, index: int) -> Code:
    """Write one of `codes` as text."""
    return "".join(rules.symbols[symbol] for symbol in codes[:, index].tolist())


def every_code(rules: Rules) -> Codes:
    """List all legal codes, in dictionary order. The array is shared, so it is read-only."""
    return _every_code(len(rules.symbols), rules.length, rules.repeats)


@lru_cache(maxsize=8)
def _every_code(symbols: int, length: int, repeats: bool) -> Codes:
    codes = np.indices((symbols,) * length, dtype=np.uint8).reshape(length, -1)
    if not repeats:
        legal = np.ones(codes.shape[1], dtype=np.bool_)
        for one, other in combinations(codes, 2):
            legal &= one != other
        codes = select(codes, legal)
    codes.flags.writeable = False
    return codes


def select(codes: Codes, wanted: NDArray[np.bool_]) -> Codes:
    """Return the wanted codes. A large array is copied slot by slot, which takes less memory."""
    if len(wanted) <= BATCH:
        return codes.compress(wanted, axis=1)
    selected = np.empty((len(codes), np.count_nonzero(wanted)), dtype=np.uint8)
    for slot, symbols in enumerate(codes):
        selected[slot] = symbols[wanted]
    return selected


def score_one(rules: Rules, guess: Code, secrets: Codes) -> Answers:
    """Score one guess against each secret. This takes only a byte or two for each secret."""
    if secrets.shape[1] > BATCH:
        batches = np.array_split(secrets, secrets.shape[1] // BATCH + 1, axis=1)
        return np.concatenate([score_one(rules, guess, batch) for batch in batches])
    symbols = [rules.symbols.index(symbol) for symbol in guess]
    answers = _count(secrets == np.array(symbols, dtype=np.uint8)[:, None])
    answers *= rules.length
    for symbol in set(symbols):
        answers += np.minimum(_count(secrets == symbol), symbols.count(symbol))
    return answers


def _count(matches: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """Count the slots that match. Adding bytes spares numpy a conversion."""
    counts: NDArray[np.uint8] = np.add.reduce(matches.view(np.uint8), dtype=np.uint8)
    return counts


def score_many(rules: Rules, guesses: Codes, secrets: Codes) -> Iterator[Answers]:
    """Score each guess against each secret: a row per guess, a batch of rows at a time.

    A slot of a guess earns a hit if the secret has its symbol there, and shares a symbol if the
    secret has more copies than the guess has used so far. Both are worked out once for all the
    secrets, so scoring a guess is only adding up rows of bytes.
    """
    length, count = secrets.shape
    matches = secrets[:, None] == np.arange(len(rules.symbols), dtype=np.uint8)[:, None]
    hits = matches * np.uint8(length)  # [slot, symbol, secret]
    copies = _count(matches)
    spare = copies[:, None] > np.arange(length, dtype=np.uint8)[:, None]  # [symbol, used, secret]
    shares = spare.view(np.uint8).reshape(-1, count)

    share_rows = guesses * np.uint8(length)
    for earlier, slot in combinations(range(length), 2):
        share_rows[slot] += guesses[earlier] == guesses[slot]

    # A caller that tallies a batch needs room for every answer, however few the secrets are.
    step = max(1, BATCH // max(count, winning_answer(rules)))
    for start in range(0, guesses.shape[1], step):
        batch = slice(start, start + step)
        answers = shares.take(share_rows[:, batch], axis=0).sum(axis=0, dtype=np.uint8)
        for slot in range(length):
            answers += hits[slot].take(guesses[slot, batch], axis=0)
        yield answers


def tally(rules: Rules, answers: Answers) -> Numbers:
    """Count, for each row of `answers`, how many secrets give each answer."""
    rows = len(answers)
    kinds = winning_answer(rules) + 1
    offsets = np.arange(0, rows * kinds, kinds)[:, None]
    sizes = np.zeros(rows * kinds, dtype=np.int64)
    for start in range(0, answers.shape[1], BATCH):  # counting widens each byte to eight
        bins = answers[:, start : start + BATCH] + offsets
        sizes += np.bincount(bins.ravel(), minlength=rows * kinds)
    return sizes.reshape(rows, kinds)
