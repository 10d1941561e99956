"""A class for each kind of game."""

from codebreaker.kinds import challenge, daily, duel, puzzle, race, shared, solo
from codebreaker.match import Match

_CLASSES: tuple[type[Match], ...] = (
    shared.Shared,
    solo.Solo,
    challenge.Challenge,
    duel.Duel,
    daily.Daily,
    race.Race,
    race.RaceBoard,
    puzzle.Puzzle,
)
KINDS = {cls.kind: cls for cls in _CLASSES}
