"""A hint: what the rows already prove, and then the best guess under a spoiler."""

from codebreaker import engine
from codebreaker.match import Match
from codebreaker.rules import Mode
from cogs.i18n.words import Words
from cogs.ui.markup import boxed, lines
from cogs.ui.rows import row
from cogs.ui.steps import say_steps, say_untried


def write_hint(match: Match, words: Words) -> str:
    """Write a hint. This is slow. `match` is as it was before the hint."""
    board = match.board
    rules, clues = board.rules, board.clues
    if match.is_last_chance(board):
        rules = rules.customised(max_guesses=len(clues) + 1)
    hint = engine.hint(rules, clues, hard=board.mode is Mode.HARD)
    if step := engine.simplest_step(rules, clues):
        proved = lines(
            *(row(at, clues[at], rules, words) for at in step.rows), *say_steps([step], words)
        )
    else:
        proved = say_untried(rules, [clue.code for clue in clues], words) if clues else ""

    is_last_turn = rules.max_guesses == len(clues) + 1
    advice = lines(
        words("hint-try", guess=f"||{boxed(hint.guess)}||"),
        *_reasons(hint, words, is_last_turn=is_last_turn),
        words("figures-ignore-evil") if board.mode is Mode.EVIL else None,
        words("hint-unranks") if match.is_ranked else None,
    )
    heading = f"### {words('hint-left', left=hint.left)}"
    return lines(heading, proved and f"{proved}\n", advice)


def _reasons(hint: "engine.Hint", words: Words, *, is_last_turn: bool) -> list[str | None]:
    if hint.left == 1:
        return []
    if is_last_turn:
        return [words("hint-last-turn", left=hint.left)]
    to_finish, alternative = hint.expected_guesses, f"||`{hint.best_possible}`||"
    figures = (
        words("hint-optimal" if hint.optimal else "hint-best-found"),
        words("hint-to-finish", guesses=f"{to_finish:.2f}") if to_finish else None,
    )
    return [
        words("hint-can-win") if hint.can_win else words("hint-probe", possible=alternative),
        f"-# {' '.join(filter(None, figures))}",
        words("sampled") if hint.sampled else None,
    ]
