"""A review that fits one phone screen: the skill, a mark for each guess, and one lesson."""

from collections.abc import Sequence
from statistics import mean

import discord

from codebreaker import engine
from codebreaker.board import Board, Player
from codebreaker.match import Ending, Match
from codebreaker.rules import Mode
from codebreaker.scoring import Clue, Code, score
from cogs.i18n.words import Words
from cogs.ui.markup import ROWS_WITH_EMOJI, bold_name, boxed, compact, lines, short_name
from cogs.ui.reply import ORANGE, Action, Reply, buttons
from cogs.ui.rows import marked_row, row

COSTLY, VERY_COSTLY = 0.1, 0.4
FEW_CODES = 10


def review_of(match: Match, board: Board) -> "engine.Review":
    """Run the engine's review of `board`. This is slow."""
    assert board.secret
    hard, last_chance = board.mode is Mode.HARD, match.is_last_chance(board)
    return engine.review(board.rules, board.clues, board.secret, hard=hard, last_chance=last_chance)


def write_review(match: Match, board: Board, reader: Player, words: Words) -> Reply:
    """Write a review. This is slow. Where several people guessed, it is of the reader's guesses."""
    steps = review_of(match, board).steps
    own = [turn for turn, move in enumerate(board.moves) if move.player == reader]
    graded = [steps[turn] for turn in own] or steps
    player = reader if own else board.moves[0].player if len(board.guessers) == 1 else None
    caveat = _caveat(match, board, words)

    mistakes = [turn for turn in own if is_costly(steps[turn]) and not _won(steps[turn])]
    turn = max(mistakes, key=lambda turn: steps[turn].loss, default=None)
    lesson = None if turn is None else _lesson(board, turn, steps[turn], words)

    skill = int(mean(step.skill for step in graded))  # down, so that 100 means no cost
    shown = written_skill(skill, exact=all(step.exact for step in graded))
    is_unearned = caveat and skill == 100
    text = lines(
        f"### {words('review-ungraded') if is_unearned else words('review-skill', skill=shown)}",
        words("review-game", player=bold_name(player, words), secret=boxed(board.secret or "")),
        caveat,
        lesson or (None if caveat else _praise(graded, words)),
    )
    about = f"{match.id}:{match.boards.index(board)}"
    controls = (
        *(buttons(words, Action.TRY_AGAIN, about=f"{about}:{turn}") if turn is not None else ()),
        *buttons(words, Action.DETAILS, about=about),
        *(() if match.is_one_try else buttons(words, Action.SHARE_REVIEW, about=match.id)),
    )
    return Reply(text, _marked_rows(board, steps, words), controls)


def rows_before(board: Board, turn: int, words: Words) -> str:
    """Write the position that the guess at `turn`, from 0, was made in."""
    has_pegs = turn <= ROWS_WITH_EMOJI
    clues = enumerate(board.clues[:turn])
    earlier = [row(at, clue, board.rules, words, has_pegs=has_pegs) for at, clue in clues]
    return lines(*earlier, words("again-ask", turn=turn + 1, guess=f"`{board.moves[turn].code}`"))


def write_second_try(match: Match, board: Board, turn: int, code: Code, words: Words) -> str:
    """Grade `code` in place of the guess at `turn`, and show the best guess. This is slow."""
    assert board.secret
    rules, earlier, played = board.rules, board.clues[:turn], board.clues[turn]
    if match.is_last_chance(board) and turn + 1 == len(board.moves):
        rules = rules.customised(max_guesses=turn + 1)
    old, new = (
        engine.grade(rules, [*earlier, clue], hard=board.mode is Mode.HARD)
        for clue in (played, Clue(code, score(code, board.secret)))
    )
    gain, pick = old.loss - new.loss, "again-best" if new.loss else "again-as-good"
    change = "same" if abs(gain) < COSTLY / 2 else "better" if gain > 0 else "worse"
    return lines(
        f"### {words('again-verdict', change=change if new.loss else 'best')}",
        f"{mark(new)} {words('again-new', guess=boxed(code), cost=_cost(new))}",
        f"{mark(old)} {words('again-old', guess=boxed(played.code), cost=_cost(old))}",
        _why(board, new, words) if is_costly(new) else None,
        words(pick, guess=boxed(new.best.guess)) if new.best.guess != code else None,
        f"-# {words('cost-legend')}",
    )


