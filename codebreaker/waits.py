"""Every time limit of a game. None of them counts the time in which the bot was down."""

from datetime import timedelta

# Before play
FOR_A_SECRET = timedelta(minutes=5)
FOR_A_LIVE_DUEL = timedelta(minutes=5)
FOR_ANYONE_TO_ACCEPT = timedelta(minutes=30)

# Slow games
FOR_A_GUESS_IN_A_CHALLENGE = timedelta(weeks=1)
FOR_SEPARATE_BOARDS = timedelta(days=1)
FOR_A_SLOW_STEP = timedelta(days=3)
BEFORE_A_REMINDER = timedelta(days=2)

# Live games
FOR_A_TURN = timedelta(minutes=10)
FOR_A_CLAIM = timedelta(days=1)
BETWEEN_OWN_GUESSES = timedelta(seconds=10)
SHORTEST_ROUND = timedelta(seconds=30)
BETWEEN_ROUNDS = timedelta(seconds=15)

# How long an idle game keeps its channel from a new one
KEEPS_CHANNEL_UNPLAYED = timedelta(minutes=5)
KEEPS_CHANNEL_IN_PLAY = timedelta(minutes=30)

# The daily
AFTER_MIDNIGHT = timedelta(hours=1)
