"""Writes a hint: what the newest row proves, and then the best guess under a spoiler."""

from collections.abc import Sequence

from codebreaker import engine
from codebreaker.engine.deductions import MOST_CODES_LISTED
from codebreaker.match import Match
from codebreaker.rules import Mode, Rules
from codebreaker.scoring import Clue
from cogs.i18n.words import Words
from cogs.ui.markup import boxed, lines
from cogs.ui.phrases import listed, symbol_name
from cogs.ui.rows import codes_in_line, row
from cogs.ui.steps import write_reason, write_untried


def write_hint(match: Match, words: Words) -> str:
    """Write a hint. This is slow. `match` is as it was before the hint."""
    board = match.board
    rules = board.rules
    clues = board.clues
    if match.is_last_chance(board):
        rules = rules.customised(max_guesses=len(clues) + 1)
    hint = engine.hint(rules, clues, hard=board.mode is Mode.HARD)
    is_last_turn = rules.max_guesses == len(clues) + 1
    return lines(
        f"### {words('hint-left', left=hint.left)}",
        f"||{codes_in_line(hint.codes)}||" if 1 < hint.left <= MOST_CODES_LISTED else None,
        f"{_newest_step(rules, clues, words)}\n" if clues else None,
        words("hint-try", guess=f"||{boxed(hint.guess)}||"),
        _why_that_guess(hint, words, is_last_turn=is_last_turn),
        words("figures-ignore-evil") if board.mode is Mode.EVIL else None,
        words("hint-unranks") if match.is_ranked else None,
    )


def _newest_step(rules: Rules, clues: Sequence[Clue], words: Words) -> str:
    """Write what the newest row proves, or else which symbols have not been tried."""
    step = engine.simplest_step(rules, clues)
    if not step:
        symbols = "colours" if rules.has_colours else "digits"
        untried = write_untried(rules, [clue.code for clue in clues], words)
        return lines(words("hint-nothing-new", row=len(clues), symbols=symbols), untried)
    # The codes that are left may be shown only under a spoiler.
    without_codes = step._replace(why=step.why._replace(codes=()))
    parts = write_reason(without_codes, words, is_alone=True)
    return lines(
        *(row(index, clues[index], rules, words) for index in step.rows),
        words("step-line", technique=f"**{parts.technique}**", text=lines(*parts.reason)),
        f"**{parts.conclusion}**",
    )


def _why_that_guess(hint: "engine.Hint", words: Words, *, is_last_turn: bool) -> str | None:
    """Write why the hint's guess is good. Return None if only one code is left."""
    if hint.left == 1:
        return None
    if is_last_turn:
        return words("hint-last-turn", left=hint.left)
    standing = [words("hint-optimal" if hint.optimal else "hint-best-found")]
    if hint.expected_guesses:
        standing.append(words("hint-to-finish", guesses=f"{hint.expected_guesses:.2f}"))
    return lines(
        words("hint-can-win") if hint.can_win else _purpose_of_probe(hint, words),
        f"-# {words('sentence-gap').join(standing)}",
        words("sampled") if hint.sampled else None,
    )


def _purpose_of_probe(hint: "engine.Hint", words: Words) -> str:
    """Write why a guess that cannot win is worth playing. Its symbols stay under a spoiler."""
    fillers = None
    if hint.fillers:
        tested = (symbol for symbol in dict.fromkeys(hint.guess) if symbol not in hint.fillers)
        fillers = words(
            "hint-fillers",
            tested=listed((symbol_name(symbol, words) for symbol in tested), words),
            fillers=listed((symbol_name(symbol, words) for symbol in hint.fillers), words),
        )
    return lines(
        words("hint-probe", left=hint.left, most=hint.worst_left),
        fillers and f"||{fillers}||",
        words("hint-best-possible", possible=f"||`{hint.best_possible}`||"),
    )
