"""Writes the steps of an explanation as sentences, with no markup, so the terminal can use them."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.engine.deductions import Claim, Deduction, Fact, Technique
from codebreaker.rules import Rules
from cogs.i18n.words import Words
from cogs.ui.phrases import Namer, Phrases, listed, symbol_name, unit_of
from cogs.ui.reasons import write_inference


class WrittenStep(NamedTuple):
    technique: str
    reason: list[str]
    """One paragraph, or for a supposition, a paragraph for each stage of the argument."""
    conclusion: str


def write_steps(steps: Sequence[Deduction], words: Words, name: Namer = symbol_name) -> list[str]:
    """Write a numbered line for each step, with its technique, its reason and what it proves."""
    written = []
    for number, step in enumerate(steps, 1):
        parts = write_reason(step, words, name)
        text = words("sentence-gap").join([*parts.reason, parts.conclusion])
        written.append(f"{number}. {words('step-line', technique=parts.technique, text=text)}")
    return written


def write_reason(
    step: Deduction, words: Words, name: Namer = symbol_name, *, is_alone: bool = False
) -> WrittenStep:
    """Put a step into words: the name of its technique, its reason and its conclusion.

    A step that `is_alone` has no steps before it, so it points to the rows for what is known.
    """
    proved = _proved_by(step)
    known = "reason-known-from-rows" if is_alone else "reason-known"
    phrases = Phrases(words, name, unit_of(proved[0].symbol), known)
    conclusion = words("reason-so", claims=phrases.claims(proved))
    return WrittenStep(words(f"technique-{step.technique}"), _reason(step, phrases), conclusion)


def write_untried(rules: Rules, guesses: Sequence[str], words: Words) -> str:
    """Write which symbols are in no guess yet. Return "" if every symbol has been tried."""
    tried = "".join(guesses)
    untried = [symbol_name(symbol, words) for symbol in rules.symbols if symbol not in tried]
    return words("untried", symbols=listed(untried, words)) if untried else ""


def _proved_by(step: Deduction) -> list[Claim]:
    """List what a step proves, without "red is in" beside "red appears at least twice"."""
    plain = {Fact(copies.symbol, None, holds=True) for copies in step.copies if copies.holds}
    return [*(fact for fact in step.facts if fact not in plain), *step.copies]


def _reason(step: Deduction, phrases: Phrases) -> list[str]:
    words = phrases.words
    why = step.why
    if step.technique is Technique.CASES:
        return [_say_cases(step, words)]
    if not why.supposed:
        return [write_inference(why.inferences[0], phrases, is_supposed=False)]
    paragraphs = [words("reason-suppose", claims=phrases.claims([why.supposed]))]
    for inference in why.inferences:
        sentences = [write_inference(inference, phrases, is_supposed=True)]
        if inference.proves:
            sentences.append(words("reason-then", claims=phrases.claims(inference.proves)))
        else:
            sentences.append(words("reason-impossible"))
        paragraphs.append(words("sentence-gap").join(sentences))
    return paragraphs


def _say_cases(step: Deduction, words: Words) -> str:
    why = step.why
    if step.rows:
        rows = listed([row + 1 for row in step.rows], words)
        fitting = words("reason-cases", rows=rows, count=len(step.rows), cases=why.cases)
    else:
        fitting = words("reason-cases-of-facts", cases=why.cases)
    if why.codes:
        outcome = words("reason-cases-listed", codes=listed(why.codes, words), count=why.cases)
    else:
        outcome = words("reason-cases-tried")
    return words("sentence-gap").join([fitting, outcome])
