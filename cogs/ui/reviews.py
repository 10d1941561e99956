"""A review that fits one phone screen: the skill, a verdict, and a mark for each guess."""

from collections.abc import Sequence
from statistics import mean

import discord

from codebreaker import engine
from codebreaker.board import Board, Player
from codebreaker.match import Ending, Match
from cogs.i18n.words import Words
from cogs.ui.grades import has_won, is_costly, mark_in_game, review_of, write_skill_figure
from cogs.ui.lessons import write_lesson
from cogs.ui.markup import ROW_WIDTH, ROWS_WITH_EMOJI, bold_name, boxed, lines, short_name
from cogs.ui.reply import ORANGE, Action, Reply, buttons
from cogs.ui.rows import marked_row

WIDTH_FOR_CODE_AND_NAME = 12


def write_review(match: Match, board: Board, reader: Player, words: Words) -> Reply:
    """Write the review of a board. This is slow.

    If the reader guessed on the board, the skill and the lesson are about their own guesses.
    """
    steps = review_of(match, board).steps
    own_turns = [turn for turn, move in enumerate(board.moves) if move.player == reader]
    graded = [steps[turn] for turn in own_turns] or steps
    player = reader if own_turns else _only_guesser(board)
    caveat = _caveat(match, board, words)

    # The lesson is about the winning guess only if no other guess was costly.
    mistakes = [turn for turn in own_turns if is_costly(steps[turn])]
    turn = max(mistakes, key=lambda at: (not has_won(steps[at]), steps[at].loss), default=None)
    if turn is None:
        verdict = _verdict_with_no_lesson(graded, words, is_fair=not caveat)
    else:
        verdict = write_lesson(board, steps, turn, words)

    skill = int(mean(step.skill for step in graded))  # rounded down, so that 100 means no cost
    is_exact = all(step.exact for step in graded)
    heading = words("review-skill", skill=write_skill_figure(skill, exact=is_exact))
    is_unearned = caveat and skill == 100
    text = lines(
        f"### {words('review-ungraded') if is_unearned else heading}",
        words("review-game", player=bold_name(player, words), secret=boxed(board.secret or "")),
        caveat,
        verdict,
    )

    about = f"{match.id}:{match.boards.index(board)}"
    controls = buttons(words, Action.DETAILS, about=about)
    if turn is not None and not has_won(steps[turn]):
        controls = buttons(words, Action.TRY_AGAIN, about=f"{about}:{turn}") + controls
    if not match.is_one_try:
        controls += buttons(words, Action.SHARE_REVIEW, about=match.id)
    return Reply(text, _marked_rows(board, steps, words), controls)


def _only_guesser(board: Board) -> Player | None:
    return board.moves[0].player if len(board.guessers) == 1 else None


def _caveat(match: Match, board: Board, words: Words) -> str:
    """Write why the game is not a fair measure of its player. Return "" if the game is fair."""
    notes = [words("review-hinted")] if match.hinted else []
    if not board.is_over and match.ending is not Ending.PLAYED_OUT:
        notes.append(words("review-given-up" if match.ending is Ending.GAVE_UP else "review-left"))
    return " · ".join(notes)


def _verdict_with_no_lesson(steps: Sequence["engine.Step"], words: Words, *, is_fair: bool) -> str:
    """Write a verdict on some guesses, when the reader made no costly guess to learn from."""
    costly = sum(1 for step in steps if is_costly(step) and not has_won(step))
    if costly:
        return words("verdict-costly", costly=costly, guesses=len(steps))
    if any(map(is_costly, steps)):
        return words("verdict-won-by-luck")
    if not is_fair:
        return words("verdict-none-costly")
    is_flawless = all(step.exact and not step.loss for step in steps)
    return words("verdict-flawless" if is_flawless else "verdict-no-mistake")


def _marked_rows(board: Board, steps: Sequence["engine.Step"], words: Words) -> list[discord.Embed]:
    """Write each row with its mark. A name that has no room beside its rows goes above them."""
    names = {}
    if len(board.guessers) > 1:
        names = {player: short_name(player, words, ROW_WIDTH - 2) for player in board.guessers}
    room = WIDTH_FOR_CODE_AND_NAME - board.rules.length
    are_beside = all(name == short_name(player, words, room) for player, name in names.items())

    rows = []
    previous = None
    for turn, (step, move) in enumerate(zip(steps, board.moves, strict=True)):
        name = names.get(move.player, "")
        above = f"{name}:" if not are_beside and move.player != previous else None
        beside = name if are_beside else ""
        marked = marked_row(turn, step.clue, board.rules, words, mark_in_game(step), beside)
        rows.append(lines(above, marked))
        previous = move.player

    per_embed = ROWS_WITH_EMOJI if are_beside else ROWS_WITH_EMOJI // 2  # a name may be all emoji
    embeds = [
        discord.Embed(description=lines(*rows[start : start + per_embed]), colour=ORANGE)
        for start in range(0, len(rows), per_embed)
    ]
    embeds[-1].set_footer(text=words("marks-legend"))
    return embeds
