"""What every game has. A game is a value: each thing that a player does returns the next one.

Each kind of game is a subclass, in `kinds/`, that overrides what is its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from operator import attrgetter
from typing import Any, ClassVar, Self

from codebreaker.board import ENGINE, Board, Player
from codebreaker.chance import Chance
from codebreaker.event import Event, Place
from codebreaker.reading import read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Ranking, Statistic, Tally, wins_trophy
from codebreaker.rules import Level, Rules
from codebreaker.scoring import Code
from codebreaker.seats import Seat, SeatType

WAIT_FOR_START = timedelta(minutes=5)
WAIT_FOR_OTHERS = timedelta(seconds=10)
_SECRET, _PLAYER = attrgetter("secret"), attrgetter("player")


class Phase(StrEnum):
    INVITED = auto()
    SECRETS = auto()
    PLAYING = auto()
    OVER = auto()


class Ending(StrEnum):
    PLAYED_OUT = auto()
    GAVE_UP = auto()
    CLAIMED = auto()
    ABANDONED = auto()
    CALLED_OFF = auto()
    """Declined, withdrawn, lapsed before play, or its channel is gone. It counts for nothing."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Match(ABC):
    kind: ClassVar[str]
    """The stored tag that picks the class."""
    is_personal: ClassVar[bool] = True
    """Whether it belongs to its sides alone. Otherwise it is the channel's."""
    is_private: ClassVar[bool] = False
    """Whether only its player may see it."""
    is_one_try: ClassVar[bool] = False
    """Whether there is no second try. Then a guess goes to it only if it is the current game."""
    takes_hints: ClassVar[bool] = True
    may_be_ranked: ClassVar[bool] = False
    """Whether a win can be a ranked win."""
    counts_in_records: ClassVar[bool] = True
    """Whether it adds to its players' games, wins and streaks."""

    id: int
    place: Place
    channel_id: int
    starter: Player
    language: str
    boards: tuple[Board, ...]  # in playing order
    touched_at: datetime
    day: date | None = None
    """The date that it counts for. Unless the kind sets one, the local date when it ends."""
    hinted: bool = False
    ending: Ending | None = None
    winner: Player | None = None
    ended_by: Player | None = None
    """None if time ended it, or a newer game."""
    parent_id: int | None = None
    """The game that it is a part of."""
    live: bool = False
    """Whether its channel has yet to be told how it ends, by a timer."""
    version: int = 0

    @classmethod
    def opened_by(cls, event: Event, *boards: Board, **own_fields: Any) -> Self:
        """Make a match with the event's id, so an event delivered twice opens one game."""
        return cls(
            id=event.id,
            place=event.place,
            channel_id=event.channel_id,
            starter=event.player,
            language=event.language,
            boards=boards,
            touched_at=event.at,
            **own_fields,
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}: {self.phase}, {self.boards}>"

    def _with(self, **changes: object) -> Self:
        """Do what dataclasses.replace does, without its checks, which are slow for every guess."""
        match = object.__new__(type(self))
        vars(match).update(vars(self), **changes)
        return match

    def saved(self) -> Self:
        """Return the game with the version that it has once a change is stored."""
        return self._with(version=self.version + 1)

    def untold(self) -> Self:
        return replace(self, live=True)

    def told(self) -> Self:
        return replace(self, live=False)

    # How it stands

    @property
    def whole_id(self) -> int:
        """Its own id, or that of the game which it is a part of."""
        return self.parent_id or self.id

    @property
    def rules(self) -> Rules:
        return self.boards[0].rules

    @property
    def board(self) -> Board:
        """The board whose turn it is."""
        first, *others = self.boards
        return min(self.boards, key=lambda board: len(board.moves)) if others else first

    @property
    def phase(self) -> Phase:
        if self.ending:
            return Phase.OVER
        return Phase.PLAYING if all(map(_SECRET, self.boards)) else Phase.SECRETS

    @property
    def owing_secrets(self) -> list[Player]:
        return [board.setter for board in self.boards if board.setter and not board.secret]

    @property
    def sides(self) -> set[Player]:
        """The players whose game it is, as opposed to those who joined in."""
        named = (player for board in self.boards for player in (board.guesser, board.setter))
        return {self.starter, *filter(None, named)}

    @property
    def called(self) -> Player | None:
        """The person whom the game is waiting for by name, if any."""
        return None

    @property
    def is_secret_out(self) -> bool:
        """Whether those who may see the game may see its secrets."""
        return self.ending not in (None, Ending.CALLED_OFF)

    def shows_secret(self, board: Board, reader: Player) -> bool:
        """Say whether someone who took part may see the secret of `board`."""
        return self.is_secret_out or bool(self.ending and board.setter == reader)

    @property
    def has_guesses(self) -> bool:
        return any(move.player != ENGINE for board in self.boards for move in board.moves)

    @property
    def is_ranked(self) -> bool:
        return self.may_be_ranked and self.board.is_standard and not self.hinted

    @property
    def engine_level(self) -> Level | None:
        """How well the engine is to play, if it is the engine's turn."""
        is_its_turn = self.board.guesser == ENGINE and self.phase is Phase.PLAYING
        return Level.PERFECT if is_its_turn else None

    def is_last_chance(self, board: Board) -> bool:
        """Whether `board` has, or had, one last guess to draw level with a solved board."""
        first = self.boards[0]
        is_cut_short = self.ending not in (None, Ending.PLAYED_OUT)
        return board is not first and first.is_solved and not is_cut_short

    def opponent_of(self, player: Player | None) -> Player | None:
        return next((side for side in self.sides if side != player), None)

    def admits(self, player: Player) -> bool:
        """Whether they may guess on any of its boards."""
        return any(board.admits(player) for board in self.boards)

    def involves(self, player: Player) -> bool:
        """Whether it names them, as a guesser or a setter."""
        return any(player in (board.guesser, board.setter) for board in self.boards)

    @property
    def follows_its_player(self) -> bool:
        """Whether its player can go on with it in another channel."""
        return self.is_private and not self.parent_id

    def follows(self, event: Event) -> bool:
        """Whether it can be played where the event is, though it was last played elsewhere."""
        is_theirs = self.follows_its_player and event.player == self.starter
        return is_theirs and event.place == self.place

    def renamed(self, player: Player) -> Self:
        """Return the game with the name that `player` has now."""
        known = [self.starter]
        for board in self.boards:
            known += [*filter(None, (board.guesser, board.setter)), *map(_PLAYER, board.moves)]
        if not [each for each in known if each.id == player.id and each.name != player.name]:
            return self

        def now(each: Any) -> Any:
            return player if each == player else each

        boards = tuple(
            board._replace(
                guesser=now(board.guesser),
                setter=now(board.setter),
                moves=tuple(move._replace(player=now(move.player)) for move in board.moves),
            )
            for board in self.boards
        )
        people = {role: now(getattr(self, role)) for role in ("starter", "winner", "ended_by")}
        return replace(self, boards=boards, **people)

    # Beside other games

    @property
    def seats(self) -> set[Seat]:
        return set() if self.ending else self._seats()

    @abstractmethod
    def _seats(self) -> set[Seat]:
        """List the seats that it takes while it is open. They stay the same once play begins."""

    @property
    def lapses_at(self) -> datetime | None:
        """When it ends by itself, if nobody does anything."""
        is_waiting = self.phase in (Phase.INVITED, Phase.SECRETS)
        return self.touched_at + WAIT_FOR_START if is_waiting else None

    @property
    def due_at(self) -> datetime | None:
        """When a timer is next to look at it."""
        return self.lapses_at

    def has_lapsed(self, event: Event) -> bool:
        deadline = self.lapses_at
        return deadline is not None and event.at >= deadline

    def gives_way(self, newcomer: "Match", event: Event) -> bool:
        """Whether `newcomer` may end this game and take its seat."""
        return self.has_lapsed(event)

    def make_way(self, event: Event) -> Self:
        """End it for a newer game."""
        return self.abandon(event.at)

    def again(self, event: Event, chance: Chance) -> "Match":
        """Start another game like this one, for whoever asks."""
        raise Refusal(Reason.GAME_OVER)

    # What players do

    def check_setter(self, event: Event) -> Board:
        """Find the board whose secret they may set, or replace until its first guess."""
        self._check_open(event)
        board = next((board for board in self.boards if board.setter == event.player), None)
        if not board:
            raise Refusal(Reason.NO_SECRET_WANTED)
        if self.is_secret_fixed(board):
            raise Refusal(Reason.SECRET_IN_PLAY)
        if self.phase is Phase.INVITED and not board.secret:
            raise Refusal(Reason.NOT_ACCEPTED)
        return board

    def is_secret_fixed(self, board: Board) -> bool:
        return bool(board.moves)

    def set_secret(self, event: Event, text: str) -> Self:
        board = self.check_setter(event)
        match = self._with_board(board, board._replace(secret=read_code(text, self.rules)))
        return match if match.phase is self.phase else replace(match, touched_at=event.at)

    def check_guesser(self, event: Event) -> None:
        self._check_playing(event)
        if not self.admits(event.player):
            is_setter = event.player == self.board.setter
            raise Refusal(Reason.OWN_SECRET if is_setter else Reason.NOT_YOUR_GAME)
        if event.channel_id != self.channel_id and not self.follows(event):
            raise Refusal(Reason.GAME_ELSEWHERE, where=self)

    def guess(self, event: Event, text: str) -> Self:
        """Play a guess. All boards get equal turns, and if several are solved, nobody wins."""
        self.check_guesser(event)
        played = self.board
        board = played.guess(event.player, text)
        self._check_pace(event, played)
        match = self._with_board(
            played, board, touched_at=event.at, place=event.place, channel_id=event.channel_id
        )
        is_round_complete = played is self.boards[-1]
        if not (is_round_complete and any(board.is_over for board in match.boards)):
            return match
        solvers = [board.moves[-1].player for board in match.boards if board.is_solved]
        winner = solvers[0] if len(solvers) == 1 else None
        return match._end(Ending.PLAYED_OUT, event.at, event.player, winner)

    def dodge(self, secret: Code) -> Self:
        """Switch to another secret, as evil mode does. It must fit every clue."""
        return self._with_board(self.board, self.board._replace(secret=secret))

    def take_hint(self, event: Event) -> Self:
        self._check_playing(event)
        if not self.takes_hints:
            raise Refusal(Reason.NO_HINTS)
        if self.is_ranked and event.player != self.starter and self.starter.is_person:
            raise Refusal(Reason.STARTER_HINTS)
        self.check_guesser(event)
        return replace(self, hinted=True)

    def give_up(self, event: Event, *, is_moderator: bool = False) -> Self:
        if self.ending:
            raise Refusal(Reason.GAME_OVER)
        if event.player not in self.sides and self.is_personal:
            raise Refusal(Reason.NOT_YOUR_GAME)
        if event.player not in self.sides and not is_moderator:
            raise Refusal(Reason.MAY_NOT_END)
        if event.id < self.id:
            raise Refusal(Reason.NEWER_GAME)
        ending = Ending.GAVE_UP if self.phase is Phase.PLAYING else Ending.CALLED_OFF
        return self._end(ending, event.at, event.player)

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        """Whether a rating, a streak or someone else's guesses would be lost."""
        guessers = {each for board in self.boards for each in board.guessers} - {ENGINE}
        return bool(guessers - {player}) or (streak > 0 and player in guessers)

    def abandon(self, at: datetime) -> Self:
        return self._end(Ending.ABANDONED if self.phase is Phase.PLAYING else Ending.CALLED_OFF, at)

    def called_off(self, at: datetime) -> Self:
        """End it so that it counts for nothing, whatever has been played."""
        return self._end(Ending.CALLED_OFF, at).told()

    # What it adds to the records, once it is over

    def contestants(self) -> Iterator[tuple[Player, Board]]:
        """Yield each person for whom the game counts, with their board. With no guess, nobody."""
        if not (self.counts_in_records and self.has_guesses):
            return
        for board in self.boards:
            players = board.guessers
            if self.is_personal and board.guesser:
                players.add(board.guesser)
            yield from ((player, board) for player in players if player.is_person)

    def tallies(self, player: Player, board: Board) -> Iterator[Tally]:
        """Yield what it adds to one player's running totals."""
        yield Tally(Statistic.GAMES)
        if board.is_solved and board.moves[-1].player == player:
            if board.guessers == {player}:
                yield Tally(Statistic.SOLVED, str(len(board.moves)))
            if wins_trophy(board):
                yield Tally(Statistic.TROPHY)
        if player == self.winner:
            yield Tally(Ranking.WINS, times=int(self.is_ranked), total=int(not self.is_ranked))

    def _secret_seats(self) -> set[Seat]:
        return {Seat(SeatType.SECRET, player_id=player.id) for player in self.owing_secrets}

    def _check_open(self, event: Event) -> None:
        if self.ending:
            raise Refusal(Reason.LAPSED if self.ending is Ending.CALLED_OFF else Reason.GAME_OVER)
        if self.has_lapsed(event):
            raise Refusal(Reason.GAME_OVER if self.phase is Phase.PLAYING else Reason.LAPSED)

    def _check_playing(self, event: Event) -> None:
        self._check_open(event)
        if self.phase is not Phase.PLAYING:
            raise Refusal(Reason.NOT_STARTED)

    def _check_pace(self, event: Event, board: Board) -> None:
        """Refuse a quick second guess, so that one person cannot use up everyone's turns."""
        moves, until = board.moves, self.touched_at + WAIT_FOR_OTHERS
        is_hasty = bool(moves) and moves[-1].player == event.player and event.at < until
        if is_hasty and any(move.player != event.player for move in moves):
            raise Refusal(Reason.TOO_SOON, until=until)

    def _with_board(self, old: Board, new: Board, **changes: Any) -> Self:
        boards = tuple(new if board is old else board for board in self.boards)
        return self._with(boards=boards, **changes)

    def _end(
        self, ending: Ending, at: datetime, by: Player | None = None, winner: Player | None = None
    ) -> Self:
        """End the game. If `by` is one of its sides, the name that they have in it is used."""
        by = next((side for side in self.sides if side == by), by)
        return replace(self, ending=ending, ended_by=by, winner=winner, touched_at=at)


class InTheWay(Exception):
    """A seat is taken, by a game that does not give way."""

    def __init__(self, seat_type: SeatType, match: Match) -> None:
        super().__init__(seat_type)
        self.seat_type = seat_type
        self.match = match


def make_room(newcomer: Match, seated: dict[Seat, Match], event: Event) -> list[Match]:
    """List the `seated` games that must end for `newcomer`. Raises InTheWay if one will not."""
    for seat in sorted(seated, reverse=True):
        if not seated[seat].gives_way(newcomer, event):
            raise InTheWay(seat.type, seated[seat])
    return list({match.id: match for match in seated.values()}.values())


def check_opponent(event: Event, opponent: Player | None) -> None:
    if opponent == event.player:
        raise Refusal(Reason.AGAINST_ONESELF)
    if opponent != ENGINE and not event.place.has_others:
        raise Refusal(Reason.NEEDS_SERVER)
    if opponent and opponent.is_erased:
        raise Refusal(Reason.OPPONENT_GONE)
