"""Every time limit of a game. None of them counts the time in which the bot was down."""

from datetime import timedelta

# What a game waits for
FOR_A_SECRET = timedelta(days=1)
FOR_A_FRIEND = timedelta(days=3)
"""To accept a duel, or to finish a board of their own."""
FOR_ANYONE_TO_ACCEPT = timedelta(minutes=30)
FOR_A_GUESS_IN_A_CHALLENGE = timedelta(weeks=1)
BEFORE_A_REMINDER = timedelta(days=2)
AFTER_MIDNIGHT = timedelta(hours=1)
"""For an unfinished daily."""

# Live games
BEFORE_A_DUEL_TURNS_SLOW = timedelta(minutes=5)
FOR_A_TURN = timedelta(minutes=10)
FOR_A_CLAIM = timedelta(days=1)
BETWEEN_OWN_GUESSES = timedelta(seconds=10)
SHORTEST_ROUND = timedelta(seconds=30)
BETWEEN_ROUNDS = timedelta(seconds=15)


def keeps_channel(*, has_guesses: bool) -> timedelta:
    """Say for how long an idle game keeps its channel from a new one."""
    return timedelta(minutes=30 if has_guesses else 5)


# Where a guess lands
STILL_COUNTS_AFTER_ENDING = timedelta(minutes=2)
STILL_IN_MIND = timedelta(minutes=10)
LEFT_BEHIND = timedelta(minutes=30)
HEARS_ANYONE = timedelta(minutes=30)
HEARS_ITS_PLAYERS = timedelta(days=1)
FOR_AN_ANSWER = timedelta(minutes=5)
"""To a question, such as which game a guess is for."""
