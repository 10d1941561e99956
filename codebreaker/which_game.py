"""Decides which game a person means, from what is on their screen. Every way in uses this."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from codebreaker import waits
from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Match, Phase


class Seen(NamedTuple):
    """A game as one person has it before them, in one channel."""

    game: Match
    posted_id: int = 0
    """Discord's id for its newest post, which gives their order. 0 for a private game."""
    own_board: Match | None = None
    """Their own board in the game's present round, if it has such boards and they have begun."""

    def has_player(self, player: Player) -> bool:
        """Say whether `player` started the game, is named in it, or has guessed in it."""
        has_guessed = any(player in board.guessers for board in self.game.boards)
        return bool(self.own_board) or has_guessed or player in self.game.sides

    def names(self, player: Player) -> bool:
        """Say whether the game's post is addressed to `player` as its guesser."""
        is_guesser = any(board.guesser == player for board in self.game.boards)
        return is_guesser and not self.game.is_private

    def can_take_guess(self, player: Player) -> bool:
        """Say whether `player` may guess in the game, now or on their next turn."""
        game = self.game
        is_done = self.own_board and self.own_board.ending and not game.has_rounds
        return game.phase is Phase.PLAYING and game.admits(player) and not is_done


class LastLook(NamedTuple):
    """The game that a person last played, started, or asked to see in one channel."""

    game: Match
    board: Match
    """What they were shown: their own board in the game, or else the game itself."""
    event_id: int
    at: datetime


class Screen(NamedTuple):
    """All that decides which game a person means in one channel."""

    games: Sequence[Seen] = ()
    """The open games that are here."""
    last_look: LastLook | None = None
    last_ended: Seen | None = None
    """The public game that ended here last."""
    passed_over: frozenset[str] = frozenset()
    """The series of the games that they have chosen not to play."""


class Question(NamedTuple):
    """The person has to say what they mean."""

    games: Sequence[Match]
    secrets: Sequence[Match] = ()
    """The games whose secret the code may be."""
    ended: Match | None = None
    """A game that they may have meant, but which is over."""


class Secret(NamedTuple):
    """The code is this game's secret."""

    game: Match


def meaning_of_code(event: Event, screen: Screen) -> Match | Secret | Question | None:
    """Decide what a code is for: a guess in some game, or a secret. None if there is no game."""
    playable = [seen for seen in screen.games if seen.can_take_guess(event.player)]
    games = [seen.game for seen in playable]
    look = screen.last_look
    is_dm = not event.place.has_others

    owed = [seen for seen in screen.games if seen.game.asks_secret_of(event.player)]
    has_chosen = look and look.game in games and all(s.posted_id < look.event_id for s in owed)
    if owed and not has_chosen:
        if is_dm and len(owed) == 1:
            return Secret(owed[0].game)
        return Question(games, secrets=[seen.game for seen in owed])

    if is_dm and look and _may_correct_secret(event, look, has_games=bool(games)):
        return Question(games, secrets=[look.game])
    return game_meant(event, screen, playable)


def game_meant(event: Event, screen: Screen, among: Sequence[Seen]) -> Match | Question | None:
    """Pick the game that the person means `among` those that could take their command."""
    look = screen.last_look
    own = next((seen for seen in among if look and seen.game.id == look.game.id), None)
    newest = max(among, key=lambda seen: seen.posted_id, default=None)
    if newest and look and _is_new_challenge(event, look, newest):
        return newest.game
    ended = _just_ended(event, screen, among, has_own=bool(own))
    question = Question([seen.game for seen in among], ended=ended)
    if ended:
        return question
    if not newest:
        return None
    others = [seen for seen in among if seen is not (own or newest)]
    if own:
        return question if any(_interrupts(event, screen, seen) for seen in others) else own.game
    if not event.place.has_others:  # no post is in sight there
        in_front = [seen for seen in among if not _is_put_aside(event, seen)] or among
        return in_front[0].game if len(in_front) == 1 else question
    are_passed = all(seen.game.series in screen.passed_over or seen.game.aside for seen in others)
    is_clear = not others or newest.names(event.player) or (are_passed and newest.posted_id)
    return newest.game if is_clear else question


def passing_over(event: Event, screen: Screen, chosen: Match, *, by_question: bool) -> set[str]:
    """List the series that a person has passed over, once they have turned to `chosen`."""
    passed = {series for series in screen.passed_over if not series.isdecimal()}
    for seen in screen.games:
        runs_without_them = seen.game.phase is Phase.PLAYING and not seen.has_player(event.player)
        was_offered = by_question and seen.can_take_guess(event.player)
        if runs_without_them or was_offered or seen.game.series in screen.passed_over:
            passed.add(seen.game.series)
    return passed - {chosen.series}


def _interrupts(event: Event, screen: Screen, seen: Seen) -> bool:
    """Say whether another game has posted since their last look, in a way that they may heed."""
    look = screen.last_look
    assert look
    is_absorbed = event.now.since(look.at, event.place) < waits.STILL_IN_MIND
    is_ignored = is_absorbed and seen.game.series in screen.passed_over
    return seen.posted_id > look.event_id and (seen.names(event.player) or not is_ignored)


def _is_new_challenge(event: Event, look: LastLook, newest: Seen) -> bool:
    """Say whether the newest post is a challenge for them, that came long after they had left."""
    game = newest.game
    is_for_them = game.invitee == event.player and game.phase is Phase.PLAYING
    if not (is_for_them and newest.posted_id > look.event_id and event.place.has_others):
        return False
    return event.now.since(look.at, event.place) - game.idle_for(event.now) >= waits.LEFT_BEHIND


def _just_ended(
    event: Event, screen: Screen, among: Sequence[Seen], *, has_own: bool
) -> Match | None:
    """Find a game that is over, but that the person may still mean."""
    look = screen.last_look
    if look and look.board.is_private and _ran_out(event, look.board):
        return look.game  # nothing has told them, however long ago that was
    candidates = []
    if look and not has_own and look.game.admits(event.player):
        candidates.append((look.game, look.game if look.game.ending else look.board, look.event_id))
    other = screen.last_ended
    is_noticed = other and (not has_own or _interrupts(event, screen, other))
    if other and is_noticed and other.game.admits(event.player):
        candidates.append((other.game, other.game, other.posted_id))
    for game, board, last_id in candidates:
        is_fresh = board.ending and board.idle_for(event.now) < waits.STILL_COUNTS_AFTER_ENDING
        if other and other.game.id == game.id:
            last_id = other.posted_id
        if is_fresh and not any(seen.game.id > last_id for seen in among):
            return game
    return None


def _ran_out(event: Event, board: Match) -> bool:
    """Say whether time has ended a board, and not a move of its player's."""
    return not board.ended_by if board.ending else board.has_lapsed(event.now)


def _may_correct_secret(event: Event, look: LastLook, *, has_games: bool) -> bool:
    """Say whether the last thing that they did in the DM was to set a secret that can change."""
    is_recent = event.now.since(look.at, event.place) < waits.STILL_IN_MIND
    is_secret = look.board is look.game and look.game.may_change_secret(event.player)
    return is_secret and look.game.place.has_others and (is_recent or not has_games)


def _is_put_aside(event: Event, seen: Seen) -> bool:
    """Say whether a game in the DM's list is a private one that was left in some channel."""
    return seen.game.is_private and seen.game.channel_id != event.channel_id
