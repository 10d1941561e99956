"""One secret, and the guesses made at it."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from codebreaker.reading import read_code
from codebreaker.refusals import Reason, Refusal
from codebreaker.rules import Mode, Rules
from codebreaker.scoring import Clue, Code, Feedback, score


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str = field(default="", compare=False)
    is_from_storage: bool = field(default=False, compare=False, repr=False)
    """Whether the player was read from a stored game. If so, they may have been erased since."""

    @property
    def is_erased(self) -> bool:
        """Whether this player stands for an erased person, whose moves stay under a negative id."""
        return self.id < 0

    @property
    def is_person(self) -> bool:
        """Whether this player is a Discord user: neither the engine nor an erased person."""
        return self.id > 0


ENGINE = Player(0, "Codebreaker")


class Move(NamedTuple):
    code: Code
    feedback: Feedback
    player: Player


class RatingChange(NamedTuple):
    rating: int
    change: int
    provisional: bool


class Board(NamedTuple):
    rules: Rules
    secret: Code | None = None
    """None while the setter is choosing. In evil mode, any one code that fits the clues."""
    guesser: Player | None = None
    """None if anyone but the setter may guess."""
    setter: Player | None = None
    """None if the secret was drawn at random."""
    mode: Mode = Mode.NORMAL
    moves: tuple[Move, ...] = ()
    rating: RatingChange | None = None
    """How a rated duel changed the guesser's rating."""

    def __repr__(self) -> str:
        """Describe the board without any code, so that a log gives nothing away."""
        return f"<Board of {self.rules.name}, {len(self.moves)} moves>"

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(move.code, move.feedback) for move in self.moves)

    @property
    def is_solved(self) -> bool:
        return bool(self.moves) and self.moves[-1].feedback.hits == self.rules.length

    @property
    def guesses_left(self) -> int:
        return self.rules.max_guesses - len(self.moves)

    @property
    def is_over(self) -> bool:
        return self.is_solved or not self.guesses_left

    @property
    def is_standard(self) -> bool:
        """Whether the board has a preset's rules, and a secret that does not change."""
        return not self.rules.is_custom and self.mode is not Mode.EVIL

    @property
    def guessers(self) -> set[Player]:
        """The players who have made a guess."""
        return {move.player for move in self.moves}

    def renamed(self, player: Player) -> Self:
        """Return the board with the name that `player` has now."""
        return self._replace(
            guesser=player if self.guesser == player else self.guesser,
            setter=player if self.setter == player else self.setter,
            moves=tuple(
                move._replace(player=player) if move.player == player else move
                for move in self.moves
            ),
        )

    def admits(self, player: Player) -> bool:
        """Say whether `player` may guess on this board."""
        return player != self.setter and self.guesser in (None, player)

    def read_guess(self, text: str) -> Code:
        """Read the code in `text`, and refuse it if it may not be played on this board."""
        code = read_code(text, self.rules)
        for turn, move in enumerate(self.moves, 1):
            if move.code == code:
                raise self._refusal(Reason.ALREADY_GUESSED, code, turn)
        if self.mode is Mode.HARD:
            for turn, clue in enumerate(self.clues, 1):
                if not clue.allows(code):
                    raise self._refusal(Reason.BREAKS_CLUE, code, turn)
        return code

    def guess(self, player: Player, text: str) -> Self:
        """Return the board with one more move, or raise a Refusal if `text` cannot be played."""
        if self.secret is None:
            raise Refusal(Reason.NOT_STARTED)
        if self.is_over:
            raise Refusal(Reason.GAME_OVER)
        code = self.read_guess(text)
        return self._replace(moves=(*self.moves, Move(code, score(code, self.secret), player)))

    def _refusal(self, reason: Reason, code: Code, turn: int) -> Refusal:
        """Make a refusal of `code` that quotes the guess at `turn`, from 1, and its answer."""
        clue, feedback, _ = self.moves[turn - 1]
        facts = {"notation": self.rules.notation, **feedback._asdict()}
        return Refusal(reason, code=code, turn=turn, clue=clue, **facts)
