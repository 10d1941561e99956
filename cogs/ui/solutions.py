"""How to solve: a puzzle's rows, and then a numbered step for each thing that they prove."""

from collections.abc import Sequence

import discord

from codebreaker import engine
from codebreaker.engine.deductions import Deduction
from codebreaker.rules import COLOURS, Rules
from codebreaker.scoring import Clue, Code
from cogs.i18n.words import Words
from cogs.ui.markup import boxed, compact, lines
from cogs.ui.reply import BLUE, Reply
from cogs.ui.rows import row
from cogs.ui.steps import write_reason

STEPS_PER_MESSAGE = 12
LONGEST_EMBED = 5800
"""Discord allows 6,000 characters. This leaves room for a step's name, and for the last line."""

SYMBOLS_ON_A_LINE = 8
"""What fits a phone, beside the words "in" and "out"."""


def write_solution(rules: Rules, clues: Sequence[Clue], secret: Code, words: Words) -> list[Reply]:
    """Write a finished puzzle's rows, and the steps that lead to its code. This is slow."""
    steps = engine.explain(rules, clues)
    embeds = [discord.Embed(colour=BLUE)]
    for index, step in enumerate(steps):
        known = _known_so_far(steps[: index + 1], rules, words)
        text = lines(write_step(step, clues, rules, words), known)
        has_all_its_steps = len(embeds[-1].fields) == STEPS_PER_MESSAGE
        if has_all_its_steps or len(embeds[-1]) + len(text) > LONGEST_EMBED:
            embeds.append(discord.Embed(colour=BLUE))
        embeds[-1].add_field(
            name=f"{index + 1}. {words(f'technique-{step.technique}')}",
            value=text,
            inline=False,
        )
    embeds[-1].add_field(name="🏁", value=words("steps-end", secret=boxed(secret)), inline=False)
    heading = lines(
        f"### {words('steps-heading')}",
        *(row(index, clue, rules, words) for index, clue in enumerate(clues)),
        f"-# {words('steps-legend')}",
    )
    return [Reply(heading, embeds[:1]), *(Reply(embeds=[embed]) for embed in embeds[1:])]


def write_step(step: Deduction, clues: Sequence[Clue], rules: Rules, words: Words) -> str:
    """Write a step, below a copy of the rows that it uses.

    The rows are repeated because, on a phone, the full list has scrolled off the screen.
    """
    inferences = step.why.inferences
    read = {index for inference in inferences for index in inference.clues}
    parts = write_reason(step, words)
    return lines(
        *(
            _named_row(index, clues[index], rules, words)
            for index in sorted(read if inferences else step.rows)
        ),
        *parts.reason,
        f"**{parts.conclusion}**",
    )


def _known_so_far(steps: Sequence[Deduction], rules: Rules, words: Words) -> str:
    """Sum up what some steps have proved, as in "? 1 ? 3 · in: 9 · out: 5 7"."""
    slots = ["?"] * rules.length
    least = dict.fromkeys(rules.symbols, 0)
    out = set()
    for step in steps:
        for symbol, slot, holds in step.facts:
            if holds:
                least[symbol] = max(least[symbol], 1)
            if holds and slot is not None:
                slots[slot] = symbol
            if not holds and slot is None:
                out.add(symbol)
        least |= {copies.symbol: copies.times for copies in step.copies if copies.holds}
    unplaced = []
    for symbol in rules.symbols:
        unplaced += [symbol] * (least[symbol] - slots.count(symbol))
    line = _side_by_side(slots, rules)
    if unplaced:
        line += " · " + words("known-in", symbols=_side_by_side(unplaced, rules))
    if out:
        is_crowded = len(slots) + len(unplaced) + len(out) > SYMBOLS_ON_A_LINE
        line += "\n" if is_crowded and unplaced else " · "
        line += words("known-out", symbols=_side_by_side(sorted(out), rules))
    return line


def _side_by_side(symbols: Sequence[str], rules: Rules) -> str:
    """Write symbols in a line. Digits need a box, or some fonts run them together."""
    if rules.has_colours:
        return "".join(COLOURS.get(symbol, "❔") for symbol in symbols)
    return f"`{' '.join(symbols)}`"


def _named_row(index: int, clue: Clue, rules: Rules, words: Words) -> str:
    answer = compact(clue.feedback, rules.notation, words)
    return words("step-row", row=index + 1, clue=f"{boxed(clue.code)} {answer}")
