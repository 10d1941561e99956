"""Works out which game `/guess`, `/hint`, `/board` or `/giveup` means, and asks if in doubt."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from codebreaker.event import Event
from codebreaker.match import Match, Phase
from codebreaker.refusals import Reason, Refusal

JUST_ENDED = timedelta(seconds=10)


class LastPlayed(NamedTuple):
    """The game that a person last started, joined, guessed in or pressed, in one channel."""

    match: Match
    called_since: bool
    """Whether another game there has called on them by name since."""


class Unclear(Exception):
    """The person has to say which of `choices` they mean."""

    def __init__(self, choices: Sequence[Match], *, last_ended: Match | None = None) -> None:
        super().__init__()
        self.choices = choices
        self.last_ended = last_ended


def games_here(event: Event, games: Sequence[Match], last: LastPlayed | None) -> list[Match]:
    """Pick the open `games` that are in this channel. A child stands in for its parent."""
    here = [
        game
        for game in games
        if game.channel_id == event.channel_id
        or (last and game.id == last.match.id and game.follows(event))
    ]
    parents = {game.parent_id for game in here}
    return [game for game in here if game.id not in parents]


def game_meant(
    event: Event, games: Sequence[Match], last: LastPlayed | None, *, to_guess: bool
) -> Match:
    """Pick the game that they mean from `games`, the open ones of this channel and this person.

    With `to_guess`, those that could never take their guess are passed over.
    """
    player, here = event.player, games_here(event, games, last)
    if to_guess:
        here = [g for g in here if g.admits(player) and g.phase is not Phase.INVITED] or here

    if last and (game := next((game for game in here if game.id == last.match.id), None)):
        callers = [other for other in here if other is not game and other.called == player]
        if callers and last.called_since:
            raise Unclear([game, *callers])
        return game

    whole = last and last.match.parent_id  # such as the race that their last board was in
    choices = [game for game in here if game.involves(player) or game.id == whole] or here
    if last and _may_still_mean(last.match, event, choices):
        if not choices:
            raise Refusal(Reason.GAME_OVER)
        raise Unclear(here, last_ended=last.match)
    if len(choices) > 1:
        raise Unclear(choices)
    if choices:
        return choices[0]
    if games:
        raise Refusal(Reason.GAME_ELSEWHERE, where=max(games, key=lambda game: game.touched_at))
    raise Refusal(Reason.NO_GAME)


def _may_still_mean(last: Match, event: Event, choices: Sequence[Match]) -> bool:
    """Whether they may not know that their last game is over.

    A game with one try gets more care: no turn of it is spent, nor its answer posted, by accident.
    """
    if not last.ending:
        return last.is_one_try and last.has_lapsed(event) and bool(choices)
    if any(game.id == last.parent_id for game in choices):
        return False
    by_someone_else = last.ended_by != event.player
    if event.at - last.touched_at < JUST_ENDED:
        return by_someone_else or (last.is_one_try and bool(choices))
    return by_someone_else and any(game.is_one_try and game.is_private for game in choices)
