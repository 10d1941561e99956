"""Decides which game a person means, from what is on their screen. Every way in uses this."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

from codebreaker import waits
from codebreaker.board import Player
from codebreaker.event import Event
from codebreaker.match import Match, Phase
from codebreaker.reading import read_code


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


class Look(NamedTuple):
    """The last time that a person played, started, or asked to see a game in one channel."""

    game: Match
    board: Match
    """What they were shown: their own board in the game, or else the game itself."""
    event_id: int
    at: datetime

    @property
    def is_at_board(self) -> bool:
        """False if they saw only the post of a game in which each player has a board."""
        return not self.board.has_children


class Screen(NamedTuple):
    """All that decides which game a person means in one channel."""

    games: Sequence[Seen] = ()
    """The open games that are here."""
    looks: Sequence[Look] = ()
    """The latest comes first. Only that one may be at a game that has ended."""
    last_ended: Seen | None = None
    """The public game that ended here last."""
    passed_over: frozenset[str] = frozenset()
    """The series of the games that they have chosen not to play."""
    looks_anywhere: Sequence[Look] = ()
    """In the bot's DM, their looks at its games in any channel."""

    @property
    def last_look(self) -> Look | None:
        return self.looks[0] if self.looks else None

    def playable(self, player: Player) -> list[Seen]:
        """List the games in which `player` may guess."""
        return [seen for seen in self.games if seen.can_take_guess(player)]

    def find(self, game: Match) -> Seen | None:
        """Look up how the person has `game` before them. None if it is not among the open games."""
        return next((seen for seen in self.games if seen.game.id == game.id), None)

    def look_at(self, game: Match) -> Look | None:
        """Find the person's last look at `game` here."""
        return next((look for look in self.looks if look.game.id == game.id), None)


class Question(NamedTuple):
    """The person has to say what they mean."""

    games: Sequence[Match]
    secrets: Sequence[Match] = ()
    """The games whose secret the code may be."""
    ended: Match | None = None
    """A game that they may have meant, but which is over."""

    def check_code(self, text: str) -> None:
        """Refuse a slip at once, if the reason would be the same whichever game they chose."""
        all_rules = [game.rules for game in (*self.games, *self.secrets)]
        if len({(rules.symbols, rules.length, rules.repeats) for rules in all_rules}) == 1:
            read_code(text, all_rules[0])


class Secret(NamedTuple):
    """The code is this game's secret."""

    game: Match


def meaning_of_code(event: Event, screen: Screen) -> Match | Secret | Question | None:
    """Decide what a code is for: a guess in some game, or a secret. None if there is no game."""
    playable = screen.playable(event.player)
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
    """Pick the game that the person means `among` those that could take their command.

    That is the one which they last turned to here, unless another has posted since.
    """
    games = [seen.game for seen in among]
    look = screen.last_look
    if look and len(games) == 1 and look.board is games[0] and not screen.last_ended:
        return look.game  # most guesses: nothing else is in sight
    own = _own_game(event, screen, among)
    newest = max(among, key=lambda seen: seen.posted_id, default=None)
    left = own or look
    if newest and left and _is_new_challenge(event, left, newest):
        return newest.game

    ended = _just_ended(event, screen, among, own)
    if ended:
        return Question(games, ended=ended)
    if games and _is_looking_elsewhere(event, screen):
        return Question(games)
    if own:
        others = [seen for seen in among if seen.game.id != own.game.id]
        is_interrupted = any(_interrupts(event, screen, own, seen) for seen in others)
        return Question(games) if is_interrupted else own.game
    if not newest:
        return None
    return _stands_out(event, screen, among, newest) or Question(games)


def passing_over(event: Event, screen: Screen, chosen: Match, offered: Collection[int]) -> set[str]:
    """List the games, by their `series`, that a person passes over by turning to `chosen`.

    `offered` has the ids of the games in the question that they have answered, if there was one.
    """
    passed = {series for series in screen.passed_over if not series.isdecimal()}
    for seen in screen.games:
        if seen.game.id == chosen.whole_id:
            continue
        runs_without_them = seen.game.phase is Phase.PLAYING and not seen.has_player(event.player)
        if runs_without_them or seen.game.id in offered or seen.game.series in screen.passed_over:
            passed.add(seen.game.series)
    return passed - {chosen.series}


def _own_game(event: Event, screen: Screen, among: Sequence[Seen]) -> Look | None:
    """Find the person's latest look at a board of one of the games `among`.

    If they have seen none in the bot's DM, a friend's game that they play in its channel will do,
    unless they have just been playing a private one.
    """
    ids = {seen.game.id for seen in among}
    in_mind = (look for look in screen.looks_anywhere if not _is_left_elsewhere(event, look.game))
    looks = [*screen.looks, *takewhile(lambda look: not look.game.is_private, in_mind)]
    return next((look for look in looks if look.game.id in ids and look.is_at_board), None)


