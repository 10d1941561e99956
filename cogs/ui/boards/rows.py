"""A board's guesses, a row each, narrow enough for a phone."""

from codebreaker.board import Board
from cogs.i18n.words import Words
from cogs.ui import markup

ROWS_WITH_EMOJI = 12
"""Discord's apps stop drawing a text after about 200 emoji and code spans."""


def rows(board: Board, words: Words) -> list[str]:
    """With names, once two people have guessed."""
    rules, has_names = board.rules, len(board.guessers) > 1
    written, previous = [], None
    for turn, (code, feedback, player) in enumerate(board.moves, 1):
        answer = markup.compact(feedback, rules.notation, words)
        name = markup.short_name(player, words, 16 - rules.length) if has_names else ""
        if not rules.has_colours:
            written.append(f"`{turn:02}` `{code}` {answer} {name}".rstrip())
        elif turn <= len(board.moves) - ROWS_WITH_EMOJI:
            written.append(f"`{turn:02}` `{code} {answer[1:]} {name}".rstrip())
        else:
            if has_names and player != previous:  # the emoji leave no room beside them
                written.append(f"{markup.short_name(player, words, markup.ROW_WIDTH - 2)}:")
            if rules.length > 5:  # nor, with six, for a gap
                answer = answer.replace(" ", "")
            written.append(f"`{turn:02}` {markup.boxed(code)} {answer}")
            previous = player
    return written
