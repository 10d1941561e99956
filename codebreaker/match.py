"""A game of any kind, as a value: each thing that a player does returns the next one."""

from datetime import date, datetime, timedelta
from enum import StrEnum, auto
from typing import NamedTuple, Self

from codebreaker.board import ENGINE, Board, Player
from codebreaker.reading import read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Level, Mode, Rules
from codebreaker.scoring import Code

WAIT_FOR_START = timedelta(minutes=5)
WAIT_FOR_TURN = timedelta(minutes=10)
WAIT_FOR_OTHERS = timedelta(seconds=10)
DAILY_GRACE = timedelta(hours=1)


class Kind(StrEnum):
    SHARED = auto()
    SOLO = auto()
    CHALLENGE = auto()
    DUEL = auto()
    DAILY = auto()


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
    """Declined, withdrawn or lapsed before play began. It counts for nothing."""


class Act(NamedTuple):
    """Who does something, where and when."""

    id: int
    player: Player
    language: str
    server_id: int
    """0 in a DM."""
    channel_id: int
    at: datetime
    today: date
    """The date at that server."""


class Match(NamedTuple):
    id: int
    kind: Kind
    server_id: int
    channel_id: int
    starter: Player
    language: str
    boards: tuple[Board, ...]
    """One; or in a duel two, in playing order."""
    touched_at: datetime
    day: date | None = None
    """The date that it counts for: a daily's own, or else the server's when it ends."""
    level: Level | None = None
    invited: bool = False
    rated: bool = False
    hinted: bool = False
    ending: Ending | None = None
    winner: Player | None = None
    token: str | None = None
    """Kept only while secrets are awaited: what lets the bot announce the start."""
    version: int = 0

    def __repr__(self) -> str:
        """Without the token."""
        return f"<Match {self.id}: {self.kind}, {self.phase}, {self.boards}>"

    @property
    def rules(self) -> Rules:
        return self.boards[0].rules

    @property
    def board(self) -> Board:
        """The board whose turn it is."""
        first, last = self.boards[0], self.boards[-1]
        return last if len(last.moves) < len(first.moves) else first

    @property
    def phase(self) -> Phase:
        if self.ending:
            return Phase.OVER
        if self.invited:
            return Phase.INVITED
        return Phase.PLAYING if self.boards[0].secret and self.boards[-1].secret else Phase.SECRETS

    @property
    def awaited(self) -> list[Player]:
        """Those who have yet to set a secret."""
        return [board.setter for board in self.boards if board.setter and not board.secret]

    @property
    def sides(self) -> set[Player]:
        """Those whose game it is, as opposed to those who joined in."""
        named = (player for board in self.boards for player in (board.guesser, board.setter))
        return {self.starter, *filter(None, named)}

    @property
    def is_personal(self) -> bool:
        return self.kind in (Kind.SOLO, Kind.DUEL, Kind.DAILY)

    @property
    def is_ranked(self) -> bool:
        """Whether a win is a ranked win. A daily is not: its answer can be passed around."""
        is_standard = not self.rules.is_custom and self.board.mode is not Mode.EVIL
        return self.kind in (Kind.SHARED, Kind.SOLO) and is_standard and not self.hinted

    def opponent_of(self, player: Player | None) -> Player | None:
        return next((side for side in self.sides if side != player), None)

    def admits(self, player: Player) -> bool:
        return any(board.admits(player) for board in self.boards)

    def has_lapsed(self, act: Act) -> bool:
        idle = act.at - self.touched_at
        if self.phase in (Phase.INVITED, Phase.SECRETS):
            return idle >= WAIT_FOR_START
        is_old_daily = not self.ending and self.day is not None and self.day < act.today
        return is_old_daily and idle >= DAILY_GRACE

    def accept(self, act: Act, *, rated: bool) -> Self:
        self._check_invited(act, self.opponent_of(self.starter))
        return self._replace(invited=False, rated=rated, touched_at=act.at)

    def decline(self, act: Act) -> Self:
        """The starter may take an invitation back in the same way."""
        self._check_invited(act, *self.sides)
        return self.abandon(act.at)

    def check_setter(self, act: Act) -> None:
        self._check_open(act)
        if act.player not in self.awaited:
            raise Refusal(Reason.NO_SECRET_WANTED)
        if self.invited:
            raise Refusal(Reason.NOT_ACCEPTED)

    def set_secret(self, act: Act, text: str) -> Self:
        self.check_setter(act)
        board = next(board for board in self.boards if board.setter == act.player)
        ready = board._replace(secret=read_code(text, self.rules))
        match = self._replace(boards=self._swap(board, ready))
        return match if match.awaited else match._replace(touched_at=act.at, token=None)

    def check_guesser(self, act: Act) -> None:
        self._check_playing(act)
        if not self.admits(act.player):
            is_setter = act.player == self.board.setter
            raise Refusal(Reason.OWN_SECRET if is_setter else Reason.NOT_YOUR_GAME)
        if self.kind is not Kind.DAILY and act.channel_id != self.channel_id:
            raise Refusal(Reason.GAME_ELSEWHERE, channel=str(self.channel_id))
        if not self.board.admits(act.player):
            raise Refusal(Reason.NOT_YOUR_TURN, until=self.touched_at + WAIT_FOR_TURN)

    def guess(self, act: Act, text: str) -> Self:
        self.check_guesser(act)
        board = self.board.guess(act.player, text)
        self._check_pace(act)
        match = self._replace(boards=self._swap(self.board, board), touched_at=act.at)
        is_round_complete = match.board is match.boards[0]
        if not (is_round_complete and any(board.is_over for board in match.boards)):
            return match
        solvers = [board.moves[-1].player for board in match.boards if board.is_solved]
        return match._end(Ending.PLAYED_OUT, act.at, solvers[0] if len(solvers) == 1 else None)

    def dodge(self, secret: Code) -> Self:
        """Evil mode: switch to another secret, which must fit every clue."""
        return self._replace(boards=(self.board._replace(secret=secret),))

    def take_hint(self, act: Act) -> Self:
        self._check_playing(act)
        if self.rated or self.kind is Kind.DAILY:
            raise Refusal(Reason.NO_HINTS)
        if self.is_ranked and act.player != self.starter:
            raise Refusal(Reason.STARTER_HINTS)
        self.check_guesser(act)
        return self._replace(hinted=True)

    def give_up(self, act: Act, *, is_moderator: bool = False) -> Self:
        if self.ending:
            raise Refusal(Reason.GAME_OVER)
        if act.player not in self.sides and self.is_personal:
            raise Refusal(Reason.NOT_YOUR_GAME)
        if act.player not in self.sides and not is_moderator:
            raise Refusal(Reason.MAY_NOT_END)
        if self.phase is not Phase.PLAYING:
            return self.abandon(act.at)
        winner = self.opponent_of(act.player) if self.kind is Kind.DUEL else None
        return self._end(Ending.GAVE_UP, act.at, winner)

    def claim(self, act: Act) -> Self:
        self._check_playing(act)
        if self.kind is not Kind.DUEL or act.player not in self.sides:
            raise Refusal(Reason.NOT_YOUR_GAME)
        if self.board.guesser == act.player:
            raise Refusal(Reason.CLAIM_ON_OWN_TURN)
        if act.at < (until := self.touched_at + WAIT_FOR_TURN):
            raise Refusal(Reason.CLAIM_TOO_EARLY, until=until)
        return self._end(Ending.CLAIMED, act.at, act.player)

    def abandon(self, at: datetime) -> Self:
        return self._end(Ending.ABANDONED if self.phase is Phase.PLAYING else Ending.CALLED_OFF, at)

    @property
    def is_engines_turn(self) -> bool:
        return self.board.guesser == ENGINE and self.phase is Phase.PLAYING

    def _check_open(self, act: Act) -> None:
        if self.ending:
            raise Refusal(Reason.LAPSED if self.ending is Ending.CALLED_OFF else Reason.GAME_OVER)
        if self.has_lapsed(act):
            raise Refusal(Reason.GAME_OVER if self.kind is Kind.DAILY else Reason.LAPSED)

    def _check_playing(self, act: Act) -> None:
        self._check_open(act)
        if self.phase is not Phase.PLAYING:
            raise Refusal(Reason.NOT_STARTED)

    def _check_invited(self, act: Act, *allowed: Player | None) -> None:
        self._check_open(act)
        if act.player not in allowed:
            raise Refusal(Reason.NOT_INVITED)
        if not self.invited:
            raise Refusal(Reason.ALREADY_ACCEPTED)

    def _check_pace(self, act: Act) -> None:
        """One person may not burn everyone's turns."""
        moves, until = self.board.moves, self.touched_at + WAIT_FOR_OTHERS
        is_second_running = bool(moves) and moves[-1].player == act.player
        if is_second_running and act.at < until and any(m.player != act.player for m in moves):
            raise Refusal(Reason.TOO_SOON, until=until)

    def _swap(self, old: Board, new: Board) -> tuple[Board, ...]:
        return tuple(new if board is old else board for board in self.boards)

    def _end(self, ending: Ending, at: datetime, winner: Player | None = None) -> Self:
        rated = self.rated and all(board.moves for board in self.boards)
        return self._replace(ending=ending, winner=winner, touched_at=at, rated=rated, token=None)
