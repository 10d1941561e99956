"""A review's Details: the figures for each guess, how they add up, and a chart."""

import discord

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.match import Match
from codebreaker.rules import Mode
from cogs.i18n.words import Words
from cogs.ui.markup import lines, short_name
from cogs.ui.reply import BLUE, ORANGE, Reply, Upload
from cogs.ui.reviews import broken_row, mark_in_game, review_of, written_skill
from cogs.ui.rows import row

STEPS_PER_MESSAGE = 10
"""Discord's apps stop drawing a text after about 200 emoji and code spans."""

LUCKY, UNLUCKY = 85, 15


def write_details(match: Match, board: Board, words: Words) -> list[Reply]:
    """Write the details, with their chart. This is slow."""
    from cogs.ui.chart import draw_chart  # Pillow is loaded only once someone wants a chart

    review = review_of(match, board)
    steps = [_step(board, turn, step, words) for turn, step in enumerate(review.steps)]
    embeds = [
        discord.Embed(description="\n\n".join(steps[at : at + STEPS_PER_MESSAGE]), colour=ORANGE)
        for at in range(0, len(steps), STEPS_PER_MESSAGE)
    ]
    embeds[-1].set_footer(text=words("review-legend"))

    left = [review.steps[0].before, *(step.after for step in review.steps)]
    best = [step.best.expected_left for step in review.steps]
    played, averages = " → ".join(map(str, left)), ", ".join(f"{each:.1f}" for each in best)
    alt_text = words("chart-alt", player=played, engine=averages)
    chart = Upload("review.png", draw_chart(left, best), alt_text)
    frame = discord.Embed(colour=BLUE).set_image(url=f"attachment://{chart.name}")
    frame.set_footer(text=words("chart-legend"))

    text = lines(
        f"### {words('details-heading')}",
        _sum(board, review, words),
        None if review.exact else words("review-estimated"),
        words("figures-ignore-evil") if board.mode is Mode.EVIL else None,
    )
    return [Reply(text, [frame, embeds[0]], file=chart), *(Reply(embeds=[e]) for e in embeds[1:])]


def _sum(board: Board, review: "engine.Review", words: Words) -> str:
    """Write par, cost and luck as a sum. Luck takes up the rounding, so that it adds up."""
    par, loss, to_go = (round(100 * part) for part in (review.par, review.loss, review.to_go))
    played = 100 * len(review.steps)
    luck = played + to_go - par - loss
    fortune = "even" if abs(luck) < 5 else "bad" if luck > 0 else "good"
    lost = "some" if loss else "little" if review.loss else "nothing"
    return lines(
        f"`{par / 100:6.2f}` {words('sum-par')}",
        f"`{loss / 100:+6.2f}` {words('sum-cost', lost=lost)}",
        f"`{luck / 100:+6.2f}` {words('sum-luck', fortune=fortune, mode=board.mode)}",
        f"`{-to_go / 100:+6.2f}` {words('sum-to-go')}" if to_go else None,
        f"`={played / 100:5.2f}` {words('sum-played')}",
    )


def _step(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    heading = row(turn, step.clue, board.rules, words)
    luck = "lucky" if step.luck >= LUCKY else "unlucky" if step.luck <= UNLUCKY else "even"
    numbers = words(
        "step-numbers",
        before=step.before,
        after=step.after,
        skill=written_skill(step.skill, exact=step.exact),
        luck="even" if board.mode is Mode.EVIL else luck,
    )
    author = short_name(board.moves[turn].player, words) if len(board.guessers) > 1 else None
    return lines(author and f"{author}:", heading, numbers, *_remarks(board, step, words))


def _remarks(board: Board, step: "engine.Step", words: Words) -> list[str | None]:
    known, played = "exactly" if step.exact else "roughly", "code" if step.can_win else "probe"
    if not step.loss:
        return [f"⭐ {words('step-no-loss', known=known, guess=played)}"]
    size = "tiny" if step.loss < 0.01 else "plain"
    cost = f"{mark_in_game(step)} " + words(
        "step-cost", known=known, size=size, loss=f"{step.loss:.2f}"
    )
    if not step.better:
        return [cost, words("step-too-close")]
    instead = "code" if step.best.can_win else "probe" if step.can_win else "other-probe"
    better = words("step-better", better=f"`{step.better}`", guess=instead)
    broken = broken_row(board, step)
    return [cost, words("step-ignored", turn=broken) if broken else None, better]
