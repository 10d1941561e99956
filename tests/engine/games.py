"""Games for the engine's tests, played with nothing but the core's scorer."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product

import pytest

from codebreaker.engine import choose
from codebreaker.rules import PRESETS, Level
from codebreaker.scoring import Clue, Feedback, score

CLASSIC = PRESETS["1a2b"]
SOLVED = ["rygb", "pegs", "1a2b", "bulls", "baseball", "hitblow"]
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


def codes_left(rules, clues):
    return [code for code in all_codes(rules) if all(clue.allows(code) for clue in clues)]


def human_game(rules, chance, *, hard=False):
    """The clues and the secret of a game by one of three kinds of player, won or lost.

    One plays any code that fits, one first tries the symbols in order, and one forgets clues.
    """
    secret, kind, clues = rules.draw(chance), 0 if hard else chance.randrange(3), []
    while len(clues) < rules.max_guesses and secret not in (clue.code for clue in clues):
        guess = choose(rules, clues, Level.EASY if kind == 2 else Level.NORMAL, chance)
        if kind == 1 and len(clues) < 2:
            guess = (rules.symbols * 3)[len(clues) * rules.length :][: rules.length]
        clues += clues_for(secret, [guess])
    return clues, secret


def brute_force(rules, *, hard=False):
    """A function for the total after a guess, and one for the least. No bounds, no symmetry."""
    everything = all_codes(rules)
    answers = cache(lambda secret: {guess: score(guess, secret) for guess in everything})

    def split(guess, left):
        parts = defaultdict(list)
        for secret in left:
            if secret != guess:
                parts[answers(secret)[guess]].append(secret)
        return frozenset(map(tuple, parts.values()))

    def total_after(guess, left):
        return len(left) + sum(map(least, split(guess, left)))

    @cache
    def least(left):
        if len(left) == 1:
            return 1
        splits = {split(guess, left) for guess in (left if hard else everything)}
        return len(left) + min(sum(map(least, parts)) for parts in splits if left not in parts)

    return total_after, least


def quick_only(names, *quick):
    """Make a case for each name. All but the `quick` ones are slow tests."""
    return [pytest.param(name, marks=() if name in quick else pytest.mark.slow) for name in names]
