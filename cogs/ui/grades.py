"""How the coach judges and marks one graded guess."""

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.match import Match
from codebreaker.rules import Mode

COSTLY = 0.1
VERY_COSTLY = 0.4
"""The losses at which a guess gets a worse mark, in guesses lost on average."""

FEW_CODES = 10


def review_of(match: Match, board: Board) -> "engine.Review":
    """Run the engine's review of `board`. This is slow."""
    assert board.secret
    return engine.review(
        board.rules,
        board.clues,
        board.secret,
        hard=board.mode is Mode.HARD,
        last_chance=match.is_last_chance(board),
    )


def is_costly(step: "engine.Step") -> bool:
    """Say whether a guess lost at least `COSTLY`, and another guess was certainly better."""
    return bool(step.better) and round(step.loss, 9) >= COSTLY


def has_won(step: "engine.Step") -> bool:
    return step.clue.feedback.hits == len(step.clue.code)


def broken_row(board: Board, step: "engine.Step") -> int | None:
    """Return the number, from 1, of the row that a guess contradicts, if that was its fault.

    Return None if the better guess contradicts a row too. Also return None for a fair probe: a
    guess that tried new symbols among many codes, and lost less than a whole guess by that.
    """
    if not (step.ignored and step.better and step.best.can_win):
        return None
    is_all_new = set(step.clue.code).isdisjoint(board.clues[step.ignored - 1].code)
    told_less = step.expected_left > step.best.expected_left
    is_probe = is_all_new and step.before > FEW_CODES and told_less and step.loss < 1
    return None if is_probe else step.ignored


def mark(step: "engine.Step") -> str:
    """Return the emoji for a good, a costly or a very costly guess."""
    if not is_costly(step):
        return "✅"
    return "❌" if step.loss > VERY_COSTLY else "🤔"


def mark_in_game(step: "engine.Step") -> str:
    """Return the emoji for a guess that was really played. A winning guess has its own emoji."""
    return "🎯" if has_won(step) else mark(step)


def write_skill_figure(skill: int, *, exact: bool) -> str:
    """Write a skill, with "≈" before an estimate."""
    return f"{skill}" if exact else f"≈{skill}"


def write_cost(step: "engine.Step") -> str:
    """Write how many guesses a step lost, with "≈" before an estimate."""
    figure = "<0.01" if 0 < step.loss < 0.01 else f"{step.loss:.2f}"
    return figure if step.exact else f"≈{figure.lstrip('<')}"
