"""Why something may not be done. A refusal carries facts; whoever shows it picks the words."""

from enum import StrEnum, auto


class Reason(StrEnum):
    # The code
    TOO_LONG = auto()
    WRONG_LENGTH = auto()
    UNKNOWN_SYMBOL = auto()
    NO_ZERO = auto()
    REPEATED_SYMBOL = auto()
    ALREADY_GUESSED = auto()
    BREAKS_CLUE = auto()
    CONTRADICTION = auto()
    # The moment
    NO_GAME = auto()
    GAME_OVER = auto()
    GAME_ELSEWHERE = auto()
    NOT_STARTED = auto()
    STILL_RUNNING = auto()
    LAPSED = auto()
    NOT_ACCEPTED = auto()
    NOT_YOUR_TURN = auto()
    TOO_SOON = auto()
    CLAIM_TOO_EARLY = auto()
    ALREADY_ACCEPTED = auto()
    NO_SECRET_WANTED = auto()
    NOTHING_TO_REVIEW = auto()
    SECRET_IN_PLAY = auto()
    NEWER_GAME = auto()
    ALREADY_SHARED = auto()
    BETWEEN_ROUNDS = auto()
    ROUND_DONE = auto()
    RACE_NOT_BEGUN = auto()
    RACE_UNDER_WAY = auto()
    BOARD_DONE = auto()
    GAME_FULL = auto()
    TOO_MANY_GAMES = auto()
    # The person
    NOT_YOUR_GAME = auto()
    NOT_INVITED = auto()
    OWN_SECRET = auto()
    CLAIM_ON_OWN_TURN = auto()
    MAY_NOT_END = auto()
    MAY_NOT_START = auto()
    SEVERAL_SECRETS = auto()
    NO_HINTS = auto()
    STARTER_HINTS = auto()
    AGAINST_ONESELF = auto()
    AGAINST_OTHER_BOT = auto()
    OPPONENT_GONE = auto()
    BEING_ERASED = auto()
    OTHER_BEING_ERASED = auto()
    LEVEL_NEEDS_BOT = auto()
    SLOW_NEEDS_PERSON = auto()
    SEPARATE_TAKES_NO_OPPONENT = auto()
    NEEDS_MANAGE_SERVER = auto()
    NEEDS_MODERATOR = auto()
    NEEDS_SERVER = auto()
    NOT_ALLOWED = auto()
    NEEDS_BOT = auto()
    OTHERS_GAME = auto()
    ALREADY_TRIED = auto()
    # The options
    OUT_OF_RANGE = auto()
    STARTS_OUT_OF_RANGE = auto()
    NOTES_TOO_LONG = auto()
    UNKNOWN_TIMEZONE = auto()
    MAY_NOT_POST = auto()
    # The bot
    SLOW_DOWN = auto()
    ENGINE_BUSY = auto()
    STILL_THINKING = auto()
    STILL_EXPORTING = auto()
    RESTARTING = auto()
    OUT_OF_DATE = auto()
    QUESTION_EXPIRED = auto()
    NOT_YOUR_QUESTION = auto()


class Refusal(Exception):
    """Refuses an act before anything changes. Facts may be secret, so they stay out of `args`."""

    def __init__(self, reason: Reason, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


MISREADINGS = {
    Reason.TOO_LONG,
    Reason.WRONG_LENGTH,
    Reason.UNKNOWN_SYMBOL,
    Reason.NO_ZERO,
    Reason.REPEATED_SYMBOL,
}
"""The text is no code under these rules."""
SLIPS = MISREADINGS | {Reason.ALREADY_GUESSED, Reason.BREAKS_CLUE}
