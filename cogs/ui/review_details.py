"""A review's Details: the figures for each guess, how they add up, and a chart."""

import discord

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.match import Match
from codebreaker.rules import Mode
from cogs.i18n.words import Words
from cogs.ui.grades import broken_row, mark_in_game, review_of, write_skill_figure
from cogs.ui.markup import ROW_WIDTH, lines, short_name
from cogs.ui.reply import BLUE, ORANGE, Reply, Upload
from cogs.ui.rows import row

STEPS_PER_MESSAGE = 10
NAMED_STEPS_PER_MESSAGE = 6
"""Discord's apps stop drawing a text after about 200 emoji and code spans. Names can add many."""

LUCKY = 85
UNLUCKY = 15
"""An answer is lucky or unlucky from these percentiles of all that its guess could have got."""


def write_details(match: Match, board: Board, words: Words) -> list[Reply]:
    """Write a review's details and draw its chart, as one or more messages. This is slow."""
    review = review_of(match, board)
    steps = [_step(board, turn, step, words) for turn, step in enumerate(review.steps)]
    per_message = NAMED_STEPS_PER_MESSAGE if len(board.guessers) > 1 else STEPS_PER_MESSAGE
    embeds = [
        discord.Embed(description="\n\n".join(steps[start : start + per_message]), colour=ORANGE)
        for start in range(0, len(steps), per_message)
    ]
    embeds[-1].set_footer(text=words("review-legend"))

    chart = _chart(review, words)
    frame = discord.Embed(colour=BLUE).set_image(url=f"attachment://{chart.name}")
    frame.set_footer(text=words("chart-legend"))

    text = lines(
        f"### {words('details-heading')}",
        _sum(board, review, words),
        None if review.exact else words("review-estimated"),
        words("figures-ignore-evil") if board.mode is Mode.EVIL else None,
    )
    first = Reply(text, [frame, embeds[0]], file=chart)
    return [first, *(Reply(embeds=[embed]) for embed in embeds[1:])]


def _chart(review: "engine.Review", words: Words) -> Upload:
    from cogs.ui.chart import draw_chart  # Pillow is loaded only once someone wants a chart

    left = [review.steps[0].before, *(step.after for step in review.steps)]
    best = [step.best.expected_left for step in review.steps]
    played = " → ".join(map(str, left))
    averages = ", ".join(f"{each:.1f}" for each in best)
    alt_text = words("chart-alt", player=played, engine=averages)
    return Upload("review.png", draw_chart(left, best), alt_text)


def _sum(board: Board, review: "engine.Review", words: Words) -> str:
    """Write par, cost and luck as a sum that comes to the number of guesses played.

    Luck takes the rounding error, so that the figures shown add up.
    """
    par = round(100 * review.par)  # each is in hundredths of a guess
    loss = round(100 * review.loss)
    to_go = round(100 * review.to_go)
    played = 100 * len(review.steps)
    luck = played + to_go - par - loss
    if abs(luck) < 5:
        fortune = "even"
    elif luck > 0:
        fortune = "bad"
    else:
        fortune = "good"
    if loss:
        lost = "some"
    elif review.loss:
        lost = "little"
    else:
        lost = "nothing"
    return lines(
        f"`{par / 100:6.2f}` {words('sum-par')}",
        f"`{loss / 100:+6.2f}` {words('sum-cost', lost=lost)}",
        f"`{luck / 100:+6.2f}` {words('sum-luck', fortune=fortune, mode=board.mode)}",
        f"`{-to_go / 100:+6.2f}` {words('sum-to-go')}" if to_go else None,
        f"`={played / 100:5.2f}` {words('sum-played')}",
    )


def _step(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    """Write one guess's row, its figures and the remarks on it."""
    if board.mode is Mode.EVIL or UNLUCKY < step.luck < LUCKY:
        luck = "even"
    else:
        luck = "lucky" if step.luck >= LUCKY else "unlucky"
    numbers = words(
        "step-numbers",
        before=step.before,
        after=step.after,
        skill=write_skill_figure(step.skill, exact=step.exact),
        luck=luck,
    )
    author = short_name(board.moves[turn].player, words, ROW_WIDTH - 2)
    return lines(
        f"{author}:" if len(board.guessers) > 1 else None,
        row(turn, step.clue, board.rules, words),
        numbers,
        _remarks(board, step, words),
    )


def _remarks(board: Board, step: "engine.Step", words: Words) -> str:
    """Say what a guess cost, whether it broke a row, and what was better."""
    known = "exactly" if step.exact else "roughly"
    if not step.loss:
        return f"⭐ {words('step-no-loss', known=known, guess='code' if step.can_win else 'probe')}"
    size = "tiny" if step.loss < 0.01 else "plain"
    cost = words("step-cost", known=known, size=size, loss=f"{step.loss:.2f}")
    marked_cost = f"{mark_in_game(step)} {cost}"
    if not step.better:
        return lines(marked_cost, words("step-too-close"))
    if step.best.can_win:
        instead = "code"
    elif step.can_win:
        instead = "probe"
    else:
        instead = "other-probe"
    broken = broken_row(board, step)
    return lines(
        marked_cost,
        words("step-ignored", turn=broken) if broken else None,
        words("step-better", better=f"`{step.better}`", guess=instead),
    )
