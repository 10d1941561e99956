"""Refusals, in words."""

import contextlib
from collections.abc import Iterator, Sequence
from datetime import datetime

from codebreaker.match import Match
from codebreaker.refusals import SLIPS, Reason, Refusal
from codebreaker.rules import Rules
from cogs.i18n.words import Words
from cogs.ui.markup import bold_name, countdown, escape, shape, where
from cogs.ui.reply import Action, ButtonSpec, Reply, buttons

_A_NEW_GAME_HELPS = {Reason.NO_GAME, Reason.GAME_OVER, Reason.NOTHING_TO_REVIEW, Reason.OTHERS_GAME}


class EarlyAnswer(Exception):
    """Raised to end a handler with a private answer that is already written, or with none."""

    def __init__(self, reply: Reply | None) -> None:
        super().__init__()
        self.reply = reply


@contextlib.contextmanager
def offering(retry: Sequence[ButtonSpec], words: Words, reader_id: int) -> Iterator[None]:
    """Add buttons for another try to the refusal of a mistyped code that is raised inside."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason not in SLIPS:
            raise
        raise EarlyAnswer(explain(refusal, words, reader_id, retry)) from None


def explain(
    refusal: Refusal,
    words: Words,
    reader_id: int,
    retry: Sequence[ButtonSpec] = (),
    first_guess: Sequence[ButtonSpec] = (),
) -> Reply:
    """Write the message that tells a player why they were refused.

    It has the `retry` buttons. If a new game would help, it has Start and `first_guess` instead.
    """
    facts = {name: _written(fact, words) for name, fact in refusal.facts.items()}
    key = f"refusal-{refusal.reason}"
    game = refusal.facts.get("where")
    if isinstance(game, Match) and _is_private_game_of(reader_id, game):
        key = "private-game-elsewhere"
        retry = buttons(words, Action.GUESS, about=game.id)
    elif refusal.reason in _A_NEW_GAME_HELPS:
        retry = [*buttons(words, Action.START), *first_guess]
    return Reply(words(key, **facts), buttons=retry)


def _is_private_game_of(player_id: int, game: Match) -> bool:
    return game.is_private and not game.parent_id and game.starter.id == player_id


def _written(fact: object, words: Words) -> object:
    match fact:
        case datetime():
            return countdown(fact)
        case Rules():
            return shape(fact, words)
        case Match():
            return where(fact, words)
        case list():
            return words("list-separator").join(bold_name(player, words) for player in fact)
        case str():
            return escape(fact)
    return fact
