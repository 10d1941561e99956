"""`codebreaker solve` and `codebreaker strategy`: the engine, in words for a terminal."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence

import click

from bot.cli.common import Command, rules_option
from bot.problems import Problem
from codebreaker import engine
from codebreaker.reading import read_code
from codebreaker.refusals import Refusal
from codebreaker.rules import PRESETS, Rules
from codebreaker.scoring import Clue, Feedback
from codebreaker.terminal import explain

# 1A2B or 1陽2陰, where a half that is zero may be left out; or 1,2.
_FEEDBACK = re.compile(r"(?=.)(?:(\d)[A陽])?(?:(\d)[B陰])?|(\d)[,/](\d)")


@click.command(cls=Command)
@rules_option
@click.argument("clues", nargs=-1)
def solve(rules: str, clues: tuple[str, ...]) -> None:
    """Suggest the next guess for a game played elsewhere.

    Each clue is a guess and its answer: codebreaker solve 1234=1A2B 5678=0A1B
    """
    known = [read_clue(clue, PRESETS[rules]) for clue in clues]
    try:
        click.echo("\n".join(next_guess(PRESETS[rules], known)))
    except Refusal as refusal:
        raise Problem(explain(refusal)) from None


@click.command(cls=Command)
@rules_option
@click.option("--json", "as_json", is_flag=True, help="Print the whole tree of guesses instead.")
def strategy(rules: str, as_json: bool) -> None:
    """Count the engine's guesses over every secret."""
    plan = engine.strategy(PRESETS[rules])
    lines = [json.dumps(plan.tree)] if as_json else summary(PRESETS[rules], plan)
    click.echo("\n".join(lines))


def read_clue(text: str, rules: Rules) -> Clue:
    code, _, answer = unicodedata.normalize("NFKC", text).partition("=")
    found = _FEEDBACK.fullmatch("".join(answer.upper().split()).rstrip(",;"))
    if not found:
        example = f"{rules.symbols[: rules.length]}=1A2B"
        raise Problem(f"{text!r} is not a clue. Write a guess and its answer, such as {example}.")
    feedback = Feedback(int(found[1] or found[3] or 0), int(found[2] or found[4] or 0))
    try:
        return Clue(read_code(code, rules), feedback)
    except Refusal as refusal:
        raise Problem(f"{text}: {explain(refusal)}") from None


def next_guess(rules: Rules, clues: Sequence[Clue]) -> Iterator[str]:
    hint = engine.hint(rules, clues)
    if hint.left == 1:
        yield f"1 code left: the secret is {hint.guess}."
        return
    yield f"{hint.left:,} codes left."
    yield f"Next guess: {hint.guess} ({_standing(hint.optimal)})"
    yield f"It leaves {hint.expected_left:,.1f} on average, and {hint.worst_left:,} at worst."
    if not hint.can_win:
        yield "It is a probe: the clues rule it out, so it cannot win, but its answer tells more."
        yield f"Best guess that can win: {hint.best_possible}"
    if hint.sampled:
        yield "There were too many guesses to try them all, so a sample was tried."


def summary(rules: Rules, strategy: "engine.Strategy") -> Iterator[str]:
    yield f"Rules:    {rules.name}, {strategy.secrets:,} secrets"
    yield f"Opening:  {strategy.tree['guess']}"
    yield f"Total:    {strategy.total:,} guesses ({_standing(strategy.optimal)})"
    yield f"Average:  {strategy.total / strategy.secrets:.4f}"
    yield f"Worst:    {strategy.worst}"


def _standing(optimal: bool) -> str:
    return "optimal" if optimal else "the best found"
