"""What the engine found in a finished game, in a coach's words."""

from statistics import mean

import discord

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.match import Match
from codebreaker.rules import Mode
from codebreaker.scoring import score
from cogs.i18n.words import Words
from cogs.ui.markup import bold_name, boxed, compact, lines, short_name
from cogs.ui.reply import BLUE, ORANGE, Action, Reply, Upload, buttons

STEPS_PER_MESSAGE = 10
"""Discord's apps stop drawing a text after about 200 emoji and code spans."""

STRONG = 85
LUCKY, UNLUCKY = 85, 15
_ICONS = ((100, "⭐"), (STRONG, "✅"), (60, "🤔"), (0, "❌"))


def review_of(match: Match, board: Board) -> "engine.Review":
    """Run the engine's review of `board`. This is slow."""
    assert board.secret
    hard, last_chance = board.mode is Mode.HARD, match.is_last_chance(board)
    return engine.review(board.rules, board.clues, board.secret, hard=hard, last_chance=last_chance)


def write_review(match: Match, board: Board, words: Words, *, share: int | None) -> list[Reply]:
    """Write a review, with its chart. This is slow. `share` is the id for a Share button."""
    from cogs.ui.chart import draw_chart  # Pillow is loaded only once someone wants a review

    review = review_of(match, board)
    steps = [_step(board, turn, step, words) for turn, step in enumerate(review.steps, 1)]
    embeds = [
        discord.Embed(description="\n\n".join(steps[at : at + STEPS_PER_MESSAGE]), colour=ORANGE)
        for at in range(0, len(steps), STEPS_PER_MESSAGE)
    ]
    embeds[-1].set_footer(text=words("review-legend"))

    left = (review.steps[0].before, *(step.after for step in review.steps))
    played, perfect = (" → ".join(map(str, series)) for series in (left, review.engine_left))
    alt_text = words("chart-alt", player=played, engine=perfect)
    chart = Upload("review.png", draw_chart(left, review.engine_left), alt_text)
    frame = discord.Embed(colour=BLUE).set_image(url=f"attachment://{chart.name}")
    frame.set_footer(text=words("chart-legend"))

    skill = int(mean(step.skill for step in review.steps))  # down, so that 100 means no loss
    player = bold_name(board.guessers.pop() if len(board.guessers) == 1 else None, words)
    verdict = lines(
        f"### {words('review-skill', skill=_skill(skill, exact=review.exact))}",
        words("review-game", player=player, secret=boxed(board.secret or "")),
        _sum(board, review, words),
        None if review.exact else words("review-estimated"),
        words("figures-ignore-evil") if board.mode is Mode.EVIL else None,
        _lesson(board, review, words),
    )
    replies = [Reply(verdict, [frame, embeds[0]], file=chart)]
    replies += [Reply(embeds=[embed]) for embed in embeds[1:]]
    if share:
        replies[-1] = replies[-1]._replace(buttons=buttons(words, Action.SHARE_REVIEW, about=share))
    return replies


def _sum(board: Board, review: "engine.Review", words: Words) -> str:
    """Write par, skill and luck as a sum. Luck takes up the rounding, so that it adds up."""
    par, loss, to_go = (round(100 * part) for part in (review.par, review.loss, review.to_go))
    played = 100 * len(review.steps)
    luck = played + to_go - par - loss
    fortune = "even" if abs(luck) < 5 else "bad" if luck > 0 else "good"
    lost = "some" if loss else "little" if review.loss else "nothing"
    return lines(
        f"`{par / 100:6.2f}` {words('sum-par')}",
        f"`{loss / 100:+6.2f}` {words('sum-skill', lost=lost)}",
        f"`{luck / 100:+6.2f}` {words('sum-luck', fortune=fortune, mode=board.mode)}",
        f"`{-to_go / 100:+6.2f}` {words('sum-to-go')}" if to_go else None,
        f"`={played / 100:5.2f}` {words('sum-played')}",
    )


def _lesson(board: Board, review: "engine.Review", words: Words) -> str | None:
    """Explain the costliest of the guesses that could surely have been better."""
    slips = {turn: step for turn, step in enumerate(review.steps, 1) if step.better}
    if not slips:
        is_flawless = review.exact and not review.loss
        return f"### {words('lesson-flawless' if is_flawless else 'lesson-none')}"
    turn = max(slips, key=lambda turn: slips[turn].loss)
    step = slips[turn]
    best, ours, theirs = step.best, f"{step.best.expected_left:.1f}", f"{step.expected_left:.1f}"
    missed_a_chance = best.can_win and not step.can_win and board.mode is not Mode.EVIL
    if best.left == 1:
        why = words("lesson-known", better=f"`{step.better}`")
    elif float(ours) < float(theirs) and not (missed_a_chance and step.loss == 1):
        why = words("lesson-leaves-fewer", better=f"`{step.better}`", fewer=ours, more=theirs)
    elif missed_a_chance:
        why = words("lesson-could-win", better=f"`{step.better}`")
    else:
        why = words("lesson-splits-better", better=f"`{step.better}`")
    ruled_out = sum(s.best.can_win and not s.can_win and s.skill < STRONG for s in slips.values())
    return lines(
        f"### {words('lesson-guess', turn=turn)}",
        _ignored_clue(board, step.ignored, step, words) if step.ignored else None,
        why,
        words("lesson-mind-the-clues", guesses=ruled_out) if ruled_out > 1 else None,
    )


def _ignored_clue(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    earlier, got = board.clues[turn - 1]
    return words(
        "lesson-ignored",
        guess=f"`{step.clue.code}`",
        turn=turn,
        earlier=f"`{earlier}`",
        got=compact(got, board.rules.notation, words),
        would_get=compact(score(earlier, step.clue.code), board.rules.notation, words),
    )


def _step(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    code, feedback = step.clue
    heading = f"`{turn:02}` {boxed(code)} {compact(feedback, board.rules.notation, words)}"
    luck = "lucky" if step.luck >= LUCKY else "unlucky" if step.luck <= UNLUCKY else "even"
    numbers = words(
        "step-numbers",
        before=step.before,
        after=step.after,
        skill=_skill(step.skill, exact=step.exact),
        luck="even" if board.mode is Mode.EVIL else luck,
    )
    author = short_name(board.moves[turn - 1].player, words) if len(board.guessers) > 1 else None
    return lines(author and f"{author}:", heading, numbers, *_remarks(step, words))


def _remarks(step: "engine.Step", words: Words) -> list[str | None]:
    icon = next(icon for least, icon in _ICONS if step.skill >= least)
    known, played = "exactly" if step.exact else "roughly", "code" if step.can_win else "probe"
    if not step.loss:
        return [f"{icon} {words('step-no-loss', known=known, guess=played)}"]
    size = "tiny" if step.loss < 0.01 else "plain"
    cost = f"{icon} " + words("step-cost", known=known, size=size, loss=f"{step.loss:.2f}")
    if not step.better:
        return [cost, words("step-too-close")]
    instead = "code" if step.best.can_win else "probe" if step.can_win else "other-probe"
    better = words("step-better", better=f"`{step.better}`", guess=instead)
    return [cost, words("step-ignored", turn=step.ignored) if step.ignored else None, better]


def _skill(skill: int, *, exact: bool) -> str:
    return f"{skill}" if exact else f"≈{skill}"
