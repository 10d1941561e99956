"""What the engine found, in a coach's words."""

from statistics import mean

import discord

from codebreaker import engine
from codebreaker.board import Board
from codebreaker.rules import Mode
from codebreaker.scoring import score
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.buttons import Action, buttons
from cogs.ui.markup import bold_name, boxed, compact, lines
from cogs.ui.reply import BLUE, ORANGE, Attachment, Reply

STEPS_PER_MESSAGE = 10  # the wordiest ten fit in one embed
STRONG = 85
_GRADES = ((100, "⭐", "flawless"), (STRONG, "✅", "strong"), (60, "🤔", "fair"), (0, "❌", "weak"))


def explain_hint(hint: "engine.Hint", words: Words, *, was_ranked: bool) -> Reply:
    if hint.left == 1:
        reasons = [words("hint-certain")]
    else:
        alternative = boxed(hint.best_possible)
        reasons = [
            words("hint-left", left=hint.left),
            words("hint-splits", average=round(hint.expected_left, 1), worst=hint.worst_left),
            words("hint-optimal" if hint.optimal else "hint-best-found"),
            words("hint-can-win") if hint.can_win else words("hint-probe", possible=alternative),
        ]
    return Reply(
        lines(
            f"### {words('hint-try', guess=markup.pegs(hint.guess) + hint.guess)}",
            *reasons,
            words("sampled") if hint.sampled else None,
            words("hint-unranks") if was_ranked else None,
        )
    )


def write_review(board: Board, words: Words, *, share: int | None) -> list[Reply]:
    """Slow: it runs the engine and draws the chart. `share` is the id for a Share button."""
    from cogs.ui.chart import draw_chart  # Pillow is loaded only once someone wants a review

    assert board.secret
    review = engine.review(board.rules, board.clues, board.secret, hard=board.mode is Mode.HARD)
    steps = [_step(board, turn, step, words) for turn, step in enumerate(review.steps, 1)]
    embeds = [
        discord.Embed(description="\n\n".join(steps[at : at + STEPS_PER_MESSAGE]), colour=ORANGE)
        for at in range(0, len(steps), STEPS_PER_MESSAGE)
    ]
    embeds[-1].set_footer(text=words("review-legend"))

    left = (review.steps[0].before, *(step.after for step in review.steps))
    alt_text = words("chart-alt", player=_series(left), engine=_series(review.engine_left))
    chart = Attachment("review.png", draw_chart(left, review.engine_left), alt_text)
    controls = buttons(words, Action.SHARE_REVIEW, about=share) if share else []

    frame = discord.Embed(colour=BLUE).set_image(url=f"attachment://{chart.name}")
    frame.set_footer(text=words("chart-legend"))

    replies = [Reply(_verdict(board, review, words), [frame, embeds[0]], file=chart)]
    replies += [Reply(embeds=[embed]) for embed in embeds[1:]]
    replies[-1] = replies[-1]._replace(buttons=controls)
    return replies


def _verdict(board: Board, review: "engine.Review", words: Words) -> str:
    skill = int(mean(step.skill for step in review.steps))
    luck = round(mean(step.luck for step in review.steps))
    guessers = {move.player for move in board.moves}
    fortune = "good" if luck >= 60 else "bad" if luck <= 40 else "even"
    return lines(
        f"### {words('review-scores', skill=skill, luck=luck)}",
        words("review-verdict", grade=_grade(skill)[1], fortune=fortune),
        words(
            "review-game",
            player=bold_name(guessers.pop() if len(guessers) == 1 else None, words),
            secret=boxed(board.secret or ""),
            turns=len(review.engine_left) - 1,
        ),
        _lesson(review, words),
        words("sampled") if review.sampled else None,
    )


def _lesson(review: "engine.Review", words: Words) -> str | None:
    """The one thing to take away."""
    slips = {turn: step for turn, step in enumerate(review.steps, 1) if step.skill < STRONG}
    if (ruled_out := sum(bool(step.ignored) for step in slips.values())) > 1:
        return words("lesson-mind-the-clues", guesses=ruled_out)
    worst = min(slips, key=lambda turn: slips[turn].skill, default=None)
    return words("lesson-worst-guess", turn=worst) if worst else None


def _step(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    (code, feedback), best, notation = step.clue, step.best, board.rules.notation
    author = "" if board.guesser else f" {markup.name(board.moves[turn - 1].player, words)}"
    notes = [
        words(
            "step-numbers", before=step.before, after=step.after, skill=step.skill, luck=step.luck
        )
    ]
    if step.ignored:
        notes.append(_ignored_clue(board, step.ignored, step, words))
    if step.skill == 100:
        notes.append(words("step-best", best=f"`{best.guess}`", same=int(best.guess == code)))
    elif best.left == 1:
        notes.append(words("step-known", best=f"`{best.guess}`"))
    else:
        ours, theirs = round(best.expected_left, 1), round(step.expected_left, 1)
        key = "step-better" if ours < theirs else "step-better-to-win"
        notes.append(words(key, best=f"`{best.guess}`", best_left=ours, left=theirs))
        if not best.can_win:
            possible = best.best_possible
            notes.append(words("step-probe", possible=f"`{possible}`", same=int(possible == code)))
    heading = f"{_grade(step.skill)[0]} `{turn:02}` {boxed(code)} {compact(feedback, notation)}"
    return lines(heading + (" 🎉" if code == board.secret else "") + author, *notes)


def _ignored_clue(board: Board, turn: int, step: "engine.Step", words: Words) -> str:
    earlier, got = board.clues[turn - 1]
    return words(
        "step-ignored",
        grade=_grade(step.skill)[1],
        turn=turn,
        earlier=f"`{earlier}`",
        got=compact(got, board.rules.notation),
        would_get=compact(score(earlier, step.clue.code), board.rules.notation),
    )


def _grade(skill: int) -> tuple[str, str]:
    return next((icon, name) for least, icon, name in _GRADES if skill >= least)


def _series(numbers: tuple[int, ...]) -> str:
    return " → ".join(map(str, numbers))
