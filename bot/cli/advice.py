"""`codebreaker solve` and `codebreaker strategy`: the engine, in words for a terminal."""

import itertools
import json
import statistics
from collections.abc import Iterator, Sequence

import click

from bot.cli.common import LENGTHS, LONGEST, RULES, SHORTEST, Subcommand, rules_option
from bot.problems import Problem
from codebreaker import engine
from codebreaker.clues import NotAClue, split_clues
from codebreaker.reading import MAX_INPUT, read_any_code, read_code
from codebreaker.refusals import Refusal
from codebreaker.rules import DEFAULT_RULES, PRESETS, Rules
from codebreaker.scoring import Clue, Feedback
from codebreaker.terminal import explain


@click.command(cls=Subcommand)
@click.option("--rules", type=RULES, help=f"The rule set.  [default: {DEFAULT_RULES.name}]")
@click.option("--length", type=LENGTHS, metavar="N", help="Slots in a code.  [default: the clues']")
@click.argument("clues", nargs=-1)
def solve(rules: str | None, length: int | None, clues: tuple[str, ...]) -> None:
    """Suggest the next guess for a game played elsewhere.

    Each clue is a guess and its answer: codebreaker solve 1234=1A2B 5678=0A1B
    """
    preset = PRESETS[rules] if rules else DEFAULT_RULES
    try:
        written = list(split_clues("\n".join(clues)))
    except NotAClue as error:
        raise _not_a_clue(error.text, preset) from None
    chosen = preset.customised(length or _usual_length([code for code, _ in written]))
    advice = "" if rules else f" Assumed --rules {chosen.name}; `solve --help` lists the others."
    known = [_read_clue(code, feedback, chosen, advice) for code, feedback in written]
    try:
        lines = list(next_guess(chosen, known))
    except Refusal as refusal:
        assumed = [] if rules else _assumptions(chosen, known)
        raise Problem(" ".join([explain(refusal), *assumed])) from None
    if not rules:
        lines += _assumptions(chosen, known)
    elif not length and chosen != preset:
        lines.append(f"Assumed {chosen.length} slots, as in the clues.")
    click.echo("\n".join(lines))


@click.command(cls=Subcommand)
@rules_option
@click.option("--json", "as_json", is_flag=True, help="Print the whole tree of guesses instead.")
def strategy(rules: str, as_json: bool) -> None:
    """Count the engine's guesses over every secret."""
    plan = engine.strategy(PRESETS[rules])
    if as_json:
        click.echo(json.dumps(plan.tree))
        return
    click.echo(f"Rules:    {PRESETS[rules].name}, {plan.secrets:,} secrets")
    click.echo(f"Opening:  {plan.tree['guess']}")
    click.echo(f"Total:    {plan.total:,} guesses ({_standing(plan.optimal)})")
    click.echo(f"Average:  {plan.total / plan.secrets:.4f}")
    click.echo(f"Worst:    {plan.worst}")


def _usual_length(codes: Sequence[str]) -> int | None:
    """Find the codes' commonest length, so that a mistyped clue is the one that is refused."""
    lengths = [len(read_any_code(code[:MAX_INPUT])) for code in codes]
    allowed = [n for n in lengths if n in range(SHORTEST, LONGEST + 1)]
    return statistics.mode(allowed) if allowed else None


def _read_clue(code: str, feedback: Feedback, rules: Rules, advice: str) -> Clue:
    code = " ".join(code.split())
    if "=" in code:  # an answer that could not be read, run together with the next guess
        raise _not_a_clue(code, rules)
    try:
        return Clue(read_code(code, rules), feedback)
    except Refusal as refusal:
        raise Problem(f"{code}={feedback}: {explain(refusal)}{advice}") from None


def _not_a_clue(text: str, rules: Rules) -> Problem:
    example = f"{rules.symbols[: rules.length]}=1A2B"
    text = " ".join(text.split())
    return Problem(f"{text!r} is not a clue. Write a guess and its answer, such as {example}.")


def _assumptions(rules: Rules, clues: Sequence[Clue]) -> list[str]:
    """Say which rules were assumed, and what a 0 would change. Most games elsewhere have one."""
    codes = map("".join, itertools.permutations(PRESETS["bulls"].symbols, rules.length))
    added = [code for code in codes if "0" in code and all(clue.allows(code) for clue in clues)]
    if not added:
        change = "no code with a 0 fits either"
    elif len(added) <= 3:
        change = f"{' or '.join(added)} would fit"
    else:
        change = f"{len(added):,} more codes would fit"
    return [
        f"Assumed --rules {rules.name}: {rules.length} different digits of {rules.alphabet}.",
        f"With --rules bulls, which has 0–9, {change}.",
    ]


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


def _standing(optimal: bool) -> str:
    return "optimal" if optimal else "the best found"
