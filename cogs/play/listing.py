"""Listing a person's open games, each with a way back in."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.match import Match, Phase
from codebreaker.slow_games import SlowGame
from cogs.answering import GameContext
from cogs.ui import markup
from cogs.ui.reply import Action, ButtonSpec, buttons

MOST_LISTED = 12
"""With the finished games, more would not fit a message."""


class OpenGame(NamedTuple):
    match: Match
    waits: bool
    """Whether the next move is theirs."""


async def open_games(ctx: GameContext) -> list[OpenGame]:
    """List them, those that wait for the person first, and then the newest."""
    event, store, found = ctx.event, ctx.bot.store, []
    for match in await store.listings.open(event.player, event.place, event.channel_id):
        waits = event.player in (match.called, *match.owing_secrets)
        if match.phase is Phase.PLAYING and isinstance(match, SlowGame):
            own = await store.children.own(match, event.player)
            waits = match.admits(event.player) and not (own and own.ending)
        elif match.phase is Phase.PLAYING:
            board = match.board
            waits = board.admits(event.player) and bool(board.guesser or board.setter)
        if not match.has_lapsed(event.now):
            found.append(OpenGame(match, waits))
    return sorted(found, key=lambda game: (not game.waits, -game.match.id))


def write(ctx: GameContext, games: Sequence[OpenGame]) -> tuple[str, list[ButtonSpec]]:
    """Write a line for each, with a link, and a button if it can be played from here."""
    words, rows, controls = ctx.words, [], []
    for number, (match, waits) in enumerate(games[:MOST_LISTED], 1):
        title = markup.title(match, ctx.event.player, words, width=16)
        is_here = match.channel_id == ctx.channel_id or match.follows(ctx.event)
        link = "" if match.channel_id == ctx.channel_id else markup.link(match)
        rows.append(f"{number}\\. {'👉' if waits else '⏳'} {markup.escape(title)} {link}".strip())
        if is_here:
            (button,) = buttons(words, Action.CHOOSE_BOARD, about=match.id)
            controls.append(button._replace(label=f"{number}. {title}"))
    if more := len(games[MOST_LISTED:]):
        rows.append(words("games-more", games=more))
    return markup.lines(*rows), controls
