"""Writes a review's lesson about one costly guess, and the verdict on a guess from Try again."""

from collections.abc import Sequence

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.engine.deductions import MOST_CODES_LISTED
from codebreaker.match import Match
from codebreaker.rules import Mode
from codebreaker.scoring import Clue, Code, score
from cogs.i18n.words import Words
from cogs.ui.grades import COSTLY, broken_row, has_won, mark, write_cost
from cogs.ui.markup import ROWS_WITH_EMOJI, boxed, compact, lines
from cogs.ui.rows import codes_in_line, row


def write_lesson(board: Board, steps: Sequence["engine.Step"], turn: int, words: Words) -> str:
    """Write what the guess at `turn`, from 0, cost and why. The better guess is not named."""
    step = steps[turn]
    broken = broken_row(board, step)
    told_less = _as_shown(step.expected_left) > _as_shown(step.best.expected_left)
    left_more = step.after > step.best.expected_left
    if has_won(step):
        key = "lesson-won-by-luck"
    elif broken:
        key = "lesson-broke"
    elif not left_more and step.after < _as_shown(step.expected_left):
        key = "lesson-gamble"
    elif left_more and told_less:
        key = "lesson-told-little"
    else:
        key = "lesson-not-best"
    facts = {"row": broken, "before": step.before, "after": step.after}
    what = words(key, turn=turn + 1, cost=write_cost(step), **facts)

    guess = f"`{step.clue.code}`"
    if broken:
        why = _why_it_cannot_win(board, step, words)
    elif told_less:
        more = _figure(step.expected_left)
        why = words(
            "why-leaves-more", guess=guess, more=more, fewer=_figure(step.best.expected_left)
        )
    else:
        why = words("why-leaves-harder", guess=guess)

    codes = None
    if step.before <= MOST_CODES_LISTED:
        codes = words("lesson-codes-before", codes=codes_in_line(step.best.codes))
    elif key == "lesson-told-little" and step.after <= MOST_CODES_LISTED and steps[turn + 1 :]:
        codes = words("lesson-codes-after", codes=codes_in_line(steps[turn + 1].best.codes))
    return lines(*(f"> {line}" for line in (what, why, codes) if line))


def rows_before(board: Board, turn: int, words: Words) -> str:
    """Write the rows before `turn`, from 0, and ask for another guess at that turn."""
    has_pegs = turn <= ROWS_WITH_EMOJI
    clues = enumerate(board.clues[:turn])
    earlier = [row(index, clue, board.rules, words, has_pegs=has_pegs) for index, clue in clues]
    return lines(*earlier, words("again-ask", turn=turn + 1, guess=f"`{board.moves[turn].code}`"))


def write_second_try(match: Match, board: Board, turn: int, code: Code, words: Words) -> str:
    """Grade `code` in place of the guess at `turn`, and show the best guess. This is slow."""
    assert board.secret
    rules = board.rules
    if match.is_last_chance(board) and turn + 1 == len(board.moves):
        rules = rules.customised(max_guesses=turn + 1)
    earlier = board.clues[:turn]
    is_hard = board.mode is Mode.HARD
    old = engine.grade(rules, [*earlier, board.clues[turn]], hard=is_hard)
    new = engine.grade(rules, [*earlier, Clue(code, score(code, board.secret))], hard=is_hard)

    why = None
    change = "same"
    if old.loss - new.loss >= COSTLY / 2:
        change = "better"
        why = _why_worse(board, old, new, words)
    elif new.loss - old.loss >= COSTLY / 2:
        change = "worse"
        why = _why_worse(board, new, old, words)
    # In evil mode the secret changes to avoid a guess, unless only one code is left.
    wins = has_won(new) and (board.mode is not Mode.EVIL or new.before == 1)
    pick = words("again-best" if new.loss else "again-as-good", guess=boxed(new.best.guess))
    return lines(
        f"### {words('again-verdict', change=change if new.loss else 'best')}",
        f"{mark(new)} {words('again-new', guess=boxed(code), cost=write_cost(new))}",
        f"{mark(old)} {words('again-old', guess=boxed(old.clue.code), cost=write_cost(old))}",
        why,
        words("again-wins" if wins else "again-does-not-win"),
        pick if new.best.guess != code else None,
        f"-# {words('again-no-hindsight')}",
    )


def _why_worse(board: Board, worse: "engine.Step", better: "engine.Step", words: Words) -> str:
    """Write why one guess is worse than another guess for the same turn."""
    names = {"worse": f"`{worse.clue.code}`", "better": f"`{better.clue.code}`"}
    leaves_more = _as_shown(worse.expected_left) > _as_shown(better.expected_left)
    if better.can_win and not worse.can_win and (broken_row(board, worse) or not leaves_more):
        return lines(words("why-only-one-fits", **names), _why_it_cannot_win(board, worse, words))
    if leaves_more:
        more = _figure(worse.expected_left)
        return words("why-one-leaves-more", more=more, fewer=_figure(better.expected_left), **names)
    return words("why-one-leaves-harder", **names)


def _why_it_cannot_win(board: Board, step: "engine.Step", words: Words) -> str:
    """Write which earlier row had ruled a guess out, and how."""
    assert step.ignored
    earlier, got = board.clues[step.ignored - 1]
    notation = board.rules.notation
    return words(
        "why-broke",
        guess=f"`{step.clue.code}`",
        row=step.ignored,
        got=compact(got, notation, words),
        would_get=compact(score(earlier, step.clue.code), notation, words),
    )


def _as_shown(codes_left: float) -> float:
    """Round a number of codes as it is shown, so that numbers that look equal compare equal."""
    return round(codes_left, 1)


def _figure(codes_left: float) -> str:
    return f"{_as_shown(codes_left):,.1f}".removesuffix(".0")
