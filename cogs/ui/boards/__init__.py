"""What a game looks like: a renderer for each kind."""

from typing import Any

from codebreaker.match import Match
from cogs.i18n.words import Words
from cogs.ui.boards import challenge, daily, duel, shared, solo
from cogs.ui.boards.base import Renderer
from cogs.ui.reply import Reply

RENDERERS: dict[str, type[Renderer[Any]]] = {
    "shared": shared.SharedRenderer,
    "solo": solo.SoloRenderer,
    "challenge": challenge.ChallengeRenderer,
    "duel": duel.DuelRenderer,
    "daily": daily.DailyRenderer,
}


def draw(match: Match, words: Words, *, mention: bool = False) -> Reply:
    """With `mention`, the player whom the game calls on is notified."""
    return RENDERERS[match.kind](match, words, mention=mention).reply()
