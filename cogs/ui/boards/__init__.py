"""Draws a game, with a renderer for each kind of game."""

from typing import Any

from codebreaker.event import Event
from codebreaker.match import Match
from codebreaker.parents import OwnBoard
from codebreaker.uptime import Now
from cogs.i18n.words import Words
from cogs.ui.boards import classic, daily, duel, own, puzzle, race, slow
from cogs.ui.boards.base import Renderer
from cogs.ui.markup import lines
from cogs.ui.reply import Reply
from storage.store import Store

RENDERERS: dict[str, type[Renderer[Any]]] = {
    "shared": classic.SharedRenderer,
    "solo": classic.SoloRenderer,
    "challenge": classic.ChallengeRenderer,
    "duel": duel.DuelRenderer,
    "daily": daily.DailyRenderer,
    "race": race.RaceRenderer,
    "puzzle": puzzle.PuzzleRenderer,
    "group_challenge": slow.GroupChallengeRenderer,
    "slow_duel": slow.SlowDuelRenderer,
    "own_board": Renderer,  # for its rows alone: `draw` uses the table below
}
OWN_BOARD_RENDERERS: dict[str, type[own.OwnBoardRenderer[Any]]] = {"race": own.RacersBoardRenderer}
"""By the kind of the parent game, where the usual renderer will not do."""


async def draw(
    match: Match, words: Words, store: Store, now: Now, event: Event | None = None, **options: bool
) -> Reply:
    """Draw a game's message, as the answer to `event` if there is an event.

    `Renderer.__init__` explains the `options`.
    """
    if isinstance(match, OwnBoard):
        parent = await store.matches.parent_of(match)
        renderer = OWN_BOARD_RENDERERS.get(parent.kind, own.OwnBoardRenderer)
        return await renderer(parent, match, words, now, **options).draw(store, event)
    return await RENDERERS[match.kind](match, words, now, **options).draw(store, event)


def clues(match: Match, words: Words, now: Now) -> str:
    """Write the clues so far, to show in the Guess form. The open form hides the channel."""
    rows = RENDERERS[match.kind](match, words, now).rows()
    if not rows:
        return ""
    legend = words(f"legend-{match.rules.notation}").split("\n")
    return lines(*rows, *(f"-# {line}" for line in legend))
