"""What every game has. A game is a value: each thing that a player does returns the next one.

Each kind of game is a subclass, in `kinds/`, that overrides what is its own.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import Any, ClassVar, Self

from codebreaker import waits
from codebreaker.attempts import Attempt
from codebreaker.board import ENGINE, Board, Move, Player
from codebreaker.chance import Chance
from codebreaker.event import Event
from codebreaker.places import BOT_DM, Place
from codebreaker.reading import read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.results import Result, win_if, wins_trophy
from codebreaker.rules import Level, Rules
from codebreaker.scoring import Code, Feedback
from codebreaker.seats import Seat, SeatType
from codebreaker.uptime import Now


class Phase(StrEnum):
    INVITED = auto()
    SECRETS = auto()
    PLAYING = auto()
    OVER = auto()


class Ending(StrEnum):
    PLAYED_OUT = auto()
    GAVE_UP = auto()
    STOPPED = auto()
    """A moderator ended it."""
    CLAIMED = auto()
    ABANDONED = auto()
    CALLED_OFF = auto()
    """It counts for nothing, as when it was declined, or lapsed before play."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Match(ABC):
    kind: ClassVar[str]
    """The stored name that picks the class."""
    is_personal: ClassVar[bool] = True
    """Whether it belongs to its sides alone. Otherwise it is the channel's."""
    is_private: ClassVar[bool] = False
    """Whether only its player may see it."""
    is_one_try: ClassVar[bool] = False
    """Whether other people may play the same secret, so that it must not be given away."""
    takes_hints: ClassVar[bool] = True
    is_reviewed: ClassVar[bool] = True
    may_be_ranked: ClassVar[bool] = False
    """Whether a win can be a ranked win."""
    has_children: ClassVar[bool] = False
    """Whether each player has a board of their own, which is a match too."""
    has_rounds: ClassVar[bool] = False
    """Whether a player who has finished their board will get another."""
    is_slow: ClassVar[bool] = False
    """Whether it is for people who are not there together."""
    has_scoreboard: ClassVar[bool] = False
    """Whether its post follows what its players do on their own boards."""

    id: int
    place: Place
    channel_id: int
    starter: Player
    language: str
    boards: tuple[Board, ...]
    """In playing order."""
    touched_at: datetime
    """When its present wait began, or when it ended."""
    day: date | None = None
    """The date that it counts for, once it is over."""
    hinted: bool = False
    rated: bool = False
    restored: bool = False
    """Whether restoring a backup reopened it. Its secret may be known, so it adds to no record."""
    reminded: bool = False
    """Whether the present wait has had its reminder."""
    mentioned_at: datetime | None = None
    """When it mentioned its invitee. None if it may not, or once they have taken part."""
    aside: bool = False
    """Whether it has left its channel to a newer game, and goes on beside that."""
    channel_gone: bool = False
    ending: Ending | None = None
    winner: Player | None = None
    ended_by: Player | None = None
    """None if time ended it, or a newer game."""
    parent_id: int | None = None
    """The game that it is a part of."""
    version: int = 0

    @classmethod
    def opened_by(cls, event: Event, *boards: Board, **own_fields: Any) -> Self:
        """Make a match with the event's id, so that an event delivered twice opens one game."""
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

    def saved(self) -> Self:
        """Return the game with the version that it has once a change is stored."""
        return self._with(version=self.version + 1)

    # How it stands

    @property
    def whole_id(self) -> int:
        """The id of the game that this one is a part of, or else its own id."""
        return self.parent_id or self.id

    @property
    def rules(self) -> Rules:
        return self.boards[0].rules

    @property
    def board(self) -> Board:
        """The board whose turn it is."""
        if len(self.boards) == 1:
            return self.boards[0]
        return min(self.boards, key=lambda board: len(board.moves))

    @property
    def phase(self) -> Phase:
        if self.ending:
            return Phase.OVER
        for board in self.boards:
            if not board.secret:
                return Phase.SECRETS
        return Phase.PLAYING

    @property
    def owing_secrets(self) -> list[Player]:
        """The players who have yet to set a secret."""
        return [board.setter for board in self.boards if board.setter and not board.secret]

    @property
    def sides(self) -> set[Player]:
        """The players whose game it is, as opposed to those who joined in."""
        named = (player for board in self.boards for player in (board.guesser, board.setter))
        return {self.starter, *filter(None, named)}

    @property
    def players(self) -> list[Player]:
        """Everyone who is named in the game or has guessed in it. One may appear many times."""
        players = [self.starter]
        for board in self.boards:
            if board.guesser:
                players.append(board.guesser)
            if board.setter:
                players.append(board.setter)
            for move in board.moves:
                players.append(move.player)
        return players

    @property
    def called(self) -> Player | None:
        """The person whom the game is waiting for by name, if any."""
        return self.invitee

    @property
    def invitee(self) -> Player | None:
        """The person whom the game invites by name, until they take part."""
        return None

    @property
    def is_secret_out(self) -> bool:
        """Whether those who may see the game may see its secrets."""
        return self.ending not in (None, Ending.CALLED_OFF)

    @property
    def hides_guesses(self) -> bool:
        """Whether a guess in it is seen only by whoever makes it."""
        return self.is_private or self.has_children

    @property
    def has_guesses(self) -> bool:
        """Whether a person has guessed on one of its own boards."""
        return any(move.player != ENGINE for board in self.boards for move in board.moves)

    @property
    def is_ranked(self) -> bool:
        is_fair = not (self.hinted or self.restored)
        return self.may_be_ranked and self.board.is_standard and is_fair

    @property
    def engine_level(self) -> Level | None:
        """How well the engine is to play, if it is the engine's turn."""
        is_its_turn = self.board.guesser == ENGINE and self.phase is Phase.PLAYING
        return Level.PERFECT if is_its_turn else None

    def shows_secret(self, board: Board, reader: Player) -> bool:
        """Say whether someone who took part may see the secret of `board`."""
        return self.is_secret_out or bool(self.ending and board.setter == reader)

    def is_last_chance(self, board: Board) -> bool:
        """Say whether `board` has, or had, one last guess to draw level with a solved board."""
        first = self.boards[0]
        is_cut_short = self.ending not in (None, Ending.PLAYED_OUT)
        return board is not first and first.is_solved and not is_cut_short

    def opponent_of(self, player: Player | None) -> Player | None:
        return next((side for side in self.sides if side != player), None)

    def admits(self, player: Player) -> bool:
        """Say whether `player` may guess on any of this game's boards."""
        return any(board.admits(player) for board in self.boards)

    def involves(self, player: Player) -> bool:
        """Say whether the game names `player`, as a guesser or a setter."""
        return any(player in (board.guesser, board.setter) for board in self.boards)

    def asks_secret_of(self, player: Player) -> bool:
        return self.phase is Phase.SECRETS and player in self.owing_secrets

    def may_change_secret(self, player: Player) -> bool:
        """Say whether `player` has set a secret here that nobody has guessed at."""
        theirs = (board for board in self.boards if board.setter == player)
        return not self.ending and any(board.secret and not board.moves for board in theirs)

    def follows(self, event: Event) -> bool:
        """Say whether the game can be played where the event is, though it is another channel's."""
        is_theirs = self.is_private and event.player == self.starter
        return is_theirs and event.place in (self.place, BOT_DM)

    @property
    def series(self) -> str:
        """The key under which we remember that someone chose not to play this game."""
        return str(self.whole_id)

    def renamed(self, player: Player) -> Self:
        """Return the game with the name that `player` has now."""
        names = {known.name for known in self.players if known.id == player.id}
        if names <= {player.name}:
            return self
        return replace(
            self,
            boards=tuple(board.renamed(player) for board in self.boards),
            starter=player if self.starter == player else self.starter,
            winner=player if self.winner == player else self.winner,
            ended_by=player if self.ended_by == player else self.ended_by,
        )

    # What its channel is told

    def is_news_since(self, before: "Match") -> bool:
        """Say whether the game has moved on so far that its channel is owed a new post."""
        return self.phase is not before.phase or (self.reminded and not before.reminded)

    @property
    def told_by_dm(self) -> set[Player]:
        """The people who get its news by DM, if its channel cannot be told."""
        return set()

    def told_late(self, now: Now, attempts: Sequence[Attempt]) -> Self:
        """Return the game as it should be if its news reaches the channel only now."""
        return self

    # Beside other games

    @property
    def seats(self) -> set[Seat]:
        return set() if self.ending else self._seats()

    @abstractmethod
    def _seats(self) -> set[Seat]:
        """List the seats that the game takes while it is open."""

    def gives_way(self, newcomer: "Match", event: Event, attempts: Sequence[Attempt]) -> bool:
        """Say whether `newcomer` may take what this game holds, such as its channel."""
        return self.has_lapsed(event.now)

    def make_way(self, event: Event) -> Self:
        """Return the game as it is once a newer one has taken its seat."""
        return self.abandon(event.at)

    def again(self, event: Event, chance: Chance) -> "Match":
        """Start another game like this one, for whoever asks."""
        raise Refusal(Reason.GAME_OVER)

    # What time does

    @property
    def wait(self) -> timedelta | None:
        """How long the game waits, from when it was touched, before it lapses. None is for ever."""
        return waits.FOR_A_SECRET if self.phase is Phase.SECRETS else None

    @property
    def may_turn_slow(self) -> bool:
        """Whether it becomes a slow game when its wait is over, in place of lapsing."""
        return False

    def idle_for(self, now: Now) -> timedelta:
        """Measure the time since the game was last touched, leaving out downtime."""
        return now.since(self.touched_at, self.place)

    def when_idle_for(self, span: timedelta, now: Now) -> datetime:
        """Work out the moment at which the game will have been untouched for `span`."""
        return now.deadline(self.touched_at, span, self.place)

    def lapses_at(self, now: Now) -> datetime | None:
        """Work out when the game ends by itself, if nobody does anything."""
        wait = None if self.ending else self.wait
        return self.when_idle_for(wait, now) if wait else None

    def has_lapsed(self, now: Now) -> bool:
        deadline = self.lapses_at(now)
        return deadline is not None and now.at >= deadline

    def due_at(self, now: Now, attempts: Sequence[Attempt] = ()) -> datetime | None:
        """Work out when `advance` will next change the game."""
        lapses_at = self.lapses_at(now)
        if not lapses_at:
            return None
        return self._reminder_at(now) or lapses_at

    def waits_until(self, now: Now) -> datetime | None:
        """Work out the deadline that the game's players must keep, if they have one."""
        return self.lapses_at(now) or self.due_at(now)

    def advance(self, now: Now, attempts: Sequence[Attempt]) -> "Match":
        """Do what the time and the players' own boards call for. That may be nothing."""
        if self.has_lapsed(now):
            return self.abandon(now.at)
        reminder_at = self._reminder_at(now)
        return replace(self, reminded=True) if reminder_at and now.at >= reminder_at else self

    def _reminder_at(self, now: Now) -> datetime | None:
        wait = None if self.ending or self.reminded else self.wait
        is_long = wait and wait > waits.BEFORE_A_REMINDER
        return self.when_idle_for(waits.BEFORE_A_REMINDER, now) if is_long else None

    def abandon(self, at: datetime) -> Self:
        """End the game because nobody went on with it."""
        is_in_play = self.phase is Phase.PLAYING
        return self._end(Ending.ABANDONED if is_in_play else Ending.CALLED_OFF, at)

    def called_off(self, at: datetime) -> Self:
        """End the game so that it counts for nothing, whatever has been played."""
        return self._end(Ending.CALLED_OFF, at)

    def without_channel(self, at: datetime) -> Self:
        """Return the game as it is once its channel has been deleted."""
        return replace(self.called_off(at), channel_gone=True)

    def without_player(self, event: Event) -> Self:
        """Return the game as it is once the event's player has erased their data."""
        is_guesser = any(board.guesser == event.player for board in self.boards)
        if is_guesser:
            return self.give_up(event)
        if self.involves(event.player):  # or they could come back as a stranger, and guess it
            return self._end(Ending.CALLED_OFF, event.at, event.player)
        return self

    # What players do

    def check_setter(self, event: Event) -> Board:
        """Find the board whose secret the event's player may set or replace, or else refuse."""
        self._check_open(event)
        board = next((board for board in self.boards if board.setter == event.player), None)
        if not board:
            raise Refusal(Reason.NO_SECRET_WANTED)
        if board.moves:
            raise Refusal(Reason.SECRET_IN_PLAY)
        if self.phase is Phase.INVITED and not board.secret:
            raise Refusal(Reason.NOT_ACCEPTED)
        return board

    def set_secret(self, event: Event, text: str) -> Self:
        board = self.check_setter(event)
        match = self._with_board(board, board._replace(secret=read_code(text, self.rules)))
        return match if match.phase is self.phase else match._touched(event.at)

    def check_guesser(self, event: Event) -> None:
        """Refuse unless the event's player may guess in this game, there and then."""
        self._check_playing(event)
        if not self.admits(event.player):
            is_setter = event.player == self.board.setter
            raise Refusal(Reason.OWN_SECRET if is_setter else Reason.NOT_YOUR_GAME)
        if event.channel_id != self.channel_id and not self.follows(event):
            raise Refusal(Reason.GAME_ELSEWHERE, where=self)

    def guess(self, event: Event, text: str) -> Self:
        """Play a guess, and end the game if that decides it.

        Every board gets the same number of turns. If more than one is solved, it is a draw.
        """
        self.check_guesser(event)
        played = self.board
        is_here = event.place == self.place
        player = event.player if is_here else played.guesser or event.player  # by their name there
        board = played.guess(player, text)
        self._check_pace(event, played)
        match = self._with_board(played, board)._touched(event.at, mentioned_at=None)
        if is_here and self.is_private and not self.parent_id:
            match = match._with(channel_id=event.channel_id)
        is_round_complete = played is self.boards[-1]
        if not (is_round_complete and any(board.is_over for board in match.boards)):
            return match
        solvers = [board.moves[-1].player for board in match.boards if board.is_solved]
        winner = solvers[0] if len(solvers) == 1 else None
        return match._end(Ending.PLAYED_OUT, event.at, event.player, winner)

    def dodge(self, secret: Code) -> Self:
        """Switch to another secret, as evil mode does. The new one must fit every clue."""
        return self._with_board(self.board, self.board._replace(secret=secret))

    def take_hint(self, event: Event) -> Self:
        self._check_playing(event)
        if self.rated or not self.takes_hints:
            raise Refusal(Reason.NO_HINTS)
        if self.is_ranked and event.player != self.starter and self.starter.is_person:
            raise Refusal(Reason.STARTER_HINTS)
        self.check_guesser(event)
        return replace(self, hinted=True)

    def give_up(self, event: Event, *, is_moderator: bool = False) -> Self:
        """End the game for one of its sides, or stop a channel's game for a moderator."""
        is_side = event.player in self.sides
        if self.ending:
            raise Refusal(Reason.GAME_OVER)
        if not is_side and self.is_personal:
            raise Refusal(Reason.NOT_YOUR_GAME)
        if not is_side and not is_moderator:
            raise Refusal(Reason.MAY_NOT_END)
        if event.id < self.id:
            raise Refusal(Reason.NEWER_GAME)
        if self.phase is not Phase.PLAYING:
            return self._end(Ending.CALLED_OFF, event.at, event.player)
        return self._end(Ending.GAVE_UP if is_side else Ending.STOPPED, event.at, event.player)

    def is_costly_to_give_up(self, player: Player, streak: int) -> bool:
        """Say whether giving up would lose a rating, a streak or someone else's guesses."""
        if self.is_one_try:
            return self.phase is Phase.PLAYING
        guessers = {each for board in self.boards for each in board.guessers} - {ENGINE}
        return bool(guessers - {player}) or (streak > 0 and player in guessers)

    # What it adds to the records, once it is over

    def decided(self, attempts: Sequence[Attempt]) -> Self:
        """Settle what depends on the players' own boards, such as the winner, as the game ends."""
        return self

    def counts_for(self, today: date) -> date:
        """Pick the date that the game counts for, given the date on which it ends."""
        return today

    def results(self, attempts: Sequence[Attempt]) -> Iterator[Result]:
        """List what this finished game means for each person. A game with no guess has none."""
        if not (self.is_secret_out and self.has_guesses):
            return
        for board in self.boards:
            for player in self._contestants(board):
                yield self._result(player, board)

    def early_results(self, attempt: Attempt) -> Iterator[Result]:
        """List what a player's finished board adds to the records at once, while this goes on."""
        yield from ()

    def result_of_crack(self, player: Player) -> Result:
        """Work out what `player` would get for cracking the secret with the next guess."""
        board = self.board
        crack = Move(board.secret or "", Feedback(self.rules.length, 0), player)
        won = self._with(winner=player)
        return won._result(player, board._replace(moves=(*board.moves, crack)))

    def _contestants(self, board: Board) -> set[Player]:
        """List who wins or loses on `board`. A game that is cut short costs only who gave it up."""
        if self.ending is Ending.STOPPED:
            return set()
        if self.ending is Ending.GAVE_UP:
            return {player for player in board.guessers if player == self.ended_by}
        return board.guessers

    def _result(self, player: Player, board: Board) -> Result:
        has_cracked = board.is_solved and board.moves[-1].player == player
        is_alone = board.guessers == {player}
        return Result(
            player,
            win_if(player == self.winner),
            self.is_ranked,
            cracks=[len(board.moves)] if has_cracked and is_alone else [],
            trophies=int(has_cracked and wins_trophy(board)),
        )

    # Steps for the methods above, and for any kind's

    def _check_open(self, event: Event) -> None:
        if self.ending:
            raise Refusal(Reason.LAPSED if self.ending is Ending.CALLED_OFF else Reason.GAME_OVER)
        if self.has_lapsed(event.now):
            raise Refusal(Reason.GAME_OVER if self.phase is Phase.PLAYING else Reason.LAPSED)

    def _check_playing(self, event: Event) -> None:
        self._check_open(event)
        if self.phase is not Phase.PLAYING:
            raise Refusal(Reason.NOT_STARTED)

    def _check_pace(self, event: Event, board: Board) -> None:
        """Refuse a quick second guess, so that one person cannot use up everyone's turns."""
        is_again = bool(board.moves) and board.moves[-1].player == event.player
        if is_again and any(move.player != event.player for move in board.moves):
            until = self.when_idle_for(waits.BETWEEN_OWN_GUESSES, event.now)
            if event.at < until:
                raise Refusal(Reason.TOO_SOON, until=until)

    def _with(self, **changes: object) -> Self:
        """Do what dataclasses.replace does, without its checks, which are slow for every guess."""
        match = object.__new__(type(self))
        vars(match).update(vars(self), **changes)
        return match

    def _with_board(self, old: Board, new: Board) -> Self:
        return self._with(boards=tuple(new if board is old else board for board in self.boards))

    def _touched(self, at: datetime, **changes: object) -> Self:
        """Return the game with `changes`, and with a new wait that begins `at` that moment."""
        return self._with(touched_at=at, reminded=False, **changes)

    def _end(
        self, ending: Ending, at: datetime, by: Player | None = None, winner: Player | None = None
    ) -> Self:
        """End the game. If `by` is one of its sides, the name that they have in it is used."""
        by = next((side for side in self.sides if side == by), by)
        return self._touched(at, ending=ending, ended_by=by, winner=winner)


class InTheWay(Exception):
    """A seat is taken, by a game that does not give way."""

    def __init__(self, seat_type: SeatType, match: Match) -> None:
        super().__init__(seat_type)
        self.seat_type = seat_type
        self.match = match


def check_opponent(event: Event, opponent: Player | None) -> None:
    """Refuse an opponent whom the event's player cannot play. None stands for anyone."""
    if opponent == event.player:
        raise Refusal(Reason.AGAINST_ONESELF)
    if opponent != ENGINE and not event.place.has_others:
        raise Refusal(Reason.NEEDS_SERVER)
    if opponent and opponent.is_erased:
        raise Refusal(Reason.OPPONENT_GONE)
