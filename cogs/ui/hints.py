"""A hint and its reasons, and the question that comes first where it has a price."""

from codebreaker import engine
from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.results import Ranking
from codebreaker.rules import Mode
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.markup import boxed, lines
from cogs.ui.questions import ask
from cogs.ui.reply import Action, Reply


def ask_about_hint(match: Match, event: Event, words: Words) -> Reply:
    """For a ranked game. The price on the average board is what the game itself would record."""
    tallies = match.take_hint(event).tallies(event.player, match.board)
    charge = next((tally.total for tally in tallies if tally.name is Ranking.AVERAGE), None)
    is_shared = event.place.has_others and not match.is_personal
    question = lines(
        words("hint-question"),
        words("hint-costs-rank", whose="everyone" if is_shared else "own"),
        words("hint-costs-average", guesses=charge) if charge and event.place.has_others else None,
    )
    return ask(question, Action.SHOW_HINT, event, words, match.id)


def explain_hint(hint: "engine.Hint", match: Match, words: Words) -> Reply:
    """`match` is as it was before the hint."""
    reasons: list[str | None] = [words("hint-certain")]
    if hint.left > 1:
        to_finish, alternative = hint.expected_guesses, boxed(hint.best_possible)
        reasons = [
            words("hint-left", left=hint.left),
            words("hint-splits", average=f"{hint.expected_left:.1f}", worst=hint.worst_left),
            words("hint-can-win") if hint.can_win else words("hint-probe", possible=alternative),
            words("hint-optimal" if hint.optimal else "hint-best-found"),
            words("hint-to-finish", guesses=f"{to_finish:.2f}") if to_finish else None,
        ]
    return Reply(
        lines(
            f"### {words('hint-try', guess=markup.pegs(hint.guess) + hint.guess)}",
            *reasons,
            words("sampled") if hint.sampled else None,
            words("figures-ignore-evil") if match.board.mode is Mode.EVIL else None,
            words("hint-unranks") if match.is_ranked else None,
        )
    )
