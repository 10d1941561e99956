"""A script for five friends who are never there together, written before the bot sees any of it.

A friend comes once a day, to the channel or to the bot's DM. They mostly go on with the game that
they were playing, and otherwise take up the newest.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

FRIENDS = range(5)
PLACES = ("channel", "dm")
MOST_GAMES = 3


@dataclass(eq=False)
class Game:
    kind: str
    setter: int
    opponent: int
    to_crack: dict[int, int]
    """For each friend who has yet to finish, the guesses that they still need."""
    since: float
    """When its present wait began, in days."""
    is_accepted: bool = True

    def is_waiting_for(self, friend, now):
        days = 7 if self.kind == "challenge" else 3
        return self.is_accepted and friend in self.to_crack and now < self.since + days - 0.1


class Step(NamedTuple):
    verb: str
    friend: int
    game: Game | None = None
    place: str = "channel"
    is_right: bool = False
    waiting: Sequence[Game] = ()


def write_script(random, odds_of_new_game, days=14):
    games = []
    begun = {friend: [] for friend in FRIENDS}
    for day, friend in itertools.product(range(days), FRIENDS):
        now = day + friend / len(FRIENDS)
        yield Step("arrives", friend)
        waiting = [game for game in games if game.is_waiting_for(friend, now)]
        if waiting and random.random() < 0.9:
            unfinished = [game for game in begun[friend] if game in waiting]
            game = unfinished[-1] if unfinished and random.random() < 0.7 else waiting[-1]
            is_only_in_channel = game.kind == "separate boards" and game not in unfinished
            place = "channel" if is_only_in_channel else random.choice(PLACES)
            yield Step("looks for", friend, game, place, waiting=waiting)
            yield from _guesses(random, friend, game, place)
            begun[friend].append(game)
            if game.kind == "challenge":
                game.since = now
        for game in games:
            if not game.is_accepted and friend == game.opponent:
                game.is_accepted, game.since = True, now
                yield Step("accepts", friend, game)
        if random.random() < 0.5:
            yield Step("plays the daily", friend, place=random.choice(PLACES))
        game = random.random() < odds_of_new_game and _new_game(random, friend, now, games)
        if game:
            games.append(game)
            yield Step("sets", friend, game)


def _guesses(random, friend, game, place):
    for _ in range(random.randint(2, 6)):
        game.to_crack[friend] -= 1
        is_right = not game.to_crack[friend]
        yield Step("guesses", friend, game, place, is_right)
        if is_right:
            del game.to_crack[friend]
            return


def _new_game(random, setter, now, games):
    """Make a game for a friend who has room for one, and has none of that kind with the setter."""
    kind = random.choice(["challenge"] * 4 + ["slow duel"] * 2 + ["separate boards"])
    others = [friend for friend in FRIENDS if friend != setter]
    players = others if kind == "separate boards" else [random.choice(others)]
    players += [setter] * (kind == "slow duel")
    running = [game for game in games if now <= game.since + (8 if game.kind == "challenge" else 4)]
    load = [sum(friend in game.to_crack for game in running) for friend in players]
    is_repeat = any(
        game.kind == kind and (game.setter in (setter, *players))
        for game in running
        if game.to_crack or kind == "separate boards"
    )
    if is_repeat or max(load) >= MOST_GAMES:
        return None
    to_crack = {friend: random.randint(4, 7) for friend in players}
    return Game(kind, setter, players[0], to_crack, now, is_accepted=kind != "slow duel")
