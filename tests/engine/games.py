"""Games for the engine's tests, played with nothing but the core's scorer."""

from collections import defaultdict
from itertools import permutations, product

from codebreaker.rules import PRESETS
from codebreaker.scoring import Clue, Feedback, score

CLASSIC = PRESETS["1a2b"]
LARGEST = PRESETS["mastermind"].customised(length=6)


def all_codes(rules):
    if rules.repeats:
        return ["".join(code) for code in product(rules.symbols, repeat=rules.length)]
    return ["".join(code) for code in permutations(rules.symbols, rules.length)]


def clues_from(text):
    """Clues written as "1234=1A2B 5678=0A1B"."""
    pairs = (word.split("=") for word in text.split())
    return [Clue(code, Feedback(int(answer[0]), int(answer[2]))) for code, answer in pairs]


def clues_for(secret, guesses):
    return [Clue(guess, score(guess, secret)) for guess in guesses]


def by_answer(guess, secrets):
    parts = defaultdict(list)
    for secret in secrets:
        parts[score(guess, secret)].append(secret)
    return parts


def play(player, secret):
    """The clues of a whole game. `player` turns the clues so far into a guess."""
    clues = []
    while not clues or clues[-1].code != secret:
        assert len(clues) < 60
        clues += clues_for(secret, [player(clues)])
    return clues


def turns_for_all(player, secrets, clues=()):
    """The turn on which each secret falls. Secrets with the same clues so far share a guess."""
    guess = player(clues)
    for feedback, part in by_answer(guess, secrets).items():
        if part == [guess]:
            yield len(clues) + 1
        else:
            yield from turns_for_all(player, part, (*clues, Clue(guess, feedback)))