def _stands_out(event: Event, screen: Screen, among: Sequence[Seen], newest: Seen) -> Match | None:
    """Pick the obvious game for someone who has played none of these. None if there is none."""
    if not event.place.has_others:  # no post is in sight there
        in_front = [seen for seen in among if not _is_left_elsewhere(event, seen.game)] or among
        return in_front[0].game if len(in_front) == 1 else None
    others = [seen.game for seen in among if seen is not newest]
    are_passed = all(game.series in screen.passed_over or game.aside for game in others)
    is_clear = not others or newest.names(event.player) or (are_passed and newest.posted_id)
    return newest.game if is_clear else None


def _interrupts(event: Event, screen: Screen, own: Look, other: Seen) -> bool:
    """Say whether `other` has posted since the person's look at their own game.

    A game that they passed over does not count while they are busy, unless it names them.
    """
    look = screen.look_at(other.game)
    if look and look.event_id > own.event_id:
        return True  # they have asked to see its post
    is_known = (look and look.is_at_board) or other.game.touched_at < own.at
    if is_known and not event.place.has_others:
        return False  # the DM shows no posts, so only a game's arrival is news
    is_absorbed = event.now.since(own.at, event.place) < waits.STILL_IN_MIND
    was_for_own_game = own is screen.last_look or other.game.id < own.event_id
    is_ignored = is_absorbed and was_for_own_game and other.game.series in screen.passed_over
    return other.posted_id > own.event_id and (other.names(event.player) or not is_ignored)


def _is_new_challenge(event: Event, left: Look, newest: Seen) -> bool:
    """Say whether the newest post is a challenge for them, that came long after they had left."""
    game = newest.game
    is_for_them = game.invitee == event.player and game.phase is Phase.PLAYING
    if not (is_for_them and newest.posted_id > left.event_id and event.place.has_others):
        return False
    return event.now.since(left.at, event.place) - game.idle_for(event.now) >= waits.LEFT_BEHIND


def _just_ended(
    event: Event, screen: Screen, among: Sequence[Seen], own: Look | None
) -> Match | None:
    """Find a game that is over, but that the person may still mean."""
    look = screen.last_look
    if look and look.board.is_private and _ran_out(event, look.board):
        return look.game  # nothing has told them, however long ago that was

    def is_fresh(board: Match, last_id: int) -> bool:
        is_recent = board.idle_for(event.now) < waits.STILL_COUNTS_AFTER_ENDING
        is_replaced = any(seen.game.id > last_id for seen in among)
        had_begun = all(each.secret for each in board.boards)
        return bool(board.ending) and had_begun and is_recent and not is_replaced

    public = screen.last_ended
    if look and not (own and own.game.id == look.game.id) and look.game.admits(event.player):
        is_public = public and public.game.id == look.game.id
        last_id = public.posted_id if public and is_public else look.event_id
        if is_fresh(look.game if look.game.ending else look.board, last_id):
            return look.game
    if public and public.game.admits(event.player) and is_fresh(public.game, public.posted_id):
        return public.game if not own or _interrupts(event, screen, own, public) else None
    return None


def _is_looking_elsewhere(event: Event, screen: Screen) -> bool:
    """Say whether the person has just been shown a game that can only be played elsewhere."""
    look = screen.last_look
    if not look or look.game.ending or screen.find(look.game):
        return False
    is_recent = event.now.since(look.at, event.place) < waits.STILL_IN_MIND
    return is_recent and look.game.admits(event.player)


def _ran_out(event: Event, board: Match) -> bool:
    """Say whether time has ended a board, and not a move of its player's."""
    return not board.ended_by if board.ending else board.has_lapsed(event.now)


def _may_correct_secret(event: Event, look: Look, *, has_games: bool) -> bool:
    """Say whether the last thing that they did in the DM was to set a secret that can change."""
    is_recent = event.now.since(look.at, event.place) < waits.STILL_IN_MIND
    is_secret = look.board is look.game and look.game.may_change_secret(event.player)
    return is_secret and look.game.place.has_others and (is_recent or not has_games)


def _is_left_elsewhere(event: Event, game: Match) -> bool:
    """Say whether a game in the DM's list is a private one, left in some channel a while ago."""
    is_elsewhere = game.is_private and game.channel_id != event.channel_id
    return is_elsewhere and game.idle_for(event.now) >= waits.STILL_IN_MIND
