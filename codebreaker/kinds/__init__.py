"""A class for each kind of game."""

from codebreaker.kinds.challenge import Challenge
from codebreaker.kinds.daily import Daily
from codebreaker.kinds.duel import Duel
from codebreaker.kinds.group_challenge import GroupChallenge
from codebreaker.kinds.puzzle import PuzzleGame
from codebreaker.kinds.race import Race
from codebreaker.kinds.shared import Shared
from codebreaker.kinds.slow_duel import SlowDuel
from codebreaker.kinds.solo import Solo
from codebreaker.match import Match
from codebreaker.parents import OwnBoard

_CLASSES: list[type[Match]] = [
    Shared,
    Solo,
    Challenge,
    Duel,
    Daily,
    Race,
    PuzzleGame,
    GroupChallenge,
    SlowDuel,
    OwnBoard,
]
KINDS = {cls.kind: cls for cls in _CLASSES}
