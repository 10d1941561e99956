"""The engine as a player. Nothing here is ever handed a secret, so it cannot peek."""

from random import Random

from codebreaker.engine.arguments import AnyClues, AnyRules, as_clues, as_code, as_rules
from codebreaker.engine.hints import best_guess
from codebreaker.engine.position import Position
from codebreaker.engine.symmetry import symmetries
from codebreaker.rules import Level
from codebreaker.scoring import Clue, Code

EASY_RECALL = 0.6
"""The chance that the easy level remembers any one clue on any one turn."""


def choose(rules: AnyRules, clues: AnyClues, level: Level, chance: Random) -> Code:
    """Choose the next guess in a game that is not yet won. No guess is ever repeated."""
    rules = as_rules(rules)
    position = Position.of(rules, as_clues(clues, rules))
    match Level(level):
        case Level.PERFECT:
            # A random symmetry disguises the best guess as another that is exactly as good.
            best = best_guess(position)
            disguises = list(symmetries(rules, position.guesses, position.guesses))
            return chance.choice(disguises).apply(rules, best, chance)
        case Level.NORMAL:
            return position.code(chance.randrange(position.left))
        case Level.EASY:
            return _forgetful_guess(position, chance)


def evade(rules: AnyRules, clues: AnyClues, guess: Code, chance: Random) -> Code:
    """Pick a secret that fits the clues and whose answer to `guess` leaves the most codes."""
    rules = as_rules(rules)
    position = Position.of(rules, as_clues(clues, rules))
    guess = as_code(guess, rules)
    sizes = position.split(guess).sizes
    # Ties go to the fewest hits, so the guess wins only when nothing else is left.
    feedback = max(sizes, key=lambda answer: (sizes[answer], -answer.hits))
    position = position.after(Clue(guess, feedback))
    return position.code(chance.randrange(position.left))


def _forgetful_guess(position: Position, chance: Random) -> Code:
    """Pick a new guess that fits only the clues that happen to be recalled."""
    recalled = [clue for clue in position.clues if chance.random() < EASY_RECALL]
    as_recalled = Position.of(position.rules, recalled)
    # Drawing one more code than there have been guesses is sure to give a code that is new.
    draws = chance.sample(range(as_recalled.left), min(as_recalled.left, len(position.clues) + 1))
    fresh = (code for code in map(as_recalled.code, draws) if code not in position.guesses)
    return next(fresh, position.code(0))
