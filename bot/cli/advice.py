"""`codebreaker solve` and `codebreaker strategy`: the engine, in words for a terminal."""

import itertools
import json
from collections.abc import Iterator, Sequence

import click

from bot.cli.common import LENGTH, RULES, Subcommand, rules_option
from bot.cli.notes import preset_named_in, read_game, text_of
from bot.problems import Problem
from codebreaker import engine
from codebreaker.refusals import Refusal
from codebreaker.rules import DEFAULT_RULES, PRESETS, Rules
from codebreaker.scoring import Clue
from codebreaker.terminal import describe, explain


@click.command(cls=Subcommand)
@click.option("--rules", type=RULES, help=f"The rule set.  [default: {DEFAULT_RULES.name}]")
@click.option("--length", type=LENGTH, metavar="N", help="Slots in a code.  [default: the clues']")
@click.option("--symbols", metavar="TEXT", help="Such as 123456 or ABCDEF.  [default: the rules']")
@click.option("--explain", "with_steps", is_flag=True, help="Say what the clues prove, in steps.")
@click.argument("clues", nargs=-1)
def solve(
    rules: str | None,
    length: int | None,
    symbols: str | None,
    with_steps: bool,
    clues: tuple[str, ...],
) -> None:
    """Suggest the next guess for a game played elsewhere.

    Each clue is a guess and two counts, such as 1234=1A2B or "1234 1 2". Hits come first, unless
    labels such as "2 cows, 1 bull" say otherwise.

    With no clues, or with - before them, it reads standard input: one clue a line, or a board
    pasted from the bot.
    """
    text = text_of(clues)
    named = PRESETS[rules] if rules else preset_named_in(text)
    preset = named or DEFAULT_RULES
    chosen, known = read_game(text, preset, length, symbols, is_assumed=not named)
    assumptions = [] if named else _assumptions(chosen, known)
    lines = list(_rows(chosen, known))
    try:
        if with_steps:
            lines += ["", *_steps(chosen, known), ""]
        lines += _next_guess(chosen, known)
    except Refusal as refusal:
        raise Problem(" ".join([explain(refusal), *assumptions])) from None
    lines += assumptions
    if named and not length and chosen.length != preset.length:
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
    click.echo(f"Total:    {plan.total:,} guesses ({_optimal_or_not(plan.optimal)})")
    click.echo(f"Average:  {plan.total / plan.secrets:.4f}")
    click.echo(f"Worst:    {plan.worst}")


def _rows(rules: Rules, clues: Sequence[Clue]) -> Iterator[str]:
    """Yield a line for each clue as it was read, so that the user can spot a misreading."""
    for number, (code, feedback) in enumerate(clues, 1):
        yield f"Row {number}: {code} {describe(feedback, rules.notation)}"


def _steps(rules: Rules, clues: Sequence[Clue]) -> Iterator[str]:
    """Yield a sentence for each step of reasoning that the clues allow."""
    from cogs.i18n.words import ENGLISH  # Fluent is slow to load, and only the steps need it
    from cogs.ui.steps import write_steps

    steps = engine.explain(rules, clues)
    yield from write_steps(steps, ENGLISH, name=lambda symbol, _: symbol)
    if not steps:
        yield "The rows prove nothing yet about any one symbol."


def _assumptions(rules: Rules, clues: Sequence[Clue]) -> list[str]:
    """List the sentences that say which rules were assumed.

    The default rules have no 0, but most games elsewhere do, so one sentence says what a 0 changes.
    """
    if rules.symbols != DEFAULT_RULES.symbols:
        return ["Assumed that no symbol repeats. If one may, add --rules mastermind."]
    with_zero = PRESETS["bulls"].customised(rules.length)
    codes = map("".join, itertools.permutations(with_zero.symbols, rules.length))
    codes_with_zero = (code for code in codes if "0" in code)
    added = [code for code in codes_with_zero if all(clue.allows(code) for clue in clues)]
    if not added:
        change = "no code with a 0 would fit"
    elif len(added) <= 3:
        change = f"{' or '.join(added)} would fit"
    else:
        change = f"{len(added):,} more codes would fit"
    return [
        f"Assumed --rules {rules.name}: {rules.length} different digits of {rules.alphabet}.",
        f"With --rules {with_zero.name}, which has 0–9, {change}.",
        "If a digit may repeat, add --rules mastermind.",
    ]


def _next_guess(rules: Rules, clues: Sequence[Clue]) -> Iterator[str]:
    """Yield the lines that say how many codes are left, and what to guess next."""
    hint = engine.hint(rules, clues)
    if hint.left == 1:
        yield f"1 code left: the secret is {hint.guess}."
        return
    yield f"{hint.left:,} codes left."
    if hint.codes:
        yield f"They are {', '.join(hint.codes)}."
    yield f"Next guess: {hint.guess} ({_optimal_or_not(hint.optimal)})"
    yield f"It leaves {hint.expected_left:,.1f} on average, and {hint.worst_left:,} at worst."
    if not hint.can_win:
        yield "It is a probe: the clues rule it out, so it cannot win, but its answer tells more."
        yield f"Best guess that can win: {hint.best_possible}"
    if hint.sampled:
        yield "There were too many guesses to try them all, so a sample was tried."


def _optimal_or_not(optimal: bool) -> str:
    return "optimal" if optimal else "the best found"
