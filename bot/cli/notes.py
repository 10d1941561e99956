"""Turns what `codebreaker solve` is given into rules and clues, or says which line is wrong."""

import os
import re
import statistics
import sys
from collections.abc import Sequence
from dataclasses import replace

import click
import webencodings

from bot.problems import Problem
from codebreaker.clues import NotAClue, SecondBoard, WrittenClue, read_notes
from codebreaker.reading import MAX_INPUT, read_any_code, read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import COLOURS, DIGITS, LENGTHS, PRESETS, Rules
from codebreaker.scoring import Clue, Code
from codebreaker.terminal import explain

MOST_BYTES = 20_000
_FOR_COLOURS = " For colours, add --rules pegs, rygb or super."
_FOR_OTHER_SYMBOLS = " For other symbols, list them all, as in --symbols 123456."


def text_of(clues: Sequence[str]) -> str:
    """Join the clues that were given. Standard input stands for a first "-", or for no clues."""
    if not clues or clues[0] == "-":
        return "\n".join([_piped_text(), *clues[1:]])
    if sys.stdin and os.fstat(sys.stdin.fileno()).st_size:  # reading it could wait for ever
        click.echo("Standard input was not read. For that, give - as the first clue.", err=True)
    return "\n".join(clues)


def _piped_text() -> str:
    """Read standard input as UTF-8 or UTF-16. Return "" if the input is a terminal."""
    if sys.stdin is None or sys.stdin.isatty():
        return ""
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Problem(f"The input is over {MOST_BYTES:,} bytes long. Give the clues of one game.")
    text, _ = webencodings.decode(data, "utf-8", errors="replace")
    return text


def preset_named_in(text: str) -> Rules | None:
    """Find the rules that the footer of a pasted board names, in any language."""
    labels = {line.partition(" · ")[0].strip() for line in text.splitlines() if "=" not in line}
    if len(labels) < 2:
        return None
    from cogs.i18n.languages import LANGUAGES  # Fluent is slow to load, and seldom needed
    from cogs.i18n.words import words_for

    for name, rules in PRESETS.items():
        if any(words_for(language)(f"rules-{name}") in labels for language in LANGUAGES):
            return rules
    return None


def read_game(
    text: str, preset: Rules, length: int | None, symbols: str | None, *, is_assumed: bool
) -> tuple[Rules, list[Clue]]:
    """Return the rules and the clues for the game in `text`. Print which lines have no clue.

    The rules are `preset`, changed to fit `length`, `symbols` and the clues. `is_assumed` means
    that the user did not choose the preset, and an error then says so.
    """
    if symbols is not None:
        symbols = _read_symbols(symbols)
    enough_symbols = (symbols or preset.symbols) * preset.length
    example = enough_symbols[: length or preset.length]
    try:
        written, skipped = read_notes(text, symbols or "")
    except SecondBoard as error:
        raise Problem(f"Line {error.line} starts a second board. Give one at a time.") from None
    except NotAClue as error:
        raise _not_a_clue(text, error.line, example) from None
    if skipped and not written:
        raise _not_a_clue(text, skipped[0], example)

    rules = preset.customised(length or _usual_length(written))
    advice = f" Assumed --rules {rules.name}; `solve --help` lists the others."
    if symbols:
        rules = replace(rules, name="custom", symbols=symbols)
        if not rules.repeats and len(symbols) < rules.length:
            raise Problem("That is too few symbols, unless they repeat: add --rules mastermind.")
    clues = [_read_clue(each, rules, advice if is_assumed else "") for each in written]
    unknown = dict.fromkeys(label for each in written for label in each.unknown_labels)
    if unknown:
        click.echo(
            f"Unknown labels, so the first count is the hits: {', '.join(unknown)}.", err=True
        )
    if skipped:
        click.echo(f"Lines with no clue: {', '.join(map(str, skipped))}.", err=True)
    return rules, clues


def _read_symbols(text: str) -> str:
    """Read the option --symbols, which is a list such as 123456 or a range such as 1-6."""
    ends = re.fullmatch(r"(\w) ?[-–~] ?(\w)", text.strip(), re.ASCII)
    if ends:
        text = "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1)))
    symbols = read_any_code(text[:MAX_INPUT])
    are_different = len(set(symbols)) == len(symbols)
    if not (are_different and symbols.isalnum() and 2 <= len(symbols) <= len(DIGITS)):
        raise Problem("--symbols takes 2 to 10 different digits or letters, such as 123456.")
    return symbols


def _usual_length(written: Sequence[WrittenClue]) -> int | None:
    """Return the most common length among the codes, so that only a mistyped code is refused."""
    lengths = [len(read_any_code(each.code[:MAX_INPUT])) for each in written]
    allowed = [n for n in lengths if n in LENGTHS]
    return statistics.mode(allowed) if allowed else None


def _read_clue(written: WrittenClue, rules: Rules, advice: str) -> Clue:
    """Turn a written clue into a Clue. If the rules refuse it, raise a Problem with `advice`."""
    line, code, feedback, _ = written
    try:
        return Clue(_read_code(code, rules), feedback)
    except Refusal as refusal:
        why = explain(refusal)
        if refusal.reason is Reason.UNKNOWN_SYMBOL:
            is_colours = set(read_any_code(code[:MAX_INPUT])) <= set(COLOURS)
            why += _FOR_COLOURS if is_colours and not rules.has_colours else _FOR_OTHER_SYMBOLS
        raise Problem(f"Line {line}, {' '.join(code.split())}={feedback}: {why}{advice}") from None


def _read_code(text: str, rules: Rules) -> Code:
    """Read a code in any symbols. `read_code` itself knows only digits and colours."""
    if set(rules.symbols) <= {*DIGITS, *COLOURS}:
        return read_code(text, rules)
    code = read_any_code(text)
    for symbol in code:
        if symbol not in rules.symbols:
            raise Refusal(Reason.UNKNOWN_SYMBOL, symbol=symbol, rules=rules)
        if not rules.repeats and code.count(symbol) > 1:
            raise Refusal(Reason.REPEATED_SYMBOL, symbol=symbol)
    if len(code) != rules.length:
        raise Refusal(Reason.WRONG_LENGTH, found=len(code), rules=rules)
    return code


def _not_a_clue(text: str, number: int, example: Code) -> Problem:
    """Make the error for line `number` of `text`, which says how a clue is written."""
    line = text.splitlines()[number - 1].strip()
    cure = f"Write a guess and its answer, such as {example}=1A2B for 1 hit and 2 pseudo-hits."
    if line.endswith(".txt"):
        cure = f"To read that file, run `codebreaker solve < {line}`."
    if "\N{REPLACEMENT CHARACTER}" in line:
        cure = "Save the file as UTF-8."
    return Problem(f"Line {number}, {line[:MAX_INPUT]!r}, is not a clue. {cure}")
