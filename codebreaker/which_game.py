"""Which game a command means. It goes where it was meant, or the person is asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from codebreaker.event import Event
from codebreaker.match import Match, Phase
from codebreaker.parents import Parent
from codebreaker.reading import code_for
from codebreaker.scoring import Code
from codebreaker.slow_games import SlowGame

STILL_IN_MIND = timedelta(minutes=10)
JUST_ENDED = timedelta(seconds=10)
HEARS_BARE_CODES = timedelta(minutes=30)


class Current(NamedTuple):
    """The game whose board a person was last shown in one channel, in answer to their own act."""

    match: Match
    seen_at: datetime
    called_since: bool
    """Whether another game there has called on them by name since."""

    @property
    def was_shown(self) -> bool:
        """False in a DM for a game that has only asked for their secret. Its time is then 0."""
        return self.seen_at.timestamp() > 0

    def has_just_ended(self, event: Event) -> bool:
        """Whether its end is news: a moment old, or of a one-try game that they still have in mind.

        A daily's end is never told, so it is news until seen.
        """
        match = self.match
        ended_at = match.touched_at if match.ending else match.lapses_at(event.now) or event.at
        is_over = bool(match.ending) or match.has_lapsed(event.now)
        is_unseen = self.seen_at < ended_at <= event.at and _is_recent(self.seen_at, event)
        return is_over and (
            (match.is_one_try and is_unseen) or abs(event.at - ended_at) < JUST_ENDED
        )


@dataclass
class Unclear(Exception):
    """The person has to say which of `choices` they mean."""

    choices: Sequence[Match]
    ended: Match | None = None
    """The current game, if its ending is the reason for asking."""
    wants_secret: Match | None = None
    """The game whose secret the code may be."""


def games_here(event: Event, games: Sequence[Match], current: Current | None) -> list[Match]:
    """Pick the open games that are in this channel. A child is reached through its parent.

    A private game is here if it is current, and in the bot's DM so is every slow game of theirs.
    """
    is_dm = not event.place.has_others
    here = {
        game.id: game
        for game in games
        if not game.parent_id
        if game.channel_id == event.channel_id or (is_dm and isinstance(game, SlowGame))
    }
    if current and (game := current.match).follows(event) and not game.ending:
        here |= {} if game.has_lapsed(event.now) else {game.id: game}
    return list(here.values())


def could_take_guess(game: Match, event: Event) -> bool:
    """Whether the person may guess in it, now or on their next turn."""
    return game.phase is Phase.PLAYING and game.admits(event.player)


def game_for_guess(event: Event, here: Sequence[Match], current: Current | None) -> Match | None:
    """Pick the game for `/guess`, with more care than other commands need."""
    able = [game for game in here if could_take_guess(game, event)]
    for each in here:
        if each.phase is Phase.SECRETS and event.player in each.owing_secrets:
            raise Unclear(able, wants_secret=each)
    game = game_to_act_on(event, able, current)
    if game and game.is_one_try and not (current and current.match.id == game.id):
        raise Unclear(able, ended=current.match if current and current.match.ending else None)
    return game


def game_for_bare_code(
    event: Event, here: Sequence[Match], current: Current | None, code: Code, *, is_addressed: bool
) -> Match | None:
    """Pick the public game for a code that was simply typed. None if it may well be chat.

    `is_addressed` means that the message mentions the bot.
    """
    seen = {current.match.id: current.seen_at} if current else {}
    able = [
        game
        for game in here
        if could_take_guess(game, event) and not _is_played_in_private(game)
        if game.id < event.id and (is_addressed or _is_lively(game, seen.get(game.id), event))
    ]
    fitting = [game for game in able if code_for(game.rules, code)]
    if current and _is_played_in_private(game := current.match):
        if current.has_just_ended(event):
            return None
        if not (game.ending or game.has_lapsed(event.now)):
            # It may be for that game. But silence could cost them a turn in another.
            if fitting and (current.called_since or not _is_recent(current.seen_at, event)):
                raise Unclear(fitting)
            return None
    try:
        found = game_to_act_on(event, able, current)
    except Unclear:
        if fitting:
            raise
        return None
    if found and (found.rules.length, found.rules.has_colours) == (len(code), code.isalpha()):
        return found
    if fitting:
        raise Unclear(fitting)
    return None


def game_to_act_on(event: Event, able: Sequence[Match], current: Current | None) -> Match | None:
    """Pick one of the `able` games, unless the command may be for one that has just ended."""
    if able and current and current.has_just_ended(event):
        raise Unclear(able, ended=current.match)
    return game_meant(event, able, current)


def game_meant(event: Event, able: Sequence[Match], current: Current | None) -> Match | None:
    """Pick one of the games that could take a command. Raises Unclear if it takes a question."""
    if len(able) <= 1:
        return able[0] if able else None
    callers = [game for game in able if game.called == event.player]
    if current and not current.match.ending:
        game = next((game for game in able if game.id == current.match.id), None)
        is_called_away = current.called_since and any(caller is not game for caller in callers)
        if game and _is_recent(current.seen_at, event) and not is_called_away:
            return game
    elif len(recent := [game for game in callers if _is_recent(game.touched_at, event)]) == 1:
        return recent[0]
    raise Unclear(able)


def _is_lively(game: Match, seen_at: datetime | None, event: Event) -> bool:
    """Whether anyone has played it of late, or this person has asked to see it."""
    return event.at - max(game.touched_at, seen_at or game.touched_at) < HEARS_BARE_CODES


def _is_played_in_private(game: Match) -> bool:
    return game.is_private or isinstance(game, Parent)


def _is_recent(moment: datetime, event: Event) -> bool:
    return abs(event.at - moment) < STILL_IN_MIND