def is_costly(step: "engine.Step") -> bool:
    return bool(step.better) and round(step.loss, 9) >= COSTLY


def broken_row(board: Board, step: "engine.Step") -> int | None:
    """Give the row, from 1, that a guess broke, if that is what was wrong with it.

    It is not, if the better guess breaks one too, or if it tried new symbols among many codes.
    """
    if not (step.ignored and step.best.can_win):
        return None
    is_probe = set(step.clue.code).isdisjoint(board.clues[step.ignored - 1].code)
    return None if is_probe and step.before > FEW_CODES else step.ignored


def mark(step: "engine.Step") -> str:
    if not is_costly(step):
        return "✅"
    return "❌" if step.loss > VERY_COSTLY else "🤔"


def mark_in_game(step: "engine.Step") -> str:
    """Mark a guess that was really played. The winning one is never faulted."""
    return "🎯" if _won(step) else mark(step)


def written_skill(skill: int, *, exact: bool) -> str:
    return f"{skill}" if exact else f"≈{skill}"


def _won(step: "engine.Step") -> bool:
    return step.clue.feedback.hits == len(step.clue.code)


def _cost(step: "engine.Step") -> str:
    figure = "<0.01" if 0 < step.loss < 0.01 else f"{step.loss:.2f}"
    return figure if step.exact else f"≈{figure.lstrip('<')}"


def _caveat(match: Match, board: Board, words: Words) -> str | None:
    """Say why the game is no fair measure of its player, if it is not."""
    notes = [words("review-hinted")] if match.hinted else []
    if not board.is_over and match.ending is not Ending.PLAYED_OUT:
        notes.append(words("review-given-up" if match.ending is Ending.GAVE_UP else "review-left"))
    return " · ".join(notes) or None


def _praise(steps: Sequence["engine.Step"], words: Words) -> str | None:
    if all(step.exact and not step.loss for step in steps):
        return words("lesson-flawless")
    return None if any(map(is_costly, steps)) else words("lesson-none")


def _lesson(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    """Say what a guess cost, and why. The better guess is kept back for Try again."""
    broken = broken_row(board, step)
    key = "lesson-broke" if broken else "lesson-told-little"
    what = words(key, turn=turn + 1, row=broken, cost=_cost(step))
    return f"> {what}\n> {_why(board, step, words)}"


def _why(board: Board, step: "engine.Step", words: Words) -> str:
    guess = f"`{step.clue.code}`"
    if broken := broken_row(board, step):
        earlier, got = board.clues[broken - 1]
        return words(
            "why-broke",
            guess=guess,
            row=broken,
            got=compact(got, board.rules.notation, words),
            would_get=compact(score(earlier, step.clue.code), board.rules.notation, words),
        )
    more, fewer = round(step.expected_left, 1), round(step.best.expected_left, 1)
    if fewer < more:
        return words("why-leaves-more", guess=guess, more=f"{more:,.1f}", fewer=f"{fewer:,.1f}")
    return words("why-leaves-harder", guess=guess)


def _marked_rows(board: Board, steps: Sequence["engine.Step"], words: Words) -> list[discord.Embed]:
    rows, has_names = [], len(board.guessers) > 1
    for turn, (step, move) in enumerate(zip(steps, board.moves, strict=True)):
        sign = mark_in_game(step)
        name = short_name(move.player, words, 12 - board.rules.length) if has_names else ""
        rows.append(marked_row(turn, step.clue, board.rules, words, sign, name))
    embeds = [
        discord.Embed(description=lines(*rows[at : at + ROWS_WITH_EMOJI]), colour=ORANGE)
        for at in range(0, len(rows), ROWS_WITH_EMOJI)
    ]
    embeds[-1].set_footer(text=words("marks-legend"))
    return embeds
